package main

import "math/bits"

// A CellSet holds cells as bits: bit n is set when cell n is in the set.
// Sets compare with == and, unlike slices, cost no allocation.
type CellSet uint16

const (
	noCells  CellSet = 0
	allCells CellSet = 1<<cellCount - 1
)

// add puts a cell in the set. Adding it again changes nothing.
func (set *CellSet) add(cell Cell) {
	*set |= 1 << cell
}

// addAll puts the other set's cells in the set.
func (set *CellSet) addAll(other CellSet) {
	*set |= other
}

// has reports whether the cell is in the set.
func (set CellSet) has(cell Cell) bool {
	return set&(1<<cell) != 0
}

// overlaps reports whether the two sets share a cell.
func (set CellSet) overlaps(other CellSet) bool {
	return set&other != noCells
}

// subtract returns the set's cells that are not in the other set.
func (set CellSet) subtract(other CellSet) CellSet {
	return set &^ other
}

// count returns how many cells the set holds.
func (set CellSet) count() int {
	return bits.OnesCount16(uint16(set))
}

// findFirst returns the lowest cell of a set that is not empty.
func (set CellSet) findFirst() Cell {
	return Cell(bits.TrailingZeros16(uint16(set)))
}

// list returns the set's cells in rising order.
func (set CellSet) list() []Cell {
	cells := make([]Cell, 0, cellCount)
	for rest := set; rest != noCells; rest &= rest - 1 { // Drops the lowest bit.
		cells = append(cells, rest.findFirst())
	}
	return cells
}
