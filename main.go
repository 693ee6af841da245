// Tictactoe plays tic-tac-toe in a terminal, between two people or against a
// computer that cannot be beaten and explains its moves:
//
//	tictactoe
//	tictactoe --vs-computer
//
// Type a cell's number to play it, or help for the commands. Run it with --help
// for the flags.
package main

import (
	"cmp"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"
	"time"
)

// An ExitStatus tells the shell how the program ended.
type ExitStatus int

const (
	exitOK      ExitStatus = 0
	exitFailure ExitStatus = 1 // a read or a write failed
	exitMisuse  ExitStatus = 2 // the command line was wrong
)

// A System is everything that the program takes from outside. Tests fill one
// with buffers and so run the real program.
type System struct {
	args   []string
	stdin  io.Reader
	stdout io.Writer
	stderr io.Writer
	getenv func(name string) string
	sleep  func(time.Duration)

	isTerminal    bool        // stdout is a terminal
	enableEscapes func() bool // reports whether that terminal now obeys escape sequences
}

func main() {
	// Without this, writing to a closed pipe would kill the process by a
	// signal, instead of letting it exit with exitFailure.
	signal.Ignore(syscall.SIGPIPE)

	os.Exit(int(run(newSystem())))
}

// newSystem returns the real arguments, streams, environment and clock.
func newSystem() System {
	return System{
		args:          os.Args[1:],
		stdin:         os.Stdin,
		stdout:        os.Stdout,
		stderr:        os.Stderr,
		getenv:        os.Getenv,
		sleep:         time.Sleep,
		isTerminal:    isTerminal(os.Stdout),
		enableEscapes: func() bool { return enableEscapes(os.Stdout) },
	}
}

// run is the whole program, short of exiting.
func run(system System) ExitStatus {
	options, err := parseOptions(system.args)
	if err != nil {
		fmt.Fprintf(system.stderr, "tictactoe: %s\nRun with --help to see the flags.\n", escapeControls(err.Error()))
		return exitMisuse
	}
	console := newConsole(system.stdin, system.stdout)
	switch {
	case options.showHelp:
		console.say(usage)
	case options.showVersion:
		console.say(formatVersion(debug.ReadBuildInfo()))
	default:
		err = newMatch(options, console, system).play()
	}
	return reportFailure(cmp.Or(err, console.flush()), system.stderr)
}

// reportFailure says what went wrong, if anything did, and returns the status. A
// closed pipe needs no words: its reader, such as head, has all that it wants.
func reportFailure(err error, stderr io.Writer) ExitStatus {
	if err == nil {
		return exitOK
	}
	if !isClosedPipe(err) {
		fmt.Fprintf(stderr, "tictactoe: %v\n", err)
	}
	return exitFailure
}

// newMatch returns the match that the options ask for.
func newMatch(options Options, console Console, system System) *Match {
	match := &Match{
		console: console,
		display: Display{layout: options.layout, useColor: prepareColor(options.colorMode, system)},
		players: seatPlayers(options),
		openers: options.openers,
		level:   options.level,
		random:  rand.New(rand.NewPCG(uint64(options.seed), 0)),
	}
	if system.isTerminal {
		match.sleep = system.sleep
	}
	return match
}

// prepareColor reports whether to use colour, and readies the terminal if so.
func prepareColor(mode ColorMode, system System) bool {
	switch mode {
	case colorNever:
		return false
	case colorAlways:
		system.enableEscapes() // The user has overruled its answer.
		return true
	default:
		isWelcome := system.getenv("NO_COLOR") == "" && system.getenv("TERM") != "dumb"
		return system.isTerminal && isWelcome && system.enableEscapes()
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
