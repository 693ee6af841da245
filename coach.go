package main

import (
	"fmt"
	"slices"
	"strings"
)

// Every reason that the coach gives is true of the very position. Some name no cell,
// such as "threatens to win". One that names a cell for a later move says who would
// play it, so that a child can check it on the board. In a reason a digit is always
// a cell, so counts are spelled out. The only special words are the four in the
// help: fork, force a win, mistake and trap. Where only one reply would save the
// mover's opponent, a reason does not name that cell, unless it wins at once.

// explainMove puts the reason for a level's move in words. Hints and remarks
// use it too, so there is one way to explain a move.
func explainMove(move Move, reason Reason, level Level) string {
	switch reason {
	case reasonWin:
		return "makes three in a row: " + formatList(findCompleteLines(move.buildNextBoard(), move.mark), "and")
	case reasonBlock:
		return explainBlock(move, level)
	case reasonFork:
		return explainFork(move)
	case reasonRun:
		return explainRun(move)
	case reasonSafety:
		return explainSafety(move)
	case reasonTrap:
		return explainTrap(move)
	default:
		return explainPlainMove(move, reason, level)
	}
}

// explainBlock names each line that the move blocks, and what comes of it as
// far as the level can see.
func explainBlock(move Move, level Level) string {
	opponent := getOpponent(move.mark)
	blockedLines := findCompleteLines(move.board.place(move.cell, opponent), opponent)
	block := fmt.Sprintf("blocks %v's %s", opponent, formatList(blockedLines, "and"))

	threatsLeft := findThreats(move.buildNextBoard(), opponent)
	switch {
	case len(threatsLeft) > 0:
		return fmt.Sprintf("%s, but %v can still win at %s", block, opponent, formatList(threatsLeft, "or"))
	case level.seesAhead && makesFork(move.board, move.cell, move.mark):
		return block + " and " + explainFork(move)
	case level.seesAhead && move.predictOutcome() == win:
		return fmt.Sprintf("%s, and now %v can force a win", block, move.mark)
	default:
		return block
	}
}

// explainFork names the threats that the move makes.
func explainFork(move Move) string {
	threats := findThreats(move.buildNextBoard(), move.mark)
	return fmt.Sprintf("makes a fork: %v can win at %s", move.mark, formatList(threats, "or"))
}

// explainRun names the block that the move forces and each fork that then wins.
// On a board this small, every run that the coach names has just that one block.
func explainRun(move Move) string {
	board, opponent := move.buildNextBoard(), getOpponent(move.mark)
	block := findThreats(board, move.mark)[0]
	forks := chooseQuickestWins(board.place(block, opponent), move.mark).cells
	return fmt.Sprintf("%v must block at %v, then %v can fork at %s", opponent, block, move.mark, formatList(forks, "or"))
}

// explainSafety says how the move stops the opponent's win. A fork that is still
// on the board afterwards can only have been stopped by making a threat.
func explainSafety(move Move) string {
	opponent := getOpponent(move.mark)
	if forks := findForks(move.buildNextBoard(), opponent); len(forks) > 0 {
		return fmt.Sprintf("threatens to win, so %v has no time to fork at %s", opponent, formatList(forks, "or"))
	}
	if forks := findForks(move.board, opponent); len(forks) > 0 {
		return fmt.Sprintf("stops %v from making a fork at %s", opponent, formatList(forks, "or"))
	}
	if safeCount := countSafeCells(move.board, move.mark); safeCount > 1 {
		return fmt.Sprintf("one of %s cells that stop %v from forcing a win", spellCount(safeCount), opponent)
	}
	return fmt.Sprintf("the only cell that stops %v from forcing a win", opponent)
}

// explainTrap counts the opponent's losing replies, without naming them.
func explainTrap(move Move) string {
	board, opponent := move.buildNextBoard(), getOpponent(move.mark)
	replyCount := len(board.findCells(NoMark))
	losingCount := replyCount - countSafeCells(board, opponent)
	return fmt.Sprintf("sets a trap: %s of %v's %s replies %s",
		spellCount(losingCount), opponent, spellCount(replyCount), inflect(losingCount, "loses", "lose"))
}

// countSafeCells returns how many cells leave the mark's opponent no fork and no run.
func countSafeCells(board Board, mark Mark) int {
	return len(board.findFreeCellsWhere(func(cell Cell) bool { return scoreSafety(board, cell, mark) > 0 }))
}

// explainPlainMove explains a move that only open lines or chance decided. It
// counts the lines, since to name them could give away a block. It does not say
// that they can be filled: too few turns may be left.
func explainPlainMove(move Move, reason Reason, level Level) string {
	switch {
	case level.seesAhead && len(findThreats(move.buildNextBoard(), move.mark)) > 0:
		return "threatens to win"
	case reason == reasonOpenLines:
		count := countOpenLines(move.board, move.cell, move.mark)
		return fmt.Sprintf("is on %s %s that %v has not blocked",
			spellCount(count), inflect(count, "line", "lines"), getOpponent(move.mark))
	case len(move.board.findCells(NoMark)) == 1:
		return "the only free cell"
	default:
		return "picked by chance"
	}
}

