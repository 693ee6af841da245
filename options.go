package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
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

const maxNameLength = 30

// Options is what the command line asked for.
type Options struct {
	vsComputer            bool
	watch                 bool // the computer plays both marks
	humanMark             Mark // against the computer
	level                 Level
	openers               []Mark // take turns to open, game after game
	xName, oName          string
	colorMode             ColorMode
	layout                Layout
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
	layoutWords = []Word[Layout]{{"grid", gridLayout}, {"words", wordsLayout}}
)

// listLevelWords returns each level under its own name.
func listLevelWords() []Word[Level] {
	var words []Word[Level]
	for _, level := range levels {
		words = append(words, Word[Level]{level.name, level})
	}
	return words
}

// A Flag is one option of the command line.
type Flag struct {
	set      func(value string) error
	isSwitch bool // it needs no value
	isGiven  bool
}

// Flags holds the flags by name. They are spelled as for Go's package flag, which
// is not used: it lets the next flag stand in for a missing value, and its errors
// cannot be reworded without touching the typed text inside them.
type Flags map[string]*Flag

// parseOptions reads the command line. An error holds the argument at fault,
// just as it was typed.
func parseOptions(args []string) (Options, error) {
	options := Options{humanMark: X, level: unbeatable, openers: []Mark{X}, seed: rand.Int64()}
	flags := defineFlags(&options)
	if err := flags.parse(args); err != nil {
		return Options{}, err
	}
	wantsToPlay := options.vsComputer || flags["play-as"].isGiven
	if options.watch && wantsToPlay {
		return Options{}, errors.New("--watch cannot be used with --vs-computer or --play-as")
	}
	options.vsComputer = wantsToPlay || flags["level"].isGiven
	return options, nil
}

// defineFlags returns flags that store their values in the options.
func defineFlags(options *Options) Flags {
	return Flags{
		"vs-computer": newSwitch(&options.vsComputer),
		"play-as":     {set: acceptWord(&options.humanMark, markWords)},
		"level":       {set: acceptWord(&options.level, listLevelWords())},
		"watch":       newSwitch(&options.watch),
		"first":       {set: acceptWord(&options.openers, openerWords)},
		"x-name":      {set: acceptName(&options.xName)},
		"o-name":      {set: acceptName(&options.oName)},
		"color":       {set: acceptWord(&options.colorMode, colorWords)},
		"board":       {set: acceptWord(&options.layout, layoutWords)},
		"seed":        {set: acceptSeed(&options.seed)},
		"help":        newSwitch(&options.showHelp),
		"h":           newSwitch(&options.showHelp),
		"version":     newSwitch(&options.showVersion),
	}
}

// parse sets each flag in the arguments. Only a "--" may follow them.
func (flags Flags) parse(args []string) (err error) {
	for len(args) > 0 && isFlagLike(args[0]) {
		if args, err = flags.parseFlag(args[0], args[1:]); err != nil {
			return err
		}
	}
	if len(args) > 0 && args[0] == "--" {
		args = args[1:]
	}
	if len(args) > 0 {
		return fmt.Errorf(`unexpected argument "%s"`, args[0])
	}
	return nil
}

// parseFlag sets one flag. Its value follows an equals sign or is the first of
// the later arguments. It returns those that are left.
func (flags Flags) parseFlag(arg string, later []string) (left []string, err error) {
	name, value, hasValue := splitFlag(arg)
	switch {
	case name == "" || name[0] == '-':
		return nil, fmt.Errorf("bad flag syntax: %s", arg)
	case flags[name] == nil:
		return nil, fmt.Errorf("unknown flag %s", arg)
	case hasValue:
		return later, flags.set(name, value)
	case flags[name].isSwitch:
		return later, flags.set(name, "true")
	case len(later) == 0 || flags.isDefined(later[0]):
		return nil, fmt.Errorf("missing value for --%s", name)
	default:
		return later[1:], flags.set(name, later[0])
	}
}

// set gives the named flag its value.
func (flags Flags) set(name, value string) error {
	flag := flags[name]
	flag.isGiven = true
	switch err := flag.set(value); {
	case err == nil:
		return nil
	case flag.isSwitch:
		return fmt.Errorf(`invalid boolean value "%s" for --%s: %w`, value, name, err)
	default:
		return fmt.Errorf(`invalid value "%s" for --%s: %w`, value, name, err)
	}
}

// isDefined reports whether the argument is one of the flags. Other text with a
// dash, such as -7, can be a value.
func (flags Flags) isDefined(arg string) bool {
	name, _, _ := splitFlag(arg)
	return isFlagLike(arg) && flags[name] != nil
}

// isFlagLike reports whether the argument is meant as a flag.
func isFlagLike(arg string) bool {
	return strings.HasPrefix(arg, "-") && arg != "-" && arg != "--"
}

// splitFlag takes apart "--name=value". One dash will do, and so will no value.
func splitFlag(arg string) (name, value string, hasValue bool) {
	return strings.Cut(strings.TrimPrefix(strings.TrimPrefix(arg, "-"), "-"), "=")
}

// newSwitch returns a flag that is on when given, unless its value is false.
func newSwitch(target *bool) *Flag {
	return &Flag{isSwitch: true, set: func(text string) error {
		isOn, err := strconv.ParseBool(text)
		if err != nil {
			return errors.New("leave the value out, or use true or false")
		}
		*target = isOn
		return nil
	}}
}

// acceptSeed returns a setter that takes a decimal number, so 010 is ten.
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
