package main

import "fmt"

const (
	welcomeMessage    = "Welcome to tic-tac-toe!"
	rematchPrompt     = "Play again? (y/n): "
	inputEndedMessage = "The input ended before the game was over."
)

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

// formatReason puts the reason for the mark's move in words for a child.
func formatReason(reason Reason, mark Mark) string {
	opponent := findOpponent(mark).String()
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

// formatScore returns the line that gives the score of the match.
func formatScore(tally Tally) string {
	return fmt.Sprintf("Score: X %d, O %d, ties %d", tally.xWins, tally.oWins, tally.ties)
}
