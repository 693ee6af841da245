package main

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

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

func FuzzMatch(f *testing.F) {
	for index, input := range []string{
		"", "\x00\xff\x1b[A\r\r\n", "\xff\xfe5\x00", "\uFEFF５\r\n1\r2", strings.Repeat("5", 2000),
		typeLines(xWinsMoves + "review undo hint 9 6 help y " + tieMoves + "review n"),
		typeLines("undo hint 1 2 3 4 5 6 7 8 9 review undo undo 9 8 7 6 5 4 3 2 1 yes quit"),
	} {
		for mode := index; mode < 384; mode += 13 {
			f.Add(input, uint16(mode), int64(index))
		}
	}
	f.Fuzz(func(t *testing.T, input string, mode uint16, seed int64) {
		args := append(pickFlags(mode), "--seed", strconv.FormatInt(seed, 10))
		var stdout strings.Builder
		status, stderr := runOnStreams(strings.NewReader(input), &stdout, args...)
		output := escapeSequence.ReplaceAllString(stdout.String(), "")

		if failed := status != exitOK; failed != isUTF16(input) || failed != (stderr != "") {
			t.Errorf("%q: exit status %d, standard error %q", args, status, stderr)
		}
		if unprintable.MatchString(output) {
			t.Errorf("%q: the output is not plain ASCII: %q", args, output)
		}
		isUnbeatablePlaying := strings.Contains(output, ") plays") && !slices.Contains(args, "--level")
		if isUnbeatablePlaying && isHumanWinIn(output) {
			t.Errorf("%q: the unbeatable computer lost:\n%s", args, output)
		}
	})
}
