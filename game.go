package main

import (
	"fmt"
	"slices"
)

// A Player is a person or the computer, playing one mark.
type Player struct {
	mark       Mark
	name       string // empty unless one was given
	isComputer bool
	isStandIn  bool // the computer in a person's seat, or a person in the computer's
}

// String returns what the player is called. A name belongs to whoever started in
// the seat, so a stand-in goes without.
func (player Player) String() string {
	switch {
	case player.name != "" && !player.isStandIn:
		return fmt.Sprintf("%s (%v)", player.name, player.mark)
	case player.isComputer:
		return fmt.Sprintf("Computer (%v)", player.mark)
	default:
		return fmt.Sprintf("Player %v", player.mark)
	}
}

// Players says who plays each mark.
type Players map[Mark]Player

// handOver passes the mark from a person to the computer, or back.
func (players Players) handOver(mark Mark) {
	player := players[mark]
	player.isComputer, player.isStandIn = !player.isComputer, !player.isStandIn
	players[mark] = player
}

// isHumanMove reports whether a person plays the side that made the move.
func (players Players) isHumanMove(move Move) bool {
	return !players[move.mark].isComputer
}

// hasComputer reports whether the computer plays either mark.
func (players Players) hasComputer() bool {
	return players[X].isComputer || players[O].isComputer
}

// isWatched reports whether the computer plays both marks.
func (players Players) isWatched() bool {
	return players[X].isComputer && players[O].isComputer
}

// findComputerMarks returns the marks that the computer plays.
func (players Players) findComputerMarks() []Mark {
	return slices.DeleteFunc([]Mark{X, O}, func(mark Mark) bool { return !players[mark].isComputer })
}

// A Move is a mark played in a free cell.
type Move struct {
	board Board // as it stood before the move
	cell  Cell
	mark  Mark
}

// buildNextBoard returns the board after the move.
func (move Move) buildNextBoard() Board {
	return move.board.place(move.cell, move.mark)
}

// A Game is who opened and the moves since. The current board and the turn are
// worked out from these, so they can never disagree.
type Game struct {
	opener Mark
	moves  []Move
}

// getTurn returns who moves next.
func (game *Game) getTurn() Mark {
	if len(game.moves)%2 == 0 {
		return game.opener
	}
	return getOpponent(game.opener)
}

// buildBoard returns the board as it stands.
func (game *Game) buildBoard() Board {
	if len(game.moves) == 0 {
		return newBoard()
	}
	return game.moves[len(game.moves)-1].buildNextBoard()
}

// isOver reports whether the game is won or tied.
func (game *Game) isOver() bool {
	return isOver(game.buildBoard())
}

// addMove plays a free cell for whoever moves next.
func (game *Game) addMove(cell Cell) {
	game.moves = append(game.moves, Move{game.buildBoard(), cell, game.getTurn()})
}

// findLastMove returns the index of the latest move that passes the test.
func (game *Game) findLastMove(passes func(Move) bool) (moveIndex int, found bool) {
	for moveIndex := len(game.moves) - 1; moveIndex >= 0; moveIndex-- {
		if passes(game.moves[moveIndex]) {
			return moveIndex, true
		}
	}
	return 0, false
}

// takeBack removes the move with this index and all later ones.
func (game *Game) takeBack(moveIndex int) {
	game.moves = game.moves[:moveIndex]
}

// A Tally counts finished games by their winner, and ties under NoMark.
type Tally [3]int

// addGame returns the tally with the game counted, if it is over.
func (tally Tally) addGame(game Game) Tally {
	if game.isOver() {
		tally[findWinner(game.buildBoard())]++
	}
	return tally
}

// countGames returns how many games the tally holds.
func (tally Tally) countGames() int {
	return tally[X] + tally[O] + tally[NoMark]
}
