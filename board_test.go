package main

import (
	"maps"
	"slices"
	"strings"
	"testing"
)

func TestWinsAndTies(t *testing.T) {
	// The eight ways to win, side by side. Each is tried with X for #, and with O.
	top := strings.Fields("###  ...  ...  #..  .#.  ..#  #..  ..#")
	mid := strings.Fields("...  ###  ...  #..  .#.  ..#  .#.  .#.")
	low := strings.Fields("...  ...  ###  #..  .#.  ..#  ..#  #..")
	for index := range 8 {
		picture := top[index] + " " + mid[index] + " " + low[index]
		expectResult(t, strings.ReplaceAll(picture, "#", "X"), "X wins")
		expectResult(t, strings.ReplaceAll(picture, "#", "O"), "O wins")
	}

	expectResult(t, "XXX OO. ...", "X wins")
	expectResult(t, "XO. XO. .OX", "O wins")
	expectResult(t, "XXO .O. OX.", "O wins")
	expectResult(t, "XOO XOX XXO", "X wins") // A full board is not always a tie,
	expectResult(t, "XOX XOO OXX", "tie")
	expectResult(t, "XOX XOO OX.", "tie") // and a tie is not always a full board.
	expectResult(t, "XOX OOX OX.", "")    // One line is still open.
	expectResult(t, ".XX X.. OO.", "")    // Lines do not wrap round the edge.
	expectResult(t, "... ... ...", "")
}

// expectResult checks a board's result: "X wins", "O wins", "tie", or "" for none yet.
func expectResult(t *testing.T, picture, want string) {
	t.Helper()
	board, got := parseBoard(picture), ""
	if winner := findWinner(board); winner != NoMark {
		got += winner.String() + " wins"
	}
	if isTie(board) {
		got += "tie"
	}
	if got != want {
		t.Errorf("%s: the result is %q, want %q", picture, got, want)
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
	for number, want := range map[string]int{"2": 1, "3": 3, "4": 2, "5": 3, "7": 2} {
		cell, _ := parseCell(number)
		if got := countOpenLines(board, cell, X); got != want {
			t.Errorf("cell %s is on %d lines open to X, want %d", number, got, want)
		}
	}
}