// formatHint suggests the best move, and says so if even that one loses.
func formatHint(board Board, mark Mark) string {
	hint := fmt.Sprintf("Hint: play %s.", formatAdvice(findBestMove(board, mark)))
	if predictOutcome(board, mark) == loss {
		hint += fmt.Sprintf("\n%v can force a win whatever you play. Type retry to go back to the mistake.", getOpponent(mark))
	}
	return hint
}

// formatAdvice returns the cell of a best move, with the reason in brackets.
func formatAdvice(move Move, reason Reason) string {
	if reason == reasonChance { // The coach rolls no dice.
		return fmt.Sprintf("%v (any free cell is just as good)", move.cell)
	}
	return fmt.Sprintf("%v (%s)", move.cell, explainMove(move, reason, unbeatable))
}

// formatReview numbers a game's moves, each with any remark under it. The mistake
// that retry would go back to also shows the board before it, and may earn a tip.
func formatReview(game Game, players Players, drawBoard Layout) string {
	retryIndex, canRetry := findLastMistake(game, players)
	var parts []string
	for moveIndex, move := range game.moves {
		parts = append(parts, fmt.Sprintf("%d. %s", moveIndex+1, formatVerdict(move)))
		if moveIndex+1 < len(game.moves) { // The move that ends a game needs no remark.
			if remark := formatRemark(move, game.moves[moveIndex+1]); remark != "" {
				parts = append(parts, indent(remark))
			}
		}
		if canRetry && moveIndex == retryIndex {
			label := fmt.Sprintf("Before move %d:", moveIndex+1)
			parts = append(parts, "", indent(label), indent(drawBoard(move.board)), "")
		}
	}
	if canRetry {
		parts = append(parts, formatRetryAdvice(game.moves[retryIndex], retryIndex))
	} else if !slices.ContainsFunc(game.moves, Move.isMistake) {
		parts = append(parts, "That was perfect play from both sides.")
	}
	return strings.Join(parts, "\n")
}

// formatRetryAdvice offers to retry the mistake, after its tip if that is sound. A tip
// stands under the game's last move, so the offer says which move it is really for.
func formatRetryAdvice(mistake Move, moveIndex int) string {
	offer := fmt.Sprintf("Type retry to play move %d again.", moveIndex+1)
	if tip, isSound := findTip(mistake.board, mistake.mark); isSound {
		return fmt.Sprintf("Tip: %s\n%s That is where %v needed the tip.", tip.text, offer, mistake.mark)
	}
	return offer
}

// indent moves every row of the text right, to clear the review's move numbers.
func indent(text string) string {
	const indentation = "   "
	return indentation + strings.ReplaceAll(text, "\n", "\n"+indentation)
}

// formatVerdict returns a move and, for a mistake, what it gave up.
func formatVerdict(move Move) string {
	played := fmt.Sprintf("%v plays %v", move.mark, move.cell)
	if !move.isMistake() {
		return played
	}
	return fmt.Sprintf("%s: mistake, turns a %v into a %v (better: %s)", played,
		predictOutcome(move.board, move.mark), move.predictOutcome(), formatCells(findBestCells(move.board, move.mark)))
}

// formatRemark says what a move missed or what it allowed, given the opponent's
// next move. It is empty unless the move passed over a win, faced a fork, missed a
// block or was some other mistake.
func formatRemark(move, next Move) string {
	threatsFaced := findThreats(move.board, next.mark)
	switch {
	case len(findThreats(move.board, move.mark)) > 0:
		return formatMissedMove(move)
	case len(threatsFaced) > 1:
		allowed, _ := findAllowedWin(next)
		return fmt.Sprintf("%v can now play %v (%v had a fork: %v could block only one of %s).",
			next.mark, allowed.cell, next.mark, move.mark, formatList(threatsFaced, "and"))
	case len(findThreats(next.board, next.mark)) > 0:
		return formatAllowedWin(next)
	case !move.isMistake():
		return ""
	case move.predictOutcome() == loss:
		return formatAllowedWin(next)
	default:
		return formatMissedMove(move)
	}
}

// formatMissedMove says what would have been best instead of the move.
func formatMissedMove(move Move) string {
	return fmt.Sprintf("%v could have played %s.", move.mark, formatAdvice(findBestMove(move.board, move.mark)))
}

// formatAllowedWin says how the player of the next move can win.
func formatAllowedWin(next Move) string {
	return fmt.Sprintf("%v can now play %s.", next.mark, formatAdvice(findAllowedWin(next)))
}

// findAllowedWin returns the next move itself if no other wins sooner, so that a
// review follows the game that was played. Otherwise it returns the best move.
func findAllowedWin(next Move) (Move, Reason) {
	if quickest := chooseQuickestWins(next.board, next.mark); slices.Contains(quickest.cells, next.cell) {
		return next, quickest.reason
	}
	return findBestMove(next.board, next.mark)
}
