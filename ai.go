package main

import "math/rand/v2"

// The computer plays by four steps, in order:
//
//  1. Win, if it can complete a line (chooseWin).
//  2. Block, if the opponent could complete one (chooseBlock).
//  3. Otherwise play the cell with the best score (chooseBestScore).
//  4. Pick at random among equally good cells (pickAtRandom).
//
// Three words recur below:
//
//   - A threat is a free cell that would complete a line. The opponent must
//     block it at once.
//   - A fork is two threats at the same time. Only one can be blocked, so a
//     fork wins.
//   - A run is one threat after another, each forcing a block, that ends in a
//     fork. The opponent never gets a free move, so a run wins too.
//
// Everything here is given the board of an unfinished game and the mark to
// move, so the same code plays X and O.

var (
	unbeatable = Level{name: "unbeatable", rules: []Rule{chooseWin, chooseBlock, chooseBestScore}, seesAhead: true}
	hard       = Level{name: "hard", rules: []Rule{chooseWin, chooseBlock, chooseMostOpenLines}}
	medium     = Level{name: "medium", rules: []Rule{chooseWin, chooseBlock}}
	easy       = Level{name: "easy"}

	levels = []Level{easy, medium, hard, unbeatable} // weakest first
)

// A Level is a list of rules, most urgent first. Chance decides what they leave
// open, so a level with no rules plays at random.
type Level struct {
	name      string
	rules     []Rule
	seesAhead bool // its rules know of forks and runs, so its reasons may too
}

// String returns the level's name.
func (level Level) String() string {
	return level.name
}

// A Rule chooses cells for the mark to play, or no cells if it does not apply.
type Rule func(board Board, mark Mark) Choice

// A Choice is some equally good cells, in rising order, and the reason for them.
// They travel together, so an explanation cannot disagree with its move.
type Choice struct {
	cells  []Cell
	reason Reason
}

// A Reason is what decided a move.
type Reason int

const (
	reasonChance Reason = iota // no rule preferred any cell
	reasonWin
	reasonBlock
	reasonFork
	reasonRun
	reasonSafety
	reasonTrap
	reasonOpenLines
)

// decide lets the first rule that applies choose. If none does, any free cell
// will do.
func (level Level) decide(board Board, mark Mark) Choice {
	for _, rule := range level.rules {
		if choice := rule(board, mark); len(choice.cells) > 0 {
			return choice
		}
	}
	return chooseAnyCell(board)
}

// chooseWin is the rule that completes a line.
func chooseWin(board Board, mark Mark) Choice {
	return Choice{findThreats(board, mark), reasonWin}
}

// chooseBlock is the rule that stops the opponent from completing a line.
func chooseBlock(board Board, mark Mark) Choice {
	return Choice{findBlocks(board, mark), reasonBlock}
}

// chooseBestScore is the rule that plays by the full score. It has five parts, in
// order: fork, run, safety, trap and open lines. Each only breaks the ties left by
// those before it. The first three leave only perfect moves. Of those, the trap keeps
// the ones that a person may answer badly, and open lines keep the most ways to win.
//
// There is one exception, which may be turned or mirrored: X on 2 and 6, and O on 4
// and to move. There the first three parts keep 1, 3 and 9. Only 1 loses, and the
// trap score drops it.
func chooseBestScore(board Board, mark Mark) Choice {
	return chooseForkRunOrSafety(board, mark).
		keepBest(board, mark, scoreTrap, reasonTrap).
		keepBest(board, mark, scoreOpenLines, reasonOpenLines)
}

// pickAtRandom returns one of the choice's cells, each as likely as the next.
func (choice Choice) pickAtRandom(random *rand.Rand) Cell {
	return choice.cells[random.IntN(len(choice.cells))]
}

// chooseMostOpenLines is the rule that plays by the obvious score, which is blind
// to forks. After X 1, O 5, X 9 it lets O play 3, and X's block at 7 is a fork:
//
//	X | 2 | O
//	4 | O | 6    X threatens both 4 and 8.
//	X | 8 | X
func chooseMostOpenLines(board Board, mark Mark) Choice {
	return chooseAnyCell(board).keepBest(board, mark, scoreOpenLines, reasonOpenLines)
}

// chooseAnyCell leaves the move to chance.
func chooseAnyCell(board Board) Choice {
	return Choice{board.findCells(NoMark), reasonChance}
}

