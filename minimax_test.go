package main

import (
	"math/big"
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

// findWinner returns the mark whose move has just completed a line, or NoMark.
func (position Position) findWinner() Mark {
	if position.isLost() {
		return X + O - position.turn
	}
	return NoMark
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

// isBestMove reports whether no move is better, in its result or its speed.
func (judge Judge) isBestMove(position Position, cell Cell) bool {
	return judge.rateMove(position, cell) == judge.minimax(position)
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

// Values count speed too, so a slower win or a quicker loss fails, as well as a win
// or tie given up.
func TestEveryUnbeatableCandidateIsAsGoodAsMinimax(t *testing.T) {
	judge := Judge{}
	visitPositions(func(position Position) {
		best, candidates := judge.minimax(position), follow(unbeatable)(position)
		if len(candidates) == 0 {
			t.Errorf("%v: no candidates", position)
		}
		for _, cell := range candidates {
			value := judge.rateMove(position, cell)
			if position.cells[cell] != NoMark || value != best {
				t.Errorf("%v: cell %v is taken or worth %d, not %d", position, cell, value, best)
			}
		}
	})
}

// This is the exception in the comment on chooseBestScore.
func TestSafetyAloneKeepsACellThatLoses(t *testing.T) {
	position := Position{[9]Mark(parseBoard(".X. O.X ...")), O}
	kept := spellCells(chooseForkRunOrSafety(position.cells[:], O).cells)
	safe := spellCells(listSafeMoves(Judge{}, position))
	if kept != "139" || safe != "39" {
		t.Errorf("safety keeps %s and minimax %s, want 139 and 39", kept, safe)
	}
}

// A Strategy lists the moves that a player picks from, each equally likely.
type Strategy func(position Position) []Cell

// follow returns the strategy of the computer at a level.
func follow(level Level) Strategy {
	return func(position Position) []Cell {
		return level.decide(position.cells[:], position.turn).cells
	}
}

// playCasually wins if it can, else blocks, else plays anything.
func playCasually(position Position) []Cell {
	if wins := listWins(position); len(wins) > 0 {
		return wins
	}
	if blocks := listWins(skipTurn(position)); len(blocks) > 0 {
		return blocks
	}
	return position.listMoves()
}

// listWins returns the moves that win at once.
func listWins(position Position) []Cell {
	var wins []Cell
	for _, cell := range position.listMoves() {
		if position.play(cell).isLost() {
			wins = append(wins, cell)
		}
	}
	return wins
}

// skipTurn returns the same board with the other side to move.
func skipTurn(position Position) Position {
	return Position{position.cells, X + O - position.turn}
}

func TestEasyPlaysAnythingAndMediumPlaysCasually(t *testing.T) {
	visitPositions(func(position Position) {
		if got := follow(easy)(position); !slices.Equal(got, position.listMoves()) {
			t.Errorf("%v: easy picks from %v", position, got)
		}
		if got := follow(medium)(position); !slices.Equal(got, playCasually(position)) {
			t.Errorf("%v: medium picks from %v", position, got)
		}
	})
}

func TestHardNeverMissesAWinOrABlock(t *testing.T) {
	visitPositions(func(position Position) {
		for _, cell := range follow(hard)(position) {
			if !slices.Contains(playCasually(position), cell) {
				t.Errorf("%v: cell %v misses a win or a block", position, cell)
			}
		}
	})
}

// A Pairing gives each mark its strategy.
type Pairing map[Mark]Strategy

// computeWinChance returns the exact chance that the mark wins. A position's
// chance is the average over the moves that its player picks from.
func (pairing Pairing) computeWinChance(winner, opener Mark) *big.Rat {
	known := map[Position]*big.Rat{}
	var compute func(position Position) *big.Rat
	compute = func(position Position) *big.Rat {
		if chance, isKnown := known[position]; isKnown {
			return chance
		}
		chance := new(big.Rat)
		if position.findWinner() == winner {
			chance.SetInt64(1)
		} else if position.hasMoveDue() {
			moves := pairing[position.turn](position)
			for _, cell := range moves {
				chance.Add(chance, compute(position.play(cell)))
			}
			chance.Quo(chance, big.NewRat(int64(len(moves)), 1))
		}
		known[position] = chance
		return chance
	}
	return compute(Position{turn: opener})
}

// formatPercent writes a chance as a percentage.
func formatPercent(chance *big.Rat) string {
	return new(big.Rat).Mul(chance, big.NewRat(100, 1)).FloatString(2) + "%"
}

func TestEachLevelLosesLessThanTheOneBefore(t *testing.T) {
	previous := big.NewRat(1, 1)
	for _, level := range levels {
		chance := Pairing{X: playCasually, O: follow(level)}.computeWinChance(X, X)
		t.Logf("%s loses %s as O to the casual player", level.name, formatPercent(chance))
		if chance.Cmp(previous) >= 0 {
			t.Errorf("that is no better than %s", formatPercent(previous))
		}
		previous = chance
	}
}

func TestUnbeatableOftenBeatsACasualPlayer(t *testing.T) {
	pairing := Pairing{X: playCasually, O: follow(unbeatable)}
	for opener, target := range map[Mark]*big.Rat{O: big.NewRat(91, 100), X: big.NewRat(26, 100)} {
		chance := pairing.computeWinChance(O, opener)
		t.Logf("as O, when %v opens, it wins %s", opener, formatPercent(chance))
		if chance.Cmp(target) < 0 {
			t.Errorf("that is under the target of %s", formatPercent(target))
		}
	}
}
