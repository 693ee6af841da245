//go:build !windows

package main

import (
	"errors"
	"os"
	"syscall"
)

// isTerminal reports whether the file is a character device, as terminals are,
// other than the null device.
func isTerminal(file *os.File) bool {
	info, err := file.Stat()
	if err != nil || info.Mode()&os.ModeCharDevice == 0 {
		return false
	}
	nullInfo, err := os.Stat(os.DevNull)
	return err != nil || !os.SameFile(info, nullInfo)
}

// enableEscapes reports whether the terminal obeys escape sequences. There is
// nothing to turn on here: a terminal that obeys them names itself in TERM.
func enableEscapes(*os.File) bool {
	return os.Getenv("TERM") != ""
}

// isClosedPipe reports whether a write failed because its reader has gone.
func isClosedPipe(err error) bool {
	return errors.Is(err, syscall.EPIPE)
}
