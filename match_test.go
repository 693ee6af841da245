package main

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

const (
	nothingToUndo  = "There is nothing to take back."
	nothingToRetry = "There is no mistake of yours to go back to."
	wayOut         = "Type computer easy for the easiest level, or human for two people.\n"
	twoPeople      = "Two people now play: Player X and Player O.\n"
)

func TestComputerAnnouncesItsMovesAndItsWin(t *testing.T) {
	output := play(t, typeReplies("1 2 4"), "--vs-computer")
	expectInOrder(t, output,
		promptX, "\nComputer (O) plays 5", " 4 | O | 6\n",
		promptX, "\nComputer (O) plays 3 (blocks X's 1-2-3).\n\n X | X | O\n",
		promptX, "\nComputer (O) plays 7", "Tic Tac Toe, 3 in a row!\nComputer (O) wins!\n")
	expectCount(t, output, promptO, 0)
}

func TestScoreAddsUpOverRematches(t *testing.T) {
	output := play(t, typeReplies(xWinsMoves+"y "+tieMoves+"y "+xWinsMoves+"y "+oWinsMoves+"n"))
	expectInOrder(t, output,
		"Player X wins!\nScore: X 1, O 0, ties 0\nPlay again? (y/n, undo, review): ",
		"It's a tie!\nScore: X 1, O 0, ties 1\n"+rematchPrompt,
		"Score: X 2, O 0, ties 1\n",
		"Score: X 2, O 1, ties 1\n")
}

func TestFirstDecidesWhoOpensEachGame(t *testing.T) {
	for first, prompts := range map[string][]string{
		"x":         {promptX, promptX, promptX},
		"o":         {promptO, promptO, promptO},
		"Alternate": {promptX, promptO, promptX},
	} {
		output := play(t, typeReplies(tieMoves+"y "+xWinsMoves+"y"), "--first", first)
		opening := emptyGrid + "\n"
		expectInOrder(t, output, opening+prompts[0], opening+prompts[1], opening+prompts[2])
	}
}

func TestWatchedGameIsWrittenToAPipeAllAtOnce(t *testing.T) {
	disk := &FullDisk{writesLeft: 1}
	if status, stderr := runOnStreams(strings.NewReader("n\n"), disk, "--watch", "--seed", "1"); status != 0 {
		t.Errorf("one write was not enough: %s", stderr)
	}
}

// playOnTerminal returns a terminal's output, with each wait noted in its place.
func playOnTerminal(input string, args ...string) string {
	var screen strings.Builder
	system := newFakeSystem(strings.NewReader(input), &screen, args...)
	system.isTerminal = true
	system.sleep = func(delay time.Duration) { fmt.Fprintf(&screen, "<%v>", delay) }
	run(system)
	return screen.String()
}

func TestTerminalShowsEachWatchedMoveAndWaitsBeforeTheNext(t *testing.T) {
	output := playOnTerminal("y\n", "--watch", "--seed", "1")
	pauses := strings.Count(output, ") plays") - 2 // Each game's first move comes at once.
	expectCount(t, output, "\n\n<800ms>Computer (", pauses)
	if strings.ReplaceAll(output, "<800ms>", "") != play(t, "y\n", "--watch", "--seed", "1") {
		t.Errorf("waiting changed the game:\n%s", output)
	}
	expectCount(t, output, "<", pauses)
}

func TestWatchedGameDoesNotWaitOnceAWriteHasFailed(t *testing.T) {
	waits := 0
	system := newFakeSystem(strings.NewReader(""), &FullDisk{writesLeft: 2}, "--watch", "--seed", "1")
	system.isTerminal = true
	system.sleep = func(time.Duration) { waits++ }
	if status := run(system); status != 1 || waits != 2 {
		t.Errorf("exit status %d after %d waits, want 1 after one wait for each move shown", status, waits)
	}
}

func TestPersonsOpponentNeverWaits(t *testing.T) {
	for person, computer := range map[string]string{"x": "Computer (O) plays", "o": "Computer (X) plays"} {
		output := playOnTerminal(typeReplies("1 2 3 4 5 6 7 8 9 y 5"), "--play-as", person, "--seed", "1")
		expectInOrder(t, output, "Score: ", computer)
		expectCount(t, output, "<", 0)
	}
}

