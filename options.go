package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const usage = `Usage: tictactoe [flags]

Play tic-tac-toe. With no flags, two people share the keyboard.

  --vs-computer    play against the computer
  --play-as MARK   play against the computer as x (default) or o
  --level NAME     play against the computer at easy, medium, hard
                   or unbeatable (default); also sets the level for --watch
  --watch          watch the computer play both marks
  --first WHO      who opens: x (default), o or alternate
  --x-name NAME    what to call X, in up to 30 characters
  --o-name NAME    what to call O, likewise
  --color WHEN     colour the grid: auto (default), always or never
  --board LAYOUT   grid (default), or words for screen readers
  --seed N         make the computer's choices repeatable
  --help           show this help
  --version        show the version

During a game, type help for the rules and commands.

Examples:
  tictactoe --level easy
  tictactoe --play-as o --first alternate
  tictactoe --x-name Ada --o-name Sam`

// Options is what the command line asked for.
type Options struct {
	vsComputer            bool
	watch                 bool // the computer plays both marks
	humanMark             Mark // against the computer
	level                 Level
	openers               []Mark // take turns to open, game after game
	xName, oName          string
	colorMode             ColorMode
	useWords              bool // in place of the grid
	seed                  int64
	showHelp, showVersion bool
}

// A ColorMode says when to use colour.
type ColorMode int

const (
	colorAuto ColorMode = iota
	colorAlways
	colorNever
)

// A Word is a value that a flag can take, and how it is spelled.
type Word[Value any] struct {
	text  string
	value Value
}

var (
	markWords   = []Word[Mark]{{"x", X}, {"o", O}}
	openerWords = []Word[[]Mark]{{"x", []Mark{X}}, {"o", []Mark{O}}, {"alternate", []Mark{X, O}}}
	colorWords  = []Word[ColorMode]{{"auto", colorAuto}, {"always", colorAlways}, {"never", colorNever}}
	layoutWords = []Word[bool]{{"grid", false}, {"words", true}}
)

// listLevelWords returns each level under its own name.
func listLevelWords() []Word[Level] {
	var words []Word[Level]
	for _, level := range levels {
		words = append(words, Word[Level]{level.name, level})
	}
	return words
}

// parseOptions reads the command line. An error may repeat what was typed, so it
// needs escapeControls before it is shown.
func parseOptions(args []string) (Options, error) {
	options := Options{humanMark: X, level: unbeatable, openers: []Mark{X}, seed: rand.Int64()}
	flags := defineFlags(&options)
	parseError := flags.Parse(args) // It stops at the first wrong argument.
	if options.showHelp || options.showVersion {
		return options, nil // No game follows, so nothing else needs to be right.
	}
	if err := cmp.Or(checkForMissingName(flags, args), parseError); err != nil {
		return Options{}, err
	}
	if flags.NArg() > 0 {
		return Options{}, fmt.Errorf("unexpected argument %q", flags.Arg(0))
	}
	wantsToPlay := options.vsComputer || isGiven(flags, "play-as")
	if options.watch && wantsToPlay {
		return Options{}, errors.New("--watch cannot be used with --vs-computer or --play-as")
	}
	options.vsComputer = wantsToPlay || isGiven(flags, "level")
	return options, nil
}

