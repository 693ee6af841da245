package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"time"
)

const (
	promptX = "Player X, enter your move as a number from 1 to 9: "
	promptO = "Player O, enter your move as a number from 1 to 9: "

	rematchPrompt = "Play again? (y/n, undo, review): "
	wayOut        = "Type computer easy for the easiest level, or human for two people.\n"

	emptyGrid = " 1 | 2 | 3\n---+---+---\n 4 | 5 | 6\n---+---+---\n 7 | 8 | 9\n"

	xWinsMoves = "1 4 2 5 3 "
	oWinsMoves = "1 4 2 5 9 6 "
	tieMoves   = "1 2 3 5 4 6 8 7 "
)

var commandWords = []string{
	"hint", "undo", "retry", "review", "computer", "human", "restart", "board", "y", "yes", "n", "no", "help", "?", "quit", "q", "exit",
}

var errBroken = errors.New("the device is broken")

var escapeSequence = regexp.MustCompile("\x1b\\[[0-9;]*m")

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

// newFakeSystem returns a system on the streams, with an empty environment. Its
// clock does not wait, but notes each wait in the output, as in "<800ms>".
func newFakeSystem(stdin io.Reader, stdout io.Writer, args ...string) System {
	return System{
		args: args, stdin: stdin, stdout: stdout, stderr: io.Discard,
		getenv:        func(string) string { return "" },
		sleep:         func(delay time.Duration) { fmt.Fprintf(stdout, "<%v>", delay) },
		enableEscapes: func() bool { return false },
	}
}

// runOnStreams runs the program and returns its status and standard error.
func runOnStreams(stdin io.Reader, stdout io.Writer, args ...string) (ExitStatus, string) {
	var stderr strings.Builder
	system := newFakeSystem(stdin, stdout, args...)
	system.stderr = &stderr
	status := run(system)
	return status, stderr.String()
}

// runToSuccess runs the program, which must exit with 0 and report no error.
func runToSuccess(t *testing.T, stdin io.Reader, stdout io.Writer, args ...string) {
	t.Helper()
	if status, stderr := runOnStreams(stdin, stdout, args...); status != 0 || stderr != "" {
		t.Fatalf("exit status %d, standard error %q", status, stderr)
	}
}

// play pipes the input to the program, which must succeed, and returns its output.
func play(t *testing.T, input string, args ...string) string {
	t.Helper()
	var stdout strings.Builder
	runToSuccess(t, strings.NewReader(input), &stdout, args...)
	return stdout.String()
}

// typeReplies returns the words as input, one to a line.
func typeReplies(words string) string {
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

// expectSameWords checks that a list holds just the wanted words, in any order.
func expectSameWords(t *testing.T, list string, got, want []string) {
	t.Helper()
	got, want = slices.Clone(got), slices.Clone(want)
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) {
		t.Errorf("%s has %q, want %q", list, got, want)
	}
}

// findAll returns what the pattern's one group matches, each time that it does.
func findAll(pattern, text string) []string {
	var groups []string
	for _, found := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		groups = append(groups, found[1])
	}
	return groups
}

// fitsScreen reports whether the text fits 80 columns by 24 rows.
func fitsScreen(text string) bool {
	rows := strings.Split(text, "\n")
	return len(rows) <= 24 && !slices.ContainsFunc(rows, func(row string) bool { return len(row) > 80 })
}

// playOnScreen returns what a player sees: the output, with each reply after its
// prompt. Input is copied to the screen as it is read, as a terminal echoes keys.
func playOnScreen(t *testing.T, input string, args ...string) string {
	t.Helper()
	var screen strings.Builder
	keyboard := io.TeeReader(iotest.OneByteReader(strings.NewReader(input)), &screen)
	runToSuccess(t, keyboard, &screen, args...)
	return screen.String()
}

// findReplies returns the input that a transcript shows after its prompts.
func findReplies(transcript string) string {
	return strings.Join(findAll(`(?:from 1 to 9|undo, review\)): (.*\n)`, transcript), "")
}

// expectTranscript types the replies in a transcript, and checks that it is the
// whole screen. A transcript starts with a line break, to line up in the source.
func expectTranscript(t *testing.T, flags, transcript string) {
	t.Helper()
	if screen := "\n" + playOnScreen(t, findReplies(transcript), strings.Fields(flags)...); screen != transcript {
		t.Errorf("the screen is:%s\nwant:%s", screen, transcript)
	}
}

// expectTranscriptAfter is expectTranscript for the rest of the screen, after some
// earlier replies.
func expectTranscriptAfter(t *testing.T, flags, earlierReplies, transcript string) {
	t.Helper()
	screen := playOnScreen(t, typeReplies(earlierReplies)+findReplies(transcript), strings.Fields(flags)...)
	if !strings.HasSuffix(screen, transcript) {
		t.Errorf("the screen is:\n%s\nwant it to end:%s", screen, transcript)
	}
}

// A FakeTerminal gives one chunk to each read. An empty chunk is Ctrl-D.
type FakeTerminal []string

func (chunks *FakeTerminal) Read(buffer []byte) (int, error) {
	if len(*chunks) == 0 {
		return 0, errors.New("the terminal was read when nothing more was typed")
	}
	chunk := (*chunks)[0]
	*chunks = (*chunks)[1:]
	if chunk == "" {
		return 0, io.EOF
	}
	return copy(buffer, chunk), nil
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

// readAllReplies returns the source's lines and the error that came after them.
func readAllReplies(source io.Reader) ([]string, error) {
	reader := newReplyReader(source)
	var replies []string
	for {
		reply, err := reader.readReply()
		if err != nil {
			return replies, err
		}
		replies = append(replies, reply)
	}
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

// listFlags returns every long flag, spelled with two dashes.
func listFlags() []string {
	var names []string
	defineFlags(&Options{}).VisitAll(func(defined *flag.Flag) {
		if len(defined.Name) > 1 {
			names = append(names, "--"+defined.Name)
		}
	})
	return names
}

// listFlagValues returns the words that a flag takes, if it takes words. It reads
// them from the flag's refusal of another.
func listFlagValues(name string) []string {
	_, refusal := runOnStreams(strings.NewReader(""), io.Discard, name+"=?")
	_, words, _ := strings.Cut(refusal, "use one of ")
	words, _, _ = strings.Cut(words, "\n")
	return findAll(`(\w+)`, words)
}
