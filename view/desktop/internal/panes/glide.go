//go:build cgo

package panes

import (
	"math"
	"slices"
	"time"

	"doubloon/model"
)

const (
	stepTime      = 100 * time.Millisecond // one step of a piece
	laterStepTime = 45 * time.Millisecond  // each further step of a walk
	longestGlide  = 900 * time.Millisecond
	dropTime      = 280 * time.Millisecond
)

// point is a place on the board, in cells, that may lie between them.
type point struct{ row, column float64 }

func pointOf(cell model.Position) point { return point{float64(cell.Row), float64(cell.Column)} }

// stepsTo is how long the way to the next point takes. To stay on the spot is to wait for a step.
func (p point) stepsTo(other point) float64 {
	if p == other {
		return 1
	}
	return math.Hypot(other.row-p.row, other.column-p.column)
}

// cells are those that a piece at the point touches.
func (p point) cells() []model.Position {
	return slices.Compact([]model.Position{
		{Row: int(math.Floor(p.row)), Column: int(math.Floor(p.column))},
		{Row: int(math.Ceil(p.row)), Column: int(math.Ceil(p.column))},
	})
}

// glide is one piece on its way. It knows where the piece is at any time, and
// how far it has dropped. A [slide] keeps and draws glides.
type glide struct {
	model.Motion
	route  []point
	began  time.Time
	length time.Duration
	filled []model.Art // the look of the cell that the piece drops into, if the drop changes it
}

func newGlide(motion model.Motion, now time.Time) glide {
	g := glide{
		Motion: motion, began: now, length: min(stepTime+laterStepTime*time.Duration(len(motion.Path)-2), longestGlide),
	}
	for _, cell := range motion.Path {
		g.route = append(g.route, pointOf(cell))
	}
	return g
}

func (g glide) end() model.Position { return g.Path[len(g.Path)-1] }

// ahead is where the piece is, followed by the corners that it has yet to pass.
func (g glide) ahead(now time.Time) []point {
	left := 0.0
	for i, to := range g.route[1:] {
		left += g.route[i].stepsTo(to)
	}
	left *= float64(now.Sub(g.began)) / float64(g.length)
	for i, to := range g.route[1:] {
		from := g.route[i]
		leg := from.stepsTo(to)
		if share := left / leg; left < leg {
			return append([]point{{
				from.row + share*(to.row-from.row), from.column + share*(to.column-from.column),
			}}, g.route[i+1:]...)
		}
		left -= leg
	}
	return g.route[len(g.route)-1:]
}

// dropped is how far the piece has fallen, from 0 to 1.
func (g glide) dropped(now time.Time) float64 {
	if !g.Drops {
		return 0
	}
	return min(max(float64(now.Sub(g.began)-g.length)/float64(dropTime), 0), 1)
}

func (g glide) over(now time.Time) bool {
	return g.dropped(now) == 1 || !g.Drops && now.Sub(g.began) >= g.length
}
