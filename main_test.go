package main

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"strings"
	"testing"
	"testing/iotest"
	"time"
)

const (
	promptX = "Player X, enter your move as a number from 1 to 9: "
	promptO = "Player O, enter your move as a number from 1 to 9: "

	welcomeMessage    = "Welcome to tic-tac-toe! Commands: computer (play against it), hint, help, quit."
	rematchPrompt     = "Play again? (y/n, undo, review): "
	inputEndedMessage = "The input ended before the game was over."

	emptyGrid = " 1 | 2 | 3\n---+---+---\n 4 | 5 | 6\n---+---+---\n 7 | 8 | 9\n"

	xWinsMoves = "1 4 2 5 3 "
	oWinsMoves = "1 4 2 5 9 6 "
	tieMoves   = "1 2 3 5 4 6 8 7 "
)

var commandWords = []string{
	"hint", "undo", "retry", "review", "computer", "human", "restart", "board", "y", "yes", "n", "no", "help", "?", "quit", "q", "exit",
}

var errBroken = errors.New("the device is broken")

// newFakeSystem returns a system on the streams, with an empty environment. It
// has no clock, so a test in which the game waits unasked fails.
func newFakeSystem(stdin io.Reader, stdout io.Writer, args ...string) System {
	return System{
		args: args, stdin: stdin, stdout: stdout, stderr: io.Discard,
		getenv:        func(string) string { return "" },
		sleep:         func(time.Duration) { panic("the game waited") },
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
		{"tie after eight moves", tieMoves, " O | X | 9\n\nEvery line has both X and O, so nobody can win.\nIt's a tie!\n", 0},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			output := play(t, typeReplies(test.typed))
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

func TestFileAndNullDeviceAreNotTerminals(t *testing.T) {
	for _, path := range []string{"go.mod", os.DevNull} {
		file, err := os.Open(path)
		if err != nil {
			t.Fatal(err)
		}
		if isTerminal(file) {
			t.Errorf("%s is taken for a terminal", path)
		}
		file.Close()
	}
}

// A sleep may run long but never short, so a busy machine cannot fail this.
func TestRealSystemWaits(t *testing.T) {
	const delay = 20 * time.Millisecond
	start := time.Now()
	newSystem().sleep(delay)
	if waited := time.Since(start); waited < delay/2 { // Some clocks tick coarsely.
		t.Errorf("it waited %v of %v", waited, delay)
	}
}

func TestClosedPipeExitsWithStatus1AndSaysNothing(t *testing.T) {
	readEnd, writeEnd := openPipe(t)
	readEnd.Close()

	var stderr strings.Builder
	process := exec.Command(os.Args[0])
	process.Env = append(os.Environ(), "TICTACTOE_RUN_MAIN=1")
	process.Stdout, process.Stderr = writeEnd, &stderr
	err := process.Run()

	if process.ProcessState.ExitCode() != 1 || stderr.Len() > 0 {
		t.Errorf("the process ended with %v and said %q", err, stderr.String())
	}
}

func TestWhenColourIsUsed(t *testing.T) {
	tests := []struct {
		name, flags, variable, value string
		isTerminal, agrees           bool
		wantAsked, wantColor         bool
	}{
		{name: "terminal", isTerminal: true, agrees: true, wantAsked: true, wantColor: true},
		{name: "auto", flags: "--color auto", isTerminal: true, agrees: true, wantAsked: true, wantColor: true},
		{name: "old console", variable: "TERM", value: "xterm", isTerminal: true, wantAsked: true},
		{name: "pipe", flags: "--color auto", agrees: true},
		{name: "NO_COLOR", variable: "NO_COLOR", value: "0", isTerminal: true, agrees: true},
		{name: "dumb terminal", variable: "TERM", value: "dumb", isTerminal: true, agrees: true},
		{name: "always", flags: "--color always", variable: "NO_COLOR", value: "1", wantAsked: true, wantColor: true},
		{name: "never", flags: "--color never", isTerminal: true, agrees: true},
	}
	for _, test := range tests {
		var stdout strings.Builder
		wasAsked := false
		system := newFakeSystem(strings.NewReader(""), &stdout, strings.Fields(test.flags)...)
		system.isTerminal = test.isTerminal
		system.getenv = func(name string) string { return map[string]string{test.variable: test.value}[name] }
		system.enableEscapes = func() bool { wasAsked = true; return test.agrees }
		run(system)
		if hasColor := escapeSequence.MatchString(stdout.String()); hasColor != test.wantColor || wasAsked != test.wantAsked {
			t.Errorf("%s: colour is %t, and the terminal was asked: %t", test.name, hasColor, wasAsked)
		}
	}
}

func BenchmarkWatchedGame(b *testing.B) {
	for range b.N {
		runOnStreams(strings.NewReader(""), io.Discard, "--watch", "--seed", "1")
	}
}

// buildProgram compiles a package or a file and returns the executable's path.
func buildProgram(b *testing.B, source string) string {
	b.Helper()
	program := filepath.Join(b.TempDir(), "program.exe")
	if output, err := exec.Command("go", "build", "-o", program, source).CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, output)
	}
	return program
}

// timeProcess runs a program on the null device and returns how long it took.
func timeProcess(b *testing.B, program string, args ...string) time.Duration {
	b.Helper()
	start := time.Now()
	if err := exec.Command(program, args...).Run(); err != nil {
		b.Fatal(err)
	}
	return time.Since(start)
}

// The two programs take turns, so that a busy machine slows both alike.
func BenchmarkWatchedProcessAgainstOneLineProgram(b *testing.B) {
	const oneLineSource = `package main; import "fmt"; func main() { fmt.Println("Hello") }`
	sourceFile := filepath.Join(b.TempDir(), "main.go")
	if err := os.WriteFile(sourceFile, []byte(oneLineSource), 0o600); err != nil {
		b.Fatal(err)
	}
	game, oneLine := buildProgram(b, "."), buildProgram(b, sourceFile)

	var gameTime, oneLineTime time.Duration
	b.ResetTimer()
	for range b.N {
		gameTime += timeProcess(b, game, "--watch")
		oneLineTime += timeProcess(b, oneLine)
	}
	b.ReportMetric(float64(gameTime)/float64(b.N), "ns/op")
	b.ReportMetric(float64(gameTime)/float64(oneLineTime), "times-one-line")
}