// defineFlags returns flags that store their values in the options. They are
// described in usage, because package flag's own help spells them with one dash.
func defineFlags(options *Options) *flag.FlagSet {
	flags := flag.NewFlagSet("tictactoe", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.BoolVar(&options.vsComputer, "vs-computer", false, "")
	flags.Func("play-as", "", acceptWord(&options.humanMark, markWords))
	flags.Func("level", "", acceptWord(&options.level, listLevelWords()))
	flags.BoolVar(&options.watch, "watch", false, "")
	flags.Func("first", "", acceptWord(&options.openers, openerWords))
	flags.Func("x-name", "", acceptName(&options.xName))
	flags.Func("o-name", "", acceptName(&options.oName))
	flags.Func("color", "", acceptWord(&options.colorMode, colorWords))
	flags.Func("board", "", acceptWord(&options.useWords, layoutWords))
	flags.Func("seed", "", acceptSeed(&options.seed))
	flags.BoolVar(&options.showHelp, "help", false, "")
	flags.BoolVar(&options.showHelp, "h", false, "")
	flags.BoolVar(&options.showVersion, "version", false, "")
	return flags
}

// checkForMissingName refuses "--x-name --watch", in which package flag would take
// --watch for the name. Other text with a dash, such as -Ace-, can be a name.
func checkForMissingName(flags *flag.FlagSet, args []string) error {
	for index := 1; index < len(args); index++ {
		previous := trimDashes(args[index-1])
		next, _, _ := strings.Cut(trimDashes(args[index]), "=")
		if (previous == "x-name" || previous == "o-name") && flags.Lookup(next) != nil {
			return fmt.Errorf("missing value for --%s", previous)
		}
	}
	return nil
}

// trimDashes returns what follows a flag's one or two dashes, or "" if the
// argument starts with none.
func trimDashes(arg string) string {
	if !strings.HasPrefix(arg, "-") {
		return ""
	}
	return strings.TrimPrefix(arg[1:], "-")
}

// isGiven reports whether the flag was on the command line.
func isGiven(flags *flag.FlagSet, name string) bool {
	found := false
	flags.Visit(func(given *flag.Flag) { found = found || given.Name == name })
	return found
}

// acceptSeed returns a setter that takes a decimal number. Package flag's own
// would read 010 as 8.
func acceptSeed(target *int64) func(string) error {
	return func(text string) error {
		seed, err := strconv.ParseInt(text, 10, 64)
		if err != nil {
			return errors.New("use a whole number that fits in 64 bits, such as 42")
		}
		*target = seed
		return nil
	}
}

// acceptWord returns a setter that takes one of the words, in any letter case.
func acceptWord[Value any](target *Value, words []Word[Value]) func(string) error {
	return func(text string) error {
		var spellings []string
		for _, word := range words {
			if strings.EqualFold(text, word.text) {
				*target = word.value
				return nil
			}
			spellings = append(spellings, word.text)
		}
		return fmt.Errorf("use one of %s", strings.Join(spellings, ", "))
	}
}

// acceptName returns a setter that takes any name fit to show exactly as given.
func acceptName(target *string) func(string) error {
	const maxNameLength = 30
	return func(name string) error {
		switch {
		case !utf8.ValidString(name):
			return errors.New("a name must be UTF-8 text")
		case strings.ContainsFunc(name, isControl):
			return errors.New("a name cannot hold control characters")
		case !strings.ContainsFunc(name, isVisible):
			return errors.New("a name cannot be blank")
		case utf8.RuneCountInString(name) > maxNameLength:
			return fmt.Errorf("a name can have at most %d characters", maxNameLength)
		}
		*target = name
		return nil
	}
}

// seatPlayers returns who plays each mark.
func seatPlayers(options Options) Players {
	seat := func(mark Mark, name string) Player {
		isComputer := options.watch || (options.vsComputer && mark != options.humanMark)
		return Player{mark: mark, name: name, isComputer: isComputer}
	}
	return Players{X: seat(X, options.xName), O: seat(O, options.oName)}
}

// formatVersion returns the version line. A build may carry no version.
func formatVersion(build *debug.BuildInfo, isKnown bool) string {
	version := "(devel)"
	if isKnown && build.Main.Version != "" {
		version = build.Main.Version
	}
	return fmt.Sprintf("tictactoe %s, built with %s", version, runtime.Version())
}

// escapeControls makes typed text harmless to show. Control characters and broken
// bytes are spelled out as in Go source, and the rest is unchanged.
func escapeControls(text string) string {
	characters := strings.Split(text, "")
	for index, character := range characters {
		if !utf8.ValidString(character) || strings.ContainsFunc(character, isControl) {
			characters[index] = strings.Trim(strconv.Quote(character), `"`)
		}
	}
	return strings.Join(characters, "")
}

// isControl reports whether the character could command a terminal, break a line
// or reorder it. The invisible joiners that Persian and emoji need are allowed.
func isControl(character rune) bool {
	return unicode.In(character, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control)
}

// isVisible reports whether the character leaves ink of its own. It lists those
// that do not, so that letters newer than Go's tables count as visible.
func isVisible(character rune) bool {
	return !unicode.In(character, unicode.Space, unicode.Cf, unicode.Mark, unicode.Other_Default_Ignorable_Code_Point)
}
