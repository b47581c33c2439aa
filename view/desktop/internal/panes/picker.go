//go:build cgo

package panes

import (
	"slices"
	"strconv"

	"github.com/gotk3/gotk3/gtk"

	"doubloon/model"
	"doubloon/view"
	"doubloon/view/desktop/internal/kit"
)

// picker holds the cells that the player has picked for a clue of their own, and
// the bar that asks for its number. Nothing is logged until they have answered.
type picker struct {
	cells []model.Position

	bar      *gtk.Box // nil until it is first needed
	question *gtk.Label
	numbers  []*gtk.Button // from 1
}

func (p *picker) allows(number int) bool {
	return number >= 1 && number <= min(len(p.cells), model.MaxOwnCount)
}

// describe adds to the words for a cell that it is picked, if it is.
func (p *picker) describe(cell model.Position, words model.Message) model.Message {
	if !slices.Contains(p.cells, cell) {
		return words
	}
	return model.Join(", ", words, model.Text("picked"))
}

// nameOf is a cell or a sign as a screen reader hears it.
func (b *board) nameOf(place model.Position) model.Message {
	return b.picker.describe(place, b.plan.Signs.Name(b.scene.Frame, place))
}

// Pick implements [pointer.Board].
func (b *board) Pick(stroke []model.Position) {
	isFirst := len(b.picker.cells) == 0
	b.setPicked(b.picking(stroke))
	if isFirst && len(b.picker.cells) > 0 {
		kit.Announce(b.widget, model.Text("Pick more cells, then press the number of your clue."))
	}
}

// picking is the cells that will be picked after a stroke. One that begins on a picked cell lets go of cells.
func (b *board) picking(stroke []model.Position) []model.Position {
	picked, board := slices.Clone(b.picker.cells), b.scene.Frame.Board
	if len(stroke) > 0 && slices.Contains(picked, stroke[0]) {
		return slices.DeleteFunc(picked, func(cell model.Position) bool { return slices.Contains(stroke, cell) })
	}
	for _, cell := range stroke {
		isCovered := b.plan.Contains(cell) && !board.TileAt(cell).Spent && !board.At(cell).HasClue
		if isCovered && b.scene.Playing() && !slices.Contains(picked, cell) {
			picked = append(picked, cell)
		}
	}
	return picked
}

func (b *board) setPicked(cells []model.Position) {
	before := b.picker.cells
	if slices.Equal(cells, before) {
		return
	}
	b.picker.cells = cells
	for _, cell := range slices.Concat(before, cells) {
		b.surface.rename(cell)
	}
	b.showPicker()
	b.widget.QueueDraw()
}

func (b *board) countPicked(number int) {
	tool, _ := b.scene.Tool(view.Primary)
	move := tool.Verb.Counting(number, b.picker.cells)
	b.surface.Focus()
	b.setPicked(nil)
	b.Player.Type(string(move))
}

// showPicker puts the bar at the edge that is further from the cell picked last.
func (b *board) showPicker() {
	p := &b.picker
	if len(p.cells) == 0 {
		if p.bar != nil {
			p.bar.Hide()
		}
		return
	}
	if p.bar == nil {
		b.buildPicker()
	}
	kit.SetText(p.question,
		model.Plural(len(p.cells), "How many lie in this cell?", "How many lie in these {0} cells?"))
	for i, button := range p.numbers {
		button.SetVisible(p.allows(i + 1))
	}
	edge := gtk.ALIGN_START
	if last := b.surface.layout().Box(p.cells[len(p.cells)-1]); int(last.Y) < b.root.GetAllocatedHeight()/2 {
		edge = gtk.ALIGN_END
	}
	p.bar.SetVAlign(edge)
	p.bar.Show()
}

func (b *board) buildPicker() {
	p, glade := &b.picker, kit.Build("picker", nil)
	p.bar, p.question = kit.Get[*gtk.Box](glade, "picker"), kit.Get[*gtk.Label](glade, "question")
	row := kit.Get[*gtk.Box](glade, "numbers")
	add := func(label string, clicked func()) *gtk.Button {
		button := kit.Must(gtk.ButtonNewWithLabel(label))
		button.SetFocusOnClick(false)
		button.Connect("clicked", clicked)
		button.Show()
		row.Add(button)
		return button
	}
	for number := 1; number <= model.MaxOwnCount; number++ {
		p.numbers = append(p.numbers, add(strconv.Itoa(number), func() { b.countPicked(number) }))
	}
	add(view.Translate(model.Text("Cancel")), func() {
		b.surface.Focus()
		b.setPicked(nil)
	})
	b.root.AddOverlay(p.bar)
}
