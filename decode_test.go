package main

import (
	"encoding/binary"
	"errors"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode"
	"unicode/utf16"
)

func TestOrdinaryFormsOfAMoveArePlayed(t *testing.T) {
	want := play(t, "5\n")
	expectInOrder(t, want, " 4 | X | 6\n", promptO)
	for _, input := range []string{
		"5", "5\r\n", "5\r", "  5  \n", "\t5\t\n", "\u00a05\u3000\n",
		"\uFEFF5\n", "\uFEFF 5\r\n", "５\n", "۵\n", "५\n", "𝟝\n", strings.Repeat(" ", 1023) + "5\n",
	} {
		if got := play(t, input); got != want {
			t.Errorf("input %q printed:\n%s", input, got)
		}
	}
}

func TestDecimalDigitsOfEveryScriptAreRead(t *testing.T) {
	var digits, want []rune
	for character := range rune(unicode.MaxRune) {
		if unicode.Is(unicode.Nd, character) {
			digits, want = append(digits, character), append(want, '0'+rune(len(want)%10))
		}
	}
	if got := cleanReply(string(digits)); got != string(want) || len(digits) < 600 {
		t.Errorf("%s is read as %s", string(digits), got)
	}
}

func TestFullWidthRangeIsReadToBothEndsAndNoFurther(t *testing.T) {
	for typed, want := range map[string]string{"\uFF00": "\uFF00", "\uFF01": "!", "\uFF5E": "~", "\uFF5F": "\uFF5F"} {
		if got := cleanReply(typed); got != want {
			t.Errorf("%+q is read as %+q, want %+q", typed, got, want)
		}
	}
}

func TestJoinedFilesMayEachStartWithAByteOrderMark(t *testing.T) {
	for _, input := range []string{"\uFEFF1\n\uFEFF5\n", "\uFEFF1\n\uFEFF 5\n"} {
		if got := play(t, input); got != play(t, "1\n5\n") {
			t.Errorf("input %q printed:\n%s", input, got)
		}
	}
}

// expectReplies checks the source's lines and the error that comes after them.
func expectReplies(t *testing.T, source io.Reader, wantErr error, want ...string) {
	t.Helper()
	if got, err := readAllReplies(source); !slices.Equal(got, want) || !errors.Is(err, wantErr) {
		t.Errorf("read %q and then %v, want %q and then %v", got, err, want, wantErr)
	}
}

func TestInputSplitsIntoReplies(t *testing.T) {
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
		{"1,026 bytes in 513 characters", strings.Repeat("é", 513) + "\n2\n", []string{"", "2"}},
		{"long line that ends like a move", strings.Repeat(" ", 65536) + "5\n2\n", []string{"", "2"}},
		{"long lines with each line end", strings.Repeat(longest+longest+"\r", 2) + "\n2", []string{"", "", "2"}},
		{"long last line", longest + longest, []string{""}},
		{"UTF-16 mark after the start", "1\n\xff\xfe\n", []string{"1", "\uFFFD\uFFFD"}},
		{"only a byte order mark", "\uFEFF", nil},
		{"only a UTF-16 mark", "\xff\xfe", nil},
		{"half a mark", "\xff\n2", []string{"\uFFFD", "2"}},
		{"UTF-16 cut in a unit", "\xff\xfe5\x00\n", []string{"5\uFFFD"}},
		{"UTF-16 cut in a pair", "\xff\xfe5\x00\x35\xd8", []string{"5\uFFFD"}},
		{"UTF-16 pairs in a row", encodeUTF16("𝟙𝟚𝟛", binary.BigEndian), []string{"𝟙𝟚𝟛"}},
		{"lone surrogate", "\xff\xfe\x35\xd8\n\x002\x00", []string{"\uFFFD", "2"}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			expectReplies(t, strings.NewReader(test.input), io.EOF, test.want...)
			expectReplies(t, iotest.OneByteReader(strings.NewReader(test.input)), io.EOF, test.want...)
		})
	}
}

// encodeUTF16 returns the text as UTF-16 with a byte order mark.
func encodeUTF16(text string, order binary.AppendByteOrder) string {
	var encoded []byte
	for _, unit := range utf16.Encode([]rune("\uFEFF" + text)) {
		encoded = order.AppendUint16(encoded, unit)
	}
	return string(encoded)
}

func TestUTF16PlaysLikeUTF8(t *testing.T) {
	// U+0A0D is made of the bytes of CR and LF, and the double-struck 2 is a pair.
	text := "1\r\nhint\r\n\u0a0d\n۴\r𝟚\n" + strings.Repeat(" ", 1024) + "9\n" + strings.Repeat(" ", 1023) + "5\r\n3"
	want := play(t, text)
	expectInOrder(t, want, "Player X wins!")
	expectCount(t, want, "Invalid input", 2)
	for _, order := range []binary.AppendByteOrder{binary.LittleEndian, binary.BigEndian} {
		var got strings.Builder
		runOnStreams(iotest.OneByteReader(strings.NewReader(encodeUTF16(text, order))), &got)
		if got.String() != want {
			t.Errorf("%v printed:\n%s", order, got.String())
		}
	}
}

func TestReplyCutShortByAFailedReadIsNotUsed(t *testing.T) {
	for _, input := range []string{"1\n2", encodeUTF16("1\n2", binary.LittleEndian)} {
		expectReplies(t, io.MultiReader(strings.NewReader(input), iotest.ErrReader(errBroken)), errBroken, "1")
	}
}

func TestTerminalIsNotReadAgainAfterCtrlD(t *testing.T) {
	expectReplies(t, &FakeTerminal{"5", "", "6\n", ""}, io.EOF, "5")
	expectReplies(t, &FakeTerminal{"", "6\n", ""}, io.EOF)
}

func TestShortReplyDoesNotWaitForMore(t *testing.T) {
	for typed, want := range map[string]string{"5\r": "5", "\n": "", "\xff\xfe5\x00\r\x00": "5"} {
		terminal := FakeTerminal{typed, "typed later"}
		reply, err := newReplyReader(&terminal).readReply()
		if reply != want || err != nil || len(terminal) != 1 {
			t.Errorf("%q: read %q, %v and left %q", typed, reply, err, terminal)
		}
	}
}

func TestHugeReplyIsReadInConstantMemory(t *testing.T) {
	const megabyte = 1 << 20
	text := strings.Repeat("5", 8*megabyte) + "\n7\n"
	for _, input := range []string{text, encodeUTF16(text, binary.BigEndian)} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		expectReplies(t, strings.NewReader(input), io.EOF, "", "7")
		runtime.ReadMemStats(&after)

		if allocated := after.TotalAlloc - before.TotalAlloc; allocated > megabyte {
			t.Errorf("%d bytes of input took %d bytes of memory", len(input), allocated)
		}
	}
}
