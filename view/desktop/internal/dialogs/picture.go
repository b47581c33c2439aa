//go:build cgo

package dialogs

import (
	"github.com/gotk3/gotk3/cairo"
	"github.com/gotk3/gotk3/gtk"

	"doubloon/model"
	"doubloon/view"
	"doubloon/view/desktop/internal/art"
	"doubloon/view/desktop/internal/kit"
	"doubloon/view/internal/cells"
)

// picture is a small board on a tray or in its sea, or an icon where there is no board.
type picture struct {
	painter *art.Painter
	board   model.Frame
	hint    model.Hint
	icon    model.Art
}

func areaOf(widget *gtk.DrawingArea) art.Rectangle {
	return art.Rectangle{Width: float64(widget.GetAllocatedWidth()), Height: float64(widget.GetAllocatedHeight())}
}

func (p picture) draw(widget *gtk.DrawingArea, cr *cairo.Context) {
	const padding, largestCell = 5, 40
	room, size, scale := areaOf(widget), p.board.Board.Size(), widget.GetScaleFactor()
	gtk.RenderBackground(kit.Must(widget.GetStyleContext()), cr, 0, 0, room.Width, room.Height)
	if size.Cells() == 0 {
		side := int(room.Height) * 3 / 4
		p.painter.Draw(cr, art.Of(p.icon), art.Square{
			X: float64((int(room.Width) - side) / 2), Y: float64(int(room.Height) / 8), Size: side, Scale: scale,
		})
		return
	}
	d := p.painter.Fit(p.board, room.Grown(-padding), largestCell, scale)
	d.DrawWhole(cr, room)
	d.DrawHint(cr, p.hint)
}

// pictureCard is a button with a picture above a name and a line of detail.
func pictureCard(shown picture, width, height int, name, detail model.Message, onClick func()) *gtk.Button {
	glade := kit.Build("picture_card", kit.Handlers{"on_clicked": onClick, "on_draw_picture": shown.draw})
	kit.Get[*gtk.DrawingArea](glade, "picture").SetSizeRequest(width, height)
	kit.SetText(kit.Get[*gtk.Label](glade, "name"), name)
	kit.SetText(kit.Get[*gtk.Label](glade, "detail"), detail)
	card := kit.Get[*gtk.Button](glade, "card")
	kit.SetAccessibleName(card, view.Translate(model.Join(": ", name, detail)))
	return card
}

// lessonRow is a lesson of the help: its board beside its text.
func lessonRow(lesson model.Lesson, painter *art.Painter) *gtk.Box {
	const cell, padding = 40, 12
	glade := kit.Build("lesson",
		kit.Handlers{"on_draw_picture": picture{painter: painter, board: lesson.Board, hint: lesson.Hint}.draw})
	area := kit.Get[*gtk.DrawingArea](glade, "picture")
	width, _ := area.GetSizeRequest()
	bounds := art.Layout{Plan: art.PlanOf(lesson.Board.Board), Cell: cell}.Bounds()
	area.SetSizeRequest(width, int(bounds.Height)+padding)
	kit.SetAccessibleName(area, view.Translate(describeBoard(lesson)))
	kit.SetText(kit.Get[*gtk.Label](glade, "title"), lesson.Title)
	kit.SetText(kit.Get[*gtk.Label](glade, "text"), lesson.Hint.Why)
	row := kit.Get[*gtk.Box](glade, "lesson")
	stackIfNarrow(row)
	return row
}

// describeBoard reads a lesson's board out for those who cannot see it.
func describeBoard(lesson model.Lesson) model.Message {
	var parts []model.Message
	for at := range lesson.Board.Board.Size().Positions() {
		name := cells.Name(lesson.Board, at)
		for _, mark := range lesson.Hint.Marks {
			if mark.At == at && mark.Letter != 0 {
				name = model.Join(", ", model.Literal(string(mark.Letter)), name)
			}
		}
		if cells.InPlay(lesson.Board, at) {
			parts = append(parts, name)
		}
	}
	signs := cells.SignsOf(lesson.Board.Board)
	for _, sign := range signs {
		parts = append(parts, signs.Name(lesson.Board, sign.Place))
	}
	return model.Join(". ", parts...)
}
