package main

import "fmt"

const (
	welcomeMessage    = "Welcome to tic-tac-toe!"
	tieMessage        = "It's a tie!"
	inputEndedMessage = "The input ended before the game was over."
)

// formatPlayer returns what a player is called.
func formatPlayer(mark Mark) string {
	return fmt.Sprintf("Player %v", mark)
}

// formatMovePrompt returns the question that asks a player for a move.
func formatMovePrompt(mark Mark) string {
	return formatPlayer(mark) + ", enter your move as a number from 1 to 9: "
}

// formatWin returns the two lines that announce a win.
func formatWin(winner Mark) string {
	return "Tic Tac Toe, 3 in a row!\n" + formatPlayer(winner) + " wins!"
}
