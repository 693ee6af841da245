package main

import (
	"fmt"
	"strings"
)

// drawGrid returns the board as three rows. A free cell shows its number.
func drawGrid(board Board) string {
	var rows []string
	for first := Cell(0); first < cellCount; first += 3 {
		rows = append(rows, fmt.Sprintf(" %s | %s | %s",
			drawCell(board, first), drawCell(board, first+1), drawCell(board, first+2)))
	}
	return strings.Join(rows, "\n---+---+---\n")
}

// drawCell returns the cell's mark, or its number if it is free.
func drawCell(board Board, cell Cell) string {
	if board.isFree(cell) {
		return cell.String()
	}
	return board[cell].String()
}
