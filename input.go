package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"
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
// buffer and is written at the next prompt or pause.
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

// parseReply accepts a move or a command. Its error is the rejection to show,
// which never repeats a bad reply: that could hold anything.
func parseReply(reply string, board Board) (Request, error) {
	cell, isCell := parseCell(reply)
	switch {
	case isCell:
		return parseMove(cell, board)
	case strings.Contains(reply, "\x00"): // UTF-16 pads each ASCII character with a NUL.
		return Request{}, reject("this looks like UTF-16 text: save it as UTF-8")
	case isOver(board):
		return parseCommand(reply, afterGame)
	default:
		return parseCommand(reply, duringGame)
	}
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
