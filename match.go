package main

import (
	"errors"
	"io"
	"math/rand/v2"
)

// A Match takes the players through a game.
type Match struct {
	console Console
	players map[Mark]Player
	random  *rand.Rand
	game    Game
}

// play runs the match until it is over or the input ends.
func (match *Match) play() error {
	match.console.say(welcomeMessage)
	match.game = Game{opener: X}
	match.showPosition()
	for !isOver(match.game.buildBoard()) {
		player := match.players[match.game.findTurn()]
		if player.isComputer {
			match.playComputerTurn(player)
			continue
		}
		err := match.playHumanTurn(player)
		if errors.Is(err, io.EOF) {
			match.console.say(inputEndedMessage)
			return nil
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// playComputerTurn chooses a move, announces it and makes it.
func (match *Match) playComputerTurn(player Player) {
	cell := unbeatable.chooseMove(match.game.buildBoard(), player.mark, match.random)
	match.console.say(formatComputerMove(player, cell))
	match.game.addMove(cell)
	match.showPosition()
}

// playHumanTurn asks for a move and makes it.
func (match *Match) playHumanTurn(player Player) error {
	board := match.game.buildBoard()
	cell, err := match.console.ask(formatMovePrompt(player), func(reply string) (Cell, error) {
		return parseMove(reply, board)
	})
	if err != nil {
		return err
	}
	match.game.addMove(cell)
	match.showPosition()
	return nil
}

// showPosition shows the board and, if the game is over, the result.
func (match *Match) showPosition() {
	board := match.game.buildBoard()
	match.console.say("\n" + drawGrid(board) + "\n")
	if winner := findWinner(board); winner != NoMark {
		match.console.say(formatWin(match.players[winner]))
	} else if isTie(board) {
		match.console.say(tieMessage)
	}
}
