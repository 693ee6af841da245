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
// Everything here takes a View of a game that is not over, and speaks as the
// side to move, so the same code plays X and O.

// A Reason is what decided a move.
type Reason int

const (
	reasonChance Reason = iota // no rule preferred any cell
	reasonWin
	reasonBlock
	reasonPartBlock // one threat of several
	reasonFork
	reasonRun
	reasonSafety
	reasonTrap
	reasonOpenLines
)

// A Choice is some equally good cells and the reason for them. They travel
// together, so an explanation cannot disagree with its move.
type Choice struct {
	cells  CellSet
	reason Reason
}

// A Rule chooses cells to play, or no cells if it does not apply.
type Rule func(view View) Choice

// A Level is a list of rules, most urgent first. Chance decides what they leave
// open, so a level with no rules plays at random.
type Level []Rule

var (
	easy       = Level{}
	medium     = Level{takeWin, blockWin}
	hard       = Level{takeWin, blockWin, takeMostOpenLines}
	unbeatable = Level{takeWin, blockWin, takeBestScore}
)

// decide lets the first rule that applies choose. If none does, any free cell
// will do.
func (level Level) decide(view View) Choice {
	for _, rule := range level {
		if choice := rule(view); choice.cells != noCells {
			return choice
		}
	}
	return takeAnyCell(view)
}

// pickAtRandom returns one of the choice's cells, each as likely as the next.
func (choice Choice) pickAtRandom(random *rand.Rand) Cell {
	cells := choice.cells.list()
	return cells[random.IntN(len(cells))]
}

// takeAnyCell is the rule that leaves the move to chance.
func takeAnyCell(view View) Choice {
	return Choice{view.findFreeCells(), reasonChance}
}

// takeWin is the rule that completes a line.
func takeWin(view View) Choice {
	return Choice{view.findThreats(), reasonWin}
}

// blockWin is the rule that stops the opponent from completing a line.
func blockWin(view View) Choice {
	threats := view.flip().findThreats()
	if threats.count() > 1 {
		return Choice{threats, reasonPartBlock}
	}
	return Choice{threats, reasonBlock}
}

// takeMostOpenLines is the rule that plays by the obvious score, which is blind
// to forks. After X 1, O 5, X 9 it lets O take 3, and X's block at 7 is a fork:
//
//	X | 2 | O
//	4 | O | 6    X threatens both 4 and 8.
//	X | 8 | X
func takeMostOpenLines(view View) Choice {
	return chooseByScore(view, []ScorePart{{rate: rateOpenLines, reason: reasonOpenLines}})
}

// takeBestScore is the rule that plays by the full score. It has five parts,
// and each only breaks the ties left by those before it. The first three take a
// sure win and deny the opponent one, which makes play perfect. The last two
// choose, among perfect moves, those that a person may answer badly.
func takeBestScore(view View) Choice {
	return chooseByScore(view, []ScorePart{
		{rate: rateFork, reason: reasonFork, findsWins: true},
		{rate: rateRun, reason: reasonRun, findsWins: true},
		{rate: rateSafety, reason: reasonSafety},
		{rate: rateTrap, reason: reasonTrap},
		{rate: rateOpenLines, reason: reasonOpenLines},
	})
}

// A ScorePart is one thing to like about a cell, and the reason it stands for.
type ScorePart struct {
	rate      Rater
	reason    Reason
	findsWins bool // any rating above zero is a sure win
}

// A Rater rates playing a free cell.
type Rater func(view View, cell Cell) Rating

// A Rating is zero or more, and higher is better.
type Rating float64

// chooseByScore starts from all free cells and lets each part in turn keep the
// ones that it rates highest. The reason comes from the first part to drop a
// cell, or to find a sure win: that is no matter of chance even if all cells win.
func chooseByScore(view View, score []ScorePart) Choice {
	choice := takeAnyCell(view)
	for _, part := range score {
		kept, rating := keepHighest(view, choice.cells, part.rate)
		isSureWin := part.findsWins && rating > 0
		if choice.reason == reasonChance && (kept != choice.cells || isSureWin) {
			choice.reason = part.reason
		}
		choice.cells = kept
	}
	return choice
}

// keepHighest returns the candidates that share the highest rating, and that rating.
func keepHighest(view View, candidates CellSet, rate Rater) (kept CellSet, highest Rating) {
	for _, cell := range candidates.list() {
		rating := rate(view, cell)
		if rating > highest {
			kept, highest = noCells, rating
		}
		if rating == highest {
			kept.add(cell)
		}
	}
	return kept, highest
}

// rateFork favours a cell that makes a fork, the quickest win on offer.
func rateFork(view View, cell Cell) Rating {
	return rateYesOrNo(view.take(cell).findThreats().count() > 1)
}

// rateRun favours a cell that starts a run, a slower win but just as sure.
func rateRun(view View, cell Cell) Rating {
	return rateYesOrNo(forcesWin(view, cell))
}

// rateSafety favours a cell that leaves the opponent no fork and no run.
func rateSafety(view View, cell Cell) Rating {
	return rateYesOrNo(!canForceWin(view.take(cell).flip()))
}

// rateTrap returns the share of the opponent's natural replies that would leave
// me a fork or a run. Natural replies are the medium level's: the win or the
// block if there is one, else any free cell. On the empty board a corner rates
// 7/8, because every reply but the centre loses.
//
// There is always a reply to divide by: the last free cell of an unfinished
// game is a win or a block, so it is never rated.
func rateTrap(view View, cell Cell) Rating {
	afterMove := view.take(cell)
	replies := medium.decide(afterMove.flip()).cells
	losingReplies := 0
	for _, reply := range replies.list() {
		if canForceWin(afterMove.give(reply)) {
			losingReplies++
		}
	}
	return Rating(losingReplies) / Rating(replies.count())
}

// rateOpenLines favours a cell on many lines that I could still fill.
func rateOpenLines(view View, cell Cell) Rating {
	return Rating(view.countOpenLines(cell))
}

// rateYesOrNo rates yes above no.
func rateYesOrNo(isYes bool) Rating {
	if isYes {
		return 1
	}
	return 0
}

// canForceWin reports whether I, moving next, have a fork or a run.
func canForceWin(view View) bool {
	for _, cell := range view.findFreeCells().list() {
		if forcesWin(view, cell) {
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
func forcesWin(view View, cell Cell) bool {
	afterMove := view.take(cell)
	threats := afterMove.findThreats()
	switch {
	case threats == noCells:
		return false // Nothing is forced.
	case afterMove.flip().findThreats() != noCells:
		return false // The opponent would win instead of blocking.
	case threats.count() > 1:
		return true // A fork.
	default:
		return canForceWin(afterMove.give(threats.findFirst())) // They must block.
	}
}
