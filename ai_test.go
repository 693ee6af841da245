package main

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestUnbeatableNeverLoses(t *testing.T) {
	for _, computer := range []Mark{X, O} {
		for _, opener := range []Mark{X, O} {
			if lost := findLoss(unbeatable, computer, newBoard(), opener); lost != nil {
				t.Errorf("as %v, when %v opens, it can lose:\n%s", computer, opener, drawPlainGrid(lost))
			}
		}
	}
}

// findLoss plays every move of the person's against every choice of the computer's.
// It returns a board on which the person has won, or nil if there is none.
func findLoss(level Level, computer Mark, board Board, turn Mark) Board {
	if findWinner(board) == getOpponent(computer) {
		return board
	}
	if isOver(board) {
		return nil
	}
	cells := board.findCells(NoMark)
	if turn == computer {
		cells = level.decide(board, computer).cells
	}
	for _, cell := range cells {
		if lost := findLoss(level, computer, board.place(cell, turn), getOpponent(turn)); lost != nil {
			return lost
		}
	}
	return nil
}

// This also shows that findLoss can find a loss.
func TestEveryOtherLevelCanLose(t *testing.T) {
	for _, level := range []Level{easy, medium, hard} {
		if findLoss(level, O, newBoard(), X) == nil {
			t.Errorf("%v never loses as O", level)
		}
	}
}

func TestRulesInOrder(t *testing.T) {
	tests := []struct {
		name, board string
		mark        Mark
		want        string
	}{
		{"win before block", "XX. OO. ...", X, "3"},
		{"either win", "XX. XO. .OO", X, "37"},
		{"block before score", "XX. .O. ...", O, "3"},
		{"of two forks, the one on more open lines", "XOX O.. ...", X, "9"},
		{"of three runs, the two on more open lines", "XO. ... ...", X, "57"},
		{"only safe reply to a corner", "X.. ... ...", O, "5"},
		{"edge against opposite corners", "X.. .O. ..X", O, "2468"},
		{"not 1, which looks safe but loses", ".X. O.X ...", O, "9"},
		{"corner sets the best trap", "... ... ...", X, "1379"},
	}
	for _, test := range tests {
		got := spellCells(unbeatable.decide(parseBoard(test.board), test.mark).cells)
		if got != test.want {
			t.Errorf("%s: candidates %s, want %s", test.name, got, test.want)
		}
	}
}

func TestRandomChoiceReachesEveryCandidateAndNothingElse(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	var chosen []Cell
	for range 100 {
		chosen = append(chosen, unbeatable.decide(newBoard(), X).pickAtRandom(random))
	}
	slices.Sort(chosen)
	if got := spellCells(slices.Compact(chosen)); got != "1379" {
		t.Errorf("it opened with %s, want the four corners", got)
	}
}

// This is why counting open lines is not enough, and the full score is needed.
func TestHardCanWalkIntoAFork(t *testing.T) {
	if got := spellCells(hard.decide(parseBoard("X.. .O. ..X"), O).cells); !strings.Contains(got, "3") {
		t.Errorf("against opposite corners it picks from %s, without 3", got)
	}
	if got := spellCells(findThreats(parseBoard("X.O .O. X.X"), X)); got != "48" {
		t.Errorf("after O's 3 and X's block at 7, X threatens %s, want 4 and 8", got)
	}
}

// The empty board takes longest, since it has the most cells and answers to score.
func BenchmarkOpeningMove(b *testing.B) {
	for range b.N {
		unbeatable.decide(newBoard(), X)
	}
}
