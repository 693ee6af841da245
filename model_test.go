package main

import (
	"cmp"
	"fmt"
	"io"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"
	"unicode"
)

// The model is the second judge, of whole sessions. It plays by the README's rules
// and reads the game's output as it goes, failing at the first text that it would
// not have written. It uses none of the game's logic: minimax rules on the board,
// and the fact checker on the coach's reasons.

func TestRandomSessionsWithEveryMixOfFlagsFollowTheRules(t *testing.T) {
	t.Parallel()
	random, judge, checker := rand.New(rand.NewPCG(1, 0)), Judge{}, newFactChecker()
	for mix := range countFlagMixes() {
		replies := pickReplies(random)
		session := Session{
			args:       pickFlags(mix, random.Int64()),
			input:      strings.Join(replies, "\n") + "\n",
			replies:    replies,
			isTerminal: random.IntN(2) == 0,
			readFails:  random.IntN(4) == 0,
		}
		session.check(t, judge, checker)
	}
}

// Each prompt is a write, so no more replies may be read than writes succeed.
func TestFailedWriteEndsAnySessionAtOnce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for mix := range countFlagMixes() {
		args, replies, writes := pickFlags(mix, random.Int64()), pickReplies(random), random.IntN(8)
		keyboard := FakeTerminal(strings.SplitAfter(strings.Join(replies, "\n"), "\n"))
		status, _ := runOnStreams(&keyboard, &FullDisk{writesLeft: writes}, args...)
		if read := len(replies) - len(keyboard); status != 1 || read > writes {
			t.Fatalf("flags %q, replies %q: exit status %d after %d writes", args, replies[:read], status, writes)
		}
	}
}

// The model does not decode bytes, so here it is told the game's reading of them.
func FuzzMatch(f *testing.F) {
	random, judge, checker := rand.New(rand.NewPCG(1, 0)), Judge{}, newFactChecker()
	for _, input := range []string{
		"", "\x00\xff\x1b[A\r\r\n", "\xff\xfe5\x00", "\uFEFF５\r\n۱\r2\n?\nq", strings.Repeat("5", 2000),
		typeReplies(xWinsMoves + "review undo hint 9 6 help y " + tieMoves + "review n"),
		strings.Join(pickReplies(random), "\n"),
	} {
		f.Add(input, uint16(random.IntN(countFlagMixes())), random.Int64())
	}
	f.Fuzz(func(t *testing.T, input string, mix uint16, seed int64) {
		replies, _ := readAllReplies(strings.NewReader(input)) // A string can only end.
		for index, reply := range replies {
			replies[index] = cleanReply(reply)
		}
		Session{args: pickFlags(int(mix), seed), input: input, replies: replies}.check(t, judge, checker)
	})
}

// flagChoices has a row for each choice that a command line makes.
var flagChoices = [][]string{
	{"", "--vs-computer", "--play-as x", "--play-as o", "--watch"},
	{"", "--level easy", "--level medium", "--level hard"},
	{"", "--first o", "--first alternate"},
	{"", "--board words"},
	{"", "--color always", "--color never"},
	{"", "--x-name Ada --o-name Sam"},
}

// countFlagMixes returns how many ways there are to take one choice from each row.
func countFlagMixes() int {
	count := 1
	for _, choices := range flagChoices {
		count *= len(choices)
	}
	return count
}

// pickFlags turns any number into a valid command line, one choice at a time.
func pickFlags(mix int, seed int64) []string {
	args := []string{"--seed", strconv.FormatInt(seed, 10)}
	for _, choices := range flagChoices {
		args = append(args, strings.Fields(choices[mix%len(choices)])...)
		mix /= len(choices)
	}
	return args
}

// pickReplies returns a script with enough cells in it to finish a few games. Only
// its last reply but one may ask to leave.
func pickReplies(random *rand.Rand) []string {
	choices := strings.Split(strings.Repeat("1,2,3,4,5,6,7,8,9,", 5)+strings.Repeat("y,undo,retry,review,human,", 3)+
		"computer,computer,computer easy,computer medium,computer hard,computer unbeatable,hint,restart,board,yes,help,?,"+
		",0,5.,hint?,y!,easy,easy.,level hard,level medium!,level?,computer x", ",")
	var replies []string
	for range 50 {
		replies = append(replies, choices[random.IntN(len(choices))])
	}
	endings := []string{"quit", "q", "exit", "n", "no", "board"}
	return append(replies, endings[random.IntN(len(endings))], "5")
}

// A Session is one run of the program.
type Session struct {
	args       []string
	input      string
	replies    []string // what the input says
	isTerminal bool     // one that can show colour
	readFails  bool     // where the input would have ended
}

