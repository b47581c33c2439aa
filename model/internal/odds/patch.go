package odds

import "doubloon/model/internal/odds/internal/logic"

// patch is a connected set of cells that a pass of the dealer left unknown.
type patch struct {
	safe, mined []logic.Cell // spared cells are not listed
	walls       []logic.Cell // the known mines around it
}

// unblock changes each patch so that the next pass may get further. Mostly a
// mine moves in from its wall. Since a repair can put that mine straight back,
// the patch sometimes trades with a cell anywhere on the board instead.
func (d *dealer) unblock() {
	seen := make([]bool, d.board.Span())
	for cell := range d.board.Unknowns() {
		if seen[cell] {
			continue
		}
		anywhere := d.board.Cell(d.board.Size().Position(d.random.IntN(d.board.Size().Cells())))
		switch p := d.patchAt(cell, seen); {
		case len(p.safe) > 0 && len(p.walls) > 0 && d.random.IntN(2+len(p.walls)/4) > 0:
			d.swap(d.oneOf(p.safe), d.oneOf(p.walls))
		case len(p.safe) > 0 && d.mined[anywhere]:
			d.swap(d.oneOf(p.safe), anywhere)
		case len(p.mined) > 0 && (len(p.safe) > 0 || len(p.walls) == 0) && !d.spared[anywhere]:
			d.swap(d.oneOf(p.mined), anywhere)
		}
	}
}

func (d *dealer) oneOf(cells []logic.Cell) logic.Cell { return cells[d.random.IntN(len(cells))] }

func (d *dealer) swap(a, b logic.Cell) { d.mined[a], d.mined[b] = d.mined[b], d.mined[a] }

func (d *dealer) patchAt(first logic.Cell, seen []bool) (p patch) {
	seen[first] = true
	for cells := []logic.Cell{first}; len(cells) > 0; cells = cells[1:] {
		switch cell := cells[0]; {
		case d.mined[cell]:
			p.mined = append(p.mined, cell)
		case !d.spared[cell]:
			p.safe = append(p.safe, cell)
		}
		for _, offset := range d.board.Around() {
			switch near := cells[0] + offset; {
			case d.board.State(near) == logic.Unknown && !seen[near]:
				seen[near], cells = true, append(cells, near)
			case d.board.State(near) == logic.Full && d.mined[near]:
				p.walls = append(p.walls, near)
			}
		}
	}
	return p
}
