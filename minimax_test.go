package main

import (
	"slices"
	"testing"
)

// Minimax is the independent judge. It borrows the game's types but none of its
// logic: it works out its own lines, wins and ties, and tries every move to the
// very end.

// A Position is a board and whose turn it is.
type Position struct {
	cells [9]Mark
	turn  Mark
}

// A Value is how a position ends under best play for whoever moves next: 0 is a
// tie, above 0 a win and below 0 a loss. The sooner, the further from 0.
type Value int

// play returns the position after a move.
func (position Position) play(cell Cell) Position {
	position.cells[cell] = position.turn
	position.turn = X + O - position.turn
	return position
}

// judgedLines is the eight lines, worked out from the grid's shape.
var judgedLines = func() [][3]Cell {
	stepFrom := func(first, step Cell) [3]Cell { return [3]Cell{first, first + step, first + 2*step} }
	lines := [][3]Cell{stepFrom(0, 4), stepFrom(2, 2)}
	for index := range Cell(3) {
		lines = append(lines, stepFrom(3*index, 1), stepFrom(index, 3))
	}
	return lines
}()

// count returns how many of the line's cells hold the mark.
func (position Position) count(line [3]Cell, mark Mark) int {
	count := 0
	for _, cell := range line {
		if position.cells[cell] == mark {
			count++
		}
	}
	return count
}

// isLost reports whether the move just made completed a line.
func (position Position) isLost() bool {
	return slices.ContainsFunc(judgedLines, func(line [3]Cell) bool {
		return position.count(line, X+O-position.turn) == 3
	})
}

// hasMoveDue reports whether nobody has won and some line still lacks a mark.
func (position Position) hasMoveDue() bool {
	return !position.isLost() && slices.ContainsFunc(judgedLines, func(line [3]Cell) bool {
		return position.count(line, X) == 0 || position.count(line, O) == 0
	})
}

// listMoves returns the free cells.
func (position Position) listMoves() []Cell {
	moves := make([]Cell, 0, 9)
	for index, mark := range position.cells {
		if mark == NoMark {
			moves = append(moves, Cell(index))
		}
	}
	return moves
}

// A Judge remembers the values that it has found.
type Judge map[Position]Value

// minimax returns the position's value: that of its best move.
func (judge Judge) minimax(position Position) Value {
	if value, isKnown := judge[position]; isKnown {
		return value
	}
	moves := position.listMoves()
	if position.isLost() {
		return Value(-1 - len(moves))
	}
	var best Value
	for index, cell := range moves {
		if value := judge.rateMove(position, cell); index == 0 || value > best {
			best = value
		}
	}
	judge[position] = best
	return best
}

// rateMove returns a move's value to its player, the opposite of what it leaves
// the opponent.
func (judge Judge) rateMove(position Position, cell Cell) Value {
	return -judge.minimax(position.play(cell))
}

// visitPositions calls visit once for each position with a move due, whichever
// mark opened.
func visitPositions(visit func(position Position)) {
	seen := map[Position]bool{}
	var walk func(position Position)
	walk = func(position Position) {
		if seen[position] || !position.hasMoveDue() {
			return
		}
		seen[position] = true
		visit(position)
		for _, cell := range position.listMoves() {
			walk(position.play(cell))
		}
	}
	walk(Position{turn: X})
	walk(Position{turn: O})
}

func TestEachOpenerHas4480PositionsWithAMoveDue(t *testing.T) {
	count := 0
	visitPositions(func(Position) { count++ })
	if count != 2*4480 {
		t.Errorf("visited %d positions", count)
	}
}

func TestJudgeValuesKnownPositions(t *testing.T) {
	tests := []struct {
		name, board string
		turn        Mark
		want        Value
	}{
		{"the game is a tie", "... ... ...", X, 0},
		{"win on the fifth move", "XX. OO. ...", X, 5},
		{"win on the seventh move", "XO. ... ...", X, 3},
		{"loss to a fork", "X.O .O. X.X", O, -3},
	}
	for _, test := range tests {
		position := Position{[9]Mark(parseBoard(test.board)), test.turn}
		if got := (Judge{}).minimax(position); got != test.want {
			t.Errorf("%s: value %d, want %d", test.name, got, test.want)
		}
	}
}
