package main

import (
	"regexp"
	"strings"
	"testing"
)

func TestWordsReplaceEveryGrid(t *testing.T) {
	output := play(t, typeReplies("1 2 5 3 6 4 8 7 9"), "--board", "Words")
	expectInOrder(t, output,
		"\n\nX has none. O has none. Free: 1, 2, 3, 4, 5, 6, 7, 8, 9.\n\n"+promptX,
		"\nX has 1, 5. O has 2. Free: 3, 4, 6, 7, 8, 9.\n\n"+promptO,
		"\nX has 1, 5, 6, 8, 9. O has 2, 3, 4, 7. Free: none.\nX has the diagonal from top left.\n\nTic Tac Toe")
	expectCount(t, output, "|", 0)
}

func TestWordsNameTheWinningLine(t *testing.T) {
	for board, want := range map[string]string{
		"XXX OO. ...": "X has the top row.",
		"XX. OOO X..": "O has the middle row.",
		"OO. ... XXX": "X has the bottom row.",
		"XO. XO. X..": "X has the left column.",
		"XO. XO. .OX": "O has the middle column.",
		".OX .OX ..X": "X has the right column.",
		"XO. OX. ..X": "X has the diagonal from top left.",
		".OX OX. X..": "X has the diagonal from top right.",
		"XXX XOO XOO": "X has the top row and the left column.",
		"XOX XOO OX.": "",
	} {
		text := describeBoard(parseBoard(board))
		if _, got, _ := strings.Cut(text, "\n"); got != want {
			t.Errorf("%s: said %q, want %q", board, got, want)
		}
	}
}

var escapeSequence = regexp.MustCompile("\x1b\\[[0-9;]*m")

func TestColourOnlyAddsEscapeSequences(t *testing.T) {
	input := typeReplies("x " + xWinsMoves + "y " + tieMoves)
	plain, colored := play(t, input), play(t, input, "--color", "ALWAYS")
	if colored == plain || escapeSequence.ReplaceAllString(colored, "") != plain {
		t.Errorf("with colour:\n%q\nwithout:\n%q", colored, plain)
	}
}

func TestMarksHaveColoursAndFreeCellsRecede(t *testing.T) {
	grid := drawColorGrid(parseBoard("XO. ... ..."))
	expectInOrder(t, grid, " \x1b[38;5;166;1mX\x1b[0m | \x1b[38;5;32;1mO\x1b[0m | \x1b[38;5;244m3\x1b[0m\n")
}

func TestOnlyWinningCellsAreReversed(t *testing.T) {
	for picture, want := range map[string]string{
		"XXX OO. XO.": "123", "XO. XO. .OX": "258", "XXX XOO XOO": "12347", "XOX XOO OX.": "",
	} {
		var reversed []Cell
		for cell := range cellCount {
			if strings.Contains(paintCell(parseBoard(picture), cell), ";7m") {
				reversed = append(reversed, cell)
			}
		}
		if got := spellCells(reversed); got != want {
			t.Errorf("%s: cells %q are reversed, want %q", picture, got, want)
		}
	}
}
