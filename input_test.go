package main

import (
	"strings"
	"testing"
)

func TestSampleGame(t *testing.T) {
	expectTranscript(t, "", `
Welcome to tic-tac-toe! Commands: computer (play against it), hint, help, quit.

 1 | 2 | 3
---+---+---
 4 | 5 | 6
---+---+---
 7 | 8 | 9

Player X, enter your move as a number from 1 to 9: -1
Invalid input, try again
Player X, enter your move as a number from 1 to 9: ahasdf
Invalid input, try again
Player X, enter your move as a number from 1 to 9: 3.3
Invalid input, try again
Player X, enter your move as a number from 1 to 9: *
Invalid input, try again
Player X, enter your move as a number from 1 to 9: 4

 1 | 2 | 3
---+---+---
 X | 5 | 6
---+---+---
 7 | 8 | 9

Player O, enter your move as a number from 1 to 9: 6

 1 | 2 | 3
---+---+---
 X | 5 | O
---+---+---
 7 | 8 | 9

Player X, enter your move as a number from 1 to 9: 1

 X | 2 | 3
---+---+---
 X | 5 | O
---+---+---
 7 | 8 | 9

Player O, enter your move as a number from 1 to 9: 7

 X | 2 | 3
---+---+---
 X | 5 | O
---+---+---
 O | 8 | 9

Player X, enter your move as a number from 1 to 9: 5

 X | 2 | 3
---+---+---
 X | X | O
---+---+---
 O | 8 | 9

Player O, enter your move as a number from 1 to 9: 9

 X | 2 | 3
---+---+---
 X | X | O
---+---+---
 O | 8 | O

Player X, enter your move as a number from 1 to 9: 8

 X | 2 | 3
---+---+---
 X | X | O
---+---+---
 O | X | O

Player O, enter your move as a number from 1 to 9: 3

 X | 2 | O
---+---+---
 X | X | O
---+---+---
 O | X | O

Tic Tac Toe, 3 in a row!
Player O wins!
Score: X 0, O 1, ties 0
Play again? (y/n, undo, review): n
`)
}

// The output must differ from a clean game's by the rejection alone, which
// shows that it is said once, echoes nothing and costs no turn.
func TestBadMoveIsRejectedOnceAndLosesNothing(t *testing.T) {
	repliesByAdvice := map[string][]string{
		"": {
			"", " ", "0", "10", "-1", "+5", "05", "5 6", "55", "5x", "3.3", "*", ":", "ahasdf", "%s",
			"h", "hints", "undo 2", "review 2", "hint easy", "computers", "computereasy", "human 2", "humans",
			"eas", "easy now", "levels", "leveleasy", "??", ".5", "5+", "5.0", "hints?", "1.", "review?", "y.",
			"０", "５５", "⑤", "²", "½", "五", "Ⅴ", "۰", "५५", "\xff\xfe", "\x1b[A", strings.Repeat(" ", 1024) + "5",
		},
		" (1 is already taken)":             {"1", "１"},
		" (review works only after a game)": {"review"},
		" (y works only after a game)":      {"Y"},
		" (n works only after a game)":      {"n"},
		" (type just 5)":                    {"5.", "5...", "５。", "५।", "۵؟"},
		" (type just hint)":                 {"hint?", "Hint ?!"},
		" (type just computer easy)":        {"Computer easy…"},

		" (this looks like UTF-16 text: save it as UTF-8)": {"\x00", "5\x00", "\x005", "computer \x00"},
		" (to play at that level, type computer easy)":     {"easy", "easy.", "level easy!", "Easy ?!", "ｅａｓｙ。"},
		" (to play at that level, type computer hard)":     {" Level  HARD"},
		" (the levels are easy, medium, hard and unbeatable)": {
			"level", "level?", "level expert.", "level \x1b[31m", "computer e", "computer unbeat", "computer hardest",
			"computer expert", "computer easy now", "computer \x1b[31m",
		},
	}

	clean := play(t, "1\n5\n")
	for advice, replies := range repliesByAdvice {
		want := strings.Replace(clean, promptO, promptO+"Invalid input, try again"+advice+"\n"+promptO, 1)
		for _, reply := range replies {
			if got := play(t, "1\n"+reply+"\n5\n"); got != want {
				t.Errorf("reply %q printed:\n%s\nwant:\n%s", reply, got, want)
			}
		}
	}
}

func TestNoMoveIsTakenAfterATieWithACellFree(t *testing.T) {
	expectTranscriptAfter(t, "", "1 2 3 5 4 7 8", `
Player O, enter your move as a number from 1 to 9: 9

 X | O | X
---+---+---
 X | O | 6
---+---+---
 O | X | O

Every line has both X and O, so nobody can win.
It's a tie!
Score: X 0, O 0, ties 1
Play again? (y/n, undo, review): 6
Invalid input, try again (the game is over: type y to play again or n to stop)
Play again? (y/n, undo, review): n
`)
}

func TestRematchTakesYesOrNoInAnyCase(t *testing.T) {
	for reply, rematches := range map[string]int{
		"y": 1, "Y": 1, "yes": 1, " YeS ": 1, "ｙ": 1, "n": 0, "N": 0, "no": 0, "NO": 0,
	} {
		output := play(t, typeReplies(xWinsMoves)+reply+"\n")
		expectCount(t, output, emptyGrid, 1+rematches)
		expectCount(t, output, rematchPrompt, 1)
	}
}

func TestRematchAsksAgainOnAnythingElse(t *testing.T) {
	for advice, replies := range map[string][]string{
		"":                 {"", "ye", "nope", "y n", "0", "9.", "hint?"},
		" (type just yes)": {"Yes!"},

		" (the game is over: type y to play again or n to stop)": {"9", "1"},
		" (hint works only during a game)":                       {"hint"},
		" (to play at that level, type computer medium)":         {"medium"},
	} {
		for _, reply := range replies {
			output := play(t, typeReplies(xWinsMoves)+reply+"\ny\n")
			expectInOrder(t, output, rematchPrompt+"Invalid input, try again"+advice+"\n"+rematchPrompt, emptyGrid)
		}
	}
}

func TestBadRepliesAreNotReadOnceTheOutputFails(t *testing.T) {
	keyboard := FakeTerminal{"bad\n", "bad\n", "bad\n", "bad\n", "bad\n"}
	status, _ := runOnStreams(&keyboard, &FullDisk{writesLeft: 2})
	if status != 1 || len(keyboard) != 3 {
		t.Errorf("exit status %d with %d replies unread, want 1 with 3", status, len(keyboard))
	}
}
