//go:build cgo

package art

import (
	"math"

	"github.com/gotk3/gotk3/cairo"

	"doubloon/model"
)

// drawArrow marks the cell to step onto with an arrow that points the way of the step.
func drawArrow(cr *cairo.Context, at Square, from, to model.Position) {
	drawPointing(cr, at, from, to, [][2]float64{
		{-0.38, -0.1}, {-0.04, -0.1}, {-0.04, -0.26}, {0.28, 0}, {-0.04, 0.26}, {-0.04, 0.1}, {-0.38, 0.1},
	})
}

func drawArrowhead(cr *cairo.Context, at Square, from, to model.Position) {
	drawPointing(cr, at, from, to, [][2]float64{{-0.14, -0.24}, {0.22, 0}, {-0.14, 0.24}})
}

// drawPointing draws a shape that points right, turned to point from one cell to another.
func drawPointing(cr *cairo.Context, at Square, from, to model.Position, corners [][2]float64) {
	size := float64(at.Size)
	cr.Save()
	defer cr.Restore()
	cr.Translate(at.X+size/2, at.Y+size/2)
	cr.Rotate(math.Atan2(float64(to.Row-from.Row), float64(to.Column-from.Column)))
	cr.NewPath()
	for _, corner := range corners {
		cr.LineTo(corner[0]*size, corner[1]*size)
	}
	cr.ClosePath()
	cr.SetLineJoin(cairo.LINE_JOIN_ROUND)
	cr.SetLineWidth(max(2, size/11))
	ink.Use(cr, 0.9)
	cr.StrokePreserve()
	gold.Use(cr, 1)
	cr.Fill()
}
