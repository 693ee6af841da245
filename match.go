package main

import (
	"errors"
	"io"
	"math/rand/v2"
)

// A Match takes two players through a series of games.
type Match struct {
	console Console
	display Display
	players map[Mark]Player
	openers []Mark // take turns to open, game after game
	level   Level
	random  *rand.Rand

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

// playComputerTurns moves until a person is to move or the game is over.
func (match *Match) playComputerTurns() {
	for {
		board, player := match.game.buildBoard(), match.getPlayerToMove()
		if isOver(board) || !player.isComputer {
			return
		}
		choice := match.level.decide(board, player.mark)
		cell := choice.pickAtRandom(match.random)
		match.console.say(formatComputerMove(player, cell, choice.reason))
		match.makeMove(cell)
	}
}

// askPlayer asks for a move or, once the game is over, about a rematch.
func (match *Match) askPlayer() (Request, error) {
	board := match.game.buildBoard()
	if isOver(board) {
		return match.console.ask(rematchPrompt, parseRematchReply)
	}
	return match.console.ask(formatMovePrompt(match.getPlayerToMove()), func(reply string) (Request, error) {
		return parseMoveReply(reply, board)
	})
}

// getPlayerToMove returns the player whose turn it is.
func (match *Match) getPlayerToMove() Player {
	return match.players[match.game.getTurn()]
}

// obey does what a player asked for.
func (match *Match) obey(request Request) {
	switch request.command {
	case commandMove:
		match.makeMove(request.cell)
	case commandHint:
		match.giveHint()
	case commandUndo:
		match.undo()
	case commandReview:
		match.console.sayApart(formatReview(reviewGame(match.game)))
	case commandHelp:
		match.console.sayApart(helpMessage)
	case commandPlayAgain:
		match.earlierGames = match.tallyGames()
		match.startGame()
	}
}

// startGame begins a game and shows its empty board.
func (match *Match) startGame() {
	opener := match.openers[match.earlierGames.countGames()%len(match.openers)]
	match.game = Game{opener: opener}
	match.showPosition()
}

// makeMove plays a free cell for whoever moves next, and shows the outcome.
func (match *Match) makeMove(cell Cell) {
	match.game.addMove(cell)
	match.showPosition()
}

// giveHint suggests an unbeatable move. It takes the first of equal cells, since
// a random pick would change how a seeded game goes on.
func (match *Match) giveHint() {
	mark := match.game.getTurn()
	choice := unbeatable.decide(match.game.buildBoard(), mark)
	match.console.say(formatHint(mark, choice.cells[0], choice.reason))
}

// undo takes back a person's last move. The tally needs no mending: a game only
// joins earlierGames when the next one starts.
func (match *Match) undo() {
	if match.game.takeBackLastHumanMove(match.players) {
		match.showPosition()
	} else {
		match.console.say(nothingToUndoMessage)
	}
}

// showPosition shows the board and, if the game is over, the result and tally.
func (match *Match) showPosition() {
	board := match.game.buildBoard()
	match.console.sayApart(match.display.drawBoard(board))
	if isOver(board) {
		match.console.say(formatResult(findWinner(board), match.players))
		match.console.say(formatTally(match.tallyGames()))
	}
}

// tallyGames returns the tally including the current game, which must be over.
func (match *Match) tallyGames() Tally {
	return match.earlierGames.addResult(findWinner(match.game.buildBoard()))
}

// reportEndOfInput says why play stops, unless the game was over anyway.
func (match *Match) reportEndOfInput() {
	if !isOver(match.game.buildBoard()) {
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
