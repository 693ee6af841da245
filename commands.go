package main

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// A Command is something that a player can type besides a move.
type Command struct {
	words   []string
	action  func(*Match)
	phase   Phase
	summary string
}

// A Phase is when a command works, in the words that players are told.
type Phase string

const (
	anyTime    Phase = "at any time"
	duringGame Phase = "during a game"
	afterGame  Phase = "after a game"
)

// listCommands returns the table that drives the parsing, the help and the "not
// now" advice. It cannot be a variable, since showHelp is in it and also reads it.
func listCommands() []Command {
	return []Command{
		{[]string{"hint"}, (*Match).showHint, duringGame, "get the best move and the reason for it"},
		{[]string{"undo"}, (*Match).undo, anyTime, "take back the last move on a person's side, and any after it"},
		{[]string{"retry"}, (*Match).retry, anyTime, "go back to just before the last mistake on a person's side"},
		{[]string{"review"}, (*Match).showReview, afterGame, "see where the game was won or lost"},
		{[]string{"computer"}, (*Match).seatComputer, anyTime, "play against the computer, or change its level"},
		{[]string{"human"}, (*Match).seatHumans, anyTime, "play with two people and no computer"},
		{[]string{"restart"}, (*Match).restart, anyTime, "start again on an empty board"},
		{[]string{"board"}, (*Match).showBoard, anyTime, "show the board again"},
		{[]string{"y", "yes"}, (*Match).restart, afterGame, "play again"},
		{[]string{"n", "no"}, (*Match).quit, afterGame, "stop playing"},
		{[]string{"help", "?"}, (*Match).showHelp, anyTime, "show this help"},
		{[]string{"quit", "q", "exit"}, (*Match).quit, anyTime, "leave the game"},
	}
}

// parseCommand accepts a command that works in this phase.
func parseCommand(reply string, now Phase) (Request, error) {
	if levelName, found := strings.CutPrefix(reply, "computer "); found {
		return parseLevelChange(levelName)
	}
	for _, command := range listCommands() {
		if !slices.Contains(command.words, reply) {
			continue
		}
		if command.phase != anyTime && command.phase != now {
			return Request{}, fmt.Errorf("%s works only %s", reply, command.phase)
		}
		return Request{action: command.action}, nil
	}
	return Request{}, errUnknownReply
}

// parseLevelChange accepts the level named after the computer command.
func parseLevelChange(name string) (Request, error) {
	level, isLevel := findLevel(name)
	if !isLevel {
		return Request{}, errUnknownReply
	}
	return Request{action: func(match *Match) {
		match.level = level
		match.seatComputer()
	}}, nil
}

// findLevel returns the level with this name, and whether there is one.
func findLevel(name string) (Level, bool) {
	for _, level := range levels {
		if level.name == name {
			return level, true
		}
	}
	return Level{}, false
}

// adviseOnUnknownReply guesses what was meant by a reply that is neither a cell nor
// a command, such as "5." or "level hard". With no guess, it returns "".
func (match *Match) adviseOnUnknownReply(reply string) string {
	bareReply := trimEndPunctuation(reply)
	_, bareProblem := parseReply(bareReply, match.game.buildBoard())
	level, isLevel := findLevel(strings.TrimPrefix(bareReply, "level "))
	firstWord, _, _ := strings.Cut(bareReply, " ")
	switch {
	case bareProblem == nil:
		return "type just " + bareReply
	case strings.Contains(reply, "\x00"): // UTF-16 pads each ASCII character with a NUL.
		return "this looks like UTF-16 text: save it as UTF-8"
	case isLevel && match.isComputerAt(level):
		return fmt.Sprintf("computer %v is already playing", level)
	case isLevel:
		return fmt.Sprintf("to play at that level, type computer %v", level)
	case firstWord == "level" || firstWord == "computer":
		return "the levels are " + formatList(levels, "and")
	default:
		return ""
	}
}

// trimEndPunctuation removes any script's punctuation from the end of a reply, with
// the space that some languages put before it.
func trimEndPunctuation(reply string) string {
	return strings.TrimRightFunc(reply, func(character rune) bool { return unicode.IsPunct(character) || character == ' ' })
}

// showHelp shows the rules, the coach's words and everything that a player can
// type. With a prompt above and below, it just fills a screen of 80 by 24.
func (match *Match) showHelp() {
	match.console.say(`
Take turns: type a free cell's number and press Enter. The cells are 1, 2, 3
along the top, then 4, 5, 6, then 7, 8, 9. To win, fill a line across, down or
corner to corner. It is a tie once every line has both X and O.
A fork is two ways to win at once, so one block is not enough.
To force a win is to win whatever the other side plays.
A mistake gives up a win or a tie that you could have made sure of.
A trap is a move that gives the other side a chance to make a mistake.`)
	for _, command := range listCommands() {
		summary := command.summary
		if command.phase != anyTime {
			summary += fmt.Sprintf(" (%s)", command.phase)
		}
		match.console.sayf("  %-15s %s", strings.Join(command.words, ", "), summary)
	}
	otherLevel, _ := match.findOtherLevel()
	match.console.sayf("The levels are %s. Try: computer %v\n", formatList(levels, "and"), otherLevel)
}

