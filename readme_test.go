package main

import (
	"io"
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/iotest"
)

// readReadme returns the README with LF line ends, however it was checked out.
func readReadme(t *testing.T) string {
	t.Helper()
	readme, err := os.ReadFile("README.md")
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(readme), "\r\n", "\n")
}

func TestReadmeExamplesAreWhatTheGamePrints(t *testing.T) {
	// Each byte is copied to the screen as it is read, as a terminal echoes keys.
	var screen strings.Builder
	keyboard := iotest.OneByteReader(strings.NewReader(typeLines("1 2 4 review n")))
	runOnStreams(io.TeeReader(keyboard, &screen), &screen, "--vs-computer")

	examples := regexp.MustCompile("(?s)```text\n(.*?)```").FindAllStringSubmatch(readReadme(t), -1)
	if len(examples) == 0 {
		t.Fatal("the README has no example")
	}
	for _, example := range examples {
		expectCount(t, screen.String(), example[1], 1)
	}
}

func TestReadmeDescribesEveryFlagAndCommandOnce(t *testing.T) {
	readme := readReadme(t)
	for _, name := range listFlags() {
		expectCount(t, readme, "`"+name, 1)
	}
	for _, command := range commandWords {
		expectCount(t, readme, "`"+command+"`", 1)
	}
}