var unprintable = regexp.MustCompile("[^ -~\n]")

// check runs the session and has the model follow its output. Each escape sequence
// is first replaced by "~", so the model sees where colours are, but not which.
func (session Session) check(t *testing.T, judge Judge, checker FactChecker) {
	var stdout strings.Builder
	system := newFakeSystem(strings.NewReader(session.input), &stdout, session.args...)
	system.isTerminal, system.enableEscapes = session.isTerminal, func() bool { return session.isTerminal }
	if session.readFails {
		system.stdin = io.MultiReader(system.stdin, iotest.ErrReader(errBroken))
	}
	status := run(system)

	output := escapeSequence.ReplaceAllString(stdout.String(), "~")
	model := &Model{Session: session, t: t, judge: judge, checker: checker, output: output, unread: output}
	wantStatus := model.followSession()
	model.require(model.unread == "", "no more output")
	model.require(status == wantStatus, "exit status %d, not %d", wantStatus, status)
	model.require(!unprintable.MatchString(output), "plain ASCII throughout")
}

// A Model is what the README says that a match remembers.
type Model struct {
	Session
	t              *testing.T
	judge          Judge
	checker        FactChecker
	output, unread string
	typed          []string // the replies so far

	moves      []Cell
	opener     Mark
	isComputer map[Mark]bool
	level      string
	tally      map[Mark]int // games by winner, counted as each one ends
}

// followSession follows every reply, and returns the exit status that is due.
func (model *Model) followSession() ExitStatus {
	model.followStart()
	for _, reply := range model.replies {
		model.followToPrompt()
		model.typed = append(model.typed, reply)
		switch {
		case !model.isValid(reply):
			model.expect("Invalid input, try again" + model.advise(reply) + "\n")
		case isOneOf(reply, "quit q exit n no"):
			return 0
		default:
			model.followValidReply(reply)
		}
	}
	model.followToPrompt()
	model.expect("\n")
	if model.readFails {
		return 1
	}
	if !model.isOver() {
		model.expect("The input ended before the game was over.\n")
	}
	return 0
}

// followStart takes the seats, the level and the opener from the flags.
func (model *Model) followStart() {
	model.isComputer = map[Mark]bool{X: model.startsAsComputer(X), O: model.startsAsComputer(O)}
	model.level = cmp.Or(model.getFlag("--level"), "unbeatable")
	model.tally = map[Mark]int{}
	model.opener = X
	if model.getFlag("--first") == "o" {
		model.opener = O
	}

	model.expectLine("Welcome to tic-tac-toe! ")
	if marks := model.nameComputerMarks(); marks != "" {
		model.expect("The computer plays " + marks + ". Level: " + model.level + ".\n")
		if marks != "X and O" {
			model.expectWayOut()
		}
	}
	model.expectBoard()
}

// followToPrompt follows the computer's moves, if any are due, and then the prompt.
func (model *Model) followToPrompt() {
	for !model.isOver() && model.isComputer[model.getPosition().turn] {
		model.followComputerMove()
	}
	if model.isOver() {
		model.expect(rematchPrompt)
	} else {
		model.expect(model.namePlayer(model.getPosition().turn) + ", enter your move as a number from 1 to 9: ")
	}
}

// followComputerMove accepts any move that the level allows, with a true reason.
func (model *Model) followComputerMove() {
	if model.isTerminal && model.nameComputerMarks() == "X and O" && len(model.moves) > 0 {
		model.expect("<800ms>")
	}
	position := model.getPosition()
	parts := adviceForm.FindStringSubmatch(model.expectLine(model.namePlayer(position.turn) + " plays "))
	model.require(parts != nil, "a cell and a reason")

	cell, isUnbeatable := readCell(parts[2]), model.level == "unbeatable"
	allowed := playCasually(position)
	if model.level == "easy" {
		allowed = position.listMoves()
	}
	model.require(slices.Contains(allowed, cell), "one of %v from %s", allowed, model.level)
	model.require(!isUnbeatable || model.judge.isBestMove(position, cell), "a best move")
	model.require(model.checker.isTrue(parts[3], newClaim(model.judge, position, cell, isUnbeatable)), "a true reason")
	model.followMove(cell)
}

