package main

import (
	"slices"
	"strconv"
	"strings"
)

// A Board is a slice of nine cells, indexed by Cell.
type Board []Mark

// newBoard returns an empty board.
func newBoard() Board {
	return make(Board, cellCount)
}

// place returns a copy of the board with the mark in the cell. The caller owns
// the copy and the original is unchanged, so boards never share cells.
func (board Board) place(cell Cell, mark Mark) Board {
	next := newBoard() // Unlike slices.Clone, this can stay on the caller's stack.
	copy(next, board)
	next[cell] = mark
	return next
}

// drawPlainGrid returns the board as players see it:
//
//	 X | 2 | 3
//	---+---+---
//	 4 | O | 6
//	---+---+---
//	 7 | 8 | 9
func drawPlainGrid(board Board) string {
	return drawGrid(board, labelCell)
}

// drawGrid lays out the cells in three rows, each cell as drawCell returns it.
func drawGrid(board Board, drawCell func(Board, Cell) string) string {
	var rows []string
	for first := Cell(0); first < cellCount; first += 3 {
		rows = append(rows, " "+drawCell(board, first)+" | "+drawCell(board, first+1)+" | "+drawCell(board, first+2))
	}
	return strings.Join(rows, "\n---+---+---\n")
}

// labelCell returns the cell's mark, or its number if it is free.
func labelCell(board Board, cell Cell) string {
	if board.isFree(cell) {
		return cell.String()
	}
	return board[cell].String()
}

// isFree reports whether the cell can still be played.
func (board Board) isFree(cell Cell) bool {
	return board[cell] == NoMark
}

// findCells returns the cells that hold the mark, in rising order.
func (board Board) findCells(mark Mark) []Cell {
	cells := make([]Cell, 0, cellCount)
	for cell := range cellCount {
		if board[cell] == mark {
			cells = append(cells, cell)
		}
	}
	return cells
}

// findFreeCellsWhere returns the free cells that pass the test, in rising order.
func (board Board) findFreeCellsWhere(passes func(Cell) bool) []Cell {
	return slices.DeleteFunc(board.findCells(NoMark), func(cell Cell) bool { return !passes(cell) })
}

// A Mark is what a cell holds. X and O also stand for the two sides.
type Mark uint8

const (
	NoMark Mark = iota
	X
	O
)

// String returns the mark's letter.
func (mark Mark) String() string {
	return [...]string{NoMark: "nobody", X: "X", O: "O"}[mark]
}

// getOpponent returns O for X, and X for O.
func getOpponent(mark Mark) Mark {
	if mark == X {
		return O
	}
	return X
}

// A Cell is a place on the board, counted row by row from 0 to 8.
// Players count from 1 to 9: parseCell and String are the only conversions.
type Cell uint8

const cellCount Cell = 9

// parseCell reads a cell's number, which is exactly one digit from 1 to 9.
func parseCell(text string) (cell Cell, ok bool) {
	if len(text) != 1 || text[0] < '1' || text[0] > '9' {
		return 0, false
	}
	return Cell(text[0] - '1'), true
}

// String returns the number that players know the cell by.
func (cell Cell) String() string {
	return strconv.Itoa(int(cell) + 1)
}
