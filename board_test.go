package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
)

// parseBoard reads a board written row by row, such as "XX. OO. ...".
func parseBoard(picture string) Board {
	var board Board
	for _, letter := range strings.ReplaceAll(picture, " ", "") {
		board = append(board, map[rune]Mark{'.': NoMark, 'X': X, 'O': O}[letter])
	}
	return board
}

// spellCells writes cells as the numbers that players see, such as "159".
func spellCells(cells []Cell) string {
	var numbers strings.Builder
	for _, cell := range cells {
		fmt.Fprint(&numbers, cell)
	}
	return numbers.String()
}

func TestNewBoardHasNineFreeCells(t *testing.T) {
	board := newBoard()
	if free := spellCells(board.findCells(NoMark)); len(board) != 9 || free != "123456789" {
		t.Errorf("the board has %d cells, and %q are free", len(board), free)
	}
}

func TestPlacingAMarkLeavesTheOriginalBoardAlone(t *testing.T) {
	before := parseBoard("X.. ... ...")
	after := before.place(4, O)
	if !slices.Equal(before, parseBoard("X.. ... ...")) {
		t.Errorf("the original became %v", before)
	}
	if !slices.Equal(after, parseBoard("X.. .O. ...")) {
		t.Errorf("the copy is %v", after)
	}
}

func TestBoardFindsTheCellsOfEachMark(t *testing.T) {
	board := parseBoard("XO. .X. ..O")
	for mark, want := range map[Mark]string{X: "15", O: "29", NoMark: "34678"} {
		if got := spellCells(board.findCells(mark)); got != want {
			t.Errorf("%v has %s, want %s", mark, got, want)
		}
	}
}

func TestGridShowsMarksAndTheNumbersOfFreeCells(t *testing.T) {
	const want = " X | O | 3\n---+---+---\n 4 | X | 6\n---+---+---\n 7 | 8 | O"
	if got := drawPlainGrid(parseBoard("XO. .X. ..O")); got != want {
		t.Errorf("drew:\n%s\nwant:\n%s", got, want)
	}
}

func TestPlayersCountCellsFromOne(t *testing.T) {
	for index, number := range strings.Fields("1 2 3 4 5 6 7 8 9") {
		cell, ok := parseCell(number)
		if !ok || cell != Cell(index) || cell.String() != number {
			t.Errorf("parseCell(%q) = index %d, shown as %v, ok %t", number, cell, cell, ok)
		}
	}
}

func TestWinsAndTies(t *testing.T) {
	tests := []struct {
		name, board string
		winner      Mark
		isTie       bool
	}{
		{"empty board", "... ... ...", NoMark, false},
		{"row", "XXX OO. ...", X, false},
		{"column", "XO. XO. .OX", O, false},
		{"diagonal", "XXO .O. OX.", O, false},
		{"three that wrap round the edge", ".XX X.. OO.", NoMark, false},
		{"win that fills the board", "XOO XOX XXO", X, false},
		{"tie on a full board", "XOX XOO OXX", NoMark, true},
		{"tie with a cell free", "XOX XOO OX.", NoMark, true},
		{"one line still open", "XOX OOX OX.", NoMark, false},
	}
	for _, test := range tests {
		board := parseBoard(test.board)
		if winner := findWinner(board); winner != test.winner {
			t.Errorf("%s: the winner is %v, want %v", test.name, winner, test.winner)
		}
		if isTie(board) != test.isTie {
			t.Errorf("%s: isTie is %t", test.name, !test.isTie)
		}
	}
}

// countGames plays out every game from the board and counts them by winner.
func countGames(board Board, turn Mark, counts map[Mark]int) {
	if isOver(board) {
		counts[findWinner(board)]++
		return
	}
	for _, cell := range board.findCells(NoMark) {
		countGames(board.place(cell, turn), getOpponent(turn), counts)
	}
}

// The published counts, 255,168 games in all, play ties out to a full board.
// An early tie here leaves just one cell free, so the counts are the same.
func TestWalkingEveryGameGivesThePublishedCounts(t *testing.T) {
	got := map[Mark]int{}
	countGames(newBoard(), X, got)
	if want := (map[Mark]int{X: 131_184, O: 77_904, NoMark: 46_080}); !maps.Equal(got, want) {
		t.Errorf("games by winner: %v, want %v", got, want)
	}
}

func TestThreatsAreFreeCellsThatCompleteALine(t *testing.T) {
	tests := []struct{ name, board, want string }{
		{"one mark", "X.. ... ...", ""},
		{"gap in a line", "X.X ... ...", "2"},
		{"blocked line", "XXO ... ...", ""},
		{"the opponent's line", "OO. ... ...", ""},
		{"fork", "X.O .O. X.X", "48"},
		{"two lines that need the same cell", ".XX XOO XO.", "1"},
	}
	for _, test := range tests {
		if got := spellCells(findThreats(parseBoard(test.board), X)); got != test.want {
			t.Errorf("%s: X threatens %q, want %q", test.name, got, test.want)
		}
	}
}

func TestOpenLinesHoldNoneOfTheOpponentsMarks(t *testing.T) {
	board := parseBoard("X.. ... .O.")
	for cell, want := range map[Cell]int{1: 1, 2: 3, 3: 2, 4: 3, 6: 2} {
		if got := countOpenLines(board, cell, X); got != want {
			t.Errorf("cell %v is on %d lines open to X, want %d", cell, got, want)
		}
	}
}