// followMove plays the cell, and tallies the game if that ends it.
func (model *Model) followMove(cell Cell) {
	model.moves = append(model.moves, cell)
	model.expectBoard()
	if !model.isOver() {
		return
	}
	winner := model.getPosition().findWinner()
	if winner == NoMark {
		model.expect("Every line has both X and O, so nobody can win.\nIt's a tie!\n")
	} else {
		model.expect("Tic Tac Toe, 3 in a row!\n" + model.namePlayer(winner) + " wins!\n")
	}
	model.tally[winner]++
	model.expect(fmt.Sprintf("Score: X %d, O %d, ties %d\n", model.tally[X], model.tally[O], model.tally[NoMark]))
}

// isValid reports whether the reply works at this prompt.
func (model *Model) isValid(reply string) bool {
	level, namesLevel := strings.CutPrefix(reply, "computer ")
	switch {
	case namesLevel:
		return isOneOf(level, levelNames)
	case isOneOf(reply, cellNames):
		return !model.isOver() && model.getPosition().cells[readCell(reply)] == NoMark
	case isOneOf(reply, "review y yes n no"):
		return model.isOver()
	case reply == "hint":
		return !model.isOver()
	default:
		return slices.Contains(commandWords, reply)
	}
}

// advise returns what follows "Invalid input, try again".
func (model *Model) advise(reply string) string {
	bare := strings.TrimRightFunc(reply, func(last rune) bool { return unicode.In(last, unicode.P, unicode.Space) })
	level := strings.TrimPrefix(bare, "level ")
	switch {
	case isOneOf(reply, cellNames) && model.isOver():
		return " (the game is over: type y to play again or n to stop)"
	case isOneOf(reply, cellNames):
		return " (" + reply + " is already taken)"
	case reply == "hint":
		return " (hint works only during a game)"
	case slices.Contains(commandWords, reply):
		return " (" + reply + " works only after a game)"
	case model.isValid(bare):
		return " (type just " + bare + ")"
	case strings.ContainsRune(reply, 0):
		return " (this looks like UTF-16 text: save it as UTF-8)"
	case level == model.level && model.nameComputerMarks() != "":
		return " (computer " + level + " is already playing)"
	case isOneOf(level, levelNames):
		return " (to play at that level, type computer " + level + ")"
	case isOneOf(strings.Split(bare, " ")[0], "level computer"):
		return " (the levels are easy, medium, hard and unbeatable)"
	default:
		return ""
	}
}

// followValidReply follows a move, or a command that does not leave.
func (model *Model) followValidReply(reply string) {
	switch word, level, _ := strings.Cut(reply, " "); word {
	case "hint":
		model.followHint()
	case "undo":
		model.followUndo()
	case "retry":
		model.followRetry()
	case "review":
		model.followReview()
	case "computer":
		model.followComputer(level)
	case "human":
		model.followHuman()
	case "restart", "y", "yes":
		model.followRestart()
	case "board":
		model.expectBoard()
	case "help", "?":
		model.expect("\nTake turns")
		_, model.unread, _ = strings.Cut(model.unread, "\n\n")
	default:
		model.followMove(readCell(reply))
	}
}

// followHint accepts a best move with a true reason, whatever the level.
func (model *Model) followHint() {
	position := model.getPosition()
	model.require(model.checker.isSoundAdvice(model.expectLine("Hint: "), "Hint: play", model.judge, position), "a sound hint")
	if model.judge.minimax(position) < 0 {
		model.expectLine(skipTurn(position).turn.String() + " can force a win")
	}
}

// followUndo takes back the last move on a person's side, and any after it.
func (model *Model) followUndo() {
	index := model.findLastMove(model.isOnPersonsSide)
	if index < 0 {
		model.expect(nothingToUndo)
		model.expectWayBack("undo", len(model.moves)-1)
		return
	}
	var takenBack []string
	for later := index; later < len(model.moves); later++ {
		takenBack = append(takenBack, fmt.Sprintf("%v's %v", model.replay(later).turn, model.moves[later]))
	}
	model.goBackTo(index, "Took back "+strings.Join(takenBack, " and ")+".\n")
}

// followRetry goes back to just before the last mistake on a person's side.
func (model *Model) followRetry() {
	index := model.findLastMove(model.isMistakeOnPersonsSide)
	if index < 0 {
		model.expect(nothingToRetry)
		model.expectWayBack("retry", model.findLastMove(model.isMistake))
		return
	}
	mark, cell := model.replay(index).turn, model.moves[index]
	model.goBackTo(index, fmt.Sprintf("Back to move %d, where %v played %v. Try another cell.\n", index+1, mark, cell))
}

// goBackTo keeps this many moves, and reads the board and the message. A finished
// game comes off the tally, and not in silence.
func (model *Model) goBackTo(count int, message string) {
	if model.isOver() {
		model.tally[model.getPosition().findWinner()]--
		message += resultIsGone
	}
	model.moves = model.moves[:count]
	model.expectBoard()
	model.expect(message)
}

