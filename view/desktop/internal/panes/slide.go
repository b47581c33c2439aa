//go:build cgo

package panes

import (
	"math"
	"slices"
	"time"

	"github.com/gotk3/gotk3/cairo"
	"github.com/gotk3/gotk3/gdk"
	"github.com/gotk3/gotk3/gtk"

	"doubloon/model"
	"doubloon/model/session"
	"doubloon/view"
	"doubloon/view/desktop/internal/art"
)

// slide is the animation of a frame's motions. Each cell paints its own share
// of the pieces that pass over it, so buttons can show it as well as a canvas.
// Its tick callback exists only while it runs, so an idle board costs nothing.
type slide struct {
	glides    []glide
	now       time.Time // one instant for all cells, or a piece would tear between two
	positions []point   // where each glide is now
	repaint   func(model.Position)
	ticked    func() // if set, is called on each frame
	ticking   bool
}

// motionsBetween are the motions that lead from one scene to the next: those of
// a move or a redo, or of an undone move in reverse.
func motionsBetween(before, after view.Scene) (motions []model.Motion) {
	switch moves := after.History.Shown - before.History.Shown; {
	case after.Cause == session.Began:
	case moves == 1:
		return after.Frame.Board.Motions
	case moves == -1:
		for _, motion := range before.Frame.Board.Motions {
			path, layers := slices.Clone(motion.Path), after.Frame.Board.TileAt(motion.Path[0]).Art
			slices.Reverse(path)
			motions = append(motions, model.Motion{Art: layers[len(layers)-1], Path: path})
		}
	}
	return motions
}

// add starts new glides. One that is still on its way goes on from where it is.
func (s *slide) add(motions []model.Motion, before, after model.Frame, now time.Time) {
	var added []glide
	for _, motion := range motions {
		next := newGlide(motion, now)
		if at := s.glideTo(motion.Path[0]); at >= 0 {
			next.route = slices.Concat(s.glides[at].ahead(now), next.route[1:])
			s.glides = slices.Delete(s.glides, at, at+1)
		}
		was := before.Board.TileAt(next.end()).Art
		if motion.Drops && !slices.Equal(was, after.Board.TileAt(next.end()).Art) {
			next.filled = was
		}
		added = append(added, next)
	}
	// A drop that has been undone must not go on.
	s.glides = slices.DeleteFunc(s.glides, func(g glide) bool {
		return g.Drops && slices.ContainsFunc(motions, func(m model.Motion) bool {
			return m.Path[0] == g.end() && m.Art == g.Art
		})
	})
	s.glides = append(s.glides, added...)
	s.advance(now)
}

// run keeps the slide going by a widget's frame clock.
func (s *slide) run(widget gtk.IWidget) {
	if !s.ticking {
		s.ticking = true
		widget.ToWidget().AddTickCallback(func(*gtk.Widget, *gdk.FrameClock) bool {
			s.advance(time.Now())
			if s.ticked != nil {
				s.ticked()
			}
			s.ticking = len(s.glides) > 0
			return s.ticking
		})
	}
}

func (s *slide) advance(now time.Time) {
	s.repaintCells()
	s.now, s.positions = now, nil
	s.glides = slices.DeleteFunc(s.glides, func(g glide) bool { return g.over(now) })
	for _, g := range s.glides {
		s.positions = append(s.positions, g.ahead(now)[0])
	}
	s.repaintCells()
}

func (s *slide) repaintCells() {
	for _, spot := range s.positions {
		for _, cell := range spot.cells() {
			s.repaint(cell)
		}
	}
	for _, g := range s.glides {
		s.repaint(g.end())
	}
}

func (s *slide) stop() {
	s.repaintCells()
	s.glides, s.positions = nil, nil
}

// isArriving reports whether the top layer of a cell's tile is still on its way there.
func (s *slide) isArriving(cell model.Position) bool { return s.glideTo(cell) >= 0 }

// glideTo is the index of the glide that will come to rest on a cell, or -1.
func (s *slide) glideTo(cell model.Position) int {
	return slices.IndexFunc(s.glides, func(g glide) bool { return !g.Drops && g.end() == cell })
}

// placeOf is where the piece that belongs on a cell is now.
func (s *slide) placeOf(cell model.Position) point {
	if at := s.glideTo(cell); at >= 0 {
		return s.positions[at]
	}
	return pointOf(cell)
}

// paint draws a cell's share of the pieces, over the holes that are closing.
func (s *slide) paint(cr *cairo.Context, painter *art.Painter, cell model.Position, at art.Square) {
	for _, g := range s.glides {
		if g.filled != nil && g.end() == cell {
			painter.DrawFading(cr, art.Of(g.filled...), at, min(1, 2.5*(1-g.dropped(s.now))))
		}
	}
	size := float64(at.Size)
	for i, g := range s.glides {
		if spot := s.positions[i]; slices.Contains(spot.cells(), cell) {
			piece, fallen := at, g.dropped(s.now)
			piece.X += math.Round((spot.column - float64(cell.Column)) * size)
			piece.Y += math.Round((spot.row-float64(cell.Row))*size + fallen*size/10)
			cr.Save()
			cr.Rectangle(at.X, at.Y, size, size)
			cr.Clip()
			painter.DrawFading(cr, art.Of(g.Art), piece, 1-fallen)
			cr.Restore()
		}
	}
}
