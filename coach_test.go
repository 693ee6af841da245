package main

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// These tests read the coach's own sentences, take the cells, lines and numbers
// back out of them, and check each against the judge.

// A Claim is a move that the coach has explained.
type Claim struct {
	judge         Judge
	before, after Position
	cell          Cell
	isUnbeatable  bool // the level that made the move
}

// newClaim returns the claim about playing the cell in the position.
func newClaim(judge Judge, position Position, cell Cell, isUnbeatable bool) Claim {
	return Claim{judge, position, position.play(cell), cell, isUnbeatable}
}

// A Sentence is a form of reason and the check of its facts. In the form, ME and
// THEM stand for the marks, and COUNT, CELLS and LINES each for a fact.
type Sentence struct {
	form   string
	isTrue func(claim Claim, facts []string) bool
}

var sentences = []Sentence{
	{"makes three in a row: LINES", func(claim Claim, facts []string) bool {
		return namesLines(facts[0], claim.before, claim.cell)
	}},
	{"blocks THEM's LINES", func(claim Claim, facts []string) bool {
		return claim.blocks(facts[0]) && len(listWins(claim.after)) == 0 && !claim.hidesAWin()
	}},
	{"blocks THEM's LINES, but THEM can still win at CELLS", func(claim Claim, facts []string) bool {
		return claim.blocks(facts[0]) && namesCells(facts[1], listWins(claim.after))
	}},
	{"blocks THEM's LINES and makes a fork: ME can win at CELLS", func(claim Claim, facts []string) bool {
		return claim.blocks(facts[0]) && claim.forks(facts[1])
	}},
	{"blocks THEM's LINES, and now ME can force a win", func(claim Claim, facts []string) bool {
		return claim.isUnbeatable && claim.blocks(facts[0]) && claim.judgeOutcome() == win && len(claim.listThreats()) < 2
	}},
	{"makes a fork: ME can win at CELLS", func(claim Claim, facts []string) bool {
		return claim.forks(facts[0]) && len(listWins(skipTurn(claim.before))) == 0
	}},
	{"THEM must block at CELLS, then ME can fork at CELLS", func(claim Claim, facts []string) bool {
		blocked := claim.after.play(readCell(facts[0]))
		winningForks := slices.DeleteFunc(listForks(blocked), func(cell Cell) bool { return claim.judge.rateMove(blocked, cell) <= 0 })
		return claim.isUnbeatable && len(claim.listThreats()) == 1 && namesCells(facts[0], claim.listThreats()) &&
			len(listWins(claim.after)) == 0 && namesCells(facts[1], winningForks)
	}},
	{"stops THEM from making a fork at CELLS", func(claim Claim, facts []string) bool {
		return claim.defends() && namesCells(facts[0], listForks(skipTurn(claim.before))) &&
			len(listForks(claim.after)) == 0 && !claim.givesAwayTheSave(facts[0])
	}},
	{"threatens to win, so THEM has no time to fork at CELLS", func(claim Claim, facts []string) bool {
		return claim.defends() && namesCells(facts[0], listForks(claim.after)) &&
			len(claim.listThreats()) == 1 && !claim.givesAwayTheSave(facts[0])
	}},
	{"the only cell that stops THEM from forcing a win", func(claim Claim, _ []string) bool {
		return claim.defends() && len(listSafeMoves(claim.judge, claim.before)) == 1
	}},
	{"one of COUNT cells that stop THEM from forcing a win", func(claim Claim, facts []string) bool {
		return claim.defends() && facts[0] != "one" && readCount(facts[0]) == len(listSafeMoves(claim.judge, claim.before))
	}},
	{"sets a trap: COUNT of THEM's COUNT replies (loses|lose)", func(claim Claim, facts []string) bool {
		replies := len(claim.after.listMoves())
		losing := replies - len(listSafeMoves(claim.judge, claim.after))
		return claim.isUnbeatable && claim.judgeOutcome() == tie && losing > 0 &&
			readCount(facts[0]) == losing && readCount(facts[1]) == replies && (facts[2] == "loses") == (losing == 1)
	}},
	{"threatens to win", func(claim Claim, _ []string) bool {
		return claim.isUnbeatable && len(claim.listThreats()) == 1 && !claim.hidesAWin() && !claim.defends() &&
			len(listWins(skipTurn(claim.before))) == 0
	}},
	{"is on COUNT (line|lines) that THEM has not blocked", func(claim Claim, facts []string) bool {
		count := countWaysToWin(claim.before, claim.cell)
		return claim.isOnMostOpenLines() && !claim.hidesAWin() && !claim.hidesAThreat() &&
			readCount(facts[0]) == count && (facts[1] == "line") == (count == 1)
	}},
	{"any free cell is just as good", func(claim Claim, _ []string) bool {
		return claim.judgeOutcome() == tie && !claim.hidesAThreat() &&
			slices.Equal(listSafeMoves(claim.judge, claim.before), claim.before.listMoves())
	}},
	{"picked by chance", func(claim Claim, _ []string) bool {
		return len(claim.before.listMoves()) > 1 && !claim.hidesAWin() && !claim.hidesAThreat()
	}},
	{"the only free cell", func(claim Claim, _ []string) bool {
		return len(claim.before.listMoves()) == 1
	}},
}