// followReview follows each move's verdict and remark, and then the last line.
func (model *Model) followReview() {
	retryIndex := model.findLastMove(model.isMistakeOnPersonsSide)
	model.expect("\n")
	for index, cell := range model.moves {
		position := model.replay(index)
		model.expect(fmt.Sprintf("%d. %s\n", index+1, judgeVerdict(model.judge, position, cell)))
		if index+1 < len(model.moves) {
			model.followRemark(newClaim(model.judge, position, cell, false), model.moves[index+1])
		}
		if index == retryIndex {
			picture := fmt.Sprintf("\nBefore move %d:\n%s", index+1, model.draw(position))
			model.expect(strings.ReplaceAll(picture, "\n", "\n   ") + "\n\n")
		}
	}
	if retryIndex >= 0 {
		model.followRetryAdvice(retryIndex)
	} else if model.findLastMove(model.isMistake) < 0 {
		model.expect("That was perfect play from both sides.\n")
	}
	model.expect("\n")
}

// followRetryAdvice reads any tip for the mistake, and the offer to retry it. Only
// after a tip does the offer say whose move it was.
func (model *Model) followRetryAdvice(index int) {
	position, whoseTip := model.replay(index), ""
	if tip, cells := (Reading{}).findTip(position); tip != "" && !hasMistake(model.judge, position, cells) {
		model.expect("Tip: " + tip + "\n")
		whoseTip = fmt.Sprintf(" That is where %v needed the tip.", position.turn)
	}
	model.expect(fmt.Sprintf("Type retry to play move %d again.%s\n", index+1, whoseTip))
}

// followRemark accepts the indented line under a move, if one is due.
func (model *Model) followRemark(claim Claim, next Cell) {
	remark := ""
	if strings.HasPrefix(model.unread, "   ") {
		remark = strings.TrimSpace(model.expectLine("   "))
	}
	model.require(model.checker.isRightRemark(remark, claim, next), "the right remark")
}

// followComputer sets any level that is named, and seats the computer if need be.
func (model *Model) followComputer(level string) {
	model.level = cmp.Or(level, model.level)
	switch {
	case model.nameComputerMarks() != "": // It keeps its marks.
	case model.isOver():
		model.isComputer[O] = true
	default:
		model.isComputer[skipTurn(model.getPosition()).turn] = true
	}
	model.expect("The computer now plays " + model.nameComputerMarks() + ". Level: " + model.level + ".\n")
	model.expectWayOut()
}

// followHuman gives the computer's marks to people.
func (model *Model) followHuman() {
	if model.nameComputerMarks() == "" {
		model.expect("No computer is playing, so nothing changes.\n")
		return
	}
	clear(model.isComputer)
	model.expect("Two people now play: " + model.namePlayer(X) + " and " + model.namePlayer(O) + ".\n")
}

// followRestart clears the board. Only a finished game can change the opener.
func (model *Model) followRestart() {
	if model.isOver() && model.getFlag("--first") == "alternate" {
		model.opener = X + O - model.opener
	}
	model.moves = nil
	model.expectBoard()
}

// replay returns the position after this many of the game's moves.
func (model *Model) replay(count int) Position {
	position := Position{turn: model.opener}
	for _, cell := range model.moves[:count] {
		position = position.play(cell)
	}
	return position
}

// getPosition returns the position as it stands.
func (model *Model) getPosition() Position {
	return model.replay(len(model.moves))
}

// isOver reports whether the game is won or tied.
func (model *Model) isOver() bool {
	return !model.getPosition().hasMoveDue()
}

// findLastMove returns the index of the latest move that passes the test, or -1.
func (model *Model) findLastMove(passes func(index int) bool) int {
	index := len(model.moves) - 1
	for index >= 0 && !passes(index) {
		index--
	}
	return index
}

// isOnPersonsSide reports whether a person now plays the mark that made the move.
func (model *Model) isOnPersonsSide(index int) bool {
	return !model.isComputer[model.replay(index).turn]
}

// isMistake reports whether the move gave up a win or a tie.
func (model *Model) isMistake(index int) bool {
	return newClaim(model.judge, model.replay(index), model.moves[index], false).isMistake()
}

// isMistakeOnPersonsSide reports whether retry could go back to the move.
func (model *Model) isMistakeOnPersonsSide(index int) bool {
	return model.isOnPersonsSide(index) && model.isMistake(index)
}

// getFlag returns the argument after a flag, or "" if the flag was not given.
func (session Session) getFlag(name string) string {
	if index := slices.Index(session.args, name); index >= 0 {
		return session.args[index+1]
	}
	return ""
}

