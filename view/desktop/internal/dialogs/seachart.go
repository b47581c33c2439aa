//go:build cgo

package dialogs

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/gotk3/gotk3/cairo"
	"github.com/gotk3/gotk3/gdk"
	"github.com/gotk3/gotk3/glib"
	"github.com/gotk3/gotk3/gtk"
	"github.com/gotk3/gotk3/pango"

	"doubloon/model"
	"doubloon/view"
	"doubloon/view/desktop/internal/art"
	"doubloon/view/desktop/internal/kit"
)

// A row holds a chapter of six islands, or half of one in a narrow window.
const (
	wideRow     = 6
	narrowRow   = 3
	narrowBelow = 620 // pixels
)

// seaChart shows a collection's levels as islands along a route, voyage by
// voyage and chapter by chapter. An island is an outline until it is won.
type seaChart struct {
	dialog
	painter *art.Painter
	grid    *gtk.Grid
	scroll  *gtk.Adjustment
	islands []chartedIsland
	columns int
	// inSight is the island to scroll to once the islands have their places, or nil.
	inSight *gtk.Button
}

type chartedIsland struct {
	voyage  *gtk.Box   // above the first island of a voyage
	chapter *gtk.Label // above the first of a chapter
	button  *gtk.Button
	picture *gtk.DrawingArea
	row     int
	solved  bool
}

// SeaChart lets the player choose an island, and calls play with its number. It
// starts on the current one or, if that is 0, on the one that is next to win.
func SeaChart(parent gtk.IWindow, collection view.LevelList, current int, painter *art.Painter, play func(number int)) {
	c := &seaChart{painter: painter}
	c.build("sea_chart", kit.Handlers{"on_draw_sea": c.drawSea, "on_key_press": c.onKeyPress, "on_resize": c.onResize})
	c.grid = kit.Get[*gtk.Grid](c.Glade, "islands")
	c.scroll = kit.Get[*gtk.ScrolledWindow](c.Glade, "scroller").GetVAdjustment()
	c.grid.SetFocusVAdjustment(c.scroll)
	header := kit.Get[*gtk.HeaderBar](c.Glade, "header")
	header.SetSubtitle(view.Translate(collection.Progress()))
	if collection.Title != "" {
		header.SetTitle(view.Translate(model.Literal(collection.Title)))
	}
	chapter := ""
	for number := 1; number <= collection.Count; number++ {
		level := collection.Level(number)
		island := c.newIsland(level, number, func() {
			c.close()
			play(number)
		})
		if level.Chapter.String() != chapter {
			island.chapter, chapter = chapterHeading(level.Chapter), level.Chapter.String()
		}
		c.islands = append(c.islands, island)
	}
	for _, voyage := range collection.Voyages {
		c.addVoyage(voyage)
	}
	c.arrange(wideRow)
	current = cmp.Or(current, nextToWin(c.islands)+1)
	c.inSight = c.islands[min(current, len(c.islands))-1].button
	kit.SetClass(c.inSight, "current", true)
	c.inSight.GrabFocus()
	c.present(parent)
}

// nextToWin is the index of the island after the furthest that is won. If there is
// none it is the first that was left out, and if none was, the last.
func nextToWin(islands []chartedIsland) int {
	next := len(islands)
	for next > 0 && !islands[next-1].solved {
		next--
	}
	if next < len(islands) {
		return next
	}
	if left := slices.IndexFunc(islands, func(island chartedIsland) bool { return !island.solved }); left >= 0 {
		return left
	}
	return len(islands) - 1
}

func chapterHeading(title model.Message) *gtk.Label {
	label := kit.Must(gtk.LabelNew(view.Translate(title)))
	label.SetXAlign(0)
	label.SetLineWrap(true)
	kit.SetClass(label, "chapter", true)
	label.Show()
	return label
}

// addVoyage gives a voyage its heading, and a button that leads to it.
func (c *seaChart) addVoyage(voyage view.Voyage) {
	glade, islands := kit.Build("voyage", nil), c.islands[voyage.First-1:voyage.Last]
	kit.SetText(kit.Get[*gtk.Label](glade, "title"), voyage.Title)
	kit.SetText(kit.Get[*gtk.Label](glade, "progress"), voyage.Progress())
	islands[0].voyage = kit.Get[*gtk.Box](glade, "voyage")
	kit.SetClass(islands[0].voyage, "complete", voyage.IsComplete())

	label, button := kit.Must(gtk.LabelNew(view.Translate(voyage.Title))), kit.Must(gtk.ButtonNew())
	label.SetEllipsize(pango.ELLIPSIZE_END)
	button.Add(label)
	button.Connect("clicked", func() { c.goTo(islands[nextToWin(islands)].button) })
	bar := kit.Get[*gtk.Box](c.Glade, "voyages")
	bar.Add(button)
	bar.ShowAll()
}

