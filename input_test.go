package main

import (
	"strings"
	"testing"
)

func TestOrdinaryFormsOfAMoveArePlayed(t *testing.T) {
	want := play(t, "5\n")
	expectInOrder(t, want, " 4 | X | 6\n", promptO)
	for _, input := range []string{
		"5", "5\r\n", "5\r", "  5  \n", "\t5\t\n", "\u00a05\u3000\n",
		"\uFEFF5\n", "\uFEFF 5\r\n", "５\n", strings.Repeat(" ", 1023) + "5\n",
	} {
		if got := play(t, input); got != want {
			t.Errorf("input %q printed:\n%s", input, got)
		}
	}
}

// The output must differ from a clean game's by the rejection alone, which
// shows that it is said once, echoes nothing and costs no turn.
func TestBadMoveIsRejectedOnceAndLosesNothing(t *testing.T) {
	const invalid = "Invalid input, try again\n"
	rejections := map[string]string{
		"1": "Invalid input, try again (1 is already taken)\n",
		"１": "Invalid input, try again (1 is already taken)\n",
	}
	for _, reply := range []string{
		"", " ", "0", "10", "-1", "+5", "05", "5 6", "55", "5x", "5.", "3.3", "*", ":", "ahasdf", "y", "n", "review", "h", "hints", "undo 2",
		"０", "５５", "⑤", "%s", "\x00", "5\x00", "\xff\xfe", "\x1b[A", strings.Repeat(" ", 1024) + "5",
	} {
		rejections[reply] = invalid
	}

	clean := play(t, "1\n5\n")
	for reply, rejection := range rejections {
		want := strings.Replace(clean, promptO, promptO+rejection+promptO, 1)
		if got := play(t, "1\n"+reply+"\n5\n"); got != want {
			t.Errorf("reply %q printed:\n%s", reply, got)
		}
	}
}

func TestRematchTakesYesOrNoInAnyCase(t *testing.T) {
	for reply, rematches := range map[string]int{
		"y": 1, "Y": 1, "yes": 1, " YeS ": 1, "ｙ": 1, "n": 0, "N": 0, "no": 0, "NO": 0,
	} {
		output := play(t, typeLines(xWinsMoves)+reply+"\n")
		expectCount(t, output, emptyGrid, 1+rematches)
		expectCount(t, output, rematchPrompt, 1)
	}
}

func TestRematchAsksAgainOnAnythingElse(t *testing.T) {
	for _, reply := range []string{"", "ye", "nope", "y n", "9", "hint"} {
		output := play(t, typeLines(xWinsMoves)+reply+"\ny\n")
		expectInOrder(t, output, rematchPrompt+"Invalid input, try again\n"+rematchPrompt, emptyGrid)
	}
}
