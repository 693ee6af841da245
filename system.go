package main

import (
	"io"
	"os"
	"time"
)

// A System is the program's arguments, streams, environment and clock. Tests fill
// one with buffers and so run the real program. Two inputs come in elsewhere:
// enableEscapes looks for an empty TERM, and parseOptions draws the default seed.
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