func TestHintGivesTheUnbeatableMoveAndItsReason(t *testing.T) {
	tests := []struct{ flags, typed, want string }{
		{"", "hint", promptX + "Hint: play 1 (sets a trap: seven of O's eight replies lose).\n" + promptX},
		{"", "1 5 9 HINT", promptO + "Hint: play 2 (threatens to win, so X has no time to fork at 7).\n" + promptO},
		{"--level easy", "Hint", "Hint: play 1 (sets a trap"},
		{"", "1 2 3 5 6 9 8 hint", "Hint: play 4 (any free cell is just as good)."},
	}
	for _, test := range tests {
		expectInOrder(t, play(t, typeReplies(test.typed), strings.Fields(test.flags)...), test.want)
	}
}

func TestHintDoesNotChangeASeededGame(t *testing.T) {
	hintAndPrompt := regexp.MustCompile("Hint: .*\n" + promptX)
	moves := typeReplies("5 1 2 3 4 6 7 8 9")
	for _, seed := range strings.Fields("0 1 2 3 4") {
		plain := play(t, moves, "--level", "easy", "--seed", seed)
		hinted := play(t, "hint\nhint\n"+moves, "--level", "easy", "--seed", seed)
		if hinted == plain || hintAndPrompt.ReplaceAllString(hinted, "") != plain {
			t.Errorf("seed %s with hints:\n%s\nwithout:\n%s", seed, hinted, plain)
		}
	}
}

func TestUndoStepsBackToTheStartOfTheGame(t *testing.T) {
	afterOneMove := "\n 1 | 2 | 3\n---+---+---\n 4 | X | 6\n---+---+---\n 7 | 8 | 9\n\n"
	output := play(t, typeReplies("5 1 undo UNDO undo"))
	expectInOrder(t, output, promptX+afterOneMove+promptO, " O | 2 | 3",
		promptX+afterOneMove+"Took back O's 1.\n"+promptO+"\n"+emptyGrid+"\nTook back X's 5.\n"+promptX+nothingToUndo+"\n"+promptX)
}

func TestUndoTakesBackTheComputersReplyToo(t *testing.T) {
	output := play(t, typeReplies("1 2 undo"), "--vs-computer", "--board", "words")
	expectInOrder(t, output, "X has 1, 2. O has 3, 5.", "X has 1. O has 5.", "Took back X's 2 and O's 3.\n"+promptX)
	expectCount(t, output, "Computer (O) plays", 2)
}

func TestUndoNeedsAHumanMoveInThisGame(t *testing.T) {
	for flags, typed := range map[string]string{
		"":            xWinsMoves + "y undo",
		"--play-as o": "5 undo undo",
		"--watch":     "undo",
	} {
		expectCount(t, play(t, typeReplies(typed), strings.Fields("--seed 1 "+flags)...), nothingToUndo, 1)
	}
}

func TestUndoTakesAResultOffTheScoreAndKeepsTheOpenersInStep(t *testing.T) {
	output := play(t, typeReplies(xWinsMoves+"undo 9 6 y"), "--first", "alternate")
	expectInOrder(t, output, "Score: X 1, O 0, ties 0", "Score: X 0, O 1, ties 0", emptyGrid+"\n"+promptO)
}

func TestBeginnerFindsTheMistakeTakesItBackAndEarnsTheTie(t *testing.T) {
	output := play(t, typeReplies("1 2 4 review undo hint 7 6 8 9"), "--vs-computer", "--seed", "1")
	expectInOrder(t, output,
		"Computer (O) wins!\nScore: X 0, O 1, ties 0",
		"5. X plays 4: mistake, turns a tie into a loss (better: 7)",
		"Hint: play 7 (blocks O's 3-5-7).",
		"It's a tie!\nScore: X 0, O 0, ties 1")
}

