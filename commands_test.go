package main

import (
	"regexp"
	"strings"
	"testing"
)

const (
	nothingToUndo  = "There is nothing to take back.\n"
	nothingToRetry = "There is no mistake of yours to go back to.\n"
	resultIsGone   = "That result no longer counts in the score.\n"
	twoPeople      = "Two people now play: Player X and Player O.\n"
)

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
	expectTranscriptAfter(t, "", "5", `
Player O, enter your move as a number from 1 to 9: 1

 O | 2 | 3
---+---+---
 4 | X | 6
---+---+---
 7 | 8 | 9

Player X, enter your move as a number from 1 to 9: undo

 1 | 2 | 3
---+---+---
 4 | X | 6
---+---+---
 7 | 8 | 9

Took back O's 1.
Player O, enter your move as a number from 1 to 9: UNDO

 1 | 2 | 3
---+---+---
 4 | 5 | 6
---+---+---
 7 | 8 | 9

Took back X's 5.
Player X, enter your move as a number from 1 to 9: undo
There is nothing to take back.
Player X, enter your move as a number from 1 to 9: quit
`)
}

func TestUndoTakesBackTheComputersReplyToo(t *testing.T) {
	expectTranscriptAfter(t, "--vs-computer --board words", "1", `
Player X, enter your move as a number from 1 to 9: 2

X has 1, 2. O has 5. Free: 3, 4, 6, 7, 8, 9.

Computer (O) plays 3 (blocks X's 1-2-3).

X has 1, 2. O has 3, 5. Free: 4, 6, 7, 8, 9.

Player X, enter your move as a number from 1 to 9: undo

X has 1. O has 5. Free: 2, 3, 4, 6, 7, 8, 9.

Took back X's 2 and O's 3.
Player X, enter your move as a number from 1 to 9: quit
`)
}

func TestUndoTakesAResultOffTheTallyAndKeepsTheOpenersInStep(t *testing.T) {
	output := play(t, typeReplies(xWinsMoves+"undo 9 6 y"), "--first", "alternate")
	expectInOrder(t, output, "Score: X 1, O 0, ties 0", "Took back X's 3.\n"+resultIsGone+promptX,
		"Score: X 0, O 1, ties 0", emptyGrid+"\n"+promptO)
}

func TestRetryStepsBackThroughTheMistakesOfBothPeople(t *testing.T) {
	expectTranscriptAfter(t, "--board words", "1 2 3 5 4 7", `
Player X, enter your move as a number from 1 to 9: retry

X has 1, 3, 4. O has 2, 5. Free: 6, 7, 8, 9.

Back to move 6, where O played 7. Try another cell.
Player O, enter your move as a number from 1 to 9: RETRY

X has 1, 3. O has 2, 5. Free: 4, 6, 7, 8, 9.

Back to move 5, where X played 4. Try another cell.
Player X, enter your move as a number from 1 to 9: retry

X has 1. O has 2. Free: 3, 4, 5, 6, 7, 8, 9.

Back to move 3, where X played 3. Try another cell.
Player X, enter your move as a number from 1 to 9: retry

X has 1. O has none. Free: 2, 3, 4, 5, 6, 7, 8, 9.

Back to move 2, where O played 2. Try another cell.
Player O, enter your move as a number from 1 to 9: retry
There is no mistake of yours to go back to.
Player O, enter your move as a number from 1 to 9: quit
`)
}

func TestRetryTakesTheLossOffTheTallyAndLetsABeginnerEarnTheTie(t *testing.T) {
	output := play(t, typeReplies("1 2 4 retry 7 6 8 9"), "--vs-computer", "--seed", "1")
	expectInOrder(t, output, "Score: X 0, O 1, ties 0", "Back to move 5, where X played 4. Try another cell.\n"+resultIsGone+promptX,
		"It's a tie!\nScore: X 0, O 0, ties 1")
}

func TestHelpWorksAtBothPromptsAndCostsNothing(t *testing.T) {
	output := play(t, typeReplies("Help "+xWinsMoves+"?"))
	help := strings.Split(play(t, "help\n"), promptX)[1]
	expectInOrder(t, help, "\nTake turns")
	expectInOrder(t, output, promptX+help+promptX, "Player X wins!", rematchPrompt+help+rematchPrompt)
}

func TestAdviceNeverNamesTheLevelThatIsPlaying(t *testing.T) {
	expectInOrder(t, play(t, "help\ncomputer easy\nhelp\neasy\nhuman\nhelp\neasy\n"),
		"Try: computer easy\n",
		"Level: easy.\nType computer medium for a harder level, or human for two people.\n", "Try: computer medium\n",
		"(computer easy is already playing)\n", twoPeople, "Try: computer easy\n", "type computer easy)\n")
}

// The model, the help and the README are all checked against commandWords.
func TestGameTakesOnlyTheDocumentedCommandWords(t *testing.T) {
	var words []string
	for _, command := range listCommands() {
		words = append(words, command.words...)
	}
	expectSameWords(t, "the table of commands", words, commandWords)
}

