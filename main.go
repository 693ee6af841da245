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
	screen Screen
}

func main() {
	// Without this, writing to a closed pipe would kill the process silently
	// instead of failing like any other write.
	signal.Ignore(syscall.SIGPIPE)

	os.Exit(int(run(newSystem())))
}

// newSystem returns the real arguments, streams and screen.
func newSystem() System {
	return System{
		args:   os.Args[1:],
		stdin:  os.Stdin,
		stdout: os.Stdout,
		stderr: os.Stderr,
		screen: Screen{isTerminal: isTerminal(os.Stdout), systemName: runtime.GOOS, getenv: os.Getenv},
	}
}

// isTerminal reports whether the file is a character device, as terminals are.
// So is the null device, but nobody sees what goes there.
func isTerminal(file *os.File) bool {
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// run is the whole program, short of exiting.
func run(system System) ExitStatus {
	options, err := parseOptions(system.args)
	if err != nil {
		fmt.Fprintf(system.stderr, "tictactoe: %v\nRun with --help to see the flags.\n", err)
		return exitMisuse
	}
	console := newConsole(system.stdin, system.stdout)
	switch {
	case options.showHelp:
		console.say(usage)
	case options.showVersion:
		console.say(formatVersion(debug.ReadBuildInfo()))
	default:
		err = newMatch(options, console, system.screen).play()
	}
	if err = cmp.Or(err, console.flush()); err != nil {
		fmt.Fprintf(system.stderr, "tictactoe: %v\n", err)
		return exitFailure
	}
	return exitOK
}

// newMatch returns the match that the options ask for.
func newMatch(options Options, console Console, screen Screen) *Match {
	return &Match{
		console: console,
		display: Display{layout: options.layout, useColor: screen.wantsColor(options.colorMode)},
		players: seatPlayers(options),
		openers: options.openers,
		level:   options.level,
		random:  rand.New(rand.NewPCG(uint64(options.seed), 0)),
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

// A Screen is what is known of the place where output goes.
type Screen struct {
	isTerminal bool
	systemName string
	getenv     func(name string) string
}

// wantsColor reports whether output to the screen should be coloured.
func (screen Screen) wantsColor(mode ColorMode) bool {
	if mode != colorAuto {
		return mode == colorAlways
	}
	return screen.isTerminal && screen.getenv("NO_COLOR") == "" && screen.understandsEscapes()
}

// understandsEscapes reports whether the terminal obeys escape sequences. An old
// Windows console prints them instead, so Windows must show signs of a newer one.
func (screen Screen) understandsEscapes() bool {
	if screen.getenv("TERM") == "dumb" {
		return false
	}
	return screen.systemName != "windows" ||
		screen.getenv("WT_SESSION") != "" || // Windows Terminal
		screen.getenv("TERM_PROGRAM") != "" || // editors' terminals
		screen.getenv("TERM") != "" || // Git Bash and SSH
		screen.getenv("ConEmuANSI") == "ON" ||
		screen.getenv("ANSICON") != ""
}
