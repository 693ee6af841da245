package main

import "slices"

// A Tip is a rule to carry into the next game. Unlike a reason, it speaks of the
// centre, corners and edges of any board.
type Tip struct {
	text string
	rule Rule
}

// tips lists the most urgent first. Whoever follows the first that has a cell, from
// the start of a game, never loses.
var tips = []Tip{
	{"if you can make three in a row, do it.", chooseWin},
	{"if the other side is about to make three in a row, block it.", chooseBlock},
	{"take the centre while it is free.", chooseCentre},
	{"against two opposite corners, take an edge: 2, 4, 6 or 8.", chooseEdgeAgainstOppositeCorners},
	{"take a corner where the other side could make a fork.", chooseCornerAgainstFork},
	{"when the centre is taken, take a corner.", chooseCorner},
}

// findTip returns the first tip that has a cell, and whether none of its cells is a
// mistake. A rule of thumb can be wrong once a game has strayed from the tips.
func findTip(board Board, mark Mark) (Tip, bool) {
	isMistake := func(cell Cell) bool { return Move{board, cell, mark}.isMistake() }
	for _, tip := range tips {
		if cells := tip.rule(board, mark).cells; len(cells) > 0 {
			return tip, !slices.ContainsFunc(cells, isMistake)
		}
	}
	return Tip{}, false
}

// These are the three kinds of cell, counted from 0 as in winningLines.
var centre, corners, edges = []Cell{4}, []Cell{0, 2, 6, 8}, []Cell{1, 3, 5, 7}

// chooseCentre is the rule that takes the centre.
func chooseCentre(board Board, _ Mark) Choice {
	return chooseAnyCell(board).keepOnly(centre)
}

// chooseEdgeAgainstOppositeCorners is the rule that takes an edge when the opponent
// holds both ends of a diagonal.
func chooseEdgeAgainstOppositeCorners(board Board, mark Mark) Choice {
	opponent := getOpponent(mark)
	if (board[0] == opponent && board[8] == opponent) || (board[2] == opponent && board[6] == opponent) {
		return chooseAnyCell(board).keepOnly(edges)
	}
	return Choice{}
}

// chooseCornerAgainstFork is the rule that takes a corner where the opponent would fork.
func chooseCornerAgainstFork(board Board, mark Mark) Choice {
	return Choice{findForks(board, getOpponent(mark)), reasonSafety}.keepOnly(corners)
}

// chooseCorner is the rule that takes any corner.
func chooseCorner(board Board, _ Mark) Choice {
	return chooseAnyCell(board).keepOnly(corners)
}

// keepOnly narrows the choice to one kind of cell.
func (choice Choice) keepOnly(kind []Cell) Choice {
	isOtherKind := func(cell Cell) bool { return !slices.Contains(kind, cell) }
	return Choice{slices.DeleteFunc(slices.Clone(choice.cells), isOtherKind), choice.reason}
}