// showHint suggests a move to the player whose turn it is.
func (match *Match) showHint() {
	match.console.say(formatHint(match.game.buildBoard(), match.game.getTurn()))
}

// showReview goes over the finished game.
func (match *Match) showReview() {
	match.console.sayApart(formatReview(match.game, match.players, match.drawBoard))
}

// undo takes back the last move on a side that a person now plays, and any after it.
func (match *Match) undo() {
	moveIndex, found := match.game.findLastMove(match.players.isHumanMove)
	if !found {
		match.console.say("There is nothing to take back.")
		match.suggestWayBack("undo", func(Move) bool { return true })
		return
	}
	var takenBack []string
	for _, move := range match.game.moves[moveIndex:] {
		takenBack = append(takenBack, fmt.Sprintf("%v's %v", move.mark, move.cell))
	}
	match.rewind(moveIndex, fmt.Sprintf("Took back %s.", formatList(takenBack, "and")))
}

// retry takes back the last mistake on a side that a person now plays, and all since.
func (match *Match) retry() {
	moveIndex, found := findLastMistake(match.game, match.players)
	if !found {
		match.console.say("There is no mistake of yours to go back to.")
		match.suggestWayBack("retry", Move.isMistake)
		return
	}
	mistake := match.game.moves[moveIndex]
	match.rewind(moveIndex, fmt.Sprintf("Back to move %d, where %v played %v. Try another cell.", moveIndex+1, mistake.mark, mistake.cell))
}

// suggestWayBack follows a command that found no move it wants on a person's side.
// Any such move must then be on the computer's, where human brings it within reach.
func (match *Match) suggestWayBack(command string, isWanted func(Move) bool) {
	if moveIndex, found := match.game.findLastMove(isWanted); found {
		mark := match.game.moves[moveIndex].mark
		match.console.sayf("The computer plays %v. To go back to %v's move %d, type human, then %s.", mark, mark, moveIndex+1, command)
	}
}

// rewind goes back to just before a move, and shows the board with the message. The
// tally needs no mending: a game only joins earlierGames when the next one starts.
func (match *Match) rewind(moveIndex int, message string) {
	if match.game.isOver() {
		message += "\nThat result no longer counts in the score."
	}
	match.game.takeBack(moveIndex)
	match.showBoard()
	match.console.say(message)
}

// seatComputer gives the computer the mark that is not to move, or O after a game,
// unless it already plays.
func (match *Match) seatComputer() {
	if !match.players.hasComputer() {
		mark := O
		if !match.game.isOver() {
			mark = getOpponent(match.game.getTurn())
		}
		match.players.handOver(mark)
	}
	marks := formatList(match.players.findComputerMarks(), "and")
	match.console.sayf("The computer now plays %s. Level: %v.", marks, match.level)
	match.suggestOtherOpponents()
}

// suggestOtherOpponents says how to change the computer's level, or do without it.
func (match *Match) suggestOtherOpponents() {
	level, description := match.findOtherLevel()
	match.console.sayf("Type computer %v for %s, or human for two people.", level, description)
}

// findOtherLevel returns a level to suggest, never the one that is playing.
func (match *Match) findOtherLevel() (level Level, description string) {
	if match.isComputerAt(easy) {
		return medium, "a harder level"
	}
	return easy, "the easiest level"
}

// isComputerAt reports whether the computer is playing, and at this level.
func (match *Match) isComputerAt(level Level) bool {
	return match.players.hasComputer() && match.level.name == level.name
}

// seatHumans gives the computer's marks to people. The level is kept for its return.
func (match *Match) seatHumans() {
	marks := match.players.findComputerMarks()
	if len(marks) == 0 {
		match.console.say("No computer is playing, so nothing changes.")
		return
	}
	for _, mark := range marks {
		match.players.handOver(mark)
	}
	match.console.sayf("Two people now play: %v and %v.", match.players[X], match.players[O])
}

// restart starts a new game. Only a finished game is tallied, so an unfinished
// one starts again with the same opener.
func (match *Match) restart() {
	match.earlierGames = match.earlierGames.addGame(match.game)
	match.startGame()
}

// quit ends the turn loop.
func (match *Match) quit() {
	match.hasQuit = true
}
