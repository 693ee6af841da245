package main

import (
	"strings"
	"testing"
)

func TestComputerAnnouncesItsMovesAndItsWin(t *testing.T) {
	output := play(t, typeLines("1 2 4"), "--vs-computer")
	expectInOrder(t, output,
		promptX, "\nComputer (O) plays 5", " 4 | O | 6\n",
		promptX, "\nComputer (O) plays 3",
		promptX, "\nComputer (O) plays 7", "Tic Tac Toe, 3 in a row!\nComputer (O) wins!\n")
	expectCount(t, output, promptO, 0)
}

func TestScoreAddsUpOverRematches(t *testing.T) {
	output := play(t, typeLines(xWinsMoves+"y "+tieMoves+"y "+xWinsMoves+"y "+oWinsMoves+"n"))
	expectInOrder(t, output,
		"Player X wins!\nScore: X 1, O 0, ties 0\n"+rematchPrompt,
		"It's a tie!\nScore: X 1, O 0, ties 1\n"+rematchPrompt,
		"Score: X 2, O 0, ties 1\n",
		"Score: X 2, O 1, ties 1\n")
}

func TestFirstDecidesWhoOpensEachGame(t *testing.T) {
	for first, prompts := range map[string][]string{
		"x":         {promptX, promptX, promptX},
		"o":         {promptO, promptO, promptO},
		"Alternate": {promptX, promptO, promptX},
	} {
		output := play(t, typeLines(tieMoves+"y "+xWinsMoves+"y"), "--first", first)
		opening := emptyGrid + "\n"
		expectInOrder(t, output, opening+prompts[0], opening+prompts[1], opening+prompts[2])
	}
}

func TestWatchedGameIsWrittenAllAtOnce(t *testing.T) {
	disk := &FullDisk{writesLeft: 1}
	if status, stderr := runOnStreams(strings.NewReader("n\n"), disk, "--watch", "--seed", "1"); status != 0 {
		t.Errorf("one write was not enough: %s", stderr)
	}
}
