package main

import (
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// findSlowestPosition times the unbeatable level in every position. It keeps
// each one's best of a few tries, so that a pause elsewhere does not count.
func findSlowestPosition() Position {
	var slowest Position
	var longest time.Duration
	visitPositions(func(position Position) {
		fastest := time.Hour
		for range 5 {
			start := time.Now()
			follow(unbeatable)(position)
			fastest = min(fastest, time.Since(start))
		}
		if fastest > longest {
			slowest, longest = position, fastest
		}
	})
	return slowest
}

func BenchmarkSlowestDecision(b *testing.B) {
	position, random := findSlowestPosition(), rand.New(rand.NewPCG(1, 0))
	b.ResetTimer()
	for range b.N {
		unbeatable.decide(position.cells[:], position.turn).pickAtRandom(random)
	}
}

func BenchmarkWatchedGame(b *testing.B) {
	for range b.N {
		runOnStreams(strings.NewReader(""), io.Discard, "--watch", "--seed", "1")
	}
}

// buildProgram compiles a package or a file and returns the executable's path.
func buildProgram(b *testing.B, source string) string {
	b.Helper()
	program := filepath.Join(b.TempDir(), "program.exe")
	if output, err := exec.Command("go", "build", "-o", program, source).CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, output)
	}
	return program
}

// timeProcess runs a program on the null device and returns how long it took.
func timeProcess(b *testing.B, program string, args ...string) time.Duration {
	b.Helper()
	start := time.Now()
	if err := exec.Command(program, args...).Run(); err != nil {
		b.Fatal(err)
	}
	return time.Since(start)
}

// The two programs take turns, so that a busy machine slows both alike.
func BenchmarkWatchedProcessAgainstOneLineProgram(b *testing.B) {
	const oneLineSource = `package main; import "fmt"; func main() { fmt.Println("Hello") }`
	sourceFile := filepath.Join(b.TempDir(), "main.go")
	if err := os.WriteFile(sourceFile, []byte(oneLineSource), 0o600); err != nil {
		b.Fatal(err)
	}
	game, oneLine := buildProgram(b, "."), buildProgram(b, sourceFile)

	var gameTime, oneLineTime time.Duration
	b.ResetTimer()
	for range b.N {
		gameTime += timeProcess(b, game, "--watch")
		oneLineTime += timeProcess(b, oneLine)
	}
	b.ReportMetric(float64(gameTime)/float64(b.N), "ns/op")
	b.ReportMetric(float64(gameTime)/float64(oneLineTime), "times-one-line")
}
