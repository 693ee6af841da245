package main

import (
	"errors"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

func TestOrdinaryFormsOfAMoveArePlayed(t *testing.T) {
	want := play(t, "5\n")
	expectInOrder(t, want, " 4 | X | 6\n", promptO)
	for _, input := range []string{
		"5", "5\r\n", "5\r", "  5  \n", "\t5\t\n", "\u00a05\u3000\n",
		"\uFEFF5\n", "\uFEFF 5\r\n", "５\n", strings.Repeat(" ", 1023) + "5\n",
	} {
		if got := play(t, input); got != want {
			t.Errorf("input %q printed:\n%s", input, got)
		}
	}
}

// The output must differ from a clean game's by the rejection alone, which
// shows that it is said once, echoes nothing and costs no turn.
func TestBadMoveIsRejectedOnceAndLosesNothing(t *testing.T) {
	const invalid = "Invalid input, try again\n"
	const unknownLevel = "Invalid input, try again (the levels are easy, medium, hard and unbeatable)\n"
	rejections := map[string]string{
		"1":                 "Invalid input, try again (1 is already taken)\n",
		"１":                 "Invalid input, try again (1 is already taken)\n",
		"review":            "Invalid input, try again (review works only after a game)\n",
		"Y":                 "Invalid input, try again (y works only after a game)\n",
		"n":                 "Invalid input, try again (n works only after a game)\n",
		"computer expert":   unknownLevel,
		"computer easy now": unknownLevel,
		"computer \x1b[31m": unknownLevel,
	}
	for _, reply := range []string{
		"", " ", "0", "10", "-1", "+5", "05", "5 6", "55", "5x", "5.", "3.3", "*", ":", "ahasdf", "h", "hints",
		"undo 2", "review 2", "hint easy", "computers", "computereasy", "easy", "??",
		"０", "５５", "⑤", "%s", "\x00", "5\x00", "\xff\xfe", "\x1b[A", strings.Repeat(" ", 1024) + "5",
	} {
		rejections[reply] = invalid
	}

	clean := play(t, "1\n5\n")
	for reply, rejection := range rejections {
		want := strings.Replace(clean, promptO, promptO+rejection+promptO, 1)
		if got := play(t, "1\n"+reply+"\n5\n"); got != want {
			t.Errorf("reply %q printed:\n%s", reply, got)
		}
	}
}

func TestRematchTakesYesOrNoInAnyCase(t *testing.T) {
	for reply, rematches := range map[string]int{
		"y": 1, "Y": 1, "yes": 1, " YeS ": 1, "ｙ": 1, "n": 0, "N": 0, "no": 0, "NO": 0,
	} {
		output := play(t, typeLines(xWinsMoves)+reply+"\n")
		expectCount(t, output, emptyGrid, 1+rematches)
		expectCount(t, output, rematchPrompt, 1)
	}
}

func TestRematchAsksAgainOnAnythingElse(t *testing.T) {
	const gameOver = " (the game is over: type y to play again or n to stop)"
	for reply, advice := range map[string]string{
		"": "", "ye": "", "nope": "", "y n": "", "0": "", "9": gameOver, "1": gameOver, "hint": " (hint works only during a game)",
	} {
		output := play(t, typeLines(xWinsMoves)+reply+"\ny\n")
		expectInOrder(t, output, rematchPrompt+"Invalid input, try again"+advice+"\n"+rematchPrompt, emptyGrid)
	}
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

// expectReplies checks the source's lines and the error that comes after them.
func expectReplies(t *testing.T, source io.Reader, wantErr error, want ...string) {
	t.Helper()
	if got, err := readAllReplies(source); !slices.Equal(got, want) || !errors.Is(err, wantErr) {
		t.Errorf("read %q and then %v, want %q and then %v", got, err, want, wantErr)
	}
}

func TestInputSplitsIntoLines(t *testing.T) {
	longest := strings.Repeat("5", 1024)
	tests := []struct {
		name, input string
		want        []string
	}{
		{"no input", "", nil},
		{"LF", "1\n2\n", []string{"1", "2"}},
		{"CRLF", "1\r\n2\r\n", []string{"1", "2"}},
		{"CR", "1\r2\r", []string{"1", "2"}},
		{"empty lines of each kind", "\n\r\n\n\r\r", []string{"", "", "", "", ""}},
		{"no last line end", "1\n2", []string{"1", "2"}},
		{"1,024 bytes", longest + "\r\n2\n", []string{longest, "2"}},
		{"1,025 bytes", longest + "5\n2\n", []string{"", "2"}},
		{"long line that ends like a move", strings.Repeat(" ", 65536) + "5\n2\n", []string{"", "2"}},
		{"long lines with each line end", strings.Repeat(longest+longest+"\r", 2) + "\n2", []string{"", "", "2"}},
		{"long last line", longest + longest, []string{""}},
		{"UTF-16 mark after the start", "1\n\xff\xfe\n", []string{"1", "\xff\xfe"}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			expectReplies(t, strings.NewReader(test.input), io.EOF, test.want...)
			expectReplies(t, iotest.OneByteReader(strings.NewReader(test.input)), io.EOF, test.want...)
		})
	}
}

func TestUTF16InputIsRefused(t *testing.T) {
	expectReplies(t, strings.NewReader("\xff\xfe5\x00\n\x00"), errUTF16)
	expectReplies(t, strings.NewReader("\xfe\xff\x005\x00\n"), errUTF16)
	expectReplies(t, strings.NewReader("\xff\xfe"+strings.Repeat(" \x00", 1024)), errUTF16)
}

func TestLineCutShortByAFailedReadIsNotUsed(t *testing.T) {
	source := io.MultiReader(strings.NewReader("1\n2"), iotest.ErrReader(errBroken))
	expectReplies(t, source, errBroken, "1")
}

// A FakeTerminal gives one chunk to each read. An empty chunk is Ctrl-D.
type FakeTerminal []string

func (chunks *FakeTerminal) Read(buffer []byte) (int, error) {
	chunk := (*chunks)[0]
	*chunks = (*chunks)[1:]
	if chunk == "" {
		return 0, io.EOF
	}
	return copy(buffer, chunk), nil
}

func TestTerminalIsNotReadAgainAfterCtrlD(t *testing.T) {
	expectReplies(t, &FakeTerminal{"5", "", "6\n", ""}, io.EOF, "5")
}

func TestLineThatEndsInCRDoesNotWaitForMore(t *testing.T) {
	terminal := FakeTerminal{"5\r", "typed later"}
	reply, err := newReplyReader(&terminal).readReply()
	if reply != "5" || err != nil || len(terminal) != 1 {
		t.Errorf("read %q, %v and left %q", reply, err, terminal)
	}
}

func TestHugeLineIsReadInConstantMemory(t *testing.T) {
	const megabyte = 1 << 20
	source := strings.NewReader(strings.Repeat("5", 16*megabyte) + "\n7\n")

	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	expectReplies(t, source, io.EOF, "", "7")
	runtime.ReadMemStats(&after)

	if allocated := after.TotalAlloc - before.TotalAlloc; allocated > megabyte {
		t.Errorf("a 16 MB line took %d bytes", allocated)
	}
}
