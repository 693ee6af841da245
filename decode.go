package main

import (
	"bufio"
	"encoding/binary"
	"io"
	"strings"
	"unicode"
	"unicode/utf16"
)

// maxReplyBytes is the length of the longest reply, as UTF-8.
const maxReplyBytes = 1024

// byteOrderMark may open a text file, to show how its characters are encoded.
const byteOrderMark = "\uFEFF"

// cleanReply removes the differences that a player does not mean: extra white
// space, the script of a digit, character width and letter case. Files that were
// joined end to end can leave a byte order mark before any reply.
func cleanReply(reply string) string {
	reply = strings.TrimPrefix(reply, byteOrderMark)
	reply = strings.Join(strings.Fields(reply), " ")
	reply = strings.Map(convertToASCII, reply)
	return strings.ToLower(reply)
}

// convertToASCII returns the ASCII twin of any script's decimal digit, or of a
// full-width character as East Asian keyboards type them. Others stay as they are.
func convertToASCII(character rune) rune {
	const firstWide, lastWide = '\uFF01', '\uFF5E' // twins of ! to ~, in the same order
	switch {
	case unicode.IsDigit(character):
		return '0' + findDigitValue(character)
	case firstWide <= character && character <= lastWide:
		return '!' + character - firstWide
	default:
		return character
	}
}

// findDigitValue counts back to a zero. Unicode keeps each script's digits as ten
// in a row from zero, and some of those tens follow one another.
func findDigitValue(digit rune) rune {
	zero := digit
	for unicode.IsDigit(zero - 1) {
		zero--
	}
	return (digit - zero) % 10
}

// A ReplyReader splits input into replies that end in LF, CRLF or CR. It uses
// constant memory, however long a reply is.
type ReplyReader struct {
	source     *bufio.Reader
	characters io.RuneReader // nil until the first read shows the encoding
	isAfterCR  bool
}

// newReplyReader returns a ReplyReader, which must be the source's only reader.
func newReplyReader(source io.Reader) *ReplyReader {
	return &ReplyReader{source: bufio.NewReader(&EndingReader{source: source})}
}

// readReply returns the next reply, or io.EOF after the last one. A reply over
// maxReplyBytes comes back empty, so no part of it can pass for a move.
func (reader *ReplyReader) readReply() (string, error) {
	reply, err := reader.readReplyStart()
	if len(reply) > maxReplyBytes {
		return "", err
	}
	return reply, err
}

// readReplyStart reads a whole reply, but keeps only enough of it to show
// whether it is over maxReplyBytes.
func (reader *ReplyReader) readReplyStart() (string, error) {
	var kept strings.Builder
	for {
		character, err := reader.readCharacter()
		switch {
		case err == io.EOF && kept.Len() > 0:
			return kept.String(), nil // The last reply needs no Enter.
		case err != nil:
			return "", err
		case character == '\n' || character == '\r':
			return kept.String(), nil
		case kept.Len() <= maxReplyBytes:
			kept.WriteRune(character)
		}
	}
}

// readCharacter returns the next character, skipping the LF of a CRLF. It
// remembers the CR instead of looking ahead, which would wait for input that may
// not come.
func (reader *ReplyReader) readCharacter() (rune, error) {
	if reader.characters == nil {
		reader.characters = detectEncoding(reader.source)
	}
	character, _, err := reader.characters.ReadRune()
	if character == '\n' && reader.isAfterCR {
		character, _, err = reader.characters.ReadRune()
	}
	reader.isAfterCR = character == '\r'
	return character, err
}

// detectEncoding skips any byte order mark, and returns a reader of the
// characters after it: UTF-16 if the mark says so, and otherwise UTF-8.
func detectEncoding(source *bufio.Reader) io.RuneReader {
	switch {
	case skipPrefix(source, "\xff\xfe"):
		return UTF16Reader{source, binary.LittleEndian}
	case skipPrefix(source, "\xfe\xff"):
		return UTF16Reader{source, binary.BigEndian}
	default:
		skipPrefix(source, byteOrderMark)
		return source
	}
}

// skipPrefix skips the prefix if the source starts with it. It looks one byte
// further at a time, so it never waits for more than a short first reply.
func skipPrefix(source *bufio.Reader, prefix string) bool {
	for length := 1; length <= len(prefix); length++ {
		if start, _ := source.Peek(length); string(start) != prefix[:length] {
			return false
		}
	}
	_, err := source.Discard(len(prefix))
	return err == nil
}

// A UTF16Reader reads text in which a character is one two-byte unit, or a pair
// of units called surrogates.
type UTF16Reader struct {
	source *bufio.Reader
	order  binary.ByteOrder
}

// ReadRune returns the next character and how many bytes it took.
func (reader UTF16Reader) ReadRune() (character rune, size int, err error) {
	character, size = reader.peekCharacter()
	size, err = reader.source.Discard(size)
	return character, size, err
}

// peekCharacter returns the next character and its size. A broken one is
// unicode.ReplacementChar, and takes nothing from the character after it.
func (reader UTF16Reader) peekCharacter() (character rune, size int) {
	first, isWhole := reader.peekUnit(0)
	if !isWhole {
		return unicode.ReplacementChar, 1
	}
	if !utf16.IsSurrogate(first) {
		return first, 2
	}
	second, _ := reader.peekUnit(2)
	if joined := utf16.DecodeRune(first, second); joined != unicode.ReplacementChar {
		return joined, 4
	}
	return unicode.ReplacementChar, 2
}

// peekUnit returns the unit this many bytes ahead, unless the input ends first.
func (reader UTF16Reader) peekUnit(offset int) (unit rune, isWhole bool) {
	ahead, err := reader.source.Peek(offset + 2)
	if err != nil {
		return 0, false
	}
	return rune(reader.order.Uint16(ahead[offset:])), true
}

// An EndingReader repeats its source's first error for good. A terminal can be
// read again after Ctrl-D, and must not be. It also lets Peek's errors be
// ignored, since the next read meets them again.
type EndingReader struct {
	source io.Reader
	err    error
}

// Read reads from the source until that fails.
func (reader *EndingReader) Read(buffer []byte) (count int, err error) {
	if reader.err == nil {
		count, reader.err = reader.source.Read(buffer)
	}
	return count, reader.err
}
