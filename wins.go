package main

import (
	"fmt"
	"slices"
)

// winningLines is the fixed 2D list of the eight ways to win.
var winningLines = [8][3]Cell{
	{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, // rows
	{0, 3, 6}, {1, 4, 7}, {2, 5, 8}, // columns
	{0, 4, 8}, {2, 4, 6}, // diagonals
}

// findWinner returns the mark that has three in a row, or NoMark.
func findWinner(board Board) Mark {
	for _, line := range winningLines {
		first, second, third := board[line[0]], board[line[1]], board[line[2]]
		if first != NoMark && first == second && second == third {
			return first
		}
	}
	return NoMark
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

// A Line is one of the winningLines: three cells, in rising order.
type Line [3]Cell

// String returns the line as players know it, such as "1-4-7".
func (line Line) String() string {
	return fmt.Sprintf("%v-%v-%v", line[0], line[1], line[2])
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

// isOpen reports whether the line is open to the mark: its opponent is not on it.
func isOpen(board Board, line Line, mark Mark) bool {
	return countMarks(board, line, getOpponent(mark)) == 0
}

// findCompleteLines returns the lines that the mark fills. One move can
// complete two.
func findCompleteLines(board Board, mark Mark) []Line {
	var complete []Line
	for _, line := range winningLines {
		if countMarks(board, line, mark) == 3 {
			complete = append(complete, line)
		}
	}
	return complete
}

// isWinningCell reports whether the cell is part of three in a row.
func isWinningCell(board Board, cell Cell) bool {
	holdsCell := func(line Line) bool { return slices.Contains(line[:], cell) }
	return !board.isFree(cell) && slices.ContainsFunc(findCompleteLines(board, board[cell]), holdsCell)
}

// findThreats returns the free cells that would complete a line for the mark,
// in rising order. A cell that would complete two lines is listed once.
func findThreats(board Board, mark Mark) []Cell {
	// Choosing the opening move takes thousands of calls. A function this short is
	// inlined, which lets the list stay on its caller's stack: plainer forms cost
	// 1.5 to 2.3 times as much.
	return appendThreats(make([]Cell, 0, cellCount), board, mark)
}

// appendThreats does the work of findThreats in the empty list that it is given.
func appendThreats(threats []Cell, board Board, mark Mark) []Cell {
	for _, line := range winningLines {
		first, second, third := board[line[0]], board[line[1]], board[line[2]]
		switch {
		case first == NoMark && second == mark && third == mark:
			threats = append(threats, line[0])
		case first == mark && second == NoMark && third == mark:
			threats = append(threats, line[1])
		case first == mark && second == mark && third == NoMark:
			threats = append(threats, line[2])
		}
	}
	if len(threats) < 2 {
		return threats // The usual case, with nothing to put in order.
	}
	slices.Sort(threats)
	return slices.Compact(threats)
}

// findBlocks returns the cells where the opponent would complete a line.
func findBlocks(board Board, mark Mark) []Cell {
	return findThreats(board, getOpponent(mark))
}

// countOpenLines returns how many lines through the cell are open to the mark.
func countOpenLines(board Board, cell Cell, mark Mark) int {
	count := 0
	for _, line := range winningLines {
		if slices.Contains(line[:], cell) && isOpen(board, line, mark) {
			count++
		}
	}
	return count
}
