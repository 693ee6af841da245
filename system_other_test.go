//go:build !windows

package main

import (
	"os"
	"testing"
)

// openTerminal returns a real terminal, where the system has one to lend.
func openTerminal(t *testing.T) *os.File {
	t.Helper()
	terminal, err := os.OpenFile("/dev/ptmx", os.O_RDWR, 0)
	if err != nil {
		t.Skipf("no terminal to test with: %v", err)
	}
	t.Cleanup(func() { terminal.Close() })
	return terminal
}

// newSystemOn returns the real system as it would be on these streams.
func newSystemOn(stdin, stdout *os.File) System {
	realStdin, realStdout := os.Stdin, os.Stdout
	defer func() { os.Stdin, os.Stdout = realStdin, realStdout }()
	os.Stdin, os.Stdout = stdin, stdout
	return newSystem()
}

func TestRealOutputAndEnvironmentDecideTheColour(t *testing.T) {
	terminal := openTerminal(t)
	_, pipe := openPipe(t)
	tests := []struct {
		name          string
		stdin, stdout *os.File
		term, noColor string
		want          bool
	}{
		{"output to a terminal", pipe, terminal, "xterm", "", true},
		{"output to a pipe", terminal, pipe, "xterm", "", false},
		{"NO_COLOR", terminal, terminal, "xterm", "1", false},
		{"empty TERM", terminal, terminal, "", "", false},
	}
	for _, test := range tests {
		t.Setenv("TERM", test.term)
		t.Setenv("NO_COLOR", test.noColor)
		if got := prepareColor(colorAuto, newSystemOn(test.stdin, test.stdout)); got != test.want {
			t.Errorf("%s: colour is %t, want %t", test.name, got, test.want)
		}
	}
}
