package main

import (
	"fmt"
	"slices"
	"strings"
)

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

// formatReview returns a line for each move, and praise if none was a mistake.
func formatReview(verdicts []Verdict) string {
	var entries []string
	for moveIndex, verdict := range verdicts {
		entries = append(entries, fmt.Sprintf("%d. %s", moveIndex+1, formatVerdict(verdict)))
	}
	if !slices.ContainsFunc(verdicts, Verdict.isMistake) {
		entries = append(entries, "That was perfect play from both sides.")
	}
	return strings.Join(entries, "\n")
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
