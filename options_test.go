package main

import (
	"strings"
	"testing"
)

// expectMisuse checks that the arguments exit 2 with the message, before any play.
func expectMisuse(t *testing.T, message string, args ...string) {
	t.Helper()
	var stdout strings.Builder
	status, stderr := runOnStreams(strings.NewReader(""), &stdout, args...)
	if status != 2 || stdout.Len() > 0 {
		t.Errorf("%q: exit status %d, standard output %q", args, status, stdout.String())
	}
	expectInOrder(t, stderr, "tictactoe: ", message)
}

func TestMisuseIsNamedAndExitsWithStatus2(t *testing.T) {
	for args, message := range map[string]string{
		"--bogus":                     "unknown flag --bogus",
		"stray":                       `unexpected argument "stray"`,
		"--vs-computer stray --bogus": `unexpected argument "stray"`,
		"--vs-computer=maybe":         `"maybe" for --vs-computer`,
		"--seed":                      "missing value for --seed",
		"--seed 1.5":                  `"1.5" for --seed: use a whole number`,
		"--seed 99999999999999999999": "fits in 64 bits",
	} {
		expectMisuse(t, message, strings.Fields(args)...)
	}
}

func TestSeedIsDecimal(t *testing.T) {
	for text, want := range map[string]int64{"0": 0, "010": 10, "-7": -7} {
		if options, err := parseOptions([]string{"--seed", text}); err != nil || options.seed != want {
			t.Errorf("--seed %s gave %d, %v", text, options.seed, err)
		}
	}
}
