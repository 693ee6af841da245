package main

import (
	"slices"
	"testing"
)

// A Claim is a move whose reason is on trial. No check uses the computer's rules.
type Claim struct {
	judge    Judge
	position Position
	cell     Cell
}

// isTrue reports whether the reason holds for the move.
func (claim Claim) isTrue(reason Reason, choice []Cell) bool {
	before, after := claim.position, claim.position.play(claim.cell)
	value := claim.judge.rateMove(before, claim.cell)
	theirThreats, myNewThreats := listWins(skipTurn(before)), listWins(skipTurn(after))
	switch reason {
	case reasonWin:
		return after.isLost()
	case reasonBlock:
		return slices.Equal(theirThreats, []Cell{claim.cell})
	case reasonPartBlock:
		return slices.Contains(theirThreats, claim.cell) && len(listWins(after)) > 0
	case reasonFork:
		return value > 0 && len(myNewThreats) > 1
	case reasonRun:
		return value > 0 && len(myNewThreats) == 1
	case reasonSafety:
		return value >= 0 && claim.hasLosingAlternative()
	case reasonTrap:
		return claim.invitesALosingReply()
	case reasonOpenLines:
		return claim.isOnMostOpenLines()
	default:
		return slices.Equal(choice, before.listMoves())
	}
}

// hasLosingAlternative reports whether anything needed defending.
func (claim Claim) hasLosingAlternative() bool {
	return slices.ContainsFunc(claim.position.listMoves(), func(other Cell) bool {
		return claim.judge.rateMove(claim.position, other) < 0
	})
}

// invitesALosingReply reports whether a casual player might answer fatally.
func (claim Claim) invitesALosingReply() bool {
	after := claim.position.play(claim.cell)
	return slices.ContainsFunc(playCasually(after), func(reply Cell) bool {
		return claim.judge.rateMove(after, reply) < 0
	})
}

// isOnMostOpenLines reports whether no free cell is on more, and some on fewer.
func (claim Claim) isOnMostOpenLines() bool {
	var counts []int
	for _, other := range claim.position.listMoves() {
		counts = append(counts, countWaysToWin(claim.position, other))
	}
	count := countWaysToWin(claim.position, claim.cell)
	return count == slices.Max(counts) && count > slices.Min(counts)
}

// countWaysToWin counts the lines through the cell that the opponent is not on.
func countWaysToWin(position Position, cell Cell) int {
	isTheirs := func(other Cell) bool { return position.cells[other] == getOpponent(position.turn) }
	count := 0
	for _, line := range winningLines {
		if slices.Contains(line[:], cell) && !slices.ContainsFunc(line[:], isTheirs) {
			count++
		}
	}
	return count
}

func TestEveryReasonIsTrueInEveryPositionAtEveryLevel(t *testing.T) {
	judge, given := Judge{}, map[Reason]int{}
	visitPositions(func(position Position) {
		for _, level := range levelWords {
			choice := level.value.decide(position.cells[:], position.turn)
			given[choice.reason]++
			for _, cell := range choice.cells {
				if !(Claim{judge, position, cell}).isTrue(choice.reason, choice.cells) {
					t.Errorf("%v: %s plays %v and falsely says it %q",
						position, level.text, cell, formatReason(choice.reason, position.turn))
				}
			}
		}
	})
	if len(given) != int(reasonOpenLines)+1 {
		t.Errorf("some reasons are never given: %v", given)
	}
}

func TestSureWinIsAlwaysGivenAsTheReason(t *testing.T) {
	judge, sureWins := Judge{}, []Reason{reasonWin, reasonBlock, reasonFork, reasonRun}
	visitPositions(func(position Position) {
		reason := unbeatable.decide(position.cells[:], position.turn).reason
		if judge.minimax(position) > 0 && !slices.Contains(sureWins, reason) {
			t.Errorf("%v is won, but the reason is %q", position, formatReason(reason, position.turn))
		}
	})
}

func TestReasonsInWords(t *testing.T) {
	tests := []struct {
		level Level
		board string
		mark  Mark
		want  string
	}{
		{easy, "XX. OO. ...", X, "picked by chance"},
		{medium, "XX. OO. ...", X, "makes three in a row"},
		{medium, "XX. .O. ...", O, "blocks X's three in a row"},
		{medium, "X.O .O. X.X", O, "blocks one line, but X has another"},
		{hard, "X.. ... ...", O, "is on the most lines O can still fill"},
		{unbeatable, "XOX O.. ...", X, "makes a fork: two ways to win"},
		{unbeatable, "XO. ... ...", X, "makes O keep blocking until there is a fork"},
		{unbeatable, "X.. ... ...", O, "stops X from getting a fork: two ways to win"},
		{unbeatable, "... ... ...", X, "sets a trap: O must be careful"},
	}
	for _, test := range tests {
		reason := test.level.decide(parseBoard(test.board), test.mark).reason
		if got := formatReason(reason, test.mark); got != test.want {
			t.Errorf("%s: said %q, want %q", test.board, got, test.want)
		}
	}
}