func TestRetryStepsBackThroughTheMistakesOfBothPeople(t *testing.T) {
	output := play(t, typeReplies("1 2 3 5 4 7 retry RETRY retry retry retry"), "--board", "words")
	expectInOrder(t, output,
		"X has 1, 3, 4. O has 2, 5. Free: 6, 7, 8, 9.\n\nBack to move 6, where O played 7. Try another cell.\n"+promptO,
		"X has 1, 3. O has 2, 5.", "Back to move 5, where X played 4.", promptX,
		"X has 1. O has 2.", "Back to move 3,", promptX,
		"X has 1. O has none.", "Back to move 2,", promptO+nothingToRetry+"\n"+promptO)
}

func TestRetryTakesTheLossOffTheTallyAndLetsABeginnerEarnTheTie(t *testing.T) {
	output := play(t, typeReplies("1 2 4 retry 7 6 8 9"), "--vs-computer", "--seed", "1")
	expectInOrder(t, output, "Score: X 0, O 1, ties 0", "Back to move 5,", "It's a tie!\nScore: X 0, O 0, ties 1")
}

func TestRetryWithoutAPersonsMistakeInThisGameChangesNothing(t *testing.T) {
	for _, test := range []struct{ flags, before, after, prompt string }{
		{"", "", "5", promptX},
		{"", xWinsMoves + "y 5", "1", promptO},
		{"--watch --level easy", "", "review y", rematchPrompt},
	} {
		args := strings.Fields("--seed 1 " + test.flags)
		got := play(t, typeReplies(test.before+" retry "+test.after), args...)
		want := play(t, typeReplies(test.before+" "+test.after), args...)
		if got == want || strings.Replace(got, nothingToRetry+"\n"+test.prompt, "", 1) != want {
			t.Errorf("%v printed:\n%s", test, got)
		}
	}
}

func TestHelpWorksAtBothPromptsAndCostsNothing(t *testing.T) {
	output := play(t, typeReplies("Help "+xWinsMoves+"?"))
	help := strings.Split(play(t, "help\n"), promptX)[1]
	expectInOrder(t, help, "\nTake turns")
	expectInOrder(t, output, promptX+help+promptX, "Player X wins!", rematchPrompt+help+rematchPrompt)
}

func TestWelcomeIsOneRowThatLeadsToTheComputerAndTheHelp(t *testing.T) {
	welcome, _, _ := strings.Cut(play(t, ""), "\n")
	expectInOrder(t, "\n"+welcome, "\nWelcome to tic-tac-toe! ", " computer ", " help")
	if len(welcome) > 80 {
		t.Errorf("the welcome is %d columns wide", len(welcome))
	}
}

func TestWelcomeSaysWhatTheComputerPlays(t *testing.T) {
	for flags, want := range map[string]string{
		"--vs-computer":            "O. Level: unbeatable.\n" + wayOut,
		"--play-as o --level hard": "X. Level: hard.\n" + wayOut,
		"--level easy":             "O. Level: easy.\nType computer medium for a harder level, or human for two people.\n",
		"--watch --level easy":     "X and O. Level: easy.\n",
	} {
		expectInOrder(t, play(t, "", strings.Fields("--seed 1 "+flags)...),
			"Welcome to tic-tac-toe! Commands: hint, undo, help, quit.\nThe computer plays "+want+"\n"+emptyGrid)
	}
}

func TestAdviceNeverNamesTheLevelThatIsPlaying(t *testing.T) {
	expectInOrder(t, play(t, "help\ncomputer easy\nhelp\neasy\nhuman\nhelp\neasy\n"),
		"Try: computer easy\n",
		"Level: easy.\nType computer medium for a harder level, or human for two people.\n", "Try: computer medium\n",
		"(computer easy is already playing)\n", twoPeople, "Try: computer easy\n", "type computer easy)\n")
}

