package main

// A Player is a person or the computer, playing one mark.
type Player struct {
	mark       Mark
	name       string // empty unless one was given
	isComputer bool
}

// A Game is who opened and the moves since. The board and the turn are worked
// out from these, so they can never disagree.
type Game struct {
	opener Mark
	moves  []Cell
}

// getMover returns who makes the move with this index, counted from 0.
func (game *Game) getMover(moveIndex int) Mark {
	if moveIndex%2 == 0 {
		return game.opener
	}
	return getOpponent(game.opener)
}

// getTurn returns who moves next.
func (game *Game) getTurn() Mark {
	return game.getMover(len(game.moves))
}

// buildBoard returns the board as it stands.
func (game *Game) buildBoard() Board {
	return game.buildBoardAfter(len(game.moves))
}

// buildBoardAfter returns the board as it stood after this many moves.
func (game *Game) buildBoardAfter(moveCount int) Board {
	board := newBoard()
	for moveIndex, cell := range game.moves[:moveCount] {
		board = board.place(cell, game.getMover(moveIndex))
	}
	return board
}

// addMove plays a free cell for whoever moves next.
func (game *Game) addMove(cell Cell) {
	game.moves = append(game.moves, cell)
}

// takeBackLastHumanMove shortens the game to where a person last had to move,
// which drops any reply by the computer too. It reports whether a person had moved.
func (game *Game) takeBackLastHumanMove(players map[Mark]Player) bool {
	for moveIndex := len(game.moves) - 1; moveIndex >= 0; moveIndex-- {
		if !players[game.getMover(moveIndex)].isComputer {
			game.moves = game.moves[:moveIndex]
			return true
		}
	}
	return false
}