// judgeOutcome returns how the game ends for the mover under best play.
func (claim Claim) judgeOutcome() Outcome {
	return toOutcome(claim.judge.rateMove(claim.before, claim.cell))
}

// isMistake reports whether the move gives up a win or a tie.
func (claim Claim) isMistake() bool {
	return claim.judgeOutcome() < toOutcome(claim.judge.minimax(claim.before))
}

// hidesAWin reports whether a reason that speaks of no win would leave one out.
func (claim Claim) hidesAWin() bool {
	return claim.isUnbeatable && claim.judgeOutcome() == win
}

// hidesAThreat reports whether a reason that speaks of no threat would leave one out.
func (claim Claim) hidesAThreat() bool {
	return claim.isUnbeatable && len(claim.listThreats()) > 0
}

// listThreats returns the cells where the mover could win after the move.
func (claim Claim) listThreats() []Cell {
	return listWins(skipTurn(claim.after))
}

// blocks reports whether the text names just the lines that the move blocks.
func (claim Claim) blocks(text string) bool {
	return namesLines(text, skipTurn(claim.before), claim.cell)
}

// forks reports whether the move is a winning fork of just the cells in the text.
func (claim Claim) forks(text string) bool {
	threats := claim.listThreats()
	return claim.isUnbeatable && claim.judgeOutcome() == win && len(threats) > 1 && namesCells(text, threats)
}

// defends reports whether the move holds a tie that another move would lose.
func (claim Claim) defends() bool {
	return claim.isUnbeatable && claim.judgeOutcome() == tie &&
		len(listSafeMoves(claim.judge, claim.before)) < len(claim.before.listMoves())
}

// givesAwayTheSave reports whether the text names the opponent's one safe move.
func (claim Claim) givesAwayTheSave(text string) bool {
	saves := listSafeMoves(claim.judge, claim.after)
	return len(saves) == 1 && strings.Contains(text, saves[0].String())
}

// isOnMostOpenLines reports whether no free cell is on more, and some on fewer.
func (claim Claim) isOnMostOpenLines() bool {
	var counts []int
	for _, other := range claim.before.listMoves() {
		counts = append(counts, countWaysToWin(claim.before, other))
	}
	count := countWaysToWin(claim.before, claim.cell)
	return count == slices.Max(counts) && count > slices.Min(counts)
}

// countWaysToWin counts the lines through the cell that the opponent is not on.
func countWaysToWin(position Position, cell Cell) int {
	count := 0
	for _, line := range judgedLines {
		if slices.Contains(line[:], cell) && position.count(line, skipTurn(position).turn) == 0 {
			count++
		}
	}
	return count
}

