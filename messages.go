package main

import "fmt"

const (
	welcomeMessage    = "Welcome to tic-tac-toe!"
	tieMessage        = "It's a tie!"
	inputEndedMessage = "The input ended before the game was over."
)

// formatPlayer returns what a player is called.
func formatPlayer(player Player) string {
	if player.isComputer {
		return fmt.Sprintf("Computer (%v)", player.mark)
	}
	return fmt.Sprintf("Player %v", player.mark)
}

// formatMovePrompt returns the question that asks a player for a move.
func formatMovePrompt(player Player) string {
	return formatPlayer(player) + ", enter your move as a number from 1 to 9: "
}

// formatComputerMove returns the line that announces the computer's move.
func formatComputerMove(player Player, cell Cell) string {
	return fmt.Sprintf("%s plays %v.", formatPlayer(player), cell)
}

// formatWin returns the two lines that announce a win.
func formatWin(winner Player) string {
	return "Tic Tac Toe, 3 in a row!\n" + formatPlayer(winner) + " wins!"
}
