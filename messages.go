package main

import (
	"fmt"
	"slices"
	"strings"
)

const (
	welcomeMessage       = "Welcome to tic-tac-toe! Commands: hint, undo, help, quit; after a game, review."
	rematchPrompt        = "Play again? (y/n, undo, review): "
	nothingToUndoMessage = "There is nothing to take back."
	perfectPlayMessage   = "That was perfect play from both sides."
	inputEndedMessage    = "The input ended before the game was over."
)

const helpMessage = `Take turns to pick a free cell: type its number and press Enter.
The first to get three in a row, across, down or corner to corner, wins.

  hint     get a good move and the reason for it (during a game)
  undo     take back your last move
  review   see where the game was won or lost (after a game)
  help     show this help
  quit     leave the game`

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

// formatComputerMove returns the line that announces the computer's move.
func formatComputerMove(player Player, cell Cell, reason Reason) string {
	return fmt.Sprintf("%s plays %v (%s).", formatPlayer(player), cell, formatReason(reason, player.mark))
}

// formatHint returns the line that suggests a move.
func formatHint(mark Mark, cell Cell, reason Reason) string {
	explanation := formatReason(reason, mark)
	if reason == reasonChance {
		explanation = "any free cell is just as good" // A hint rolls no dice.
	}
	return fmt.Sprintf("Hint: play %v (%s).", cell, explanation)
}

// formatReason puts the reason for the mark's move in words for a child.
func formatReason(reason Reason, mark Mark) string {
	opponent := getOpponent(mark).String()
	switch reason {
	case reasonWin:
		return "makes three in a row"
	case reasonBlock:
		return "blocks " + opponent + "'s three in a row"
	case reasonPartBlock:
		return "blocks one line, but " + opponent + " has another"
	case reasonFork:
		return "makes a fork: two ways to win"
	case reasonRun:
		return "makes " + opponent + " keep blocking until there is a fork"
	case reasonSafety:
		return "stops " + opponent + " from getting a fork: two ways to win"
	case reasonTrap:
		return "sets a trap: " + opponent + " must be careful"
	case reasonOpenLines:
		return "is on the most lines " + mark.String() + " can still fill"
	default:
		return "picked by chance"
	}
}

// formatResult announces how a game ended: in a tie if the winner is NoMark.
func formatResult(winner Mark, players map[Mark]Player) string {
	if winner == NoMark {
		return "It's a tie!"
	}
	return "Tic Tac Toe, 3 in a row!\n" + formatPlayer(players[winner]) + " wins!"
}

// formatTally returns the line that gives the score of the match.
func formatTally(tally Tally) string {
	return fmt.Sprintf("Score: X %d, O %d, ties %d", tally.xWins, tally.oWins, tally.ties)
}

// formatReview returns a line for each move, and praise if none was a mistake.
func formatReview(verdicts []Verdict) string {
	var lines []string
	for moveIndex, verdict := range verdicts {
		lines = append(lines, fmt.Sprintf("%d. %s", moveIndex+1, formatVerdict(verdict)))
	}
	if !slices.ContainsFunc(verdicts, Verdict.isMistake) {
		lines = append(lines, perfectPlayMessage)
	}
	return strings.Join(lines, "\n")
}

// formatVerdict returns a move and, for a mistake, what it gave up.
func formatVerdict(verdict Verdict) string {
	move := fmt.Sprintf("%v plays %v", verdict.mark, verdict.cell)
	if !verdict.isMistake() {
		return move
	}
	return fmt.Sprintf("%s: mistake, turns a %v into a %v (better: %s)",
		move, verdict.before, verdict.after, formatCells(verdict.bestCells))
}
