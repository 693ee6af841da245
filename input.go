package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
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
	commandComputer
	commandRestart
	commandBoard
	commandHelp
	commandQuit
)

// A Phase is when a command works, in the words that players are told.
type Phase string

const (
	anyTime    Phase = "at any time"
	duringGame Phase = "during a game"
	afterGame  Phase = "after a game"
)

// commandTable drives the parsing, the help and the "not now" rejections.
var commandTable = []struct {
	words   []string
	command Command
	phase   Phase
	summary string
}{
	{[]string{"hint"}, commandHint, duringGame, "get the best move and the reason for it"},
	{[]string{"undo"}, commandUndo, anyTime, "take back your last move"},
	{[]string{"retry"}, commandRetry, anyTime, "go back to just before your last mistake"},
	{[]string{"review"}, commandReview, afterGame, "see where the game was won or lost"},
	{[]string{"computer"}, commandComputer, anyTime, "play against the computer, or change its level"},
	{[]string{"restart"}, commandRestart, anyTime, "start again on an empty board"},
	{[]string{"board"}, commandBoard, anyTime, "show the board again"},
	{[]string{"y", "yes"}, commandRestart, afterGame, "play again"},
	{[]string{"n", "no"}, commandQuit, afterGame, "stop playing"},
	{[]string{"help", "?"}, commandHelp, anyTime, "show this help"},
	{[]string{"quit", "q", "exit"}, commandQuit, anyTime, "leave the game"},
}

// A Request is what an accepted reply asks for.
type Request struct {
	command Command
	cell    Cell   // for commandMove
	level   *Level // for commandComputer, if a level was named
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

// ask repeats the prompt until the reply is valid for the board. It fails only
// when a read or a write does; the end of the input is an error that wraps io.EOF.
func (console Console) ask(prompt string, board Board) (Request, error) {
	for {
		reply, err := console.promptOnce(prompt)
		if err != nil {
			return Request{}, err
		}
		request, rejection := parseReply(reply, board)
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
// mark, extra white space, character width and letter case.
func cleanReply(reply string) string {
	reply = strings.TrimPrefix(reply, "\uFEFF")
	reply = strings.Join(strings.Fields(reply), " ")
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

// parseReply accepts a move or a command. Its error is the rejection to show,
// which never repeats a bad reply: that could hold anything.
func parseReply(reply string, board Board) (Request, error) {
	if cell, isCell := parseCell(reply); isCell {
		return parseMove(cell, board)
	}
	if isOver(board) {
		return parseCommand(reply, afterGame)
	}
	return parseCommand(reply, duringGame)
}

// parseMove accepts a free cell of an unfinished game.
func parseMove(cell Cell, board Board) (Request, error) {
	switch {
	case isOver(board):
		return Request{}, reject("the game is over: type y to play again or n to stop")
	case !board.isFree(cell):
		return Request{}, reject(cell.String() + " is already taken")
	default:
		return Request{command: commandMove, cell: cell}, nil
	}
}

// parseCommand accepts a command that works in this phase. Only the computer
// command can have a second word.
func parseCommand(reply string, now Phase) (Request, error) {
	word, levelName, hasMore := strings.Cut(reply, " ")
	for _, entry := range commandTable {
		switch {
		case !slices.Contains(entry.words, word), hasMore && entry.command != commandComputer:
			continue
		case entry.phase != anyTime && entry.phase != now:
			return Request{}, reject(fmt.Sprintf("%s works only %s", word, entry.phase))
		case hasMore:
			return parseLevelRequest(levelName)
		default:
			return Request{command: entry.command}, nil
		}
	}
	return Request{}, errInvalidInput
}

// parseLevelRequest accepts the level named after the computer command.
func parseLevelRequest(name string) (Request, error) {
	for _, level := range levels {
		if level.name == name {
			return Request{command: commandComputer, level: &level}, nil
		}
	}
	return Request{}, reject("the levels are " + formatList(levels, "and"))
}

// reject returns a rejection with advice in brackets.
func reject(advice string) error {
	return fmt.Errorf("%w (%s)", errInvalidInput, advice)
}

// formatHelp returns the rules and everything that a player can type.
func formatHelp() string {
	rows := []string{rulesMessage, ""}
	for _, entry := range commandTable {
		row := fmt.Sprintf("  %-15s %s", strings.Join(entry.words, ", "), entry.summary)
		if entry.phase != anyTime {
			row += fmt.Sprintf(" (%s)", entry.phase)
		}
		rows = append(rows, row)
	}
	rows = append(rows, "", fmt.Sprintf("The levels are %s. Try: computer %v", formatList(levels, "and"), easy))
	return strings.Join(rows, "\n")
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
