package main

import (
	"cmp"
	"reflect"
	"testing"
)

func TestReviewGivesALineAMoveAndThenAsksAgain(t *testing.T) {
	output := play(t, typeLines("1 2 3 5 4 7 6 8 Review"))
	expectInOrder(t, output, rematchPrompt+`
1. X plays 1
2. O plays 2: mistake, turns a tie into a loss (better: 5)
3. X plays 3: mistake, turns a win into a tie (better: 4, 5, 7)
4. O plays 5
5. X plays 4: mistake, turns a tie into a loss (better: 8)
6. O plays 7: mistake, turns a win into a tie (better: 8)
7. X plays 6: mistake, turns a tie into a loss (better: 8)
8. O plays 8

`+rematchPrompt)
	expectCount(t, output, "mistake", 5)
}

func TestReviewCallsAGameWithoutMistakesPerfect(t *testing.T) {
	output := play(t, typeLines("help review"), "--watch", "--first", "o", "--seed", "1")
	expectInOrder(t, output, "\n1. O plays", "\n8. X plays", "\nThat was perfect play from both sides.\n\n"+rematchPrompt)
	expectCount(t, output, "mistake", 0)
}

// judgeMove returns the verdict that minimax gives a move.
func judgeMove(judge Judge, position Position, played Cell) Verdict {
	toOutcome := func(value Value) Outcome { return Outcome(cmp.Compare(value, 0)) }
	verdict := Verdict{
		mark:   position.turn,
		cell:   played,
		before: toOutcome(judge.minimax(position)),
		after:  toOutcome(judge.rateMove(position, played)),
	}
	for _, cell := range position.listMoves() {
		if toOutcome(judge.rateMove(position, cell)) == verdict.before {
			verdict.bestCells = append(verdict.bestCells, cell)
		}
	}
	return verdict
}

func TestReviewAgreesWithMinimaxOnEveryMoveOfEveryPosition(t *testing.T) {
	judge := Judge{}
	visitPositions(func(position Position) {
		for _, cell := range position.listMoves() {
			got, want := reviewMove(position.cells[:], cell, position.turn), judgeMove(judge, position, cell)
			if !reflect.DeepEqual(got, want) {
				t.Fatalf("%v: verdict %v, want %v", position, got, want)
			}
		}
	})
}
