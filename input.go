package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
)

// ask repeats the prompt until the reply is valid for the board. It fails only
// when a read or a write does; the end of the input is an error that wraps io.EOF.
func (console Console) ask(prompt string, board Board) (Request, error) {
	for {
		reply, err := console.promptOnce(prompt)
		if err != nil {
			return Request{}, err
		}
		request, problem := parseReply(reply, board)
		switch {
		case problem == nil:
			return request, nil
		case errors.Is(problem, errUnknownReply):
			console.say("Invalid input, try again")
		default:
			console.sayf("Invalid input, try again (%v)", problem)
		}
	}
}

// A Request is what a valid reply asks for: a move, or a command's action.
type Request struct {
	cell   Cell
	action func(*Match) // nil for a move
}

// errUnknownReply is the problem with a reply for which there is no advice.
var errUnknownReply = errors.New("neither a cell nor a command")

// parseReply accepts a move or a command. Its error is advice for the player, and
// never repeats a bad reply: that could hold anything.
func parseReply(reply string, board Board) (Request, error) {
	cell, isCell := parseCell(reply)
	switch {
	case isCell:
		return Request{cell: cell}, checkMove(cell, board)
	case strings.Contains(reply, "\x00"): // UTF-16 pads each ASCII character with a NUL.
		return Request{}, errors.New("this looks like UTF-16 text: save it as UTF-8")
	case isOver(board):
		return parseCommand(reply, afterGame)
	default:
		return parseCommand(reply, duringGame)
	}
}

// checkMove returns the reason why the cell cannot be played, if there is one.
func checkMove(cell Cell, board Board) error {
	switch {
	case isOver(board):
		return errors.New("the game is over: type y to play again or n to stop")
	case !board.isFree(cell):
		return fmt.Errorf("%v is already taken", cell)
	default:
		return nil
	}
}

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

// say adds text to the output. The buffer remembers a failed write, and the next
// flush reports it.
func (console Console) say(text string) {
	fmt.Fprintln(console.output, text)
}

// sayf adds formatted text to the output.
func (console Console) sayf(format string, values ...any) {
	console.say(fmt.Sprintf(format, values...))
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
