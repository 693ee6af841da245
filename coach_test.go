package main

import (
	"cmp"
	"reflect"
	"slices"
	"testing"
)

func TestReviewGivesALineAMoveAndThenAsksAgain(t *testing.T) {
	output := play(t, typeLines("1 2 3 5 4 7 6 8 Review"))
	expectInOrder(t, output, rematchPrompt+`
1. X plays 1
2. O plays 2: mistake, turns a tie into a loss (better: 5)
3. X plays 3: mistake, turns a win into a tie (better: 4, 5, 7)
4. O plays 5
5. X plays 4: mistake, turns a tie into a loss (better: 8)
6. O plays 7: mistake, turns a win into a tie (better: 8)
7. X plays 6: mistake, turns a tie into a loss (better: 8)
8. O plays 8

`+rematchPrompt)
	expectCount(t, output, "mistake", 5)
}

func TestReviewCallsAGameWithoutMistakesPerfect(t *testing.T) {
	output := play(t, typeLines("help review"), "--watch", "--first", "o", "--seed", "1")
	expectInOrder(t, output, "\n1. O plays", "\n8. X plays", "\nThat was perfect play from both sides.\n\n"+rematchPrompt)
	expectCount(t, output, "mistake", 0)
}

// judgeMove returns the verdict that minimax gives a move.
func judgeMove(judge Judge, position Position, played Cell) Verdict {
	toOutcome := func(value Value) Outcome { return Outcome(cmp.Compare(value, 0)) }
	verdict := Verdict{
		mark:   position.turn,
		cell:   played,
		before: toOutcome(judge.minimax(position)),
		after:  toOutcome(judge.rateMove(position, played)),
	}
	for _, cell := range position.listMoves() {
		if toOutcome(judge.rateMove(position, cell)) == verdict.before {
			verdict.bestCells = append(verdict.bestCells, cell)
		}
	}
	return verdict
}

func TestReviewAgreesWithMinimaxOnEveryMoveOfEveryPosition(t *testing.T) {
	judge := Judge{}
	visitPositions(func(position Position) {
		for _, cell := range position.listMoves() {
			got, want := reviewMove(position.cells[:], cell, position.turn), judgeMove(judge, position, cell)
			if !reflect.DeepEqual(got, want) {
				t.Fatalf("%v: verdict %v, want %v", position, got, want)
			}
		}
	})
}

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
	for _, line := range judgedLines {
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
