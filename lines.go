package main

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"
)

// maxReplyBytes is the length of the longest line that can be an answer.
const maxReplyBytes = 1024

var errUTF16 = errors.New("it is UTF-16 text; save it as UTF-8 and try again")

// A ReplyReader splits input into lines that end in LF, CRLF or CR. It uses
// constant memory, however long a line is.
type ReplyReader struct {
	source     *bufio.Reader
	hasStarted bool // a line has been read
	hasEnded   bool // a terminal can be read again after Ctrl-D, and must not be
	isAfterCR  bool // the last byte was a CR
}

// newReplyReader returns a ReplyReader, which must be the source's only reader.
func newReplyReader(source io.Reader) *ReplyReader {
	return &ReplyReader{source: bufio.NewReader(source)}
}

// readLine returns the next line without its line end, or io.EOF after the
// last one. A line over maxReplyBytes comes back empty, so no part of it can
// pass for an answer.
func (reader *ReplyReader) readLine() (string, error) {
	line, err := reader.readLineStart()
	if err != nil {
		return "", err
	}
	if !reader.hasStarted && isUTF16(line) {
		return "", errUTF16
	}
	reader.hasStarted = true
	if len(line) > maxReplyBytes {
		return "", nil
	}
	return line, nil
}

// readLineStart reads a whole line, but keeps only enough of it to show
// whether it is over maxReplyBytes.
func (reader *ReplyReader) readLineStart() (string, error) {
	var kept []byte
	for {
		next, err := reader.readByte()
		switch {
		case errors.Is(err, io.EOF) && len(kept) > 0:
			return string(kept), nil // The last line needs no line end.
		case err != nil:
			return "", err
		case next == '\n' || next == '\r':
			return string(kept), nil
		case len(kept) <= maxReplyBytes:
			kept = append(kept, next)
		default:
			reader.skipBufferedText()
		}
	}
}

// readByte returns the next byte, skipping the LF of a CRLF. It remembers the
// CR instead of looking ahead, which would wait for input that may not come.
func (reader *ReplyReader) readByte() (byte, error) {
	if reader.hasEnded {
		return 0, io.EOF
	}
	next, err := reader.source.ReadByte()
	if next == '\n' && reader.isAfterCR {
		next, err = reader.source.ReadByte()
	}
	reader.isAfterCR = next == '\r'
	reader.hasEnded = errors.Is(err, io.EOF)
	return next, err
}

// skipBufferedText drops what has already arrived of this line, so that a huge
// line passes quickly. Peek and Discard cannot fail on buffered bytes.
func (reader *ReplyReader) skipBufferedText() {
	text, _ := reader.source.Peek(reader.source.Buffered())
	if lineEnd := bytes.IndexAny(text, "\r\n"); lineEnd >= 0 {
		text = text[:lineEnd]
	}
	_, _ = reader.source.Discard(len(text))
}

// isUTF16 reports whether the text opens with a UTF-16 byte order mark.
func isUTF16(text string) bool {
	return strings.HasPrefix(text, "\xff\xfe") || strings.HasPrefix(text, "\xfe\xff")
}