// startsAsComputer reports whether the flags give the mark to the computer.
func (session Session) startsAsComputer(mark Mark) bool {
	switch {
	case slices.Contains(session.args, "--watch"):
		return true
	case session.getFlag("--play-as") == "o":
		return mark == X
	default:
		return mark == O && slices.ContainsFunc(session.args, func(arg string) bool {
			return isOneOf(arg, "--vs-computer --play-as --level")
		})
	}
}

// namePlayer returns what the mark's player is called. A name stays with whoever
// started on the mark.
func (model *Model) namePlayer(mark Mark) string {
	name := model.getFlag(map[Mark]string{X: "--x-name", O: "--o-name"}[mark])
	switch {
	case name != "" && model.isComputer[mark] == model.startsAsComputer(mark):
		return fmt.Sprintf("%s (%v)", name, mark)
	case model.isComputer[mark]:
		return fmt.Sprintf("Computer (%v)", mark)
	default:
		return fmt.Sprintf("Player %v", mark)
	}
}

// nameComputerMarks returns "X", "O", "X and O" or "".
func (model *Model) nameComputerMarks() string {
	var marks []string
	for _, mark := range []Mark{X, O} {
		if model.isComputer[mark] {
			marks = append(marks, mark.String())
		}
	}
	return strings.Join(marks, " and ")
}

// draw returns the position in the session's layout.
func (session Session) draw(position Position) string {
	var labels []any
	numbers := map[Mark][]string{}
	for index, mark := range position.cells {
		number := strconv.Itoa(index + 1)
		numbers[mark] = append(numbers[mark], number)
		labels = append(labels, map[Mark]string{X: "X", O: "O", NoMark: number}[mark])
	}
	list := func(mark Mark) string { return cmp.Or(strings.Join(numbers[mark], ", "), "none") }

	const grid = " %s | %s | %s\n---+---+---\n %s | %s | %s\n---+---+---\n %s | %s | %s"
	switch color := session.getFlag("--color"); {
	case session.getFlag("--board") == "words":
		return fmt.Sprintf("X has %s. O has %s. Free: %s.", list(X), list(O), list(NoMark))
	case color == "always" || color == "" && session.isTerminal:
		return fmt.Sprintf(strings.ReplaceAll(grid, "%s", "~%s~"), labels...)
	default:
		return fmt.Sprintf(grid, labels...)
	}
}

// expectBoard reads the board as it stands, between blank lines.
func (model *Model) expectBoard() {
	position := model.getPosition()
	model.expect("\n" + model.draw(position) + "\n")
	if position.isLost() && model.getFlag("--board") == "words" {
		model.expectLine(position.findWinner().String() + " has the ")
	}
	model.expect("\n")
}

// expectWayOut reads the advice on other opponents.
func (model *Model) expectWayOut() {
	if model.level == "easy" {
		model.expect("Type computer medium for a harder level, or human for two people.\n")
	} else {
		model.expect(wayOut)
	}
}

// expectWayBack reads the advice after a refusal. The index is of the move that the
// command would reach after human, or -1 if there is none and so no advice.
func (model *Model) expectWayBack(command string, index int) {
	if index >= 0 {
		mark := model.replay(index).turn
		model.expect(fmt.Sprintf("The computer plays %v. To go back to %v's move %d, type human, then %s.\n", mark, mark, index+1, command))
	}
}

// expect reads the text, which must come next in the output.
func (model *Model) expect(text string) {
	model.require(strings.HasPrefix(model.unread, text), "%q", text)
	model.unread = model.unread[len(text):]
}

// expectLine reads and returns a line, which must start with the text.
func (model *Model) expectLine(start string) string {
	line, rest, _ := strings.Cut(model.unread, "\n")
	model.expect(start)
	model.unread = rest
	return line
}

// require stops the test unless the condition holds, and shows how to get there.
func (model *Model) require(holds bool, wantFormat string, values ...any) {
	if !holds {
		read := strings.TrimSuffix(model.output, model.unread)
		model.t.Fatalf("flags %q, terminal %t, replies %q:\n...%s\nwant %s\nnext in the output: %.200q", model.args,
			model.isTerminal, model.typed, read[max(0, len(read)-400):], fmt.Sprintf(wantFormat, values...), model.unread)
	}
}

const (
	cellNames  = "1 2 3 4 5 6 7 8 9"
	levelNames = "easy medium hard unbeatable"
)

// isOneOf reports whether the text is one of the words.
func isOneOf(text, words string) bool {
	return slices.Contains(strings.Fields(words), text)
}
