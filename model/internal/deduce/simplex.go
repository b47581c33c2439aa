package deduce

import "math"

// simplex decides whether some counts could be met if a cell could be partly full.
// If not, some weighted sum of the counts shows it. That settles at once what a
// search through layouts would never finish, such as lines that cross.
//
// It is the dual simplex method on a dense table. Rounding may make it miss a
// sum, but each sum that it gives is checked against the counts themselves.
type simplex struct {
	constraints []Constraint
	cells       int

	// The variables are the cells, and after them the count of each constraint.
	low, high, value []float64

	table   []float64 // each row gives a variable in terms of those of the columns
	rows    []int
	columns []int
	costs   []float64 // by column; they keep the solution near a given layout
	filled  []int

	weights []float64 // by constraint, after a failure: above zero for those that need
	leads   []float64 // by cell: the sum of the weights of its constraints
}

const (
	maxTable  = 1 << 19 // entries
	tiny      = 1e-9    // anything smaller is an error of rounding
	tolerance = 1e-6
)

// newSimplex looks for solutions near a layout. It gives nil if the table would be too large.
func newSimplex(constraints []Constraint, near []State) *simplex {
	cells, size := len(near), len(near)+len(constraints)
	if cells*len(constraints) > maxTable {
		return nil
	}
	s := &simplex{
		constraints: constraints, cells: cells,
		low: make([]float64, size), high: make([]float64, size), value: make([]float64, size),
		table: make([]float64, cells*len(constraints)),
		rows:  make([]int, len(constraints)), columns: make([]int, cells), costs: make([]float64, cells),
		weights: make([]float64, len(constraints)), leads: make([]float64, cells),
	}
	for cell, state := range near {
		// Costs that all differ keep the method from going round in circles.
		s.columns[cell], s.costs[cell] = cell, 1+float64(cell*7919%1009)/2048
		if state == Full {
			s.costs[cell] *= -1
		}
	}
	for i, c := range constraints {
		s.rows[i] = cells + i
		s.low[cells+i], s.high[cells+i] = float64(c.Counts[0]), float64(c.Counts[len(c.Counts)-1])
		for _, cell := range c.Cells {
			if cell != Gap {
				s.row(i)[cell] = 1
			}
		}
	}
	return s
}

func (s *simplex) row(i int) []float64 { return s.table[i*s.cells:][:s.cells] }

// refute looks for a sum that the known cells make impossible, and gives the amount
// by which it fails. If that is zero and work is left, value most likely holds a solution.
func (s *simplex) refute(known []State, work *int) (shortfall float64) {
	for cell, state := range known {
		s.low[cell], s.high[cell] = 0, 1
		switch state {
		case Empty:
			s.high[cell] = 0
		case Full:
			s.low[cell] = 1
		}
	}
	*work -= 8 * len(s.value)
	for column, variable := range s.columns {
		bound := s.low[variable]
		if s.costs[column] < 0 {
			bound = s.high[variable]
		}
		s.move(column, bound-s.value[variable])
		s.value[variable] = bound
	}
	for range 4*len(s.rows) + 16 {
		row, change := s.worstRow()
		if row < 0 || *work <= 0 {
			break
		}
		column := s.entering(row, change)
		if column < 0 {
			return s.weigh(row, math.Copysign(1, change))
		}
		leaving := s.rows[row]
		s.move(column, change/s.row(row)[column])
		s.value[leaving] = math.Round(s.value[leaving])
		s.pivot(row, column)
		*work -= len(s.rows)*len(s.filled) + 8*len(s.value)
	}
	return 0
}

// move changes the variable of a column, and those of the rows with it.
func (s *simplex) move(column int, change float64) {
	if change == 0 {
		return
	}
	s.value[s.columns[column]] += change
	for i, variable := range s.rows {
		s.value[variable] += float64(change * s.table[i*s.cells+column])
	}
}

// worstRow is the row whose variable is furthest out of bounds, or -1, and how it must change.
func (s *simplex) worstRow() (row int, change float64) {
	row, worst := -1, tolerance
	for i, variable := range s.rows {
		if under := s.low[variable] - s.value[variable]; under > worst {
			row, worst, change = i, under, under
		} else if over := s.value[variable] - s.high[variable]; over > worst {
			row, worst, change = i, over, -over
		}
	}
	return row, change
}

// entering is the column that can make a change to a row at the least cost, or -1.
func (s *simplex) entering(row int, change float64) int {
	best, least := -1, math.Inf(1)
	for column, entry := range s.row(row) {
		if math.Abs(entry) < tolerance {
			continue
		}
		variable := s.columns[column]
		room := s.value[variable] - s.low[variable]
		if entry*change > 0 {
			room = s.high[variable] - s.value[variable]
		}
		if cost := (math.Abs(s.costs[column]) + tiny) / math.Abs(entry); room > 0.5 && cost < least {
			best, least = column, cost
		}
	}
	return best
}

// pivot swaps the variables of a row and a column.
func (s *simplex) pivot(row, column int) {
	source := s.row(row)
	scale := -1 / source[column]
	source[column] = -1
	s.filled = s.filled[:0]
	for j, entry := range source {
		if math.Abs(entry) < tiny {
			source[j] = 0
		} else {
			source[j], s.filled = entry*scale, append(s.filled, j)
		}
	}
	substitute := func(target []float64) {
		factor := target[column]
		target[column] = 0
		if math.Abs(factor) < tiny {
			return
		}
		for _, j := range s.filled {
			// The conversion forbids a fused multiply-add, so that all machines round alike.
			target[j] += float64(factor * source[j])
		}
	}
	for i := range s.rows {
		if i != row {
			substitute(s.row(i))
		}
	}
	substitute(s.costs)
	s.rows[row], s.columns[column] = s.columns[column], s.rows[row]
}

// weigh reads the weights of a sum off a row that cannot change as it must, and checks it.
func (s *simplex) weigh(row int, sign float64) (shortfall float64) {
	clear(s.weights)
	clear(s.leads)
	if variable := s.rows[row]; variable >= s.cells {
		s.weights[variable-s.cells] = sign
	}
	for column, entry := range s.row(row) {
		if variable := s.columns[column]; variable >= s.cells && math.Abs(entry) > tolerance {
			s.weights[variable-s.cells] = -sign * entry
		}
	}
	for i, weight := range s.weights {
		if weight == 0 {
			continue
		}
		shortfall += min(weight*s.low[s.cells+i], weight*s.high[s.cells+i])
		for _, cell := range s.constraints[i].Cells {
			if cell != Gap {
				s.leads[cell] += weight
			}
		}
	}
	for cell, lead := range s.leads {
		shortfall -= max(lead*s.low[cell], lead*s.high[cell])
	}
	if shortfall < 100*tolerance {
		return 0
	}
	return shortfall
}
