package main

import "slices"

// A Tip is a rule of thumb to carry into the next game. Unlike a reason, it speaks
// of the centre, corners and edges of any board. Its words must say whose marks it
// means and which cell to take, so that no ordinary reading of them loses.
type Tip struct {
	text      string
	findCells func(board Board, mark Mark) []Cell // none if the tip does not fit
}

// tips lists the most urgent first. Whoever follows the first that fits, on every
// turn of a game, makes no mistake.
var tips = []Tip{
	{"if you can make three in a row, do it.", findThreats},
	{"if your opponent is about to make three in a row, block it.", findBlocks},
	{"if you can make a fork (two ways to win on your next turn), do it.", findForks},
	{"take the centre while it is free.", findFreeCentre},
	{"if your opponent has two opposite corners, take an edge: 2, 4, 6 or 8.", findEdgesAgainstOppositeCorners},
	{"take a corner. If any corners touch an opponent's mark, take one of those.", findCornersToTake},
}

// findTip returns the first tip that fits, and whether none of its cells is a
// mistake. A rule of thumb can be wrong once a game has strayed from the tips.
func findTip(board Board, mark Mark) (Tip, bool) {
	isMistake := func(cell Cell) bool { return Move{board, cell, mark}.isMistake() }
	for _, tip := range tips {
		if cells := tip.findCells(board, mark); len(cells) > 0 {
			return tip, !slices.ContainsFunc(cells, isMistake)
		}
	}
	return Tip{}, false
}

// These are the three kinds of cell, counted from 0 as in winningLines.
var centre, corners, edges = []Cell{4}, []Cell{0, 2, 6, 8}, []Cell{1, 3, 5, 7}

// edgesBesideCorner gives each corner the two edges that share a side with it. Any
// other cell gets none.
var edgesBesideCorner = [cellCount][]Cell{0: {1, 3}, 2: {1, 5}, 6: {3, 7}, 8: {5, 7}}

// findFreeCentre returns the centre, unless it is taken.
func findFreeCentre(board Board, _ Mark) []Cell {
	return findFreeAmong(board, centre)
}

// findEdgesAgainstOppositeCorners returns the free edges if the opponent holds both
// ends of a diagonal.
func findEdgesAgainstOppositeCorners(board Board, mark Mark) []Cell {
	opponent := getOpponent(mark)
	if (board[0] == opponent && board[8] == opponent) || (board[2] == opponent && board[6] == opponent) {
		return findFreeAmong(board, edges)
	}
	return nil
}

// findCornersToTake returns the free corners that share a side with an opponent's
// mark or, if there are none, all the free corners.
func findCornersToTake(board Board, mark Mark) []Cell {
	holdsOpponent := func(edge Cell) bool { return board[edge] == getOpponent(mark) }
	isTouchingCorner := func(cell Cell) bool { return slices.ContainsFunc(edgesBesideCorner[cell], holdsOpponent) }
	if touching := board.findFreeCellsWhere(isTouchingCorner); len(touching) > 0 {
		return touching
	}
	return findFreeAmong(board, corners)
}

// findFreeAmong returns those of the cells that are free.
func findFreeAmong(board Board, cells []Cell) []Cell {
	return board.findFreeCellsWhere(func(cell Cell) bool { return slices.Contains(cells, cell) })
}
