package coast

import "doubloon/model/grid"

// edge joins a point of the lattice to the one on its right, or to the one below it.
type edge struct {
	column, row int
	down        bool
}

// Trace finds the closed lines that lie at one distance from land, by marching
// squares. A lagoon's line runs the other way round, so filling them leaves it open.
func (s *Survey) Trace(distance float64) (lines [][]grid.Point) {
	var starts []edge
	next := map[edge]edge{}
	for row := range s.rows - 1 {
		for column := range s.columns - 1 {
			s.cross(column, row, distance, func(from, to edge) {
				starts, next[from] = append(starts, from), to
			})
		}
	}
	for _, at := range starts {
		var line []grid.Point
		for to, open := next[at]; open; to, open = next[at] {
			line = append(line, s.crossing(at, distance))
			delete(next, at)
			at = to
		}
		if line != nil {
			lines = append(lines, line)
		}
	}
	return lines
}

// cross reports each piece of line in the square whose top left corner is given.
func (s *Survey) cross(column, row int, distance float64, piece func(from, to edge)) {
	above := s.distances[row*s.columns+column:]
	below := above[s.columns:]
	// Corners and sides go clockwise, each side from the corner of the same index.
	inside := [4]bool{above[0] < distance, above[1] < distance, below[1] < distance, below[0] < distance}
	if inside == [4]bool{} || inside == [4]bool{true, true, true, true} {
		return
	}
	sides := [4]edge{{column, row, false}, {column + 1, row, true}, {column, row + 1, false}, {column, row, true}}
	for from := range sides {
		if inside[from] && !inside[(from+1)%4] {
			to := (from + 1) % 4
			for !inside[(to+1)%4] {
				to = (to + 1) % 4
			}
			piece(sides[from], sides[to])
		}
	}
}

// crossing is the point of an edge that lies at the distance.
func (s *Survey) crossing(e edge, distance float64) grid.Point {
	p, here := s.point(e.column, e.row), s.distances[e.row*s.columns+e.column:]
	if e.down {
		p.Y += s.step * (distance - here[0]) / (here[s.columns] - here[0])
	} else {
		p.X += s.step * (distance - here[0]) / (here[1] - here[0])
	}
	return p
}
