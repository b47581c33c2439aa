//go:build cgo

package panes

import (
	"math"
	"strconv"

	"github.com/gotk3/gotk3/cairo"
	"github.com/gotk3/gotk3/gtk"

	"doubloon/internal/statistics"
	"doubloon/model"
	"doubloon/view"
	"doubloon/view/desktop/internal/art"
	"doubloon/view/desktop/internal/kit"
)

// The colours of the review read on a light and on a dark background.
const luckColour, skillColour art.Colour = 0xc28400, 0x2f86d6

// gradeLooks tell the grades apart by shape as well as by colour.
var gradeLooks = map[model.MoveGrade]struct {
	colour art.Colour
	sign   string
	height float64 // of its bar in the strip, which rises as the move gets worse
}{
	model.CertainMove: {0x2a9d55, "■", 3},
	model.BestMove:    {0x2f86d6, "●", 7},
	model.RiskyMove:   {0xdb7b0b, "◆", 11},
	model.WastedMove:  {0xe0453a, "✕", 15},
}

// reviewChart draws how luck and skill added up over a finished game, above a
// strip that has a bar for each move's grade. It is hidden until there is a review.
type reviewChart struct {
	root   *gtk.Box
	area   *gtk.DrawingArea
	worst  *gtk.Button
	pauses *gtk.Box
	player view.Player
	review *model.Review

	pauseButtons []*gtk.Button
}

func newReviewChart(player view.Player) *reviewChart {
	c := &reviewChart{player: player}
	glade := kit.Build("review_chart",
		kit.Handlers{"on_draw_chart": c.draw, "on_worst": func() { player.Type("review worst") }})
	c.root, c.area = kit.Get[*gtk.Box](glade, "review"), kit.Get[*gtk.DrawingArea](glade, "chart")
	c.worst = kit.Get[*gtk.Button](glade, "worst")
	c.pauses = kit.Get[*gtk.Box](glade, "pauses")
	return c
}

func (c *reviewChart) show(review *model.Review) {
	c.review = review
	c.root.SetVisible(review != nil)
	if review != nil {
		explanation := view.Translate(statistics.LuckAndSkill(*review))
		kit.SetAccessibleName(c.area, explanation)
		c.area.SetTooltipText(explanation)
		c.worst.SetVisible(review.Worst != nil)
		c.showPauses(review.Pauses)
		c.area.QueueDraw()
	}
}

// showPauses has a button for each pause, which shows what could have been played in it.
func (c *reviewChart) showPauses(pauses []model.Pause) {
	for _, button := range c.pauseButtons {
		button.Destroy()
	}
	c.pauseButtons = nil
	for _, pause := range pauses {
		glade := kit.Build("pause",
			kit.Handlers{"on_pause": func() { c.player.Type("review " + strconv.Itoa(pause.Number)) }})
		button := kit.Get[*gtk.Button](glade, "pause")
		button.SetLabel(view.Translate(model.Seconds(pause.Length)))
		button.SetTooltipText(view.Translate(pause.Describe()))
		kit.SetAccessibleName(button, view.Translate(pause.Describe()))
		c.pauses.Add(button)
		c.pauseButtons = append(c.pauseButtons, button)
	}
	c.pauses.SetVisible(len(pauses) > 0)
}

func (c *reviewChart) draw(area *gtk.DrawingArea, cr *cairo.Context) {
	const legend, strip, gap = 20, 15, 3
	if c.review == nil {
		return
	}
	moves := c.review.Moves
	width, bottom := float64(area.GetAllocatedWidth()), float64(area.GetAllocatedHeight()-strip-gap)
	step := width / float64(len(moves))
	luck, skill, low, high := make([]float64, len(moves)+1), make([]float64, len(moves)+1), -1.0, 1.0
	for i, move := range moves {
		luck[i+1], skill[i+1] = luck[i]+move.Luck(), skill[i]+move.Skill()
		low, high = min(low, luck[i+1], skill[i+1]), max(high, luck[i+1])
		left, look := math.Round(step*float64(i)), gradeLooks[move.Grade]
		cr.Rectangle(left, bottom+gap+strip-look.height, max(1, math.Round(step*float64(i+1))-left-1), look.height)
		look.colour.Use(cr, 1)
		cr.Fill()
	}
	plot := func(values []float64, colour art.Colour, lineWidth float64) {
		for i, value := range values {
			cr.LineTo(width*float64(i)/float64(len(values)-1), legend+(bottom-legend)*(high-value)/(high-low))
		}
		colour.Use(cr, 1)
		cr.SetLineWidth(lineWidth)
		cr.Stroke()
	}
	label := func(text model.Message, x float64) { // underlined as its line is drawn
		const halfSample = 18
		kit.DrawText(cr, view.Translate(text), x, legend/2-3, 11.5, 0)
		cr.NewPath()
		cr.MoveTo(x-halfSample, legend-4)
		cr.LineTo(x+halfSample, legend-4)
		cr.Stroke()
	}
	cr.SetLineJoin(cairo.LINE_JOIN_ROUND)
	plot([]float64{0, 0}, 0x8a8f92, 0.7)
	plot(skill, skillColour, 2.5)
	label(model.Text("Skill {0}", statistics.Signed(skill[len(moves)])), width*3/4)
	cr.SetDash([]float64{4, 2}, 0)
	plot(luck, luckColour, 1.6)
	label(model.Text("Luck {0}", statistics.Signed(luck[len(moves)])), width/4)
}
