package main

import (
	"slices"
	"strings"
	"testing"
)

func TestFollowingTheTipsMakesNoMistakeAndNeverLoses(t *testing.T) {
	if canErr, canLose := (Reading{}).findFaults(); canErr || canLose {
		t.Errorf("can make a mistake: %t; can lose: %t", canErr, canLose)
	}
}

func TestOverlookingAnyTipAllowsAMistakeAndAnyButTheForkALoss(t *testing.T) {
	for number := 1; number <= len(tips); number++ {
		canErr, canLose := Reading{overlookedTip: number}.findFaults()
		if !canErr {
			t.Errorf("overlooking tip %d allows no mistake", number)
		}
		if number == forkTip && canLose {
			t.Error("overlooking the fork tip allows a loss")
		}
		if number != forkTip && !canLose {
			t.Errorf("overlooking tip %d allows no loss", number)
		}
	}
}

// Each bit of the mix is one misreading, so every mix of them is tried.
func TestMisreadingTheTipsNeverLoses(t *testing.T) {
	for mix := range 8 {
		overlooksForks, pairsAnyCorners, touchesDiagonally := mix&1 != 0, mix&2 != 0, mix&4 != 0
		reading := Reading{pairsAnyCorners: pairsAnyCorners, touchesDiagonally: touchesDiagonally}
		if overlooksForks {
			reading.overlookedTip = forkTip
		}
		if _, canLose := reading.findFaults(); canLose {
			t.Errorf("%+v can lose", reading)
		}
	}
}

// A Reading is how the judge understands the tips. The game's must equal the zero value.
type Reading struct {
	overlookedTip                      int // its number, or 0 for none
	pairsAnyCorners, touchesDiagonally bool
}

const forkTip = 3

// findFaults follows the tips with either mark, first and second, against every move.
func (reading Reading) findFaults() (canErr, canLose bool) {
	judge := Judge{}
	followTips := func(position Position) []Cell {
		_, cells := reading.findTip(position)
		canErr = canErr || hasMistake(judge, position, cells)
		return cells
	}
	for mark, opponent := range map[Mark]Mark{X: O, O: X} {
		pairing := Pairing{mark: followTips, opponent: Position.listMoves}
		for _, opener := range []Mark{X, O} {
			canLose = pairing.computeWinChance(opponent, opener).Sign() > 0 || canLose // It plays every game.
		}
	}
	return canErr, canLose
}

// findTip returns the first tip that fits and its cells, or else every free cell.
func (reading Reading) findTip(position Position) (string, []Cell) {
	for index, cells := range reading.listTipCells(position) {
		if len(cells) > 0 && index+1 != reading.overlookedTip {
			return tips[index].text, cells
		}
	}
	return "", position.listMoves()
}

// listTipCells returns the cells of each tip in turn.
func (reading Reading) listTipCells(position Position) [][]Cell {
	opposed, edgeNumbers, cornerNumbers := skipTurn(position), "", ""
	holds := func(number string) bool { return position.cells[readCell(number)] == opposed.turn }
	listFree := func(numbers string) []Cell {
		return slices.DeleteFunc(position.listMoves(), func(cell Cell) bool { return !strings.Contains(numbers, cell.String()) })
	}
	holdsAdjacentCorners := (holds("1") || holds("9")) && (holds("3") || holds("7"))
	if holds("1") && holds("9") || holds("3") && holds("7") || reading.pairsAnyCorners && holdsAdjacentCorners {
		edgeNumbers = "2468"
	}
	for number, touchedCorners := range map[string]string{"2": "13", "4": "17", "5": "1379", "6": "39", "8": "79"} {
		if holds(number) && (number != "5" || reading.touchesDiagonally) {
			cornerNumbers += touchedCorners
		}
	}
	if len(listFree(cornerNumbers)) == 0 {
		cornerNumbers = "1379"
	}
	return [][]Cell{listWins(position), listWins(opposed), listForks(position), listFree("5"), listFree(edgeNumbers), listFree(cornerNumbers)}
}

// hasMistake reports whether any of the cells gives up a win or a tie.
func hasMistake(judge Judge, position Position, cells []Cell) bool {
	return slices.ContainsFunc(cells, func(cell Cell) bool { return newClaim(judge, position, cell, false).isMistake() })
}

// A tip is shown for a mistake, and only if none of its own cells is one. So it
// neither leads to a mistake nor describes the move that was played.
func TestEveryPositionGetsTheFirstTipThatFitsUnlessThatCouldBeAMistake(t *testing.T) {
	judge := Judge{}
	visitPositions(func(position Position) {
		text, cells := Reading{}.findTip(position)
		tip, isSound := findTip(position.cells[:], position.turn)
		if tip.text != text || isSound != (text != "" && !hasMistake(judge, position, cells)) ||
			text != "" && !slices.Equal(tip.findCells(position.cells[:], position.turn), cells) {
			t.Fatalf("%v: tip %q, sound: %t; want %q for %v", position, tip.text, isSound, text, cells)
		}
	})
}

// listLosses returns every way in which a game can go on until the unbeatable computer wins.
func listLosses(computer Mark, position Position, moves []Move) (losses [][]Move) {
	switch {
	case position.findWinner() == computer:
		return [][]Move{slices.Clone(moves)}
	case !position.hasMoveDue():
		return nil
	}
	cells := position.listMoves()
	if position.turn == computer {
		cells = follow(unbeatable)(position)
	}
	for _, cell := range cells {
		losses = append(losses, listLosses(computer, position.play(cell), append(moves, position.toMove(cell)))...)
	}
	return losses
}

// Games that O opens are these with the marks swapped.
func TestEveryLossToUnbeatableGetsATipAndFitsTheScreen(t *testing.T) {
	t.Parallel()
	count := 0
	for _, computer := range []Mark{X, O} {
		for _, moves := range listLosses(computer, Position{turn: X}, nil) {
			count++
			text := formatReview(Game{X, moves}, Players{computer: {isComputer: true}}, drawPlainGrid)
			if strings.Count(text, "\nTip: ") != 1 || !fitsScreen(rematchPrompt+"review\n\n"+text+"\n\n"+rematchPrompt) {
				t.Fatalf("the review lacks its one tip, or does not fit 80 by 24:\n%s", text)
			}
		}
	}
	if count != 1952 {
		t.Errorf("there are %d losses, want 1,952", count)
	}
}
