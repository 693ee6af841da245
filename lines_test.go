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

// readAllLines returns the source's lines and the error that came after them.
func readAllLines(source io.Reader) ([]string, error) {
	reader := newReplyReader(source)
	var lines []string
	for {
		line, err := reader.readLine()
		if err != nil {
			return lines, err
		}
		lines = append(lines, line)
	}
}

// expectLines checks the source's lines and the error that comes after them.
func expectLines(t *testing.T, source io.Reader, wantErr error, want ...string) {
	t.Helper()
	if got, err := readAllLines(source); !slices.Equal(got, want) || !errors.Is(err, wantErr) {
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
			expectLines(t, strings.NewReader(test.input), io.EOF, test.want...)
			expectLines(t, iotest.OneByteReader(strings.NewReader(test.input)), io.EOF, test.want...)
		})
	}
}

func TestUTF16InputIsRefused(t *testing.T) {
	expectLines(t, strings.NewReader("\xff\xfe5\x00\n\x00"), errUTF16)
	expectLines(t, strings.NewReader("\xfe\xff\x005\x00\n"), errUTF16)
	expectLines(t, strings.NewReader("\xff\xfe"+strings.Repeat(" \x00", 1024)), errUTF16)
}

func TestLineCutShortByAFailedReadIsNotUsed(t *testing.T) {
	source := io.MultiReader(strings.NewReader("1\n2"), iotest.ErrReader(errBroken))
	expectLines(t, source, errBroken, "1")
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
	expectLines(t, &FakeTerminal{"5", "", "6\n", ""}, io.EOF, "5")
}

func TestLineThatEndsInCRDoesNotWaitForMore(t *testing.T) {
	terminal := FakeTerminal{"5\r", "typed later"}
	line, err := newReplyReader(&terminal).readLine()
	if line != "5" || err != nil || len(terminal) != 1 {
		t.Errorf("read %q, %v and left %q", line, err, terminal)
	}
}

func TestHugeLineIsReadInConstantMemory(t *testing.T) {
	const megabyte = 1 << 20
	source := strings.NewReader(strings.Repeat("5", 16*megabyte) + "\n7\n")

	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	expectLines(t, source, io.EOF, "", "7")
	runtime.ReadMemStats(&after)

	if allocated := after.TotalAlloc - before.TotalAlloc; allocated > megabyte {
		t.Errorf("a 16 MB line took %d bytes", allocated)
	}
}
