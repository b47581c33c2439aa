package treasure

import (
	"slices"
	"strings"

	"doubloon/model"
)

// grader works out the grade of a layout by trial and error. It shares no code
// with the solver that it checks.
type grader struct {
	size  model.Size
	cells string
	known map[int]int // 1 for a treasure, 0 for none
}

// sum says that so many of some cells hold a treasure.
type sum struct {
	cells []int
	need  int
}

// bruteForceGrade is easy, medium, hard or guess.
func bruteForceGrade(layout model.Layout) string {
	rows := strings.Split(string(layout), "\n")
	g := grader{model.Size{Rows: len(rows), Columns: len(rows[0])}, strings.Join(rows, ""), map[int]int{}}
	for i, mark := range g.cells {
		if mark == 'o' || mark == '~' {
			g.known[i] = 0
		}
	}
	hardest := 0
	for g.total().need > 0 {
		stage := slices.IndexFunc([]func() bool{g.bySingles, g.byPairs, g.byAll}, func(try func() bool) bool {
			return try()
		})
		if stage < 0 {
			return "guess"
		}
		hardest = max(hardest, stage)
	}
	return []string{"easy", "medium", "hard"}[hardest]
}

func (g grader) sumOver(positions func(func(model.Position) bool)) (s sum) {
	for p := range positions {
		if _, known := g.known[g.size.Index(p)]; !known {
			s.cells = append(s.cells, g.size.Index(p))
			s.need += strings.Count(g.cells[g.size.Index(p):][:1], "*")
		}
	}
	return s
}

func (g grader) total() sum { return g.sumOver(g.size.Positions()) }

// clues are those of the open cells and of the treasures that are proved.
func (g grader) clues() (sums []sum) {
	for i, mark := range g.cells {
		if mark == 'o' || g.known[i] == 1 {
			if s := g.sumOver(g.size.Neighbours(g.size.Position(i))); len(s.cells) > 0 {
				sums = append(sums, s)
			}
		}
	}
	return sums
}

func (g grader) bySingles() bool {
	return slices.ContainsFunc(g.clues(), func(s sum) bool { return g.conclude(s.cells, s) })
}

func (g grader) byPairs() bool {
	clues := g.clues()
	for i, a := range clues {
		for _, b := range clues[:i] {
			if g.conclude(slices.Concat(a.cells, b.cells), a, b) {
				return true
			}
		}
	}
	return false
}

// byAll tries without the total first, because that is far quicker.
func (g grader) byAll() bool {
	cells := g.total().cells
	return g.conclude(cells, g.clues()...) || g.conclude(cells, append(g.clues(), g.total())...)
}

// conclude settles the first cell whose opposite value the sums rule out.
func (g grader) conclude(cells []int, sums ...sum) bool {
	for _, cell := range cells {
		truth := strings.Count(g.cells[cell:][:1], "*")
		if !satisfiable(sums, map[int]int{cell: 1 - truth}) {
			g.known[cell] = truth
			return true
		}
	}
	return false
}

// satisfiable tries both values of a cell of the tightest sum that is under way.
func satisfiable(sums []sum, values map[int]int) bool {
	next, least := -1, 0
	for _, s := range sums {
		need, free, last := s.need, 0, -1
		for _, cell := range s.cells {
			if value, set := values[cell]; set {
				need -= value
			} else {
				free, last = free+1, cell
			}
		}
		if need < 0 || need > free {
			return false
		}
		slack := min(need, free-need) * free
		if free == len(s.cells) || len(s.cells) > 8 {
			slack += 100
		}
		if free > 0 && (next < 0 || slack < least) {
			next, least = last, slack
		}
	}
	if next < 0 {
		return true
	}
	defer delete(values, next)
	return slices.ContainsFunc([]int{0, 1}, func(value int) bool {
		values[next] = value
		return satisfiable(sums, values)
	})
}
