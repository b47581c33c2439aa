//go:build cgo

package panes

import (
	"slices"
	"strconv"

	"github.com/gotk3/gotk3/gdk"
	"github.com/gotk3/gotk3/glib"
	"github.com/gotk3/gotk3/gtk"
	"github.com/gotk3/gotk3/pango"

	"doubloon/model"
	"doubloon/model/session"
	"doubloon/view"
	"doubloon/view/desktop/internal/art"
	"doubloon/view/desktop/internal/kit"
)

// The list holds two such pages of a long game; the slider reaches the rest.
const historyPage = 100

const gradeWidth = 58 // pixels

// history lists the moves, with a slider and a play button that ask the
// controller to show every view an earlier moment.
type history struct {
	Host
	root     *gtk.Box
	tree     *gtk.TreeView
	store    kit.Rows
	slider   *historySlider
	play     *gtk.Button
	playIcon *gtk.Image
	caption  *gtk.Label
	pace     *paceControls
	chart    *reviewChart

	rows      []historyRow // as the store has them
	current   int          // the row of the move that is shown
	replaying bool
}

// The fields of the history's store.
const (
	numberField = iota
	moveField
	undoneField
	timeField
	gradeField
	gradeColourField
)

func newHistory(host Host) Pane {
	h := &history{Host: host}
	glade := kit.Build("history", kit.Handlers{
		"on_play":        h.onPlay,
		"on_move_cursor": h.onMoveCursor,
		"on_slide":       func() { h.slider.onSlide() },
		"on_activated":   func(_ *gtk.TreeView, path *gtk.TreePath) { h.onActivate(h.rows[path.GetIndices()[0]]) },
	})
	h.root, h.tree = kit.Get[*gtk.Box](glade, "column"), kit.Get[*gtk.TreeView](glade, "tree")
	h.caption = kit.Get[*gtk.Label](glade, "caption")
	h.slider = &historySlider{replays: host.Replays, position: kit.Get[*gtk.Adjustment](glade, "position")}
	h.play, h.playIcon = kit.Get[*gtk.Button](glade, "play"), kit.Get[*gtk.Image](glade, "play_icon")
	h.addColumns()
	h.pace, h.chart = newPaceControls(host.Replays), newReviewChart(host.Player)
	h.root.Add(h.pace.root)
	h.root.Add(h.chart.root)
	h.root.ReorderChild(h.chart.root, 0)
	h.showReplaying(false)
	return h
}

func (h *history) addColumns() {
	h.store = kit.NewRows(h.tree, glib.TYPE_STRING, glib.TYPE_STRING,
		glib.TYPE_BOOLEAN, glib.TYPE_STRING, glib.TYPE_STRING, glib.TYPE_STRING)
	add := func(field int, alignment float32) (*gtk.TreeViewColumn, *gtk.CellRendererText) {
		column, renderer := kit.TextColumn(h.tree, "", field, alignment)
		column.AddAttribute(renderer, "strikethrough", undoneField)
		return column, renderer
	}
	add(numberField, 1)
	column, renderer := add(moveField, 0)
	column.SetExpand(true)
	kit.Check(renderer.SetProperty("ellipsize", int(pango.ELLIPSIZE_END)))
	kit.Check(renderer.SetProperty("scale", 0.9))
	_, renderer = add(timeField, 1)
	kit.Check(renderer.SetProperty("scale", 0.85))
	column, renderer = add(gradeField, 1)
	column.AddAttribute(renderer, "foreground", gradeColourField)
	kit.Check(renderer.SetProperty("scale", 0.8))
	// A grade of two words takes two lines, which leaves room for the move.
	kit.Check(renderer.SetProperty("wrap-width", gradeWidth))
	kit.Check(renderer.SetProperty("wrap-mode", int(pango.WRAP_WORD)))
	kit.Check(renderer.SetProperty("alignment", int(pango.ALIGN_RIGHT)))
}

func (h *history) Root() gtk.IWidget { return h.root }

func (h *history) Focus() { h.tree.GrabFocus() }

