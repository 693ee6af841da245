package main

import "testing"

// Minimax is the independent judge. It borrows the game's types but none of its
// logic: it spots wins its own way, and tries every move to the very end.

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

// isLost reports whether the move just made completed a line.
func (position Position) isLost() bool {
	mover := X + O - position.turn
	fills := func(first, step int) bool {
		cells := &position.cells
		return cells[first] == mover && cells[first+step] == mover && cells[first+2*step] == mover
	}
	for index := range 3 {
		if fills(3*index, 1) || fills(index, 3) {
			return true
		}
	}
	return fills(0, 4) || fills(2, 2)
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

// A Judge remembers the values that it has found. A nil Judge remembers nothing.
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
	if judge != nil {
		judge[position] = best
	}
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
		if seen[position] || isOver(position.cells[:]) {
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
