package main

import (
	"runtime/debug"
	"slices"
	"strconv"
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

// misuses gives wrong command lines and a part of the message for each.
var misuses = map[string]string{
	"--bogus":                     "not defined: -bogus",
	"stray":                       `unexpected argument "stray"`,
	"--vs-computer stray --bogus": `unexpected argument "stray"`,
	"--vs-computer=maybe":         `invalid boolean value "maybe" for -vs-computer`,
	"--watch=yes":                 `invalid boolean value "yes" for -watch`,
	"--x-name --vs-computer":      "missing value for --x-name",
	"--x-name --seed -5":          "missing value for --x-name",
	"--o-name -seed=1":            "missing value for --o-name",
	"--watch -x-name -h":          "missing value for --x-name",
	"--level -h":                  `"-h" for flag -level`,
	"---watch":                    "bad flag syntax: ---watch",
	"--=x":                        "bad flag syntax: --=x",
	"-":                           `unexpected argument "-"`,
	"-- --watch":                  `unexpected argument "--watch"`,
	"--seed":                      "needs an argument: -seed",
	"--seed 1.5":                  `"1.5" for flag -seed: use a whole number`,
	"--seed 99999999999999999999": "fits in 64 bits",
	"--level expert":              `"expert" for flag -level: use one of easy, medium, hard, unbeatable`,
	"--level e":                   `"e" for flag -level`,
	"--level=":                    `"" for flag -level`,
	"--play-as 0":                 `"0" for flag -play-as: use one of x, o`,
	"--first me":                  `"me" for flag -first: use one of x, o, alternate`,
	"--color red":                 `"red" for flag -color: use one of auto, always, never`,
	"--board big":                 `"big" for flag -board: use one of grid, words`,
	"--watch --vs-computer":       "--watch cannot be used with --vs-computer",
	"--play-as x --watch":         "--watch cannot be used with --vs-computer or --play-as",
	"--bogus --help":              "not defined: -bogus",
}

func TestMisuseIsNamedAndExitsWithStatus2(t *testing.T) {
	for args, message := range misuses {
		expectMisuse(t, message, strings.Fields(args)...)
	}
}

func TestNoMisuseAfterHelpOrVersionFailsIt(t *testing.T) {
	for _, request := range []string{"--help", "-h", "--version"} {
		want := play(t, "", request)
		for args := range misuses {
			if got := play(t, "", strings.Fields(request+" "+args)...); got != want {
				t.Errorf("%s %s printed:\n%s", request, args, got)
			}
		}
	}
}

func TestMisuseEchoesNoControlCharacter(t *testing.T) {
	for typed, shown := range map[string]string{
		"Zoë 100%d":         "Zoë 100%d",
		"a\x1b[2J\r\n":      `a\x1b[2J\r\n`,
		"a\u009b\u202e\x9b": `a\u009b\u202e\x9b`,
	} {
		expectMisuse(t, `invalid value "`+shown+`" for flag -level: `, "--level", typed)
		expectMisuse(t, `value "`+shown+`" for -watch: `, "--watch="+typed)
		expectMisuse(t, `unexpected argument "`+shown+"\"\n", typed)
		expectMisuse(t, "not defined: -"+shown+"\n", "-"+typed)
		expectMisuse(t, "bad flag syntax: ---"+shown+"\n", "---"+typed)
	}
}

func TestFlagsCanBeSpelledInGosUsualWays(t *testing.T) {
	want := play(t, "5\n", "--vs-computer", "--seed", "-7")
	for _, args := range []string{
		"-vs-computer -seed -7", "--vs-computer=true --seed=-7 --", "--watch=false --vs-computer=1 --seed 1 -seed=-7",
	} {
		if got := play(t, "5\n", strings.Fields(args)...); got != want {
			t.Errorf("%s printed:\n%s", args, got)
		}
	}
}

func TestSwitchCanBeTurnedOffAgain(t *testing.T) {
	for _, name := range []string{"--watch", "--vs-computer", "--help", "--version"} {
		if got := play(t, "5\n", name, name+"=false"); got != play(t, "5\n") {
			t.Errorf("%s stayed on:\n%s", name, got)
		}
	}
}

func TestNameMayLookLikeAFlag(t *testing.T) {
	for args, name := range map[string]string{
		"--x-name=--watch": "--watch", "--x-name ---watch": "---watch", "--x-name o-name --seed 1": "o-name",
	} {
		expectInOrder(t, play(t, "", strings.Fields(args)...), "\n"+name+" (X), enter")
	}
}

func TestSeedIsDecimal(t *testing.T) {
	for text, want := range map[string]int64{"0": 0, "010": 10, "-7": -7} {
		if options, err := parseOptions([]string{"--seed", text}); err != nil || options.seed != want {
			t.Errorf("--seed %s gave %d, %v", text, options.seed, err)
		}
	}
}

// countOpenings counts the different outputs among forty games that open with
// X 5, to which the computer has four equally good replies.
func countOpenings(t *testing.T, makeArgs func(round int) []string) int {
	t.Helper()
	outputs := map[string]bool{}
	for round := range 40 {
		outputs[play(t, "5\n", append(makeArgs(round), "--vs-computer")...)] = true
	}
	return len(outputs)
}

func TestSeedDecidesTheComputersChoices(t *testing.T) {
	sameSeed := func(int) []string { return []string{"--seed", "0"} }
	if count := countOpenings(t, sameSeed); count != 1 {
		t.Errorf("seed 0 gave %d different games", count)
	}
	newSeed := func(round int) []string { return []string{"--seed", strconv.Itoa(round)} }
	if count := countOpenings(t, newSeed); count != 4 {
		t.Errorf("forty seeds gave %d different games, want 4", count)
	}
	noSeed := func(int) []string { return nil }
	if countOpenings(t, noSeed) == 1 { // By chance, once in 4^39 runs.
		t.Error("games without a seed are all alike")
	}
}

// These are the computer's moves in the released builds, for a game and its rematch,
// and must never change. A person tries the cells in a fixed order. The long seeds
// match 1 in their low 32 bits, so each game needs the whole seed.
func TestSeededGamesStayTheSame(t *testing.T) {
	const cells = " 5 1 2 3 4 6 7 8 9 "
	for flags, want := range map[string]string{
		"easy --watch": "68715293 3651987", "easy --play-as x": "4287 678", "easy --play-as o": "6184 7496",
		"medium --watch": "6871534 621583794", "medium --play-as x": "4938 693", "medium --play-as o": "61879 5837",
		"hard --watch": "57641982 51732864", "hard --play-as x": "978 1879", "hard --play-as o": "537 5837",
		"unbeatable --watch": "951287364 159287364", "unbeatable --play-as x": "936 1879", "unbeatable --play-as o": "9187 1987",
		"medium --watch --seed 0":                    "37452196 72413598",
		"medium --watch --seed 4294967297":           "94782351 56284937",
		"medium --watch --seed -9223372036854775807": "21974658 597364821",
	} {
		output := play(t, typeReplies(cells+"y"+cells), strings.Fields("--seed 1 --level "+flags)...)
		if got := strings.Join(findAll(`plays (\d)`, output), ""); got != strings.ReplaceAll(want, " ", "") {
			t.Errorf("%s played %s, want %s", flags, got, want)
		}
	}
}

func TestNameInAnyScriptIsShownExactlyAsGiven(t *testing.T) {
	for _, name := range []string{
		"Zoë", "Zoe\u0308", "美咲", "علی\u200cرضا", "👩\u200d🚀", " Mary Ann ", "100%d", "-Ace-", "watch",
		strings.Repeat("é", 30),
	} {
		output := play(t, typeReplies(xWinsMoves), "--x-name", name)
		expectInOrder(t, output, "\n"+name+" (X), enter your move as a number from 1 to 9: ",
			promptO, "\n"+name+" (X) wins!\n")
	}
}

func TestUnfitNameIsRefused(t *testing.T) {
	for complaint, names := range map[string][]string{
		"cannot be blank":                {"", "  ", "\u3000", "\u200b", "\u3164", "\ufe0f"},
		"cannot hold control characters": {"A\nB", "A\tB", "\x1b[31mA", "A\u009b", "A\u2028", "A\u2029", "\u202eA"},
		"can have at most 30 characters": {strings.Repeat("a", 31)},
		"must be UTF-8 text":             {"Zo\xeb"},
	} {
		for _, name := range names {
			expectMisuse(t, "-x-name: a name "+complaint, "--x-name", name)
			expectMisuse(t, "-o-name: a name "+complaint, "--o-name", name)
		}
	}
}

func TestHelpDescribesEveryFlagAndDoesNotPlay(t *testing.T) {
	for _, spelling := range []string{"--help", "-h"} {
		help := play(t, "", spelling)
		expectSameWords(t, "the help", findAll(`\n  (--\S+) `, help), listFlags())
		expectCount(t, help, promptX, 0)
	}
}

// A default must change nothing when it is spelled out. The model tries the rest.
func TestEveryValueOfEveryFlagIsInTheHelpAndIsTried(t *testing.T) {
	playWith := func(args ...string) string {
		return play(t, typeReplies("1 2 4 y 5"), append(args, "--vs-computer", "--seed", "1")...)
	}
	for _, name := range listFlags() {
		entry := findAll(`\n  `+name+` (.*(?:\n   .*)*)`, usage)[0]
		for _, value := range listFlagValues(name) {
			isDefault := strings.Contains(entry, " "+value+" (default)")
			switch {
			case !slices.Contains(findAll(`(\w+)`, entry), value):
				t.Errorf("the help leaves out %s %s", name, value)
			case isDefault && playWith(name, value) != playWith():
				t.Errorf("%s %s is not the default", name, value)
			case !isDefault && !slices.Contains(slices.Concat(flagChoices...), name+" "+value):
				t.Errorf("the model never tries %s %s", name, value)
			}
		}
	}
}

func TestHelpExamplesStartAGame(t *testing.T) {
	_, examples, _ := strings.Cut(usage, "Examples:\n")
	for _, example := range strings.Split(examples, "\n") {
		expectInOrder(t, play(t, "", strings.Fields(example + " --seed 1")[1:]...), "Welcome to tic-tac-toe! ", emptyGrid)
	}
}

func TestVersionComesFromTheBuildInformation(t *testing.T) {
	build := &debug.BuildInfo{Main: debug.Module{Version: "v1.2.3"}}
	expectInOrder(t, formatVersion(build, true), "tictactoe v1.2.3, built with go")
	expectInOrder(t, formatVersion(nil, false), "tictactoe (devel), built with go")
	builtFromFileList := &debug.BuildInfo{} // It has information, but no version.
	expectInOrder(t, formatVersion(builtFromFileList, true), "tictactoe (devel), built with go")
	if got, want := play(t, "", "--version"), formatVersion(debug.ReadBuildInfo())+"\n"; got != want {
		t.Errorf("--version printed %q, want %q", got, want)
	}
}
