package main

import (
	"bufio"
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
	commandReview
	commandHelp
	commandPlayAgain
	commandQuit
)

// An Answer is an accepted reply to a prompt.
type Answer struct {
	command Command
	cell    Cell // for commandMove
}

// A Rejection is an error that tells the player why to try again.
type Rejection string

const invalidInput Rejection = "Invalid input, try again"

// Error returns the line that the player sees.
func (rejection Rejection) Error() string {
	return string(rejection)
}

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

// say adds a line of output. The buffer remembers a failed write, and the next
// flush reports it.
func (console Console) say(line string) {
	fmt.Fprintln(console.output, line)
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
func (console Console) ask(prompt string, parse func(reply string) (Answer, error)) (Answer, error) {
	for {
		reply, err := console.readReply(prompt)
		if err != nil {
			return Answer{}, err
		}
		answer, rejection := parse(reply)
		if rejection == nil {
			return answer, nil
		}
		console.say(rejection.Error())
	}
}

// readReply shows the prompt and returns the next line, cleaned.
func (console Console) readReply(prompt string) (string, error) {
	fmt.Fprint(console.output, prompt)
	if err := console.flush(); err != nil {
		return "", err
	}
	line, err := console.input.readLine()
	if err != nil {
		console.say("") // No Enter key ended the prompt's line.
		return "", fmt.Errorf("cannot read the input: %w", err)
	}
	return cleanReply(line), nil
}

// cleanReply removes the differences that a player does not mean: a byte order
// mark, surrounding white space, character width and letter case.
func cleanReply(line string) string {
	line = strings.TrimPrefix(line, "\uFEFF")
	line = strings.TrimSpace(line)
	line = strings.Map(narrowCharacter, line)
	return strings.ToLower(line)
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
func parseMoveReply(reply string, board Board) (Answer, error) {
	cell, isCell := parseCell(reply)
	switch {
	case isCell && board.isFree(cell):
		return Answer{command: commandMove, cell: cell}, nil
	case isCell:
		return Answer{}, Rejection(fmt.Sprintf("%v (%v is already taken)", invalidInput, cell))
	case reply == "hint":
		return Answer{command: commandHint}, nil
	default:
		return parseCommonCommand(reply)
	}
}

// parseRematchReply accepts a yes, a no, or a command for after a game.
func parseRematchReply(reply string) (Answer, error) {
	switch reply {
	case "y", "yes":
		return Answer{command: commandPlayAgain}, nil
	case "n", "no":
		return Answer{command: commandQuit}, nil
	case "review":
		return Answer{command: commandReview}, nil
	default:
		return parseCommonCommand(reply)
	}
}

// parseCommonCommand accepts the commands that work at both prompts.
func parseCommonCommand(reply string) (Answer, error) {
	switch reply {
	case "undo":
		return Answer{command: commandUndo}, nil
	case "help":
		return Answer{command: commandHelp}, nil
	case "quit":
		return Answer{command: commandQuit}, nil
	default:
		return Answer{}, invalidInput
	}
}
