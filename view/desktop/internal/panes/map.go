//go:build cgo

package panes

import (
	"reflect"
	"slices"

	"github.com/gotk3/gotk3/cairo"
	"github.com/gotk3/gotk3/gdk"
	"github.com/gotk3/gotk3/gtk"

	"doubloon/model"
	"doubloon/view"
	"doubloon/view/desktop/internal/kit"
	"doubloon/view/desktop/internal/seachart"
)

// mapPane shows the places found so far on a [seachart.Chart]. Each spot is a real
// button, so a screen reader can read and press it. The pane follows the
// player, and the map can be dragged.
type mapPane struct {
	Host
	root                 *gtk.ScrolledWindow
	background           *gtk.EventBox
	layout               *gtk.Fixed
	horizontal, vertical *gtk.Adjustment

	places     []model.Place
	chart      seachart.Chart
	buttons    []*spotButton   // one for each of the chart's spots
	cursor     int             // the spot that the keyboard comes to
	dragOrigin *seachart.Point // the point of the map that a drag holds
}

func newMap(host Host) Pane {
	m := &mapPane{Host: host}
	glade := kit.Build("map", kit.Handlers{
		"on_draw": m.onDraw, "on_key_press": m.onKeyPress, "on_press": m.onPress, "on_drag": m.onDrag,
		"on_release":   func() { m.dragOrigin = nil },
		"on_new_width": whenResized(m.follow), "on_new_height": whenResized(m.follow),
		// the border and the compass do not scroll, so the viewport's cached picture is stale
		"on_scroll": func() { m.background.QueueDraw() },
	})
	m.root, m.layout = kit.Get[*gtk.ScrolledWindow](glade, "map"), kit.Get[*gtk.Fixed](glade, "layout")
	m.background = kit.Get[*gtk.EventBox](glade, "background")
	m.horizontal, m.vertical = kit.Get[*gtk.Adjustment](glade, "across"), kit.Get[*gtk.Adjustment](glade, "up")
	return m
}

func (m *mapPane) Root() gtk.IWidget { return m.root }

func (m *mapPane) Focus() {
	if len(m.buttons) > 0 {
		m.buttons[m.cursor].GrabFocus()
	}
}

func (m *mapPane) Show(scene view.Scene) {
	if reflect.DeepEqual(scene.Frame.Story.Places, m.places) {
		return
	}
	focused := slices.ContainsFunc(m.buttons, func(b *spotButton) bool { return b.IsFocus() })
	m.places, m.chart = scene.Frame.Story.Places, seachart.Of(scene.Frame.Story.Places)
	m.arrange()
	if len(m.buttons) > 0 {
		m.setCursor(max(0, slices.IndexFunc(m.chart.Spots, func(spot seachart.Spot) bool { return spot.Here })))
	}
	if focused {
		m.Focus()
	}
	m.background.QueueDraw()
}

// arrange keeps the button of a spot that is still there, so that a screen reader keeps its place.
func (m *mapPane) arrange() {
	spare := map[model.Move]*spotButton{}
	for _, button := range m.buttons {
		spare[button.spot.Move] = button
	}
	m.buttons, m.cursor = nil, 0
	for _, spot := range m.chart.Spots {
		button, kept := spare[spot.Move]
		delete(spare, spot.Move)
		if !kept {
			button = newSpotButton(m.Player)
			m.layout.Add(button)
		}
		button.show(spot)
		m.layout.Move(button, int(spot.Centre.X-spot.Size.X/2), int(spot.Centre.Y-spot.Size.Y/2))
		m.buttons = append(m.buttons, button)
	}
	for _, button := range spare {
		button.Destroy()
	}
	m.layout.SetSizeRequest(int(m.chart.Size.X), int(m.chart.Size.Y))
}

func (m *mapPane) setCursor(spot int) {
	m.cursor = spot
	kit.SetOnlyTabStop(m.layout, m.buttons[spot])
	m.follow()
}

// follow scrolls just enough to show the cursor's spot and its neighbours.
func (m *mapPane) follow() {
	if len(m.buttons) == 0 {
		return
	}
	reveal := func(scroll *gtk.Adjustment, at, around float64) {
		page := scroll.GetPageSize()
		around = min(around, page/2)
		scroll.SetValue(min(max(scroll.GetValue(), at+around-page), at-around))
	}
	m.background.QueueDraw()
	centre := m.chart.Spots[m.cursor].Centre
	reveal(m.horizontal, centre.X, 2*seachart.PlaceSize.X)
	reveal(m.vertical, centre.Y, 3*seachart.PlaceSize.Y)
}

func (m *mapPane) onDraw(cr *cairo.Context) bool {
	layout := m.layout.GetAllocation()
	origin := seachart.Point{X: float64(layout.GetX()), Y: float64(layout.GetY())}
	cr.Save()
	defer cr.Restore()
	cr.Translate(origin.X, origin.Y)
	m.chart.Draw(cr, seachart.Viewport{
		Corner: seachart.Point{X: m.horizontal.GetValue() - origin.X, Y: m.vertical.GetValue() - origin.Y},
		Size:   seachart.Point{X: m.horizontal.GetPageSize(), Y: m.vertical.GetPageSize()},
	}, m.Painter.Style.Dark)
	return gdk.GDK_EVENT_PROPAGATE
}

var arrowSteps = map[uint]model.Position{
	gdk.KEY_Up: {Row: -1}, gdk.KEY_Down: {Row: 1}, gdk.KEY_Left: {Column: -1}, gdk.KEY_Right: {Column: 1},
}

func (m *mapPane) onKeyPress(event *gdk.Event) bool {
	step, isArrow := arrowSteps[keyOf(event)]
	if !isArrow || len(m.buttons) == 0 {
		return gdk.GDK_EVENT_PROPAGATE
	}
	m.setCursor(m.chart.Toward(m.cursor, step))
	m.Focus()
	return gdk.GDK_EVENT_STOP
}

func (m *mapPane) onPress(event *gdk.Event) bool {
	x, y := gdk.EventButtonNewFromEvent(event).MotionValRoot()
	m.dragOrigin = &seachart.Point{X: x + m.horizontal.GetValue(), Y: y + m.vertical.GetValue()}
	return gdk.GDK_EVENT_STOP
}

func (m *mapPane) onDrag(event *gdk.Event) bool {
	if m.dragOrigin == nil { // the press was on a button
		return gdk.GDK_EVENT_PROPAGATE
	}
	x, y := gdk.EventMotionNewFromEvent(event).MotionValRoot()
	m.horizontal.SetValue(m.dragOrigin.X - x)
	m.vertical.SetValue(m.dragOrigin.Y - y)
	return gdk.GDK_EVENT_STOP
}