// chooseForkRunOrSafety chooses a fork, the quickest win on offer; else a run,
// which is slower but just as sure; else a cell that leaves the opponent neither.
func chooseForkRunOrSafety(board Board, mark Mark) Choice {
	if forks := findForks(board, mark); len(forks) > 0 {
		return Choice{forks, reasonFork}
	}
	if runs := findForcingCells(board, mark); len(runs) > 0 {
		return Choice{runs, reasonRun}
	}
	return chooseAnyCell(board).keepBest(board, mark, scoreSafety, reasonSafety)
}

// A Score says how good a cell is in one respect. It is zero or more, and
// higher is better.
type Score float64

// keepBest narrows the choice to the cells with the highest score. The first
// score to drop a cell gives the reason; later ones only break its ties.
func (choice Choice) keepBest(board Board, mark Mark, scoreCell func(Board, Cell, Mark) Score, reason Reason) Choice {
	var best []Cell
	var highest Score
	for _, cell := range choice.cells {
		switch score := scoreCell(board, cell, mark); {
		case score > highest:
			best, highest = []Cell{cell}, score
		case score == highest:
			best = append(best, cell)
		}
	}
	if choice.reason == reasonChance && len(best) < len(choice.cells) {
		return Choice{best, reason}
	}
	return Choice{best, choice.reason}
}

// scoreSafety favours a cell that leaves the opponent no fork and no run.
func scoreSafety(board Board, cell Cell, mark Mark) Score {
	if canForceWin(board.place(cell, mark), getOpponent(mark)) {
		return 0
	}
	return 1
}

// scoreTrap returns the share of the opponent's natural answers that would leave
// the mark a fork or a run. Natural answers are the medium level's: the win or
// the block if there is one, else any free cell. On the empty board a corner
// scores 7/8, because every answer but the centre loses.
//
// There is always an answer to divide by: the last free cell of an unfinished
// game is a win or a block, so it is never scored.
func scoreTrap(board Board, cell Cell, mark Mark) Score {
	afterMove, opponent := board.place(cell, mark), getOpponent(mark)
	answers := medium.decide(afterMove, opponent).cells
	losingAnswers := 0
	for _, answer := range answers {
		if canForceWin(afterMove.place(answer, opponent), mark) {
			losingAnswers++
		}
	}
	return Score(losingAnswers) / Score(len(answers))
}

// scoreOpenLines favours a cell on many lines that the opponent is not on.
func scoreOpenLines(board Board, cell Cell, mark Mark) Score {
	return Score(countOpenLines(board, cell, mark))
}

// findForks returns the cells where the mark would make a fork.
func findForks(board Board, mark Mark) []Cell {
	return board.findFreeCellsWhere(func(cell Cell) bool { return makesFork(board, cell, mark) })
}

// findForcingCells returns the cells where the mark would make a fork or start a run.
func findForcingCells(board Board, mark Mark) []Cell {
	return board.findFreeCellsWhere(func(cell Cell) bool { return forcesWin(board, cell, mark) })
}

// makesFork reports whether playing the cell gives the mark two threats or more.
func makesFork(board Board, cell Cell, mark Mark) bool {
	return len(findThreats(board.place(cell, mark), mark)) > 1
}

// canForceWin reports whether the mark, moving next, has a fork or a run.
func canForceWin(board Board, mark Mark) bool {
	for cell := range cellCount {
		if board.isFree(cell) && forcesWin(board, cell, mark) {
			return true
		}
	}
	return false
}

// forcesWin reports whether playing the cell makes a fork or starts a run. It
// follows forced blocks only, and never weighs a free choice of the opponent's.
// For example, after X 1, O 2:
//
//	X | O | 3    X 4 threatens 7, so O must block there.
//	4 | 5 | 6    Then X 5 threatens both 6 and 9.
//	7 | 8 | 9    So 4 starts a run.
func forcesWin(board Board, cell Cell, mark Mark) bool {
	afterMove, opponent := board.place(cell, mark), getOpponent(mark)
	threats := findThreats(afterMove, mark)
	switch {
	case len(threats) == 0:
		return false // Nothing is forced.
	case len(findThreats(afterMove, opponent)) > 0:
		return false // The opponent would win instead of blocking.
	case len(threats) > 1:
		return true // A fork.
	default:
		return canForceWin(afterMove.place(threats[0], opponent), mark) // They must block.
	}
}