func TestHelpFitsTheScreenAndNamesEveryCellWordCommandAndLevel(t *testing.T) {
	help := strings.Split(play(t, "help\n"), promptX)[1]
	expectInOrder(t, help, "1, 2, 3\nalong the top, then 4, 5, 6, then 7, 8, 9", "a tie once every line has both X and O",
		"\nA fork is two ways to win", "\nTo force a win is ", "\nA mistake gives up ", "\nA trap is ",
		"\n  hint ", "(during a game)\n",
		"  undo            take back the last move on a person's side, and any after it\n",
		"  retry           go back to just before the last mistake on a person's side\n",
		"  review ", "(after a game)\n", "easy, medium, hard and unbeatable")
	for _, word := range commandWords {
		if !regexp.MustCompile(`\n  (\S+, )*` + regexp.QuoteMeta(word) + `[, ]`).MatchString(help) {
			t.Errorf("the help does not list %s", word)
		}
	}
	if !fitsScreen(promptX + "help\n" + help + promptX) {
		t.Errorf("the help does not fit 80 by 24:%s", help)
	}
}

func TestComputerTakesOverTheMarkThatIsNotToMove(t *testing.T) {
	tests := []struct{ flags, typed, confirmation, later string }{
		{"", "computer 1", "O. Level: unbeatable.\n" + wayOut + promptX, "Computer (O) plays 5"},
		{"--first o", "computer 1", "X. Level: unbeatable.\n" + wayOut + promptO, "Computer (X) plays 5"},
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

func TestHumanTakesOverAndKeepsTheBoardAndTheTally(t *testing.T) {
	output := play(t, typeReplies("1 2 4 y 1 HUMAN 2 9 3"), "--vs-computer", "--seed", "1", "--board", "words")
	expectInOrder(t, output, "Score: X 0, O 1, ties 0", "Computer (O) plays 5",
		promptX+twoPeople+promptX+"\nX has 1, 2. O has 5.", promptO, "Player X wins!\nScore: X 1, O 1, ties 0")
	_, afterwards, _ := strings.Cut(output, twoPeople)
	expectCount(t, afterwards, "Computer", 0)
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

func TestUndoAndRetryNeverHandTheTurnToTheComputer(t *testing.T) {
	output := play(t, typeReplies("1 2 computer retry undo"))
	expectInOrder(t, output, nothingToRetry, "Took back X's 1 and O's 2.\n"+promptX)
}

func TestRefusedRetrySaysHowToReachTheMistakeThatTheReviewOffered(t *testing.T) {
	expectTranscriptAfter(t, "--board words", "5 2 1 9 4 6 7 review computer", `
Play again? (y/n, undo, review): retry
There is no mistake of yours to go back to.
The computer plays O. To go back to O's move 2, type human, then retry.
Play again? (y/n, undo, review): human
Two people now play: Player X and Player O.
Play again? (y/n, undo, review): retry

X has 5. O has none. Free: 1, 2, 3, 4, 6, 7, 8, 9.

Back to move 2, where O played 2. Try another cell.
That result no longer counts in the score.
Player O, enter your move as a number from 1 to 9: quit
`)
}

func TestAdviceAfterARefusalLeadsToTheMoveThatItNames(t *testing.T) {
	tests := []struct{ flags, typed, advice, arrival string }{
		{"", "5 computer undo human undo",
			"The computer plays X. To go back to X's move 1, type human, then undo.", "Took back X's 5.\n" + promptX},
		{"--first o --x-name Ada --o-name Sam", "5 computer undo human undo",
			"The computer plays O. To go back to O's move 1, type human, then undo.", "Took back O's 5.\nSam (O), enter"},
		{"", "1 2 4 5 computer retry human retry", // O's 2 is the one mistake, and not O's last move.
			"The computer plays O. To go back to O's move 2, type human, then retry.", "Back to move 2, where O played 2."},
		{"--play-as o", "undo human undo",
			"The computer plays X. To go back to X's move 1, type human, then undo.", "Took back X's "},
		{"--watch", "undo human undo",
			"The computer plays X. To go back to X's move 9, type human, then undo.", "Took back X's 4.\n"},
		{"--watch --level easy", "retry human retry",
			"The computer plays X. To go back to X's move 7, type human, then retry.", "Back to move 7, where X played 9."},
	}
	for _, test := range tests {
		output := play(t, typeReplies(test.typed), strings.Fields("--seed 1 "+test.flags)...)
		expectInOrder(t, output, "\n"+test.advice+"\n", "Two people now play", test.arrival)
	}
}

func TestRefusalStandsAloneWhereHumanWouldNotHelp(t *testing.T) {
	tests := []struct{ flags, typed, want string }{
		{"--vs-computer", "undo", nothingToUndo + promptX},
		{"--vs-computer", "retry", nothingToRetry + promptX},
		{"--vs-computer", "5 retry", nothingToRetry + promptX},
		{"--watch", "retry", nothingToRetry + rematchPrompt},
	}
	for _, test := range tests {
		expectInOrder(t, play(t, typeReplies(test.typed), strings.Fields("--seed 1 "+test.flags)...), test.want)
	}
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