func TestHelpFitsTheScreenAndNamesEveryCellWordCommandAndLevel(t *testing.T) {
	help := strings.Split(play(t, "help\n"), promptX)[1]
	expectInOrder(t, help, "1, 2, 3\nalong the top, then 4, 5, 6, then 7, 8, 9", "a tie once every line has both X and O",
		"\nA fork is two ways to win", "\nTo force a win is ", "\nA mistake gives up ", "\nA trap is ",
		"\n  hint ", "(during a game)\n", "\n  review ", "(after a game)\n", "easy, medium, hard and unbeatable")
	for _, word := range commandWords {
		if !regexp.MustCompile(`\n  (\S+, )*` + regexp.QuoteMeta(word) + `[, ]`).MatchString(help) {
			t.Errorf("the help does not list %s", word)
		}
	}
	rows := strings.Split(promptX+"help\n"+help+promptX, "\n")
	if len(rows) > 24 || slices.ContainsFunc(rows, func(row string) bool { return len(row) > 80 }) {
		t.Errorf("the help does not fit 80 by 24:%s", help)
	}
}

func TestComputerTakesOverTheMarkThatIsNotToMove(t *testing.T) {
	tests := []struct{ flags, typed, confirmation, later string }{
		{"", "computer 1", "O. Level: unbeatable.\n" + wayOut + promptX, "Computer (O) plays 5"},
		{"", "1 Computer 2", "X. Level: unbeatable.\n" + wayOut + promptO, "Computer (X) plays"},
		{"", "1 computer computer 2", "X. Level: unbeatable.\n" + wayOut + promptO, "plays X. Level"},
		{"--o-name Sam", "computer 1", "O. Level: unbeatable.\n" + wayOut + promptX, "Computer (O) plays 5"},
		{"", xWinsMoves + "computer y 1 2 4", "O. Level: unbeatable.\n" + wayOut + rematchPrompt, "Score: X 1, O 1, ties 0"},
		{"", oWinsMoves + "computer y 1 2 4", "O. Level: unbeatable.\n" + wayOut + rematchPrompt, "Score: X 0, O 2, ties 0"},
	}
	for _, test := range tests {
		output := play(t, typeReplies(test.typed), strings.Fields("--seed 1 "+test.flags)...)
		expectInOrder(t, output, "The computer now plays "+test.confirmation, test.later)
	}
}

func TestComputerKeepsItsSeatsAndItsLevelUnlessOneIsNamed(t *testing.T) {
	tests := []struct{ flags, input, confirmation, later string }{
		{"", " COMPUTER \t Easy \n1\n", "O. Level: easy.", "(picked by chance)"},
		{"", "computer hard\ncomputer\n1\n", "O. Level: hard.", "plays 5 (is on three lines"},
		{"--level easy", "computer\n1\n", "O. Level: easy.", "(picked by chance)"},
		{"--level easy --o-name Robot", "computer unbeatable\n1\n", "O. Level: unbeatable.", "Robot (O) plays 5 (the only"},
		{"--play-as o", "computer medium\n5\n", "X. Level: medium.", "(picked by chance)"},
		{"--watch", "computer easy\ny\n", "X and O. Level: easy.", "(picked by chance)"},
		{"--watch --x-name Chip", "computer easy\ny\n", "X and O. Level: easy.", "Chip (X) plays"},
		{"--watch --o-name Robot", "computer easy\ny\n", "X and O. Level: easy.", "Robot (O) plays"},
	}
	for _, test := range tests {
		output := play(t, test.input, strings.Fields("--seed 1 "+test.flags)...)
		expectInOrder(t, output, "The computer now plays "+test.confirmation, test.later)
	}
}

func TestComputerKeepsTheScore(t *testing.T) {
	for _, command := range []string{"computer", "computer unbeatable"} {
		output := play(t, typeReplies(xWinsMoves+"y "+tieMoves+"y")+command+"\n"+typeReplies("1 2 4"), "--seed", "1")
		expectInOrder(t, output, "Computer (O) wins!\nScore: X 1, O 1, ties 1\n")
	}
}

func TestHumanTakesOverAndKeepsTheBoardAndTheScore(t *testing.T) {
	output := play(t, typeReplies("1 2 4 y 1 HUMAN 2 9 3"), "--vs-computer", "--seed", "1", "--board", "words")
	expectInOrder(t, output, "Score: X 0, O 1, ties 0", "Computer (O) plays 5",
		promptX+twoPeople+promptX+"\nX has 1, 2. O has 5.", promptO, "Player X wins!\nScore: X 1, O 1, ties 0")
	_, afterwards, _ := strings.Cut(output, twoPeople)
	expectCount(t, afterwards, "Computer", 0)
}

