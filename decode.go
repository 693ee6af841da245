package main

import (
	"bufio"
	"encoding/binary"
	"io"
	"slices"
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
	hasStarted bool
	utf16Order binary.ByteOrder // nil for UTF-8
	unitBytes  [2]byte          // reused, so that reading a unit takes no new memory
	isAfterCR  bool             // looking ahead for an LF could wait for ever
}

// newReplyReader returns a ReplyReader, which must be the source's only reader.
func newReplyReader(source io.Reader) *ReplyReader {
	return &ReplyReader{source: bufio.NewReader(&EndingReader{source: source})}
}

// readReply returns the next reply, or io.EOF after the last one.
func (reader *ReplyReader) readReply() (string, error) {
	if !reader.hasStarted {
		reader.hasStarted, reader.utf16Order = true, skipByteOrderMark(reader.source)
	}
	var units []rune
	for {
		unit, err := reader.readUnit()
		isEndOfCRLF := unit == '\n' && reader.isAfterCR
		reader.isAfterCR = unit == '\r'
		switch {
		case err == io.EOF && len(units) > 0:
			return joinUnits(units), nil // The last reply needs no Enter.
		case err != nil:
			return "", err
		case isEndOfCRLF: // Its CR has already ended a reply.
		case unit == '\n' || unit == '\r':
			return joinUnits(units), nil
		case len(units) <= maxReplyBytes: // Keep just enough to be too long.
			units = append(units, unit)
		}
	}
}

// readUnit returns a character of UTF-8, or two bytes of UTF-16: a character or
// half of one.
func (reader *ReplyReader) readUnit() (rune, error) {
	if reader.utf16Order == nil {
		character, _, err := reader.source.ReadRune()
		return character, err
	}
	count, err := io.ReadFull(reader.source, reader.unitBytes[:])
	if count == 1 {
		return unicode.ReplacementChar, nil
	}
	return rune(reader.utf16Order.Uint16(reader.unitBytes[:])), err
}

// joinUnits returns a reply with UTF-16's pairs of halves made whole. A reply over
// maxReplyBytes comes back empty, so no part of it can pass for a move.
func joinUnits(units []rune) string {
	for index := 0; index+1 < len(units); index++ {
		if whole := utf16.DecodeRune(units[index], units[index+1]); whole != unicode.ReplacementChar {
			units = slices.Replace(units, index, index+2, whole)
		}
	}
	if reply := string(units); len(reply) <= maxReplyBytes {
		return reply
	}
	return ""
}

// skipByteOrderMark skips any opening mark. If that is UTF-16's, it returns the
// byte order, and otherwise nil.
func skipByteOrderMark(source *bufio.Reader) binary.ByteOrder {
	switch {
	case skipPrefix(source, "\xff\xfe"):
		return binary.LittleEndian
	case skipPrefix(source, "\xfe\xff"):
		return binary.BigEndian
	default:
		skipPrefix(source, byteOrderMark)
		return nil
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

// An EndingReader repeats its source's first error for good. A terminal can be
// read again after Ctrl-D, and must not be. It also lets the error of a peek
// or of half a unit be ignored, since the next read meets it again.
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
