package main

import (
	"errors"
	"io"
	"math/rand/v2"
	"time"
)

// watchDelay is how long a watched move stays in view before the next.
const watchDelay = 800 * time.Millisecond

// A Match is a series of games between two players.
type Match struct {
	console Console
	display Display
	players Players
	openers []Mark // take turns to open, game after game
	level   Level
	random  *rand.Rand
	sleep   func(time.Duration) // nil unless the output is a terminal

	game         Game
	earlierGames Tally
}

// play runs the match until the players leave, or a read or a write fails.
func (match *Match) play() error {
	match.console.say(welcomeMessage)
	match.startGame()
	for {
		match.playComputerTurns()
		request, err := match.askPlayer()
		switch {
		case errors.Is(err, io.EOF):
			match.reportEndOfInput()
			return nil
		case err != nil:
			return err
		case request.command == commandQuit:
			return nil
		}
		match.obey(request)
	}
}

// playComputerTurns moves until a person is to move or the game is over. It
// pauses only between two moves of its own, so a person's opponent never waits.
func (match *Match) playComputerTurns() {
	for match.isComputerToMove() {
		match.playComputerMove()
		if match.isComputerToMove() {
			match.pause()
		}
	}
}

// isComputerToMove reports whether the game goes on with a move by the computer.
func (match *Match) isComputerToMove() bool {
	return !match.game.isOver() && match.getPlayerToMove().isComputer
}

// playComputerMove makes the computer's move, and says why.
func (match *Match) playComputerMove() {
	player := match.getPlayerToMove()
	choice := match.level.decide(match.game.buildBoard(), player.mark)
	move := match.game.addMove(choice.pickAtRandom(match.random))
	match.console.say(formatComputerMove(player, move.cell, explainMove(move, choice.reason, match.level)))
	match.showPosition()
}

// pause shows a terminal the output so far, and leaves time to read it. If the
// write fails, the next prompt reports that.
func (match *Match) pause() {
	if match.sleep != nil && match.console.flush() == nil {
		match.sleep(watchDelay)
	}
}

// askPlayer asks for a move or, once the game is over, about a rematch.
func (match *Match) askPlayer() (Request, error) {
	board := match.game.buildBoard()
	if isOver(board) {
		return match.console.ask(rematchPrompt, board)
	}
	return match.console.ask(formatMovePrompt(match.getPlayerToMove()), board)
}

// getPlayerToMove returns the player whose turn it is.
func (match *Match) getPlayerToMove() Player {
	return match.players[match.game.getTurn()]
}

// obey does what a player asked for.
func (match *Match) obey(request Request) {
	switch request.command {
	case commandMove:
		match.game.addMove(request.cell)
		match.showPosition()
	case commandHint:
		match.console.say(formatHint(match.game.buildBoard(), match.game.getTurn()))
	case commandUndo:
		match.undo()
	case commandRetry:
		match.retry()
	case commandReview:
		match.console.sayApart(match.display.formatReview(match.game, match.players))
	case commandComputer:
		match.seatComputer(request.level)
	case commandRestart:
		match.earlierGames = match.tallyGames()
		match.startGame()
	case commandBoard:
		match.showBoard()
	case commandHelp:
		match.console.sayApart(formatHelp())
	}
}

// startGame begins a game and shows its empty board.
func (match *Match) startGame() {
	opener := match.openers[match.earlierGames.countGames()%len(match.openers)]
	match.game = Game{opener: opener}
	match.showBoard()
}

// undo takes back a person's last move, with any answer by the computer. The
// tally needs no mending: a game only joins earlierGames when the next one starts.
func (match *Match) undo() {
	moveIndex, found := match.game.findLastMove(match.players.isHumanMove)
	if !found {
		match.console.say(nothingToUndoMessage)
		return
	}
	moves := match.game.takeBack(moveIndex)
	match.showBoard()
	match.console.say(formatUndo(moves))
}

// retry takes back a person's last mistake and everything since.
func (match *Match) retry() {
	moveIndex, found := findLastMistake(match.game, match.players)
	if !found {
		match.console.say(nothingToRetryMessage)
		return
	}
	mistake := match.game.takeBack(moveIndex)[0]
	match.showBoard()
	match.console.say(formatRetry(moveIndex, mistake))
}

// seatComputer sets the computer's level, if one is named. Between two people it
// also takes over the mark that is not to move, or O after a game. The name of
// the person who leaves does not pass to it.
func (match *Match) seatComputer(level *Level) {
	if level != nil {
		match.level = *level
	}
	if len(match.players.findComputerMarks()) == 0 {
		mark := O
		if !match.game.isOver() {
			mark = getOpponent(match.game.getTurn())
		}
		match.players[mark] = Player{mark: mark, isComputer: true}
	}
	match.console.say(formatComputerSeats(match.players, match.level))
}

// showBoard shows the board as it stands.
func (match *Match) showBoard() {
	match.console.sayApart(match.display.drawBoard(match.game.buildBoard()))
}

// showPosition shows the board and, if the game is over, the result and tally.
func (match *Match) showPosition() {
	match.showBoard()
	if match.game.isOver() {
		match.console.say(formatResult(findWinner(match.game.buildBoard()), match.players))
		match.console.say(formatTally(match.tallyGames()))
	}
}

// tallyGames returns the tally, which counts the current game once it is over.
func (match *Match) tallyGames() Tally {
	if !match.game.isOver() {
		return match.earlierGames
	}
	return match.earlierGames.addResult(findWinner(match.game.buildBoard()))
}

// reportEndOfInput says why play stops, unless the game was over anyway.
func (match *Match) reportEndOfInput() {
	if !match.game.isOver() {
		match.console.say(inputEndedMessage)
	}
}

// A Tally counts the results of finished games.
type Tally struct {
	xWins, oWins, ties int
}

// addResult returns the tally with one more game, a tie if the winner is NoMark.
func (tally Tally) addResult(winner Mark) Tally {
	switch winner {
	case X:
		tally.xWins++
	case O:
		tally.oWins++
	default:
		tally.ties++
	}
	return tally
}

// countGames returns how many games the tally holds.
func (tally Tally) countGames() int {
	return tally.xWins + tally.oWins + tally.ties
}
