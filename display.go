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
	return names[slices.Index(winningLines[:], [3]Cell(line))]
}

// A Style is the parameters of a terminal escape sequence that styles text.
type Style string

// The colours come from the 256-colour palette, which themes rarely change. All
// are mid-tones, so they read on light and dark backgrounds, and orange and blue
// stay apart for players who confuse red and green. Bold comes after the colour,
// which would otherwise cancel it on the Linux text console.
const (
	styleX       Style = "38;5;166;1" // bold orange
	styleO       Style = "38;5;32;1"  // bold blue
	styleFree    Style = "38;5;244"   // grey; "faint" does nothing to black text in xterm
	styleWinning Style = ";4;7"       // after a mark's style: underlined and reversed
)

// paint returns the text in a style, with escape sequences as the only addition.
func paint(text string, style Style) string {
	return "\x1b[" + string(style) + "m" + text + "\x1b[0m"
}

// chooseStyle returns the style of a cell that holds the mark.
func chooseStyle(mark Mark, isWinning bool) Style {
	style := [...]Style{NoMark: styleFree, X: styleX, O: styleO}[mark]
	if isWinning {
		style += styleWinning
	}
	return style
}

const (
	welcomeMessage        = "Welcome to tic-tac-toe! Commands: computer (play against it), hint, help, quit."
	rematchPrompt         = "Play again? (y/n, undo, review): "
	nothingToUndoMessage  = "There is nothing to take back."
	nothingToRetryMessage = "There is no mistake of yours to go back to."
	inputEndedMessage     = "The input ended before the game was over."
)

const rulesMessage = `Take turns to pick a free cell: type its number and press Enter.
From left to right, the cells are 1, 2, 3 in the top row, 4, 5, 6 in the
middle row and 7, 8, 9 in the bottom row.
The first to get three in a row, across, down or corner to corner, wins.`

// formatPlayer returns what a player is called.
func formatPlayer(player Player) string {
	switch {
	case player.name != "":
		return fmt.Sprintf("%s (%v)", player.name, player.mark)
	case player.isComputer:
		return fmt.Sprintf("Computer (%v)", player.mark)
	default:
		return fmt.Sprintf("Player %v", player.mark)
	}
}

// formatMovePrompt returns the question that asks a player for a move.
func formatMovePrompt(player Player) string {
	return formatPlayer(player) + ", enter your move as a number from 1 to 9: "
}

// formatComputerMove returns the announcement of the computer's move.
func formatComputerMove(player Player, cell Cell, explanation string) string {
	return fmt.Sprintf("%s plays %v (%s).", formatPlayer(player), cell, explanation)
}

// formatResult announces how a game ended: in a tie if the winner is NoMark.
func formatResult(winner Mark, players Players) string {
	if winner == NoMark {
		return "It's a tie!"
	}
	return "Tic Tac Toe, 3 in a row!\n" + formatPlayer(players[winner]) + " wins!"
}

// formatTally returns the results of the match so far.
func formatTally(tally Tally) string {
	return fmt.Sprintf("Score: X %d, O %d, ties %d", tally.xWins, tally.oWins, tally.ties)
}

// formatComputerSeats says which marks the computer plays, and how well.
func formatComputerSeats(players Players, level Level) string {
	return fmt.Sprintf("The computer now plays %s. Level: %v.", formatList(players.findComputerMarks(), "and"), level)
}

// formatUndo says which moves were taken back.
func formatUndo(moves []Move) string {
	var names []string
	for _, move := range moves {
		names = append(names, fmt.Sprintf("%v's %v", move.mark, move.cell))
	}
	return fmt.Sprintf("Took back %s.", formatList(names, "and"))
}

// formatRetry says which move is to be played again.
func formatRetry(moveIndex int, mistake Move) string {
	return fmt.Sprintf("Back to move %d, where %v played %v. Try another cell.", moveIndex+1, mistake.mark, mistake.cell)
}

// formatReview numbers a game's moves, each with any remark under it. The mistake
// that retry would go back to also shows the board before it.
func (display Display) formatReview(game Game, players Players) string {
	retryIndex, canRetry := findLastMistake(game, players)
	var parts []string
	for moveIndex, move := range game.moves {
		parts = append(parts, fmt.Sprintf("%d. %s", moveIndex+1, formatVerdict(move)))
		if remark := formatRemark(move); remark != "" {
			parts = append(parts, indent(remark))
		}
		if canRetry && moveIndex == retryIndex {
			parts = append(parts, "", indent(display.drawBoard(move.board)), "")
		}
	}
	if canRetry {
		parts = append(parts, fmt.Sprintf("Type retry to play move %d again.", retryIndex+1))
	} else if !slices.ContainsFunc(game.moves, Move.isMistake) {
		parts = append(parts, "That was perfect play from both sides.")
	}
	return strings.Join(parts, "\n")
}

// indent moves every row of the text right, to clear the review's move numbers.
func indent(text string) string {
	const indentation = "   "
	return indentation + strings.ReplaceAll(text, "\n", "\n"+indentation)
}