func (c *seaChart) newIsland(level view.LevelCard, number int, play func()) chartedIsland {
	glade := kit.Build("island", kit.Handlers{
		"on_clicked": play,
		"on_draw_island": func(area *gtk.DrawingArea, cr *cairo.Context) {
			c.painter.DrawIsland(cr, level.Preview, areaOf(area), level.Solved)
		},
		"on_draw_stars": func(area *gtk.DrawingArea, cr *cairo.Context) {
			c.painter.DrawStars(cr, level.Stars, areaOf(area), area.GetScaleFactor())
		},
	})
	button, caption := kit.Get[*gtk.Button](glade, "island"), view.Translate(level.Caption())
	kit.SetText(kit.Get[*gtk.Label](glade, "name"), model.Literal(cmp.Or(level.Title, strconv.Itoa(number))))
	kit.SetAccessibleName(button, caption)
	button.SetTooltipText(caption)
	return chartedIsland{button: button, picture: kit.Get[*gtk.DrawingArea](glade, "picture"), solved: level.Solved}
}

// arrange lays the chart out with so many islands in a row.
func (c *seaChart) arrange(columns int) {
	put := func(widget gtk.IWidget, column, row, width int) {
		if c.columns == 0 {
			c.grid.Attach(widget, column, row, width, 1)
			return
		}
		for name, value := range map[string]int{"left-attach": column, "top-attach": row, "width": width} {
			kit.Check(c.grid.ChildSetProperty(widget, name, value))
		}
	}
	row, column := -1, columns
	putHeading := func(heading gtk.IWidget) {
		row, column = row+1, columns
		put(heading, 0, row, columns)
	}
	for i := range c.islands {
		island := &c.islands[i]
		if island.voyage != nil {
			putHeading(island.voyage)
		}
		if island.chapter != nil {
			putHeading(island.chapter)
		}
		if column == columns {
			row, column = row+1, 0
		}
		// islands do not lie in a line
		island.button.SetMarginTop([wideRow]int{14, 0, 18, 4, 20, 2}[(column+row)%wideRow])
		put(island.button, column, row, 1)
		island.row, column = row, column+1
	}
	c.columns = columns
}

// onResize waits until GTK has finished its layout, which may not be changed on the way.
func (c *seaChart) onResize(scroller *gtk.ScrolledWindow) {
	columns := wideRow
	if scroller.GetAllocatedWidth() < narrowBelow {
		columns = narrowRow
	}
	glib.IdleAdd(func() {
		switch focused := c.focused(); {
		case !c.window.IsVisible():
		case columns != c.columns:
			c.arrange(columns)
			if focused >= 0 {
				c.inSight = c.islands[focused].button
			}
			kit.QueueResize(scroller)
		case c.inSight != nil:
			c.goTo(c.inSight)
			c.inSight = nil
		}
	})
}

// focused is the index of the island that has the focus, or -1.
func (c *seaChart) focused() int {
	return slices.IndexFunc(c.islands, func(island chartedIsland) bool { return island.button.IsFocus() })
}

// goTo gives an island the focus, in the middle of the window.
func (c *seaChart) goTo(island *gtk.Button) {
	island.GrabFocus()
	place := island.GetAllocation()
	c.scroll.SetValue(float64(place.GetY()+place.GetHeight()/2) - c.scroll.GetPageSize()/2)
}

// onKeyPress has keys move the focus along the route. Left to GTK some of them only
// scroll, so that Enter opens an island out of sight, and others stop at the end of a row.
func (c *seaChart) onKeyPress(event *gdk.Event) bool {
	const rowsInPage = 3
	from, page := c.focused(), rowsInPage*c.columns
	to, handled := map[uint]int{
		gdk.KEY_Home: 0, gdk.KEY_End: len(c.islands) - 1,
		gdk.KEY_Left: from - 1, gdk.KEY_Right: from + 1,
		gdk.KEY_Page_Up: from - page, gdk.KEY_Page_Down: from + page,
	}[gdk.EventKeyNewFromEvent(event).KeyVal()]
	if !handled || from < 0 {
		return false
	}
	to = min(max(to, 0), len(c.islands)-1)
	if c.islands[to].row == c.islands[from].row {
		c.islands[to].button.GrabFocus()
	} else {
		c.goTo(c.islands[to].button)
	}
	return true
}
