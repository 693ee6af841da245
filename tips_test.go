package main

import (
	"slices"
	"strings"
	"testing"
)

// buildTipFollower returns a player who follows the first of these tips that has a cell.
func buildTipFollower(known []Tip) Level {
	var follower Level
	for _, tip := range known {
		follower.rules = append(follower.rules, tip.rule)
	}
	return follower
}

func TestTipsNeverLoseButNeedTheFourthAndFifth(t *testing.T) {
	expectNoLoss(t, buildTipFollower(tips))
	for _, number := range []int{4, 5} {
		if findLoss(buildTipFollower(slices.Concat(tips[:number-1], tips[number:])), O, newBoard(), X) == nil {
			t.Errorf("tip %d is not needed", number)
		}
	}
}

// judgeTip returns the cells of the first tip that has any, by the judge's own reading
// of the tips. It returns that tip's text too, unless one of the cells is a mistake.
func judgeTip(judge Judge, position Position) (text string, cells []Cell) {
	keep := func(cells []Cell, numbers string) []Cell {
		return slices.DeleteFunc(cells, func(cell Cell) bool { return !strings.Contains(numbers, cell.String()) })
	}
	opposed, edgeNumbers := skipTurn(position), ""
	holds := func(number string) bool { return position.cells[readCell(number)] == opposed.turn }
	if holds("1") && holds("9") || holds("3") && holds("7") {
		edgeNumbers = "2468"
	}
	for index, cells := range [][]Cell{
		listWins(position), listWins(opposed), keep(position.listMoves(), "5"), keep(position.listMoves(), edgeNumbers),
		keep(listForks(opposed), "1379"), keep(position.listMoves(), "1379"),
	} {
		if slices.ContainsFunc(cells, func(cell Cell) bool { return newClaim(judge, position, cell, false).isMistake() }) {
			return "", cells
		}
		if len(cells) > 0 {
			return tips[index].text, cells
		}
	}
	return "", position.listMoves()
}

// A tip is shown for a mistake, and only if none of its own cells is one. So it
// neither leads to a mistake nor describes the move that was played.
func TestEveryPositionGetsTheFirstTipWithACellUnlessThatCouldBeAMistake(t *testing.T) {
	judge, follower := Judge{}, follow(buildTipFollower(tips))
	visitPositions(func(position Position) {
		text, cells := judgeTip(judge, position)
		tip, isSound := findTip(position.cells[:], position.turn)
		if !slices.Equal(follower(position), cells) || isSound != (text != "") || isSound && tip.text != text {
			t.Fatalf("%v: tip %q for %v, sound: %t; want %q for %v", position, tip.text, follower(position), isSound, text, cells)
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

// The tip is one that the loser did not follow, so whoever keeps each tip, in order,
// can lose only six times. Games that O opens are these with the marks swapped.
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