func (h *history) Show(scene view.Scene) {
	if scene.Replay.Running != h.replaying {
		h.showReplaying(scene.Replay.Running)
	}
	h.pace.show(scene)
	h.slider.show(scene)
	if scene.Coach.Review != h.chart.review {
		h.chart.show(scene.Coach.Review)
		h.fitGrades()
	} else if scene.Cause == session.Noted && h.rows != nil && !scene.Change.All {
		return
	}
	log := scene.History
	h.play.SetSensitive(log.Len() > 0)
	kit.SetText(h.caption, model.Text("Move {0} of {1}", model.Int(log.Shown), model.Int(log.Len())))
	h.list(log, scene.Frame.ShowsClock())
	h.current = slices.IndexFunc(h.rows, func(row historyRow) bool { return row.number == log.Shown })
	h.tree.SetCursor(kit.RowPath(h.current), nil, false)
	h.tree.ScrollToCell(kit.RowPath(h.current), nil, false, 0, 0) // unlike the cursor, this waits for the first layout
}

// fitGrades widens the list for the grades of a review, in a window that can spare the room.
func (h *history) fitGrades() {
	const plain, graded, roomyWindow = 190, 240, 640
	width := plain
	if h.chart.review != nil && kit.Must(h.root.GetToplevel()).ToWidget().GetAllocatedWidth() >= roomyWindow {
		width = graded
	}
	h.root.SetSizeRequest(width, -1)
}

// list writes only the rows that differ, so a move costs one row.
func (h *history) list(log session.History, timed bool) {
	first := max(0, (log.Shown-historyPage/2)/historyPage*historyPage)
	rows := historyRows(log, first, min(log.Len(), first+2*historyPage-1), timed, h.chart.review)
	h.store.Resize(len(rows))
	for index, row := range rows {
		if index >= len(h.rows) || h.rows[index] != row {
			h.write(index, row)
		}
	}
	h.rows = rows
}

func (h *history) write(index int, row historyRow) {
	const longest = 200 // a pasted solution is one move
	number, text := strconv.Itoa(row.number), model.Literal(string(row.move[:min(len(row.move), longest)]))
	if row.number == 0 && !row.idle {
		text = model.Text("Start")
	}
	if row.number == 0 || row.idle {
		number = ""
	}
	var time, grade model.Message
	if row.timed {
		time = model.Hundredths(row.time)
	}
	var colour art.Colour
	if row.graded != nil {
		look := gradeLooks[row.graded.Grade]
		grade, colour = model.Join(" ", row.graded.Label(), model.Literal(look.sign)), look.colour
	}
	h.store.SetText(index, numberField, number)
	h.store.SetText(index, moveField, view.Translate(text))
	h.store.SetSwitch(index, undoneField, !row.inForce)
	h.store.SetText(index, timeField, view.Translate(time))
	h.store.SetText(index, gradeField, view.Translate(grade))
	h.store.SetText(index, gradeColourField, colour.String())
}

func (h *history) showReplaying(replaying bool) {
	icon, label := "media-playback-start-symbolic", model.Text("Replay")
	h.replaying = replaying
	if replaying {
		icon, label = "media-playback-pause-symbolic", model.Text("Stop the Replay")
	}
	h.playIcon.SetFromIconName(icon, gtk.ICON_SIZE_BUTTON)
	h.play.SetTooltipText(view.Translate(label))
	kit.SetAccessibleName(h.play, view.Translate(label))
}

func (h *history) onPlay() {
	if h.replaying {
		h.Player.Cancel()
	} else {
		h.Replays.Replay()
	}
}

// onActivate shows a move. For one that could have been better, it shows the moment before, and how.
func (h *history) onActivate(row historyRow) {
	if row.graded != nil && row.graded.Grade == model.RiskyMove {
		h.Player.Type("review " + strconv.Itoa(row.number))
	} else {
		h.Replays.ShowHistory(row.number)
	}
}

// onMoveCursor lets the arrow keys step through the game, as a click on a row does.
func (h *history) onMoveCursor() bool {
	if path, _ := h.tree.GetCursor(); path != nil {
		index := path.GetIndices()[0]
		moves := h.rows[index].number
		if h.rows[index].idle && index > h.current { // such a row has no moment of its own
			moves++
		}
		h.Replays.ShowHistory(moves)
	}
	return gdk.GDK_EVENT_STOP
}
