package main

// A View is a board as one side sees it. The computer imagines thousands of
// moves a turn, and two sets are far quicker to copy and search than a Board.
type View struct {
	mine, theirs CellSet
}

// viewAs returns the board as the mark sees it.
func (board Board) viewAs(mark Mark) View {
	return View{mine: board.findCells(mark), theirs: board.findCells(findOpponent(mark))}
}

// flip returns the same board as the opponent sees it.
func (view View) flip() View {
	return View{mine: view.theirs, theirs: view.mine}
}

// take returns the view after I play the cell.
func (view View) take(cell Cell) View {
	view.mine.add(cell)
	return view
}

// give returns the view after the opponent plays the cell.
func (view View) give(cell Cell) View {
	view.theirs.add(cell)
	return view
}

// findFreeCells returns the cells that can still be played.
func (view View) findFreeCells() CellSet {
	return allCells.subtract(view.mine).subtract(view.theirs)
}