// toOutcome drops the speed from a value.
func toOutcome(value Value) Outcome {
	return Outcome(cmp.Compare(value, 0))
}

// listSafeMoves returns the moves that do not lose.
func listSafeMoves(judge Judge, position Position) []Cell {
	return slices.DeleteFunc(position.listMoves(), func(cell Cell) bool { return judge.rateMove(position, cell) < 0 })
}

// listForks returns the moves that make two threats or more.
func listForks(position Position) []Cell {
	return slices.DeleteFunc(position.listMoves(), func(cell Cell) bool {
		return len(listWins(skipTurn(position.play(cell)))) < 2
	})
}

// readCell returns the cell that a digit stands for.
func readCell(digit string) Cell {
	return Cell(digit[0] - '1')
}

// readCount returns the number that a word stands for, or -1.
func readCount(word string) int {
	return slices.Index(strings.Fields("zero one two three four five six seven eight nine"), word)
}

var listSeparator = regexp.MustCompile(", | or | and ")

// namesCells reports whether the text lists exactly the cells.
func namesCells(text string, cells []Cell) bool {
	return listSeparator.ReplaceAllString(text, "") == spellCells(cells)
}

// namesLines reports whether the text lists exactly the lines that playing the
// cell would complete.
func namesLines(text string, position Position, cell Cell) bool {
	var want []string
	for _, line := range judgedLines {
		if position.play(cell).count(line, position.turn) == 3 {
			want = append(want, fmt.Sprintf("%d-%d-%d", line[0]+1, line[1]+1, line[2]+1))
		}
	}
	got := listSeparator.Split(text, -1)
	slices.Sort(got)
	slices.Sort(want)
	return slices.Equal(got, want)
}

// A FactChecker checks reasons, and notes which forms it has met.
type FactChecker struct {
	patterns map[Mark][]*regexp.Regexp // for each mover, in the order of sentences
	formsMet map[string]bool
}

// newFactChecker returns a checker that has met no form yet.
func newFactChecker() FactChecker {
	checker := FactChecker{map[Mark][]*regexp.Regexp{}, map[string]bool{}}
	for mover, opponent := range map[Mark]Mark{X: O, O: X} {
		blanks := strings.NewReplacer("ME", mover.String(), "THEM", opponent.String(), "COUNT", `([a-z]+)`,
			"CELLS", `(\d(?:(?:, \d)* or \d)?)`, "LINES", `(\d-\d-\d(?:(?:, \d-\d-\d)* and \d-\d-\d)?)`)
		for _, sentence := range sentences {
			checker.patterns[mover] = append(checker.patterns[mover], regexp.MustCompile("^"+blanks.Replace(sentence.form)+"$"))
		}
	}
	return checker
}

// isTrue reports whether the reason has a known form and all its facts hold.
func (checker FactChecker) isTrue(reason string, claim Claim) bool {
	for index, pattern := range checker.patterns[claim.before.turn] {
		if facts := pattern.FindStringSubmatch(reason); facts != nil {
			checker.formsMet[sentences[index].form] = true
			return sentences[index].isTrue(claim, facts[1:])
		}
	}
	return false
}

var adviceForm = regexp.MustCompile(`^(.*) ([1-9]) \((.*)\)\.$`)

// isSoundAdvice reports whether the text is the opening words, then a cell that
// keeps the position's outcome, then a true reason for it.
func (checker FactChecker) isSoundAdvice(text, opening string, judge Judge, position Position) bool {
	parts := adviceForm.FindStringSubmatch(text)
	if parts == nil || parts[1] != opening || position.cells[readCell(parts[2])] != NoMark {
		return false
	}
	claim := newClaim(judge, position, readCell(parts[2]), true)
	return claim.judgeOutcome() == toOutcome(judge.minimax(position)) && checker.isTrue(parts[3], claim)
}