func TestHumanAfterAGameMakesTheNextOneBetweenTwoPeople(t *testing.T) {
	for flags, firstGame := range map[string]string{"--watch": "", "--vs-computer": "1 2 4"} {
		output := play(t, typeReplies(firstGame+" Human y "+xWinsMoves), flags, "--seed", "1")
		expectInOrder(t, output, rematchPrompt+twoPeople+rematchPrompt+"\n"+emptyGrid+"\n"+promptX, promptO, "Player X wins!")
	}
}

func TestHumanWithNoComputerSaysSoAndChangesNothing(t *testing.T) {
	const noComputer = "No computer is playing, so nothing changes.\n"
	for before, prompt := range map[string]string{"5": promptO, xWinsMoves: rematchPrompt} {
		got, want := play(t, typeReplies(before+" human board")), play(t, typeReplies(before+" board"))
		if got == want || strings.Replace(got, noComputer+prompt, "", 1) != want {
			t.Errorf("after %s it printed:\n%s", before, got)
		}
	}
}

func TestComputerComesBackAtTheSameLevel(t *testing.T) {
	output := play(t, "computer hard\nhuman\ncomputer\n1\n", "--level", "easy")
	expectInOrder(t, output, twoPeople, "The computer now plays O. Level: hard.\n"+wayOut, "plays 5 (is on three lines that X has not blocked)")
}

func TestNameBelongsToWhoeverStartedInTheSeat(t *testing.T) {
	tests := []struct {
		flags, typed string
		want         []string
	}{
		{"--o-name Sam", "computer 1 human 2", []string{"Computer (O) plays", "Player X and Sam (O).", "Sam (O), enter"}},
		{"--vs-computer --o-name Robot", "human 1 5 computer 2", []string{twoPeople, promptO, "Robot (O) plays 3"}},
		{"--watch --x-name Chip --o-name Robot", "human computer y 1", []string{twoPeople, promptX, "Robot (O) plays"}},
		{"--vs-computer --x-name Ada --o-name Robot", "human 1 computer 5 human",
			[]string{"Ada (X) and Player O.", "Computer (X) plays", promptO, "Ada (X) and Player O."}},
	}
	for _, test := range tests {
		expectInOrder(t, play(t, typeReplies(test.typed), strings.Fields("--seed 1 "+test.flags)...), test.want...)
	}
}

func TestRetryThenComputerReplaysAMistakeAgainstTheComputer(t *testing.T) {
	output := play(t, typeReplies("1 2 4 9 7 retry computer 5"), "--seed", "1")
	expectInOrder(t, output, "Back to move 2, where O played 2.", "The computer now plays X.", promptO, "Computer (X) plays")
}

func TestUndoAndRetryNeverHandTheTurnToTheComputer(t *testing.T) {
	output := play(t, typeReplies("1 2 computer retry undo"))
	expectInOrder(t, output, nothingToRetry, "Took back X's 1 and O's 2.\n"+promptX)
}

func TestRestartKeepsTheOpenerAndTheTally(t *testing.T) {
	output := play(t, typeReplies(xWinsMoves+"y 5 restart "+xWinsMoves), "--first", "alternate")
	expectInOrder(t, output, " 4 | O | 6", promptX+"\n"+emptyGrid+"\n"+promptO, "Score: X 1, O 1, ties 0")
}

func TestRestartAfterAGameIsYes(t *testing.T) {
	playOn := func(word string) string {
		return play(t, typeReplies(xWinsMoves+word+" "+tieMoves), "--first", "alternate")
	}
	if got := playOn("restart"); got != playOn("y") {
		t.Errorf("printed:\n%s", got)
	}
}

func TestBoardShowsTheBoardAgainAndNothingElse(t *testing.T) {
	output := play(t, typeReplies("board "+xWinsMoves+"board"), "--board", "words")
	expectInOrder(t, output,
		promptX+"\nX has none. O has none. Free: 1, 2, 3, 4, 5, 6, 7, 8, 9.\n\n"+promptX,
		rematchPrompt+"\nX has 1, 2, 3. O has 4, 5. Free: 6, 7, 8, 9.\nX has the top row.\n\n"+rematchPrompt)
}

