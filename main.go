// Tictactoe plays tic-tac-toe in a terminal.
package main

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
)

// An ExitStatus tells the shell how the program ended.
type ExitStatus int

const (
	exitOK      ExitStatus = 0
	exitFailure ExitStatus = 1 // a read or a write failed
)

// A System is everything that the program takes from outside. Tests fill one
// with buffers and so run the real program.
type System struct {
	stdin  io.Reader
	stdout io.Writer
	stderr io.Writer
}

func main() {
	// Without this, writing to a closed pipe would kill the process silently
	// instead of failing like any other write.
	signal.Ignore(syscall.SIGPIPE)

	os.Exit(int(run(System{
		stdin:  os.Stdin,
		stdout: os.Stdout,
		stderr: os.Stderr,
	})))
}

// run is the whole program, short of exiting.
func run(system System) ExitStatus {
	console := makeConsole(system.stdin, system.stdout)
	match := Match{console: console}
	err := match.play()
	if err = cmp.Or(err, console.flush()); err != nil {
		fmt.Fprintf(system.stderr, "tictactoe: %v\n", err)
		return exitFailure
	}
	return exitOK
}
