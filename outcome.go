package main

// An Outcome is how a game ends for one side. Greater is better.
type Outcome int

const (
	loss Outcome = iota - 1
	tie
	win
)

// String returns the outcome as a word.
func (outcome Outcome) String() string {
	switch outcome {
	case loss:
		return "loss"
	case win:
		return "win"
	default:
		return "tie"
	}
}

// predictOutcome returns the outcome under best play for the mark, which moves
// next. The unbeatable rules are perfect in every position, so one game of them
// against themselves gives the answer, and no other moves need trying.
func predictOutcome(board Board, mark Mark) Outcome {
	switch {
	case findWinner(board) != NoMark:
		return loss // The opponent's move has just won.
	case isTie(board):
		return tie
	default:
		bestMove, _ := findBestMove(board, mark)
		return bestMove.predictOutcome()
	}
}

// predictOutcome returns the outcome for the move's player once it is made,
// which is the opposite of the opponent's.
func (move Move) predictOutcome() Outcome {
	return -predictOutcome(move.buildNextBoard(), getOpponent(move.mark))
}

// isMistake reports whether the move worsens its player's outcome.
func (move Move) isMistake() bool {
	return move.predictOutcome() < predictOutcome(move.board, move.mark)
}

// findBestMove returns the unbeatable level's move. It is the first of equal
// cells, since a random pick would change how a seeded game goes on.
func findBestMove(board Board, mark Mark) (Move, Reason) {
	choice := unbeatable.decide(board, mark)
	return Move{board, choice.cells[0], mark}, choice.reason
}

// findBestCells returns every cell that keeps the mark's outcome as it is.
func findBestCells(board Board, mark Mark) []Cell {
	outcome := predictOutcome(board, mark)
	return board.findFreeCellsWhere(func(cell Cell) bool { return Move{board, cell, mark}.predictOutcome() == outcome })
}

// chooseQuickestWins chooses every cell that wins soonest for a mark that can force
// a win. These are the unbeatable rules, before traps and open lines narrow them.
func chooseQuickestWins(board Board, mark Mark) Choice {
	return Level{rules: []Rule{chooseWin, chooseBlock, chooseForkRunOrSafety}}.decide(board, mark)
}

// findLastMistake returns the index of the latest mistake by a side that a
// person plays.
func findLastMistake(game Game, players Players) (moveIndex int, found bool) {
	return game.findLastMove(func(move Move) bool { return players.isHumanMove(move) && move.isMistake() })
}
