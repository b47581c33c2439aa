package world

import "doubloon/model"

// layOut gives every place its own cell of the map, once, so that nothing shifts
// as places are found. Compass exits go first: they say exactly where a place
// lies, whereas "up" or "in" may take whatever cell is left.
//
// A region that only a puzzle leads to lies apart, below all that came before.
func (w *World) layOut() {
	taken, placed := map[model.Position]bool{}, make([]bool, len(w.Places))
	lowest := w.layOutFrom(w.Start, model.Position{}, taken, placed)
	for id := range PlaceID(len(w.Places)) {
		if !placed[id] {
			lowest = max(lowest, w.layOutFrom(id, model.Position{Row: lowest + 2}, taken, placed))
		}
	}
}

// layOutFrom places all that exits lead to from one place, and returns the lowest row that it has used.
func (w *World) layOutFrom(start PlaceID, at model.Position, taken map[model.Position]bool, placed []bool) int {
	lowestRow := at.Row
	type link struct {
		from model.Position
		exit Exit
	}
	compass, others := []link{{at, Exit{To: start, Direction: In}}}, []link(nil)
	for len(compass)+len(others) > 0 {
		var next link
		if len(compass) > 0 {
			next, compass = compass[0], compass[1:]
		} else {
			next, others = others[0], others[1:]
		}
		if placed[next.exit.To] {
			continue
		}
		step := next.exit.Direction.Step()
		place := &w.Places[next.exit.To]
		place.At = freeCell(taken,
			model.Position{Row: next.from.Row + step.Row, Column: next.from.Column + step.Column})
		taken[place.At], placed[next.exit.To] = true, true
		lowestRow = max(lowestRow, place.At.Row)
		for _, exit := range place.Exits {
			if exit.Direction < Up {
				compass = append(compass, link{place.At, exit})
			} else {
				others = append(others, link{place.At, exit})
			}
		}
	}
	return lowestRow
}

// freeCell returns the nearest cell to wanted that is not taken, searching in the eight compass directions.
func freeCell(taken map[model.Position]bool, wanted model.Position) model.Position {
	for distance := 0; ; distance++ {
		for direction := range Up {
			step := direction.Step()
			cell := model.Position{Row: wanted.Row + distance*step.Row, Column: wanted.Column + distance*step.Column}
			if !taken[cell] {
				return cell
			}
		}
	}
}
