package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"strconv"
	"strings"
)

// Options is what the command line asked for.
type Options struct {
	vsComputer bool
	seed       int64
}

// parseOptions reads the command line. An error names the argument at fault.
func parseOptions(args []string) (Options, error) {
	options := Options{seed: rand.Int64()}
	flags := defineFlags(&options)
	if err := flags.Parse(args); err != nil {
		return Options{}, rewordFlagError(err)
	}
	if flags.NArg() > 0 {
		return Options{}, fmt.Errorf("unexpected argument %q", flags.Arg(0))
	}
	return options, nil
}

// defineFlags returns flags that store their values in the options.
func defineFlags(options *Options) *flag.FlagSet {
	flags := flag.NewFlagSet("tictactoe", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.BoolVar(&options.vsComputer, "vs-computer", false, "")
	flags.Func("seed", "", acceptSeed(&options.seed))
	return flags
}

// rewordFlagError spells the flag in an error from package flag with two dashes.
func rewordFlagError(err error) error {
	return errors.New(strings.NewReplacer(
		"flag provided but not defined: -", "unknown flag --",
		"flag needs an argument: -", "missing value for --",
		`" for flag -`, `" for --`,
		`" for -`, `" for --`,
	).Replace(err.Error()))
}

// acceptSeed returns a setter that takes a decimal number. Package flag's own
// numbers would read 010 as 8.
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
