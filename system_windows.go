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
// it agreed. An old console refuses, and would print them as text.
func enableEscapes(file *os.File) bool {
	const enableVirtualTerminalProcessing = 4
	var mode uint32
	if syscall.GetConsoleMode(syscall.Handle(file.Fd()), &mode) != nil {
		return false
	}
	setConsoleMode := syscall.NewLazyDLL("kernel32.dll").NewProc("SetConsoleMode")
	result, _, _ := setConsoleMode.Call(file.Fd(), uintptr(mode|enableVirtualTerminalProcessing))
	return result != 0
}

// isClosedPipe reports whether a write failed because its reader has gone.
func isClosedPipe(err error) bool {
	const errorNoData = syscall.Errno(232) // The pipe is being closed.
	return errors.Is(err, syscall.ERROR_BROKEN_PIPE) || errors.Is(err, errorNoData)
}
