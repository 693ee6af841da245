package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// parseBoard reads a board written row by row, such as "XX. OO. ...".
func parseBoard(picture string) Board {
	var board Board
	for _, letter := range strings.ReplaceAll(picture, " ", "") {
		board = append(board, map[rune]Mark{'.': NoMark, 'X': X, 'O': O}[letter])
	}
	return board
}

// spellCells writes cells as the numbers that players see, such as "159".
func spellCells(cells []Cell) string {
	var numbers strings.Builder
	for _, cell := range cells {
		fmt.Fprint(&numbers, cell)
	}
	return numbers.String()
}

func TestNewBoardHasNineFreeCells(t *testing.T) {
	board := newBoard()
	if free := spellCells(board.findCells(NoMark)); len(board) != 9 || free != "123456789" {
		t.Errorf("the board has %d cells, and %q are free", len(board), free)
	}
}

func TestPlacingAMarkLeavesTheOriginalBoardAlone(t *testing.T) {
	before := parseBoard("X.. ... ...")
	after := before.place(4, O)
	if !slices.Equal(before, parseBoard("X.. ... ...")) {
		t.Errorf("the original became %v", before)
	}
	if !slices.Equal(after, parseBoard("X.. .O. ...")) {
		t.Errorf("the copy is %v", after)
	}
}

func TestBoardFindsTheCellsOfEachMark(t *testing.T) {
	board := parseBoard("XO. .X. ..O")
	for mark, want := range map[Mark]string{X: "15", O: "29", NoMark: "34678"} {
		if got := spellCells(board.findCells(mark)); got != want {
			t.Errorf("%v has %s, want %s", mark, got, want)
		}
	}
}

func TestPlayersCountCellsFromOne(t *testing.T) {
	for index, number := range strings.Fields("1 2 3 4 5 6 7 8 9") {
		cell, ok := parseCell(number)
		if !ok || cell != Cell(index) || cell.String() != number {
			t.Errorf("parseCell(%q) = index %d, shown as %v, ok %t", number, cell, cell, ok)
		}
	}
}
