package main

import (
	"fmt"
	"slices"
	"strings"
)

// A Layout is a way to show the board.
type Layout int

const (
	gridLayout  Layout = iota
	wordsLayout        // for screen readers
)

// A Display turns boards into text.
type Display struct {
	layout   Layout
	useColor bool
}

// drawBoard returns the board in the display's layout.
func (display Display) drawBoard(board Board) string {
	if display.layout == wordsLayout {
		return describeBoard(board) + describeWin(board)
	}
	return display.drawGrid(board)
}

// drawGrid returns the board as three rows.
func (display Display) drawGrid(board Board) string {
	var rows []string
	for first := Cell(0); first < cellCount; first += 3 {
		rows = append(rows, " "+display.drawCell(board, first)+
			" | "+display.drawCell(board, first+1)+
			" | "+display.drawCell(board, first+2))
	}
	return strings.Join(rows, "\n---+---+---\n")
}

// drawCell returns the cell's mark, or its number if it is free.
func (display Display) drawCell(board Board, cell Cell) string {
	text := board[cell].String()
	if board.isFree(cell) {
		text = cell.String()
	}
	if !display.useColor {
		return text
	}
	return paint(text, chooseStyle(board[cell], isWinningCell(board, cell)))
}

// describeBoard returns the board as one line of words.
func describeBoard(board Board) string {
	return fmt.Sprintf("X has %s. O has %s. Free: %s.",
		formatCells(board.findCells(X)), formatCells(board.findCells(O)), formatCells(board.findCells(NoMark)))
}

// describeWin returns a further line that names the winning line, if there is
// one. A last move can complete two.
func describeWin(board Board) string {
	winner := findWinner(board)
	if winner == NoMark {
		return ""
	}
	var names []string
	for _, line := range findCompleteLines(board, winner) {
		names = append(names, nameLine(line))
	}
	return fmt.Sprintf("\n%v has the %s.", winner, strings.Join(names, " and the "))
}

// nameLine returns what a line is called. The names follow winningLines.
func nameLine(line Line) string {
	names := [len(winningLines)]string{
		"top row", "middle row", "bottom row",
		"left column", "middle column", "right column",
		"diagonal from top left", "diagonal from top right",
	}
	return names[slices.Index(winningLines[:], line)]
}

// formatCells returns cells as a list such as "1, 5", or "none".
func formatCells(cells []Cell) string {
	if len(cells) == 0 {
		return "none"
	}
	var numbers []string
	for _, cell := range cells {
		numbers = append(numbers, cell.String())
	}
	return strings.Join(numbers, ", ")
}
