package main

import "slices"

// winningLines is the fixed 2D list of the eight ways to win.
var winningLines = [8][3]Cell{
	{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, // rows
	{0, 3, 6}, {1, 4, 7}, {2, 5, 8}, // columns
	{0, 4, 8}, {2, 4, 6}, // diagonals
}

// lineSets is the same list as sets, so that a line is checked in one step.
var lineSets = makeLineSets()

// makeLineSets returns a set for each of the winningLines, in the same order.
func makeLineSets() []CellSet {
	sets := make([]CellSet, len(winningLines))
	for index, line := range winningLines {
		for _, cell := range line {
			sets[index].add(cell)
		}
	}
	return sets
}

// findCompleteLines returns the lines that the mark fills.
func findCompleteLines(board Board, mark Mark) []CellSet {
	held := board.findCells(mark)
	var complete []CellSet
	for _, line := range lineSets {
		if line.subtract(held) == noCells {
			complete = append(complete, line)
		}
	}
	return complete
}

// findWinner returns the mark that has three in a row, or NoMark.
func findWinner(board Board) Mark {
	for _, mark := range []Mark{X, O} {
		if len(findCompleteLines(board, mark)) > 0 {
			return mark
		}
	}
	return NoMark
}

// isWinningCell reports whether the cell is part of three in a row.
func isWinningCell(board Board, cell Cell) bool {
	passesThroughCell := func(line CellSet) bool { return line.has(cell) }
	return !board.isFree(cell) && slices.ContainsFunc(findCompleteLines(board, board[cell]), passesThroughCell)
}

// isTie reports whether every line holds both marks. Nobody can win from then
// on, even if a cell is free.
func isTie(board Board) bool {
	xCells, oCells := board.findCells(X), board.findCells(O)
	for _, line := range lineSets {
		if !line.overlaps(xCells) || !line.overlaps(oCells) {
			return false
		}
	}
	return true
}

// isOver reports whether the game is won or tied.
func isOver(board Board) bool {
	return findWinner(board) != NoMark || isTie(board)
}

// findThreats returns the free cells that would complete a line of mine.
func (view View) findThreats() CellSet {
	threats := noCells
	for _, line := range lineSets {
		if missing := line.subtract(view.mine); missing.count() == 1 {
			threats.addAll(missing)
		}
	}
	return threats.subtract(view.theirs)
}

// countOpenLines returns how many lines through the cell I could still fill.
func (view View) countOpenLines(cell Cell) int {
	count := 0
	for _, line := range lineSets {
		if line.has(cell) && !line.overlaps(view.theirs) {
			count++
		}
	}
	return count
}
