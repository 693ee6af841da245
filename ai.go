package main

import "math/rand/v2"

// The computer follows rules, in order: win, block, take the best-scoring cell,
// and pick at random among equals. Three words recur below:
//
//   - A threat is a free cell that would complete a line. The opponent must
//     block it at once.
//   - A fork is two threats at the same time. Only one can be blocked, so a
//     fork wins.
//   - A run is one threat after another, each forcing a block, that ends in a
//     fork. The opponent never gets a free move, so a run wins too.
//
// Everything here expects a game that is not over.

// A Rule returns the cells that it would play for the mark, all equally good,
// or no cells if it does not apply.
type Rule func(board Board, mark Mark) CellSet

// A Level is a list of rules, most urgent first.
type Level []Rule

var (
	easy       = Level{}
	medium     = Level{takeWin, blockWin}
	hard       = Level{takeWin, blockWin, takeMostOpenLines}
	unbeatable = Level{takeWin, blockWin, takeBestScore}
)

// chooseMove picks at random among the level's candidates.
func (level Level) chooseMove(board Board, mark Mark, random *rand.Rand) Cell {
	candidates := level.findCandidates(board, mark).list()
	return candidates[random.IntN(len(candidates))]
}

// findCandidates lets the first rule that applies decide. If none does, any
// free cell will do.
func (level Level) findCandidates(board Board, mark Mark) CellSet {
	for _, rule := range level {
		if candidates := rule(board, mark); candidates != noCells {
			return candidates
		}
	}
	return board.findFreeCells()
}

// takeWin is the rule that completes a line.
func takeWin(board Board, mark Mark) CellSet {
	return findThreats(board, mark)
}

// blockWin is the rule that stops the opponent from completing a line.
func blockWin(board Board, mark Mark) CellSet {
	return findThreats(board, findOpponent(mark))
}

// takeMostOpenLines is the rule that plays by the obvious score, which is blind
// to forks. After X 1, O 5, X 9 it lets O take 3, and X's block at 7 is a fork:
//
//	X | 2 | O
//	4 | O | 6    X threatens both 4 and 8.
//	X | 8 | X
func takeMostOpenLines(board Board, mark Mark) CellSet {
	return findBestCells(board, mark, rateOpenLines)
}

// takeBestScore is the rule that plays by the full score. It has five parts,
// and each only breaks the ties left by those before it. The first three take a
// sure win and deny the opponent one, which makes play perfect. The last two
// choose, among perfect moves, those that a person may answer badly.
func takeBestScore(board Board, mark Mark) CellSet {
	return findBestCells(board, mark, rateFork, rateRun, rateSafety, rateTrap, rateOpenLines)
}

// A Rating is one part of a cell's score: zero or more, and higher is better.
type Rating float64

// A Rater rates playing the mark in a free cell.
type Rater func(board Board, cell Cell, mark Mark) Rating

// findBestCells starts from all free cells and lets each rater in turn keep the
// ones that it rates highest.
func findBestCells(board Board, mark Mark, raters ...Rater) CellSet {
	candidates := board.findFreeCells()
	for _, rate := range raters {
		candidates = keepHighest(board, candidates, mark, rate)
	}
	return candidates
}

// keepHighest returns the candidates that share the highest rating.
func keepHighest(board Board, candidates CellSet, mark Mark, rate Rater) CellSet {
	kept, highest := noCells, Rating(0)
	for _, cell := range candidates.list() {
		rating := rate(board, cell, mark)
		if rating > highest {
			kept, highest = noCells, rating
		}
		if rating == highest {
			kept.add(cell)
		}
	}
	return kept
}

// rateFork favours a cell that makes a fork, the quickest win on offer.
func rateFork(board Board, cell Cell, mark Mark) Rating {
	return rateYesOrNo(findThreats(board.place(cell, mark), mark).count() > 1)
}

// rateRun favours a cell that starts a run, a slower win but just as sure.
func rateRun(board Board, cell Cell, mark Mark) Rating {
	return rateYesOrNo(forcesWin(board, cell, mark))
}

// rateSafety favours a cell that leaves the opponent no fork and no run.
func rateSafety(board Board, cell Cell, mark Mark) Rating {
	return rateYesOrNo(!canForceWin(board.place(cell, mark), findOpponent(mark)))
}

// rateTrap returns the share of the opponent's natural replies that would leave
// the mark a fork or a run. Natural replies are the medium level's: the win or
// the block if there is one, else any free cell. There always is a reply, since
// the last free cell of an unfinished game is a win or a block and never rated.
func rateTrap(board Board, cell Cell, mark Mark) Rating {
	opponent := findOpponent(mark)
	afterMove := board.place(cell, mark)
	replies := medium.findCandidates(afterMove, opponent)
	losingReplies := 0
	for _, reply := range replies.list() {
		if canForceWin(afterMove.place(reply, opponent), mark) {
			losingReplies++
		}
	}
	return Rating(losingReplies) / Rating(replies.count())
}

// rateOpenLines favours a cell on many lines that the mark could still fill.
func rateOpenLines(board Board, cell Cell, mark Mark) Rating {
	return Rating(countOpenLines(board, cell, mark))
}

// rateYesOrNo rates yes above no.
func rateYesOrNo(isYes bool) Rating {
	if isYes {
		return 1
	}
	return 0
}

// canForceWin reports whether the mark, moving next, has a fork or a run.
func canForceWin(board Board, mark Mark) bool {
	for _, cell := range board.findFreeCells().list() {
		if forcesWin(board, cell, mark) {
			return true
		}
	}
	return false
}

// forcesWin reports whether playing the cell makes a fork or starts a run. It
// follows forced blocks only, and never weighs a free choice of the opponent's.
func forcesWin(board Board, cell Cell, mark Mark) bool {
	opponent := findOpponent(mark)
	afterMove := board.place(cell, mark)
	threats := findThreats(afterMove, mark)
	switch {
	case threats == noCells:
		return false // Nothing is forced.
	case findThreats(afterMove, opponent) != noCells:
		return false // The opponent would win instead of blocking.
	case threats.count() > 1:
		return true // A fork.
	default:
		afterBlock := afterMove.place(threats.list()[0], opponent)
		return canForceWin(afterBlock, mark)
	}
}
