package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
)

// ask repeats the prompt until the reply is valid. It fails only when a read or
// a write does; the end of the input is an error that wraps io.EOF.
func (match *Match) ask(prompt string) (Request, error) {
	for {
		reply, err := match.console.promptOnce(prompt)
		if err != nil {
			return Request{}, err
		}
		request, problem := parseReply(reply, match.game.buildBoard())
		if problem == nil {
			return request, nil
		}
		match.reject(reply, problem)
	}
}

// reject says that a reply is invalid, with advice if there is any. The advice
// repeats only cells and words that the game knows: the rest could hold anything.
func (match *Match) reject(reply string, problem error) {
	advice := problem.Error()
	if errors.Is(problem, errUnknownReply) {
		advice = match.adviseOnUnknownReply(reply)
	}
	if advice == "" {
		match.console.say("Invalid input, try again")
	} else {
		match.console.sayf("Invalid input, try again (%s)", advice)
	}
}

// A Request is what a valid reply asks for: a move, or a command's action.
type Request struct {
	cell   Cell
	action func(*Match) // nil for a move
}

// errUnknownReply is the problem with a reply that is never valid.
var errUnknownReply = errors.New("neither a cell nor a command")

// parseReply accepts a move or a command that is valid for the board. Any error
// but errUnknownReply is advice for the player.
func parseReply(reply string, board Board) (Request, error) {
	cell, isCell := parseCell(reply)
	switch {
	case isCell:
		return Request{cell: cell}, checkMove(cell, board)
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
