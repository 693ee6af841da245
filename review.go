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

// A Verdict compares a move with the best that its player could have done.
type Verdict struct {
	mark          Mark
	cell          Cell
	before, after Outcome // the player's result under best play
	bestCells     []Cell  // the moves that keep the result as it was before
}

// isMistake reports whether the move worsened its player's result.
func (verdict Verdict) isMistake() bool {
	return verdict.after < verdict.before
}

// reviewGame returns a verdict on each move.
func reviewGame(game Game) []Verdict {
	var verdicts []Verdict
	for moveIndex, cell := range game.moves {
		board, mark := game.buildBoardAfter(moveIndex), game.getMover(moveIndex)
		verdicts = append(verdicts, reviewMove(board, cell, mark))
	}
	return verdicts
}

// reviewMove returns the verdict on the mark playing the cell.
func reviewMove(board Board, played Cell, mark Mark) Verdict {
	verdict := Verdict{
		mark:   mark,
		cell:   played,
		before: predictOutcome(board, mark),
		after:  predictOutcomeAfter(board, played, mark),
	}
	for _, cell := range board.findCells(NoMark) {
		if predictOutcomeAfter(board, cell, mark) == verdict.before {
			verdict.bestCells = append(verdict.bestCells, cell)
		}
	}
	return verdict
}

// predictOutcome returns the result under best play for the mark, which moves
// next. The unbeatable rules are perfect in every position, so one game of them
// against themselves gives the answer, and no other moves need trying.
func predictOutcome(board Board, mark Mark) Outcome {
	switch {
	case findWinner(board) != NoMark:
		return loss // The opponent's move has just won.
	case isTie(board):
		return tie
	default:
		bestCell := unbeatable.decide(board, mark).cells[0]
		return predictOutcomeAfter(board, bestCell, mark)
	}
}

// predictOutcomeAfter returns the mark's result once it has played the cell,
// which is the opposite of the opponent's.
func predictOutcomeAfter(board Board, cell Cell, mark Mark) Outcome {
	return -predictOutcome(board.place(cell, mark), getOpponent(mark))
}
