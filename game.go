package main

// A Player is a person or the computer, playing one mark.
type Player struct {
	mark       Mark
	isComputer bool
}

// A Game is who opened and the moves since. The board and the turn are worked
// out from these, so they can never disagree.
type Game struct {
	opener Mark
	moves  []Cell
}

// findMover returns who makes the move with this index, counted from 0.
func (game *Game) findMover(moveIndex int) Mark {
	if moveIndex%2 == 0 {
		return game.opener
	}
	return findOpponent(game.opener)
}

// findTurn returns who moves next.
func (game *Game) findTurn() Mark {
	return game.findMover(len(game.moves))
}

// buildBoard returns the board as it stands.
func (game *Game) buildBoard() Board {
	board := makeBoard()
	for moveIndex, cell := range game.moves {
		board = board.place(cell, game.findMover(moveIndex))
	}
	return board
}

// addMove plays a free cell for whoever moves next.
func (game *Game) addMove(cell Cell) {
	game.moves = append(game.moves, cell)
}
