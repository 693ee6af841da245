package main

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"
	"time"
)

func TestGameAgainstTheComputer(t *testing.T) {
	expectTranscript(t, "--vs-computer", `
Welcome to tic-tac-toe! Commands: hint, undo, help, quit.
The computer plays O. Level: unbeatable.
Type computer easy for the easiest level, or human for two people.

 1 | 2 | 3
---+---+---
 4 | 5 | 6
---+---+---
 7 | 8 | 9

Player X, enter your move as a number from 1 to 9: 1

 X | 2 | 3
---+---+---
 4 | 5 | 6
---+---+---
 7 | 8 | 9

Computer (O) plays 5 (the only cell that stops X from forcing a win).

 X | 2 | 3
---+---+---
 4 | O | 6
---+---+---
 7 | 8 | 9

Player X, enter your move as a number from 1 to 9: 2

 X | X | 3
---+---+---
 4 | O | 6
---+---+---
 7 | 8 | 9

Computer (O) plays 3 (blocks X's 1-2-3).

 X | X | O
---+---+---
 4 | O | 6
---+---+---
 7 | 8 | 9

Player X, enter your move as a number from 1 to 9: 4

 X | X | O
---+---+---
 X | O | 6
---+---+---
 7 | 8 | 9

Computer (O) plays 7 (makes three in a row: 3-5-7).

 X | X | O
---+---+---
 X | O | 6
---+---+---
 O | 8 | 9

Tic Tac Toe, 3 in a row!
Computer (O) wins!
Score: X 0, O 1, ties 0
Play again? (y/n, undo, review): n
`)
}

func TestEndOfInputIsRemarkedOnOnlyDuringAGame(t *testing.T) {
	for moves, ending := range map[string]string{
		"4": promptO + "\nThe input ended before the game was over.\n", xWinsMoves: rematchPrompt + "\n", tieMoves: rematchPrompt + "\n",
	} {
		if output := play(t, typeReplies(moves)); !strings.HasSuffix(output, ending) {
			t.Errorf("after %s it printed:\n%s", moves, output)
		}
	}
}

func TestWelcomeSaysWhatTheComputerPlays(t *testing.T) {
	for flags, want := range map[string]string{
		"--vs-computer":            "O. Level: unbeatable.\n" + wayOut,
		"--play-as o --level hard": "X. Level: hard.\n" + wayOut,
		"--level easy":             "O. Level: easy.\nType computer medium for a harder level, or human for two people.\n",
		"--watch --level easy":     "X and O. Level: easy.\n",
	} {
		expectInOrder(t, play(t, "", strings.Fields("--seed 1 "+flags)...),
			"Welcome to tic-tac-toe! Commands: hint, undo, help, quit.\nThe computer plays "+want+"\n"+emptyGrid)
	}
}

func TestTallyAddsUpOverRematches(t *testing.T) {
	output := play(t, typeReplies(xWinsMoves+"y "+tieMoves+"y "+xWinsMoves+"y "+oWinsMoves+"n"))
	expectInOrder(t, output,
		"Player X wins!\nScore: X 1, O 0, ties 0\nPlay again? (y/n, undo, review): ",
		"It's a tie!\nScore: X 1, O 0, ties 1\n"+rematchPrompt,
		"Score: X 2, O 0, ties 1\n",
		"Score: X 2, O 1, ties 1\n")
}

func TestFirstDecidesWhoOpensEachGame(t *testing.T) {
	for first, prompts := range map[string][]string{
		"x":         {promptX, promptX, promptX},
		"o":         {promptO, promptO, promptO},
		"Alternate": {promptX, promptO, promptX},
	} {
		output := play(t, typeReplies(tieMoves+"y "+xWinsMoves+"y"), "--first", first)
		opening := emptyGrid + "\n"
		expectInOrder(t, output, opening+prompts[0], opening+prompts[1], opening+prompts[2])
	}
}

