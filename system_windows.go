package main

import (
	"errors"
	"os"
	"syscall"
)

// isTerminal reports whether the file is a console. Only a console has a mode.
func isTerminal(file *os.File) bool {
	var mode uint32
	return syscall.GetConsoleMode(syscall.Handle(file.Fd()), &mode) == nil
}

// enableEscapes asks the console to obey escape sequences, and reports whether
// it agreed. An old console refuses, and would print them as text. The mode
// is left on at exit.
func enableEscapes(file *os.File) bool {
	const processedOutput, virtualTerminalProcessing = 1, 4 // The second needs the first.
	var mode uint32
	if syscall.GetConsoleMode(syscall.Handle(file.Fd()), &mode) != nil {
		return false
	}
	setConsoleMode := syscall.NewLazyDLL("kernel32.dll").NewProc("SetConsoleMode")
	result, _, _ := setConsoleMode.Call(file.Fd(), uintptr(mode|processedOutput|virtualTerminalProcessing))
	return result != 0
}

// isClosedPipe reports whether a write failed because its reader has gone.
func isClosedPipe(err error) bool {
	const pipeBeingClosed, pipeNotConnected syscall.Errno = 232, 233
	return errors.Is(err, syscall.ERROR_BROKEN_PIPE) || errors.Is(err, pipeBeingClosed) || errors.Is(err, pipeNotConnected)
}
