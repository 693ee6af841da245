package main

import "slices"

// A Line is three cells in a row, a column or a diagonal.
type Line [3]Cell

// winningLines is the fixed 2D list of the eight ways to win.
var winningLines = [8]Line{
	{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, // rows
	{0, 3, 6}, {1, 4, 7}, {2, 5, 8}, // columns
	{0, 4, 8}, {2, 4, 6}, // diagonals
}

// has reports whether the line passes through the cell.
func (line Line) has(cell Cell) bool {
	return slices.Contains(line[:], cell)
}

// countMarks returns how many of the line's cells hold the mark.
func countMarks(board Board, line Line, mark Mark) int {
	count := 0
	for _, cell := range line {
		if board[cell] == mark {
			count++
		}
	}
	return count
}

// isOpen reports whether the mark could still fill the line.
func isOpen(board Board, line Line, mark Mark) bool {
	return countMarks(board, line, findOpponent(mark)) == 0
}

// findCompleteLines returns the lines that one mark fills.
func findCompleteLines(board Board) []Line {
	var lines []Line
	for _, line := range winningLines {
		if first := line[0]; !board.isFree(first) && countMarks(board, line, board[first]) == len(line) {
			lines = append(lines, line)
		}
	}
	return lines
}

// findWinner returns the mark that has three in a row, or NoMark.
func findWinner(board Board) Mark {
	lines := findCompleteLines(board)
	if len(lines) == 0 {
		return NoMark
	}
	return board[lines[0][0]]
}

// isWinningCell reports whether the cell is part of three in a row.
func isWinningCell(board Board, cell Cell) bool {
	return slices.ContainsFunc(findCompleteLines(board), func(line Line) bool { return line.has(cell) })
}

// isTie reports whether every line holds both marks. Nobody can win from then
// on, even if a cell is free.
func isTie(board Board) bool {
	for _, line := range winningLines {
		if isOpen(board, line, X) || isOpen(board, line, O) {
			return false
		}
	}
	return true
}

// isOver reports whether the game is won or tied.
func isOver(board Board) bool {
	return findWinner(board) != NoMark || isTie(board)
}

// findThreats returns the free cells where the mark would complete a line.
func findThreats(board Board, mark Mark) CellSet {
	threats := noCells
	for _, line := range winningLines {
		if countMarks(board, line, mark) != len(line)-1 {
			continue
		}
		for _, cell := range line {
			if board.isFree(cell) {
				threats.add(cell)
			}
		}
	}
	return threats
}

// countOpenLines returns how many lines through the cell the mark could still fill.
func countOpenLines(board Board, cell Cell, mark Mark) int {
	count := 0
	for _, line := range winningLines {
		if line.has(cell) && isOpen(board, line, mark) {
			count++
		}
	}
	return count
}