// toMove returns the game's form of playing the cell in the position.
func (position Position) toMove(cell Cell) Move {
	return Move{position.cells[:], cell, position.turn}
}

func TestEveryReasonIsTrueInEveryPositionAtEveryLevel(t *testing.T) {
	judge, checker := Judge{}, newFactChecker()
	visitPositions(func(position Position) {
		for _, level := range levels {
			choice := level.decide(position.cells[:], position.turn)
			for _, cell := range choice.cells {
				reason := explainMove(position.toMove(cell), choice.reason, level)
				isRigged := reason == "picked by chance" && !slices.Equal(choice.cells, position.listMoves())
				if isRigged || !checker.isTrue(reason, newClaim(judge, position, cell, level.name == "unbeatable")) {
					t.Fatalf("%v: %s plays %v and falsely says %q", position, level.name, cell, reason)
				}
			}
		}
	})
	if len(checker.formsMet) != len(sentences)-1 { // Only a hint calls any cell just as good.
		t.Errorf("some reasons are never given; these are: %v", checker.formsMet)
	}
}

func TestEveryHintIsSoundAndNamesRetryOnlyWhenTheGameIsLost(t *testing.T) {
	judge, checker := Judge{}, newFactChecker()
	visitPositions(func(position Position) {
		wantWarning := ""
		if judge.minimax(position) < 0 {
			wantWarning = skipTurn(position).turn.String() + " can force a win whatever you play. Type retry to go back to the mistake."
		}
		hint, warning, _ := strings.Cut(formatHint(position.cells[:], position.turn), "\n")
		if warning != wantWarning || !checker.isSoundAdvice(hint, "Hint: play", judge, position) {
			t.Fatalf("%v: %q, then %q", position, hint, warning)
		}
	})
}

// judgeVerdict returns the verdict that minimax gives a move.
func judgeVerdict(judge Judge, position Position, played Cell) string {
	verdict := fmt.Sprintf("%v plays %v", position.turn, played)
	before, after := toOutcome(judge.minimax(position)), toOutcome(judge.rateMove(position, played))
	if after == before {
		return verdict
	}
	var better []string
	for _, cell := range position.listMoves() {
		if toOutcome(judge.rateMove(position, cell)) == before {
			better = append(better, cell.String())
		}
	}
	return fmt.Sprintf("%s: mistake, turns a %v into a %v (better: %s)", verdict, before, after, strings.Join(better, ", "))
}

func TestEveryVerdictAgreesWithMinimax(t *testing.T) {
	t.Parallel()
	judge := Judge{}
	visitPositions(func(position Position) {
		for _, cell := range position.listMoves() {
			if got, want := formatVerdict(position.toMove(cell)), judgeVerdict(judge, position, cell); got != want {
				t.Fatalf("%v: verdict %q, want %q", position, got, want)
			}
		}
	})
}

var forkRemarkForm = regexp.MustCompile(`^(.) can now play (\d) \((.) had a fork: (.) could block only one of (\d(?:, \d)* and \d)\)\.$`)

// isTrueForkRemark reports whether the remark names a winning cell that is left,
// both marks, and every threat that the mover faced.
func (claim Claim) isTrueForkRemark(remark string) bool {
	facts := forkRemarkForm.FindStringSubmatch(remark)
	mover, opponent := claim.before.turn.String(), claim.after.turn.String()
	return facts != nil && facts[1] == opponent && slices.Contains(listWins(claim.after), readCell(facts[2])) &&
		facts[3] == opponent && facts[4] == mover && namesCells(facts[5], listWins(skipTurn(claim.before)))
}

// followsTheGame reports whether the remark names the opponent's next cell, or that
// cell was worse than the best.
func (claim Claim) followsTheGame(remark string, next Cell) bool {
	return offersCell(remark, next) || !claim.judge.isBestMove(claim.after, next)
}

// offersCell reports whether the remark says that the cell can now be played.
func offersCell(remark string, cell Cell) bool {
	return strings.Contains(remark, " can now play "+cell.String())
}

