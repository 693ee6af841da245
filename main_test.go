package main

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"runtime/debug"
	"strings"
	"testing"
	"testing/iotest"
)

const (
	promptX = "Player X, enter your move as a number from 1 to 9: "
	promptO = "Player O, enter your move as a number from 1 to 9: "

	emptyGrid = " 1 | 2 | 3\n---+---+---\n 4 | 5 | 6\n---+---+---\n 7 | 8 | 9\n"

	xWinsMoves = "1 4 2 5 3 "
	oWinsMoves = "1 4 2 5 9 6 "
	tieMoves   = "1 2 3 5 4 6 8 7 "
)

var commandWords = []string{"hint", "undo", "review", "help", "quit"}

var errBroken = errors.New("the device is broken")

// runOnStreams runs the program and returns its status and standard error.
func runOnStreams(stdin io.Reader, stdout io.Writer, args ...string) (ExitStatus, string) {
	var stderr strings.Builder
	status := run(System{args: args, stdin: stdin, stdout: stdout, stderr: &stderr})
	return status, stderr.String()
}

// play pipes the input to the program, which must succeed, and returns its output.
func play(t *testing.T, input string, args ...string) string {
	t.Helper()
	var stdout strings.Builder
	status, stderr := runOnStreams(strings.NewReader(input), &stdout, args...)
	if status != 0 || stderr != "" {
		t.Fatalf("exit status %d, standard error %q", status, stderr)
	}
	return stdout.String()
}

// typeLines returns the words as input, one to a line.
func typeLines(words string) string {
	return strings.Join(strings.Fields(words), "\n") + "\n"
}

// expectInOrder checks that the output holds each text, one after another.
func expectInOrder(t *testing.T, output string, texts ...string) {
	t.Helper()
	rest := output
	for _, text := range texts {
		var found bool
		if _, rest, found = strings.Cut(rest, text); !found {
			t.Fatalf("%q is missing or out of order in:\n%s", text, output)
		}
	}
}

// expectCount checks how often the output holds the text.
func expectCount(t *testing.T, output, text string, want int) {
	t.Helper()
	if got := strings.Count(output, text); got != want {
		t.Errorf("%q appears %d times, want %d, in:\n%s", text, got, want, output)
	}
}

func TestGameShowsAWelcomeThenABoardAndAPromptEachTurn(t *testing.T) {
	want := welcomeMessage + `

 1 | 2 | 3
---+---+---
 4 | 5 | 6
---+---+---
 7 | 8 | 9

` + promptX + `
 1 | 2 | 3
---+---+---
 X | 5 | 6
---+---+---
 7 | 8 | 9

` + promptO + `
The input ended before the game was over.
`
	if got := play(t, "4\n"); got != want {
		t.Errorf("printed:\n%s\nwant:\n%s", got, want)
	}
}

func TestWholeGames(t *testing.T) {
	tests := []struct {
		name, typed, ending string
		rejections          int
	}{
		{"O wins after bad input", "-1 ahasdf 3.3 * 4 6 1 7 5 9 8 3",
			" O | X | O\n\nTic Tac Toe, 3 in a row!\nPlayer O wins!\n", 4},
		{"X wins on the ninth move", "1 2 4 3 6 5 8 9 7",
			" X | X | O\n\nTic Tac Toe, 3 in a row!\nPlayer X wins!\n", 0},
		{"tie after eight moves", tieMoves, " O | X | 9\n\nIt's a tie!\n", 0},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			output := play(t, typeLines(test.typed))
			expectCount(t, output, test.ending, 1)
			expectCount(t, output, "Invalid input", test.rejections)
			expectCount(t, output, inputEndedMessage, 0)
		})
	}
}

func TestVersionComesFromTheBuildInformation(t *testing.T) {
	build := &debug.BuildInfo{Main: debug.Module{Version: "v1.2.3"}}
	expectInOrder(t, formatVersion(build, true), "tictactoe v1.2.3, built with go")
	expectInOrder(t, formatVersion(nil, false), "tictactoe (devel), built with go")
	if got, want := play(t, "", "--version"), formatVersion(debug.ReadBuildInfo())+"\n"; got != want {
		t.Errorf("--version printed %q, want %q", got, want)
	}
}

// A FullDisk accepts a number of writes and fails the rest.
type FullDisk struct{ writesLeft int }

func (disk *FullDisk) Write(data []byte) (int, error) {
	if disk.writesLeft == 0 {
		return 0, errBroken
	}
	disk.writesLeft--
	return len(data), nil
}

func TestFailedReadOrWriteExitsWithStatus1(t *testing.T) {
	const cannotWrite = "tictactoe: cannot write the output: the device is broken\n"
	tests := []struct {
		name   string
		stdin  io.Reader
		stdout io.Writer
		want   string
	}{
		{"read", iotest.ErrReader(errBroken), io.Discard,
			"tictactoe: cannot read the input: the device is broken\n"},
		{"UTF-16", strings.NewReader("\xff\xfe5\x00"), io.Discard,
			"tictactoe: cannot read the input: it is UTF-16 text; save it as UTF-8 and try again\n"},
		{"first write", strings.NewReader("5\n"), &FullDisk{}, cannotWrite},
		{"last write", strings.NewReader(""), &FullDisk{writesLeft: 1}, cannotWrite},
	}
	for _, test := range tests {
		if status, stderr := runOnStreams(test.stdin, test.stdout); status != 1 || stderr != test.want {
			t.Errorf("%s: exit status %d, standard error %q", test.name, status, stderr)
		}
	}
}

// TestMain lets a test start this binary again as the game itself.
func TestMain(m *testing.M) {
	if os.Getenv("TICTACTOE_RUN_MAIN") != "" {
		main()
	}
	m.Run()
}

// openPipe returns the two ends of a pipe that lasts as long as the test.
func openPipe(t *testing.T) (readEnd, writeEnd *os.File) {
	t.Helper()
	readEnd, writeEnd, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		readEnd.Close()
		writeEnd.Close()
	})
	return readEnd, writeEnd
}

func TestPipeIsNotATerminal(t *testing.T) {
	if _, writeEnd := openPipe(t); isTerminal(writeEnd) {
		t.Error("a pipe would be coloured")
	}
}

func TestProcessReportsAClosedPipeInsteadOfDying(t *testing.T) {
	readEnd, writeEnd := openPipe(t)
	readEnd.Close()

	var stderr strings.Builder
	process := exec.Command(os.Args[0])
	process.Env = append(os.Environ(), "TICTACTOE_RUN_MAIN=1")
	process.Stdout, process.Stderr = writeEnd, &stderr
	err := process.Run()

	if process.ProcessState.ExitCode() != 1 {
		t.Errorf("the process ended with %v, want exit status 1", err)
	}
	expectCount(t, stderr.String(), "tictactoe: cannot write the output", 1)
}
