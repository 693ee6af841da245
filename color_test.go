package main

import (
	"regexp"
	"strings"
	"testing"
)

var escapeSequence = regexp.MustCompile("\x1b\\[[0-9;]*m")

func TestColourOnlyAddsEscapeSequences(t *testing.T) {
	input := typeLines("x " + xWinsMoves + "y " + tieMoves)
	plain, colored := play(t, input), play(t, input, "--color", "ALWAYS")
	if colored == plain || escapeSequence.ReplaceAllString(colored, "") != plain {
		t.Errorf("with colour:\n%q\nwithout:\n%q", colored, plain)
	}
}

func TestMarksHaveColoursAndFreeCellsRecede(t *testing.T) {
	grid := Display{useColor: true}.drawBoard(parseBoard("XO. ... ..."))
	expectInOrder(t, grid, " \x1b[1;38;5;166mX\x1b[0m | \x1b[1;38;5;32mO\x1b[0m | \x1b[38;5;244m3\x1b[0m\n")
}

func TestOnlyWinningCellsAreReversed(t *testing.T) {
	for picture, want := range map[string]string{
		"XXX OO. XO.": "123", "XO. XO. .OX": "258", "XXX XOO XOO": "12347", "XOX XOO OX.": "",
	} {
		var reversed []Cell
		for cell := range cellCount {
			if strings.Contains(Display{useColor: true}.drawCell(parseBoard(picture), cell), ";7m") {
				reversed = append(reversed, cell)
			}
		}
		if got := spellCells(reversed); got != want {
			t.Errorf("%s: cells %q are reversed, want %q", picture, got, want)
		}
	}
}

func TestWhenColourIsUsed(t *testing.T) {
	type Environment map[string]string
	pipe, terminal, windows := Screen{}, Screen{isTerminal: true}, Screen{isTerminal: true, isWindows: true}
	tests := []struct {
		name, flags string
		screen      Screen
		environment Environment
		want        bool
	}{
		{"terminal", "", terminal, nil, true},
		{"pipe", "--color auto", pipe, nil, false},
		{"NO_COLOR", "", terminal, Environment{"NO_COLOR": "0"}, false},
		{"dumb terminal", "", terminal, Environment{"TERM": "dumb"}, false},
		{"always", "--color always", pipe, Environment{"NO_COLOR": "1", "TERM": "dumb"}, true},
		{"never", "--color never", terminal, nil, false},
		{"old Windows console", "", windows, nil, false},
		{"Windows Terminal", "", windows, Environment{"WT_SESSION": "1"}, true},
		{"editor on Windows", "", windows, Environment{"TERM_PROGRAM": "vscode"}, true},
		{"Git Bash", "", windows, Environment{"TERM": "xterm"}, true},
		{"ANSICON", "", windows, Environment{"ANSICON": "80x25"}, true},
		{"ConEmu", "", windows, Environment{"ConEmuANSI": "ON"}, true},
		{"ConEmu without ANSI", "", windows, Environment{"ConEmuANSI": "OFF"}, false},
	}
	for _, test := range tests {
		var stdout strings.Builder
		test.screen.getenv = func(name string) string { return test.environment[name] }
		run(System{args: strings.Fields(test.flags), stdin: strings.NewReader(""), stdout: &stdout, screen: test.screen})
		if got := escapeSequence.MatchString(stdout.String()); got != test.want {
			t.Errorf("%s: colour is %t, want %t", test.name, got, test.want)
		}
	}
}
