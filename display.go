package main

import (
	"fmt"
	"slices"
	"strings"
)

// A Layout is a way to show a board: drawPlainGrid, drawColorGrid or describeBoard.
type Layout func(Board) string

// drawColorGrid returns the plain grid with escape sequences as the only addition.
func drawColorGrid(board Board) string {
	return drawGrid(board, paintCell)
}

// paintCell returns the cell's label in colour.
//
// The colours come from the 256-colour palette, which themes rarely change. All
// are mid-tones, so they read on light and dark backgrounds, and orange and blue
// stay apart for players who confuse red and green. Bold comes after the colour,
// which would otherwise cancel it on the Linux text console.
func paintCell(board Board, cell Cell) string {
	style := [...]string{
		X:      "38;5;166;1", // bold orange
		O:      "38;5;32;1",  // bold blue
		NoMark: "38;5;244",   // grey; "faint" does nothing to black text in xterm
	}[board[cell]]
	if isWinningCell(board, cell) {
		style += ";4;7" // underlined and reversed
	}
	return "\x1b[" + style + "m" + labelCell(board, cell) + "\x1b[0m"
}

// describeBoard returns the board in words, for screen readers.
func describeBoard(board Board) string {
	return fmt.Sprintf("X has %s. O has %s. Free: %s.%s", formatCells(board.findCells(X)),
		formatCells(board.findCells(O)), formatCells(board.findCells(NoMark)), describeWin(board))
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
	return names[slices.Index(winningLines[:], [3]Cell(line))]
}

// formatCells returns cells as a list such as "1, 5", or "none".
func formatCells(cells []Cell) string {
	if len(cells) == 0 {
		return "none"
	}
	return joinWithCommas(cells)
}

// formatList returns one or more items as prose, such as "4, 6 or 7".
func formatList[Item any](items []Item, conjunction string) string {
	last := len(items) - 1
	if last == 0 {
		return fmt.Sprint(items[0])
	}
	return fmt.Sprintf("%s %s %v", joinWithCommas(items[:last]), conjunction, items[last])
}

// joinWithCommas returns the items with commas between them.
func joinWithCommas[Item any](items []Item) string {
	var texts []string
	for _, item := range items {
		texts = append(texts, fmt.Sprint(item))
	}
	return strings.Join(texts, ", ")
}

// spellCount returns a count of cells or lines as a word.
func spellCount(count int) string {
	return [...]string{"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"}[count]
}

// inflect returns the form of a word that goes with the count.
func inflect(count int, singular, plural string) string {
	if count == 1 {
		return singular
	}
	return plural
}
