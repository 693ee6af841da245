package main

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

// A Strategy lists the moves that a player picks from, each equally likely.
type Strategy func(position Position) []Cell

// follow returns the strategy of the computer at a level.
func follow(level Level) Strategy {
	return func(position Position) []Cell {
		return level.decide(position.cells[:], position.turn).cells
	}
}

// playAnything is the strategy that tries every line of play.
func playAnything(position Position) []Cell {
	return position.listMoves()
}

// playCasually wins if it can, else blocks, else plays anything.
func playCasually(position Position) []Cell {
	if wins := listWins(position); len(wins) > 0 {
		return wins
	}
	if blocks := listWins(skipTurn(position)); len(blocks) > 0 {
		return blocks
	}
	return playAnything(position)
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
		if position.isLost() && position.turn != winner {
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

func TestRulesInOrder(t *testing.T) {
	tests := []struct {
		name, board string
		mark        Mark
		want        string
	}{
		{"win before block", "XX. OO. ...", X, "3"},
		{"either win", "XX. XO. .OO", X, "37"},
		{"block before score", "XX. .O. ...", O, "3"},
		{"of two forks, the one on more open lines", "XOX O.. ...", X, "9"},
		{"of three runs, the two on more open lines", "XO. ... ...", X, "57"},
		{"only safe reply to a corner", "X.. ... ...", O, "5"},
		{"edge against opposite corners", "X.. .O. ..X", O, "2468"},
		{"corner sets the best trap", "... ... ...", X, "1379"},
	}
	for _, test := range tests {
		got := spellCells(unbeatable.decide(parseBoard(test.board), test.mark).cells)
		if got != test.want {
			t.Errorf("%s: candidates %s, want %s", test.name, got, test.want)
		}
	}
}

// Against an opponent who may play anything, a chance of zero means that no
// line of play and no tie-break loses.
func TestUnbeatableNeverLoses(t *testing.T) {
	for _, computer := range []Mark{X, O} {
		human := getOpponent(computer)
		pairing := Pairing{computer: follow(unbeatable), human: playAnything}
		for _, opener := range []Mark{X, O} {
			if chance := pairing.computeWinChance(human, opener); chance.Sign() != 0 {
				t.Errorf("as %v, when %v opens, it loses %v of its games", computer, opener, chance)
			}
		}
	}
}

func TestObviousScoreOfTheHardLevelLosesAsO(t *testing.T) {
	if (Pairing{X: playAnything, O: follow(hard)}).computeWinChance(X, X).Sign() == 0 {
		t.Error("counting open lines never loses, so the full score is not needed")
	}
}

func TestEasyPlaysAnythingAndMediumPlaysCasually(t *testing.T) {
	visitPositions(func(position Position) {
		if got := follow(easy)(position); !slices.Equal(got, playAnything(position)) {
			t.Errorf("%v: easy picks from %v", position, got)
		}
		if got := follow(medium)(position); !slices.Equal(got, playCasually(position)) {
			t.Errorf("%v: medium picks from %v", position, got)
		}
	})
}

func TestHardWinsAndBlocksSoOnlyAForkBeatsIt(t *testing.T) {
	visitPositions(func(position Position) {
		for _, cell := range follow(hard)(position) {
			if !slices.Contains(playCasually(position), cell) {
				t.Errorf("%v: cell %v misses a win or a block", position, cell)
			}
		}
	})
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

// Values count speed too, so a slower win fails as well as a win or tie given up.
func TestEveryUnbeatableCandidateIsAsGoodAsMinimax(t *testing.T) {
	judge := Judge{}
	visitPositions(func(position Position) {
		best, candidates := judge.minimax(position), follow(unbeatable)(position)
		if len(candidates) == 0 {
			t.Errorf("%v: no candidates", position)
		}
		for _, cell := range candidates {
			value := judge.rateMove(position, cell)
			if position.cells[cell] != NoMark || (best >= 0 && value != best) {
				t.Errorf("%v: cell %v is taken or worth %d, not %d", position, cell, value, best)
			}
		}
	})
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

func TestRandomChoiceReachesEveryCandidateAndNothingElse(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	var chosen []Cell
	for range 100 {
		chosen = append(chosen, unbeatable.decide(newBoard(), X).pickAtRandom(random))
	}
	slices.Sort(chosen)
	if got := spellCells(slices.Compact(chosen)); got != "1379" {
		t.Errorf("it opened with %s, want the four corners", got)
	}
}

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