func TestWatchedGameIsWrittenToAPipeAllAtOnce(t *testing.T) {
	disk := &FullDisk{writesLeft: 1}
	if status, stderr := runOnStreams(strings.NewReader("n\n"), disk, "--watch", "--seed", "1"); status != 0 {
		t.Errorf("one write was not enough: %s", stderr)
	}
}

// playOnTerminal returns a terminal's output, with each wait noted in its place.
func playOnTerminal(input string, args ...string) string {
	var screen strings.Builder
	system := newFakeSystem(strings.NewReader(input), &screen, args...)
	system.isTerminal = true
	run(system)
	return screen.String()
}

func TestTerminalShowsEachWatchedMoveAndWaitsBeforeTheNext(t *testing.T) {
	output := playOnTerminal("y\n", "--watch", "--seed", "1")
	pauses := strings.Count(output, ") plays") - 2 // Each game's first move comes at once.
	expectCount(t, output, "\n\n<800ms>Computer (", pauses)
	if strings.ReplaceAll(output, "<800ms>", "") != play(t, "y\n", "--watch", "--seed", "1") {
		t.Errorf("waiting changed the game:\n%s", output)
	}
	expectCount(t, output, "<", pauses)
}

func TestWatchedGameDoesNotWaitOnceAWriteHasFailed(t *testing.T) {
	waits := 0
	system := newFakeSystem(strings.NewReader(""), &FullDisk{writesLeft: 2}, "--watch", "--seed", "1")
	system.isTerminal = true
	system.sleep = func(time.Duration) { waits++ }
	if status := run(system); status != 1 || waits != 2 {
		t.Errorf("exit status %d after %d waits, want 1 after one wait for each move shown", status, waits)
	}
}

func TestPersonsOpponentNeverWaits(t *testing.T) {
	for person, computer := range map[string]string{"x": "Computer (O) plays", "o": "Computer (X) plays"} {
		output := playOnTerminal(typeReplies("1 2 3 4 5 6 7 8 9 y 5"), "--play-as", person, "--seed", "1")
		expectInOrder(t, output, "Score: ", computer)
		expectCount(t, output, "<", 0)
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

func TestFailedReadOrWriteExitsWithStatus1(t *testing.T) {
	const cannotWrite = "tictactoe: cannot write the output: the device is broken\n"
	tests := []struct {
		name, flags string
		stdin       io.Reader
		stdout      io.Writer
		want        string
	}{
		{"read", "", iotest.ErrReader(errBroken), io.Discard,
			"tictactoe: cannot read the input: the device is broken\n"},
		{"first write", "", strings.NewReader("5\n"), &FullDisk{}, cannotWrite},
		{"last write", "", strings.NewReader(""), &FullDisk{writesLeft: 1}, cannotWrite},
		{"help", "--help", strings.NewReader(""), &FullDisk{}, cannotWrite},
		{"version", "--version", strings.NewReader(""), &FullDisk{}, cannotWrite},
	}
	for _, test := range tests {
		if status, stderr := runOnStreams(test.stdin, test.stdout, strings.Fields(test.flags)...); status != 1 || stderr != test.want {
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

// expectProcess runs the game as a process, and checks its status and all of its real
// standard error.
func expectProcess(t *testing.T, stdout io.Writer, wantStatus int, wantStderr string, args ...string) {
	t.Helper()
	var stderr strings.Builder
	process := exec.Command(os.Args[0], args...)
	process.Env = append(os.Environ(), "TICTACTOE_RUN_MAIN=1")
	process.Stdout, process.Stderr = stdout, &stderr
	if err := process.Run(); process.ProcessState.ExitCode() != wantStatus || stderr.String() != wantStderr {
		t.Errorf("the process ended with %v and said %q", err, stderr.String())
	}
}

func TestClosedPipeExitsWithStatus1AndSaysNothing(t *testing.T) {
	readEnd, writeEnd := openPipe(t)
	readEnd.Close()
	expectProcess(t, writeEnd, 1, "")
}

func TestWrongFlagIsReportedOnlyOnce(t *testing.T) {
	expectProcess(t, io.Discard, 2, "tictactoe: flag provided but not defined: -bogus\nRun with --help to see the flags.\n", "--bogus")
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