func TestQuitLeavesAtOnceFromBothPrompts(t *testing.T) {
	for typed, lastPrompt := range map[string]string{
		"5 quit 1": promptO, "5 q 1": promptO, "5 exit 1": promptO,
		xWinsMoves + "QUIT y": rematchPrompt, xWinsMoves + "Q y": rematchPrompt, xWinsMoves + "Exit y": rematchPrompt,
	} {
		if output := play(t, typeReplies(typed)); !strings.HasSuffix(output, "\n"+lastPrompt) || strings.Contains(output, "Invalid") {
			t.Errorf("%q went on:\n%s", typed, output)
		}
	}
}

// pickFlags turns any number into a valid command line, one choice at a time.
// The choices make 384 modes.
func pickFlags(mode uint16) []string {
	var args []string
	for _, choices := range [][]string{
		{"", "--vs-computer", "--play-as o", "--watch"},
		{"", "--level easy", "--level medium", "--level hard"},
		{"", "--first o", "--first alternate"},
		{"", "--board words"},
		{"", "--color always"},
		{"", "--x-name Ada --o-name Sam"},
	} {
		count := uint16(len(choices))
		args = append(args, strings.Fields(choices[mode%count])...)
		mode /= count
	}
	return args
}

// isHumanWinIn reports whether a side that the computer did not play won a game.
func isHumanWinIn(output string) bool {
	return slices.ContainsFunc([]string{"X", "O"}, func(mark string) bool {
		hasWon := strings.Contains(output, mark+" wins!") || strings.Contains(output, mark+") wins!")
		return hasWon && !strings.Contains(output, mark+") plays")
	})
}

var unprintable = regexp.MustCompile("[^ -~\n]")

// typeAtRandom returns a script of cells and commands, as the fuzzer's starting point.
func typeAtRandom(random *rand.Rand) string {
	replies := slices.Concat(commandWords, strings.Split(strings.Repeat("123456789", 4), ""),
		[]string{"computer easy", "computer unbeatable", "computer x"})
	replies = slices.DeleteFunc(replies, func(reply string) bool { return slices.Contains([]string{"quit", "q", "exit"}, reply) })
	var script strings.Builder
	for range 60 {
		fmt.Fprintln(&script, replies[random.IntN(len(replies))])
	}
	return script.String()
}

func FuzzMatch(f *testing.F) {
	random := rand.New(rand.NewPCG(1, 0))
	for index, input := range []string{
		"", "\x00\xff\x1b[A\r\r\n", "\xff\xfe5\x00", "\uFEFF５\r\n۱\r2\n?\nq", strings.Repeat("5", 2000),
		typeReplies(xWinsMoves + "review undo hint 9 6 help y " + tieMoves + "review n"),
		typeReplies("undo hint 1 2 3 4 5 6 7 8 9 review retry board undo 9 8 7 6 5 4 3 2 1 restart exit"),
		typeReplies("human 5 computer 1 human undo retry 2 3 4 6 7 8 9 human review computer y easy human"),
	} {
		for mode := index; mode < 384; mode += 13 {
			f.Add(input, uint16(mode), int64(index))
		}
	}
	for range 30 {
		f.Add(typeAtRandom(random), uint16(random.IntN(384)), random.Int64())
	}
	f.Fuzz(func(t *testing.T, input string, mode uint16, seed int64) {
		args := append(pickFlags(mode), "--seed", strconv.FormatInt(seed, 10))
		output := escapeSequence.ReplaceAllString(play(t, input, args...), "")
		if unprintable.MatchString(output) {
			t.Errorf("%q: the output is not plain ASCII: %q", args, output)
		}
		// A change of players can weaken the computer, hand it a lost game or replace it.
		output, _, _ = strings.Cut(output, "The computer now plays")
		output, _, _ = strings.Cut(output, "Two people now play")
		isUnbeatablePlaying := strings.Contains(output, ") plays") && !slices.Contains(args, "--level")
		if isUnbeatablePlaying && isHumanWinIn(output) {
			t.Errorf("%q: the unbeatable computer lost:\n%s", args, output)
		}
	})
}
