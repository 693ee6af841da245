package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
)

// A Command is what a player asks for at a prompt.
type Command int

const (
	commandMove Command = iota
	commandHint
	commandUndo
	commandRetry
	commandReview
	commandHelp
	commandPlayAgain
	commandQuit
)

// A Request is what an accepted reply asks for.
type Request struct {
	command Command
	cell    Cell // for commandMove
}

// errInvalidInput starts every rejection. It is a sentence for the player.
//
//lint:ignore ST1005 Players read it as it is, so it starts with a capital.
var errInvalidInput = errors.New("Invalid input, try again")

// A Console is the game's conversation with its players. Output waits in a
// buffer and is written once per prompt.
type Console struct {
	input  *ReplyReader
	output *bufio.Writer
}

// newConsole returns a Console on the two streams.
func newConsole(input io.Reader, output io.Writer) Console {
	return Console{input: newReplyReader(input), output: bufio.NewWriter(output)}
}

// say adds text to the output. The buffer remembers a failed write, and the next
// flush reports it.
func (console Console) say(text string) {
	fmt.Fprintln(console.output, text)
}

// sayApart adds output with a blank line before and after it.
func (console Console) sayApart(text string) {
	console.say("\n" + text + "\n")
}

// flush writes the waiting output.
func (console Console) flush() error {
	if err := console.output.Flush(); err != nil {
		return fmt.Errorf("cannot write the output: %w", err)
	}
	return nil
}

// ask repeats the prompt until parse accepts the reply. It fails only when a
// read or a write does; the end of the input is an error that wraps io.EOF.
func (console Console) ask(prompt string, parse func(reply string) (Request, error)) (Request, error) {
	for {
		reply, err := console.promptOnce(prompt)
		if err != nil {
			return Request{}, err
		}
		request, rejection := parse(reply)
		if rejection == nil {
			return request, nil
		}
		console.say(rejection.Error())
	}
}

// promptOnce shows the prompt and returns the reply, cleaned.
func (console Console) promptOnce(prompt string) (string, error) {
	fmt.Fprint(console.output, prompt)
	if err := console.flush(); err != nil {
		return "", err
	}
	reply, err := console.input.readReply()
	if err != nil {
		console.say("") // No Enter key ended the prompt's line.
		return "", fmt.Errorf("cannot read the input: %w", err)
	}
	return cleanReply(reply), nil
}

// cleanReply removes the differences that a player does not mean: a byte order
// mark, surrounding white space, character width and letter case.
func cleanReply(reply string) string {
	reply = strings.TrimPrefix(reply, "\uFEFF")
	reply = strings.TrimSpace(reply)
	reply = strings.Map(narrowCharacter, reply)
	return strings.ToLower(reply)
}

// narrowCharacter turns a full-width character, as East Asian keyboards type
// them, into its ASCII twin. Unicode keeps both sets in the same order.
func narrowCharacter(character rune) rune {
	const firstWide, lastWide = '\uFF01', '\uFF5E' // twins of ! and ~
	if firstWide <= character && character <= lastWide {
		return character - firstWide + '!'
	}
	return character
}

// parseMoveReply accepts the number of a free cell, or a command for mid-game.
func parseMoveReply(reply string, board Board) (Request, error) {
	cell, isCell := parseCell(reply)
	switch {
	case isCell && board.isFree(cell):
		return Request{command: commandMove, cell: cell}, nil
	case isCell:
		return Request{}, fmt.Errorf("%w (%v is already taken)", errInvalidInput, cell)
	case reply == "hint":
		return Request{command: commandHint}, nil
	default:
		return parseCommonCommand(reply)
	}
}

// parseRematchReply accepts a yes, a no, or a command for after a game.
func parseRematchReply(reply string) (Request, error) {
	switch reply {
	case "y", "yes":
		return Request{command: commandPlayAgain}, nil
	case "n", "no":
		return Request{command: commandQuit}, nil
	case "review":
		return Request{command: commandReview}, nil
	default:
		return parseCommonCommand(reply)
	}
}

// parseCommonCommand accepts the commands that work at both prompts.
func parseCommonCommand(reply string) (Request, error) {
	switch reply {
	case "undo":
		return Request{command: commandUndo}, nil
	case "retry":
		return Request{command: commandRetry}, nil
	case "help":
		return Request{command: commandHelp}, nil
	case "quit":
		return Request{command: commandQuit}, nil
	default:
		return Request{}, errInvalidInput
	}
}

// maxReplyBytes is the length of the longest reply.
const maxReplyBytes = 1024

var errUTF16 = errors.New("it is UTF-16 text; save it as UTF-8 and try again")

// A ReplyReader splits input into replies that end in LF, CRLF or CR. It uses
// constant memory, however long a reply is.
type ReplyReader struct {
	source     *bufio.Reader
	hasStarted bool // a reply has been read
	hasEnded   bool // a terminal can be read again after Ctrl-D, and must not be
	isAfterCR  bool // the last byte was a CR
}

// newReplyReader returns a ReplyReader, which must be the source's only reader.
func newReplyReader(source io.Reader) *ReplyReader {
	return &ReplyReader{source: bufio.NewReader(source)}
}

// readReply returns the next reply without its line end, or io.EOF after the
// last one. A reply over maxReplyBytes comes back empty, so no part of it can
// pass for a move.
func (reader *ReplyReader) readReply() (string, error) {
	reply, err := reader.readReplyStart()
	if err != nil {
		return "", err
	}
	if !reader.hasStarted && isUTF16(reply) {
		return "", errUTF16
	}
	reader.hasStarted = true
	if len(reply) > maxReplyBytes {
		return "", nil
	}
	return reply, nil
}

// readReplyStart reads a whole reply, but keeps only enough of it to show
// whether it is over maxReplyBytes.
func (reader *ReplyReader) readReplyStart() (string, error) {
	var kept []byte
	for {
		next, err := reader.readByte()
		switch {
		case errors.Is(err, io.EOF) && len(kept) > 0:
			return string(kept), nil // The last reply needs no line end.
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

// skipBufferedText drops what has already arrived of this reply, so that a huge
// reply passes quickly. Peek and Discard cannot fail on buffered bytes.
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
