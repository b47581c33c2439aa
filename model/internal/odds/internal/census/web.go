package census

import (
	"slices"

	"doubloon/model/internal/odds/internal/logic"
)

// few is a short list of indices that needs no memory of its own.
type few struct {
	count int32
	items [8]int32
}

func (f *few) add(item int32) {
	f.items[f.count] = item
	f.count++
}

func (f *few) all() []int32 { return f.items[:f.count] }

// member is an unknown cell that clues touch.
type member struct {
	cell  logic.Cell
	box   int32
	clues few
}

// box is the cells that touch the same clues, and so have the same chance.
type box struct {
	clues           few
	size            int
	placed, counted bool
	chance          float64
}

type clue struct {
	boxes    few
	need     int
	room     int // cells not yet swept
	unplaced int // boxes not yet in order
	slot     int // where a sweep keeps its sum; -1 until it does
	reached  bool
}

// web is the clues of a board and the boxes that link them. It splits them into
// regions, and puts the boxes of each in an order that a lattice can sweep.
type web struct {
	memberAt []int32 // for each cell, its member's index plus 1
	members  []member
	boxes    []box
	clues    []clue

	sequence, open []int32
}

func (w *web) weave(board *logic.Board, clues []logic.Cell) {
	for i := range w.members {
		w.memberAt[w.members[i].cell] = 0
	}
	var cells, live int
	for _, at := range clues {
		cells, live = cells+board.Room(at), live+min(board.Room(at), 1)
	}
	cells = min(cells, board.Unknown())
	w.members, w.boxes, w.clues = slices.Grow(w.members[:0], cells), slices.Grow(w.boxes[:0], cells), slices.Grow(w.clues[:0], live)
	for _, at := range clues {
		if room := board.Room(at); room > 0 {
			for cell := range board.Free(at) {
				if w.memberAt[cell] == 0 {
					w.members = append(w.members, member{cell: cell})
					w.memberAt[cell] = int32(len(w.members))
				}
				w.members[w.memberAt[cell]-1].clues.add(int32(len(w.clues)))
			}
			w.clues = append(w.clues, clue{need: board.Need(at), room: room, slot: -1})
		}
	}
	for i := range w.members {
		m := &w.members[i]
		m.box = w.boxOf(&m.clues)
		w.boxes[m.box].size++
	}
}

func (w *web) boxOf(clues *few) int32 {
	for _, b := range w.clues[clues.items[0]].boxes.all() {
		if w.boxes[b].clues == *clues {
			return b
		}
	}
	b := int32(len(w.boxes))
	w.boxes = append(w.boxes, box{clues: *clues})
	for _, c := range clues.all() {
		w.clues[c].boxes.add(b)
		w.clues[c].unplaced++
	}
	return b
}

// order lists the boxes of a clue's region so that few clues are open at once.
// The list is good until the next call.
func (w *web) order(first int32) []int32 {
	w.sequence, w.open = w.sequence[:0], append(w.open[:0], first)
	w.clues[first].reached = true
	for len(w.open) > 0 {
		for _, b := range w.clues[w.takeCheapest()].boxes.all() {
			if !w.boxes[b].placed {
				w.place(b)
			}
		}
	}
	return w.sequence
}

func (w *web) place(b int32) {
	w.boxes[b].placed = true
	w.sequence = append(w.sequence, b)
	for _, c := range w.boxes[b].clues.all() {
		w.clues[c].unplaced--
		if !w.clues[c].reached {
			w.clues[c].reached = true
			w.open = append(w.open, c)
		}
	}
}

// takeCheapest removes the open clue that is nearest to being closed. It looks
// no further back than a sweep could hold, so a hopeless region stays cheap.
func (w *web) takeCheapest() int32 {
	best := max(0, len(w.open)-2*slots)
	for i := best + 1; i < len(w.open); i++ {
		if w.clues[w.open[i]].unplaced < w.clues[w.open[best]].unplaced {
			best = i
		}
	}
	c := w.open[best]
	w.open = append(w.open[:best], w.open[best+1:]...)
	return c
}
