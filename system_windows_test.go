package main

import (
	"os"
	"syscall"
	"testing"
)

func TestEveryErrorOfAClosedPipeIsKnown(t *testing.T) {
	const diskFull = 112
	for number, want := range map[syscall.Errno]bool{109: true, 232: true, 233: true, diskFull: false} {
		if got := isClosedPipe(&os.PathError{Op: "write", Err: number}); got != want {
			t.Errorf("error %d is a closed pipe: %t, want %t", number, got, want)
		}
	}
}

func TestConsoleGetsBothModesThatColourNeeds(t *testing.T) {
	console, err := os.OpenFile("CONOUT$", os.O_RDWR, 0)
	if err != nil {
		t.Skipf("no console to test with: %v", err)
	}
	defer console.Close()
	handle, setMode := syscall.Handle(console.Fd()), syscall.NewLazyDLL("kernel32.dll").NewProc("SetConsoleMode")
	var before, after uint32
	syscall.GetConsoleMode(handle, &before)
	defer setMode.Call(console.Fd(), uintptr(before))

	setMode.Call(console.Fd(), 0)
	if !enableEscapes(console) {
		t.Skip("this console is too old for escape sequences")
	}
	if err := syscall.GetConsoleMode(handle, &after); err != nil || after != 1|4 {
		t.Errorf("the mode is %d, error %v", after, err)
	}
}