// isRightRemark reports whether the move gets the kind of remark that it is due,
// with sound advice in it.
func (checker FactChecker) isRightRemark(remark string, claim Claim, next Cell) bool {
	missesAWin := len(listWins(claim.before)) > 0
	switch {
	case !missesAWin && len(listWins(skipTurn(claim.before))) > 1:
		return claim.followsTheGame(remark, next) && claim.isTrueForkRemark(remark)
	case !missesAWin && (len(listWins(claim.after)) > 0 || claim.isMistake() && claim.judgeOutcome() == loss):
		return claim.followsTheGame(remark, next) &&
			checker.isSoundAdvice(remark, claim.after.turn.String()+" can now play", claim.judge, claim.after)
	case missesAWin || claim.isMistake():
		return checker.isSoundAdvice(remark, claim.before.turn.String()+" could have played", claim.judge, claim.before)
	default:
		return remark == ""
	}
}

func TestEveryMoveWithEveryNextMoveGetsTheRightRemarkOnOneRow(t *testing.T) {
	t.Parallel()
	judge, checker := Judge{}, newFactChecker()
	visitPositions(func(position Position) {
		for _, cell := range position.listMoves() {
			claim := newClaim(judge, position, cell, false)
			if !claim.after.hasMoveDue() {
				continue
			}
			for _, next := range claim.after.listMoves() {
				remark := formatRemark(position.toMove(cell), claim.after.toMove(next))
				if !checker.isRightRemark(remark, claim, next) || len(indent(remark)) > 80 {
					t.Fatalf("%v: cell %v, followed by %v, gets the remark %q", position, cell, next, remark)
				}
				isNextWorse := !judge.isBestMove(claim.after, next)
				if isNextWorse && strings.Contains(remark, " can now play ") && !offersCell(remark, follow(unbeatable)(claim.after)[0]) {
					t.Fatalf("%v: the remark on cell %v, %q, does not give the hint's cell", position, cell, remark)
				}
			}
		}
	})
}

func TestHintsInWords(t *testing.T) {
	for moves, want := range map[string]string{
		"1 2 4 3":       "7 (makes three in a row: 1-4-7).",
		"1 5 2":         "3 (blocks X's 1-2-3).",
		"1 2 3 6 4 8 5": "7 (blocks X's 1-4-7 and 3-5-7, but X can still win at 9).",
		"1 2 3 8":       "5 (blocks O's 2-5-8 and makes a fork: X can win at 7 or 9).",
		"1 9 2":         "3 (blocks X's 1-2-3, and now O can force a win).",
		"1 2 5 9":       "4 (makes a fork: X can win at 6 or 7).",
		"1 2":           "5 (O must block at 9, then X can fork at 4 or 7).",
		"1 2 8":         "7 (stops X from making a fork at 7 or 9).",
		"1":             "5 (the only cell that stops X from forcing a win).",
		"5":             "1 (one of four cells that stop X from forcing a win).",
		"1 5 6 9 8":     "3 (threatens to win).",
		"1 2 6 3 8":     "5 (threatens to win).\nX can force a win whatever you play.",
	} {
		expectCount(t, play(t, typeReplies(moves+" hint")), "Hint: play "+want, 1)
	}
}

// review plays the moves and returns the review, without the rest of the output.
func review(t *testing.T, moves string, args ...string) string {
	t.Helper()
	return strings.Split(play(t, typeReplies(moves+" Review"), args...), rematchPrompt)[1]
}

