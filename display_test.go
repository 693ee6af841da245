package main

import (
	"os"
	"slices"
	"strings"
	"testing"
)

func TestWordsReplaceEveryGrid(t *testing.T) {
	output := play(t, typeReplies("1 2 5 3 6 4 8 7 9"), "--board", "Words", "--color", "always")
	expectInOrder(t, output,
		"\n\nX has none. O has none. Free: 1, 2, 3, 4, 5, 6, 7, 8, 9.\n\n"+promptX,
		"\nX has 1, 5. O has 2. Free: 3, 4, 6, 7, 8, 9.\n\n"+promptO,
		"\nX has 1, 5, 6, 8, 9. O has 2, 3, 4, 7. Free: none.\nX has the diagonal from top left.\n\nTic Tac Toe")
	expectCount(t, output, "|", 0)
	expectCount(t, output, "\x1b", 0)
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

// Capitals are the winning cells, which add underline and reverse to colour and bold.
// Three free cells in a line are no win.
func TestMarksHaveColoursFreeCellsRecedeAndOnlyWinningCellsStandOut(t *testing.T) {
	codes := map[rune]string{'.': "38;5;244", 'x': "38;5;166;1", 'o': "38;5;32;1", 'X': "38;5;166;1;4;7", 'O': "38;5;32;1;4;7"}
	for _, picture := range []string{"XXX oo. xo.", "xO. xO. .Ox", "XXX Xoo Xoo", "xox xoo ox.", "xo. ... ...", "... ... ..."} {
		var want []string
		for _, letter := range strings.ReplaceAll(picture, " ", "") {
			want = append(want, codes[letter])
		}
		grid := drawColorGrid(parseBoard(strings.ToUpper(picture)))
		if got := findAll(`\x1b\[([0-9;]+)m.\x1b\[0m`, grid); !slices.Equal(got, want) {
			t.Errorf("%s: the codes are %q, want %q", picture, got, want)
		}
	}
}

// Each bit of the mix is one obstacle to colour, so every mix of them is tried.
func TestOnlyAutoHeedsTheTerminalAndTheEnvironment(t *testing.T) {
	for _, flags := range []string{"", "--color auto", "--color always", "--color never", "--color always --board words"} {
		for mix := range 16 {
			isPipe, hasNoColor, isDumb, refusesEscapes := mix&1 != 0, mix&2 != 0, mix&4 != 0, mix&8 != 0
			environment := map[string]string{"TERM": "xterm"}
			if hasNoColor {
				environment["NO_COLOR"] = "0"
			}
			if isDumb {
				environment["TERM"] = "dumb"
			}
			var stdout strings.Builder
			wasAsked := false
			system := newFakeSystem(strings.NewReader(""), &stdout, strings.Fields(flags)...)
			system.isTerminal = !isPipe
			system.getenv = func(name string) string { return environment[name] }
			system.enableEscapes = func() bool { wasAsked = true; return !refusesEscapes }
			run(system)

			isAuto, isAlways := flags == "" || flags == "--color auto", flags == "--color always"
			wantAsked := isAlways || isAuto && !isPipe && !hasNoColor && !isDumb
			wantColor := isAlways || wantAsked && !refusesEscapes
			if hasColor := escapeSequence.MatchString(stdout.String()); hasColor != wantColor || wasAsked != wantAsked {
				t.Errorf("%q with obstacles %04b: colour is %t, and the terminal was asked: %t", flags, mix, hasColor, wasAsked)
			}
		}
	}
}

func TestFileNullDeviceAndClosedFileAreNotTerminals(t *testing.T) {
	for _, path := range []string{"go.mod", os.DevNull} {
		file, err := os.Open(path)
		if err != nil {
			t.Fatal(err)
		}
		if isTerminal(file) {
			t.Errorf("%s is taken for a terminal", path)
		}
		file.Close()
		if isTerminal(file) { // Its Stat now fails.
			t.Errorf("%s is taken for a terminal once closed", path)
		}
	}
}

// openTerminal returns a real terminal, where the system has one to lend.
func openTerminal(t *testing.T) *os.File {
	t.Helper()
	terminal, err := os.OpenFile("/dev/ptmx", os.O_RDWR, 0)
	if err != nil {
		t.Skipf("no terminal to test with: %v", err)
	}
	t.Cleanup(func() { terminal.Close() })
	return terminal
}

// newSystemOn returns the real system as it would be on these streams.
func newSystemOn(stdin, stdout *os.File) System {
	realStdin, realStdout := os.Stdin, os.Stdout
	defer func() { os.Stdin, os.Stdout = realStdin, realStdout }()
	os.Stdin, os.Stdout = stdin, stdout
	return newSystem()
}

func TestRealOutputAndEnvironmentDecideTheColour(t *testing.T) {
	terminal := openTerminal(t)
	_, pipe := openPipe(t)
	tests := []struct {
		name          string
		stdin, stdout *os.File
		term, noColor string
		want          bool
	}{
		{"output to a terminal", pipe, terminal, "xterm", "", true},
		{"output to a pipe", terminal, pipe, "xterm", "", false},
		{"NO_COLOR", terminal, terminal, "xterm", "1", false},
		{"empty TERM", terminal, terminal, "", "", false},
	}
	for _, test := range tests {
		t.Setenv("TERM", test.term)
		t.Setenv("NO_COLOR", test.noColor)
		if got := prepareColor(colorAuto, newSystemOn(test.stdin, test.stdout)); got != test.want {
			t.Errorf("%s: colour is %t, want %t", test.name, got, test.want)
		}
	}
}
