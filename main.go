// Tictactoe plays tic-tac-toe in a terminal, between two people or against a
// computer that cannot be beaten and explains its moves:
//
//	tictactoe
//	tictactoe --vs-computer
//
// Type a cell's number to play it, or help for the commands. Run it with --help
// for the flags.
package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
	"time"
)

func main() {
	// Without this, writing to a closed pipe would kill the process by a
	// signal, instead of letting it exit with exitFailure.
	signal.Ignore(syscall.SIGPIPE)

	os.Exit(int(run(newSystem())))
}

// run is the whole program, short of exiting.
func run(system System) ExitStatus {
	options, err := parseOptions(system.args)
	if err != nil {
		fmt.Fprintf(system.stderr, "tictactoe: %s\nRun with --help to see the flags.\n", escapeControls(err.Error()))
		return exitMisuse
	}
	console := newConsole(system.stdin, system.stdout)
	switch {
	case options.showHelp:
		console.say(usage)
	case options.showVersion:
		console.say(formatVersion(debug.ReadBuildInfo()))
	default:
		err = newMatch(options, console, system).play()
	}
	return reportFailure(cmp.Or(err, console.flush()), system.stderr)
}

// A Match is a series of games between two players.
type Match struct {
	console   Console
	drawBoard Layout
	players   Players
	openers   []Mark // take turns to open, game after game
	level     Level
	random    *rand.Rand
	sleep     func(time.Duration) // nil unless the output is a terminal

	game         Game
	earlierGames Tally
	hasQuit      bool
}

// play is the turn loop: ask for a move, place the mark, check for a win or a tie,
// and switch player. It runs until the players quit, the input ends, or a read or
// a write fails.
func (match *Match) play() error {
	match.showWelcome()
	match.startGame()
	for !match.hasQuit {
		player := match.players[match.game.getTurn()] // Each move switches the turn.
		request, err := match.askPlayer(player)
		switch {
		case errors.Is(err, io.EOF):
			match.reportEndOfInput()
			return nil
		case err != nil:
			return err
		case request.action != nil:
			request.action(match) // A command, such as hint or undo.
		default:
			match.game.addMove(request.cell)
			match.showBoard()
			match.checkForResult()
		}
	}
	return nil
}

// askPlayer gets the player's move or command. Once the game is over, it asks
// about a rematch instead.
func (match *Match) askPlayer(player Player) (Request, error) {
	board := match.game.buildBoard()
	switch {
	case isOver(board):
		return match.ask("Play again? (y/n, undo, review): ")
	case player.isComputer:
		match.pauseIfWatched()
		return Request{cell: match.askComputer(player, board)}, nil
	default:
		return match.ask(player.String() + ", enter your move as a number from 1 to 9: ")
	}
}

// askComputer returns the computer's move, after saying what it is and why.
func (match *Match) askComputer(player Player, board Board) Cell {
	choice := match.level.decide(board, player.mark)
	move := Move{board, choice.pickAtRandom(match.random), player.mark}
	match.console.sayf("%v plays %v (%s).", player, move.cell, explainMove(move, choice.reason, match.level))
	return move.cell
}

// checkForResult announces a win or a tie, with the tally, if the game has one.
func (match *Match) checkForResult() {
	board := match.game.buildBoard()
	switch winner := findWinner(board); {
	case winner != NoMark:
		match.console.sayf("Tic Tac Toe, 3 in a row!\n%v wins!", match.players[winner])
	case isTie(board):
		match.console.say("Every line has both X and O, so nobody can win.\nIt's a tie!")
	default:
		return
	}
	tally := match.earlierGames.addGame(match.game)
	match.console.sayf("Score: X %d, O %d, ties %d", tally[X], tally[O], tally[NoMark])
}

// showWelcome names the first commands to try, and says if the computer plays.
func (match *Match) showWelcome() {
	marks := match.players.findComputerMarks()
	if len(marks) == 0 {
		match.console.say("Welcome to tic-tac-toe! Commands: computer (play against it), hint, help, quit.")
		return
	}
	match.console.say("Welcome to tic-tac-toe! Commands: hint, undo, help, quit.")
	match.console.sayf("The computer plays %s. Level: %v.", formatList(marks, "and"), match.level)
	if !match.players.isWatched() {
		match.suggestOtherOpponents()
	}
}

// startGame begins a game and shows its empty board.
func (match *Match) startGame() {
	opener := match.openers[match.earlierGames.countGames()%len(match.openers)]
	match.game = Game{opener: opener}
	match.showBoard()
}

// showBoard shows the board as it stands.
func (match *Match) showBoard() {
	match.console.sayApart(match.drawBoard(match.game.buildBoard()))
}

// pauseIfWatched leaves time to read each move when the computer plays itself on
// a terminal. If the move cannot be written, the next prompt reports that.
func (match *Match) pauseIfWatched() {
	isPauseDue := match.sleep != nil && match.players.isWatched() && len(match.game.moves) > 0
	if isPauseDue && match.console.flush() == nil {
		match.sleep(800 * time.Millisecond)
	}
}

// reportEndOfInput says why play stops, unless the game was over anyway.
func (match *Match) reportEndOfInput() {
	if !match.game.isOver() {
		match.console.say("The input ended before the game was over.")
	}
}

// newMatch returns the match that the options ask for.
func newMatch(options Options, console Console, system System) *Match {
	match := &Match{
		console:   console,
		drawBoard: chooseLayout(options, system),
		players:   seatPlayers(options),
		openers:   options.openers,
		level:     options.level,
		random:    rand.New(rand.NewPCG(uint64(options.seed), 0)),
	}
	if system.isTerminal {
		match.sleep = system.sleep
	}
	return match
}

// chooseLayout returns the way to show boards: the plain grid, unless words or
// colour are wanted.
func chooseLayout(options Options, system System) Layout {
	switch {
	case options.useWords:
		return describeBoard
	case prepareColor(options.colorMode, system):
		return drawColorGrid
	default:
		return drawPlainGrid
	}
}

// An ExitStatus tells the shell how the program ended.
type ExitStatus int

const (
	exitOK      ExitStatus = 0
	exitFailure ExitStatus = 1 // a read or a write failed
	exitMisuse  ExitStatus = 2 // the command line was wrong
)

// reportFailure says what went wrong, if anything did, and returns the status. A
// closed pipe needs no words: its reader, such as head, has all that it wants.
func reportFailure(err error, stderr io.Writer) ExitStatus {
	if err == nil {
		return exitOK
	}
	if !isClosedPipe(err) {
		fmt.Fprintf(stderr, "tictactoe: %v\n", err)
	}
	return exitFailure
}