func TestReviewExplainsEachMistakeAndShowsTheBoardOfTheLast(t *testing.T) {
	const want = `
1. X plays 1
2. O plays 2: mistake, turns a tie into a loss (better: 5)
   X can now play 5 (O must block at 9, then X can fork at 4 or 7).
3. X plays 3: mistake, turns a win into a tie (better: 4, 5, 7)
   X could have played 5 (O must block at 9, then X can fork at 4 or 7).
4. O plays 5
5. X plays 4: mistake, turns a tie into a loss (better: 8)
   O can now play 8 (makes three in a row: 2-5-8).
6. O plays 7: mistake, turns a win into a tie (better: 8)
   O could have played 8 (makes three in a row: 2-5-8).
7. X plays 6: mistake, turns a tie into a loss (better: 8)
   O can now play 8 (makes three in a row: 2-5-8).

   Before move 7:
    X | O | X
   ---+---+---
    X | O | 6
   ---+---+---
    O | 8 | 9

8. O plays 8
Tip: if your opponent is about to make three in a row, block it.
Type retry to play move 7 again. That is where X needed the tip.

`
	if got := review(t, "1 2 3 5 4 7 6 8"); got != want {
		t.Errorf("printed:%s", got)
	}
}

func TestReviewTellsAForkFromAMissedBlock(t *testing.T) {
	expectInOrder(t, review(t, "1 5 9 3 7 4 8"), `
6. O plays 4
   X can now play 8 (X had a fork: O could block only one of 4 and 8).
7. X plays 8
Tip: if your opponent has two opposite corners, take an edge: 2, 4, 6 or 8.
Type retry to play move 4 again. That is where O needed the tip.
`)
	expectInOrder(t, review(t, "1 2 4 9 7"), "\n4. O plays 9\n   X can now play 7 (makes three in a row: 1-4-7).\n")
}

// O takes the centre at move 4, so the tip alone would read as advice already followed.
func TestReviewSaysWhichMarkNeededTheTipAndWhen(t *testing.T) {
	const ending = `
5. X plays 3
Tip: take the centre while it is free.
Type retry to play move 2 again. That is where O needed the tip.

`
	expectInOrder(t, review(t, xWinsMoves), ending)
	expectInOrder(t, review(t, xWinsMoves, "--x-name", "Ada", "--o-name", "Sam"), ending)
}

// The first tip that fits move 4 is to take the centre, and that loses too.
func TestReviewWithoutATipEndsAtTheOfferToRetry(t *testing.T) {
	expectInOrder(t, review(t, "9 7 2 8 3 4 1"), "\n7. X plays 1\nType retry to play move 4 again.\n\n")
}

func TestReviewNamesTheWinThatWasPlayed(t *testing.T) {
	for moves, want := range map[string]string{
		"5 2 1 9 7 3 4": "X can now play 1 (O must block at 9, then X can fork at 4 or 7).\n",
		"1 2 5 9 7 6 4": "X can now play 4 (X had a fork: O could block only one of 3 and 4).\n",
	} {
		expectInOrder(t, review(t, moves), want)
	}
}

func TestReviewShowsTheBoardInTheChosenLayout(t *testing.T) {
	expectInOrder(t, review(t, "1 2 4", "--vs-computer", "--board", "words"),
		"\n\n   Before move 5:\n   X has 1, 2. O has 3, 5. Free: 4, 6, 7, 8, 9.\n\n6. O plays 7\n")
}

func TestReviewOffersNoRetryOfTheComputersMistakes(t *testing.T) {
	output := review(t, "", "--watch", "--level", "easy", "--seed", "1")
	expectInOrder(t, output, ": mistake", "\n   ")
	for _, text := range []string{"retry", "Before", "|", "perfect"} {
		expectCount(t, output, text, 0)
	}
}

func TestReviewDoesNotPraiseAGameWonByTheComputersMistake(t *testing.T) {
	output := review(t, "5 3 7", "--level", "easy", "--seed", "1")
	expectInOrder(t, output, "\n5. X plays 7\n\n")
	expectCount(t, output, "perfect", 0)
}

func TestReviewCallsAGameWithoutMistakesPerfect(t *testing.T) {
	output := review(t, "", "--watch", "--first", "o", "--seed", "1")
	expectInOrder(t, output, "\n1. O plays", "\n8. X plays", "\nThat was perfect play from both sides.\n\n")
	expectCount(t, output, "mistake", 0)
}
