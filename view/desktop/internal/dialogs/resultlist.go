//go:build cgo

package dialogs

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/gotk3/gotk3/glib"
	"github.com/gotk3/gotk3/gtk"
	"github.com/gotk3/gotk3/pango"

	"doubloon/internal/statistics"
	"doubloon/model"
	"doubloon/view"
	"doubloon/view/desktop/internal/kit"
)

// resultPage is how many rows are filled in at a time, so that any number of results opens at once.
const resultPage = 60

// resultList is the table of the Scores dialog. It shows every figure, sorts by any column, and opens a row's game.
type resultList struct {
	open    func(path string)
	sorting *errand
	tree    *gtk.TreeView
	note    *gtk.Label
	store   kit.Rows
	columns []resultColumn
	byRank  []statistics.Row
	rows    []statistics.Row // in the order shown
	filled  int
	sorted  int  // the column
	reverse bool // the best comes last
}

// resultColumn says how one column is spelt and sorted.
type resultColumn struct {
	title model.Message
	text  func(statistics.Row) model.Message
	sort  func(rows []statistics.Row, reverse bool) // the best or the newest first, unless reversed
}

func (l *resultList) addHandlers(handlers kit.Handlers) {
	handlers["on_edge"] = l.fill
	handlers["on_row"] = func(_ *gtk.TreeView, path *gtk.TreePath) {
		if row := l.rows[path.GetIndices()[0]]; row.Path != "" {
			l.open(row.Path)
		} else {
			kit.SetText(l.note, model.Text("That game is no longer kept."))
		}
	}
}

func (l *resultList) attach(glade kit.Glade, sorting *errand) {
	l.sorting = sorting
	l.tree, l.note = kit.Get[*gtk.TreeView](glade, "best"), kit.Get[*gtk.Label](glade, "note")
}

func (l *resultList) show(table statistics.Table) {
	kit.ClearColumns(l.tree)
	l.sorting.run(func() func() {
		byRank, columns := table.Rows(), columnsOf(table)
		return func() { l.showColumns(byRank, columns) }
	})
}

func (l *resultList) showColumns(byRank []statistics.Row, columns []resultColumn) {
	l.byRank, l.columns = byRank, columns
	l.store = kit.NewRows(l.tree, slices.Repeat([]glib.Type{glib.TYPE_STRING}, len(l.columns))...)
	l.note.SetVisible(len(l.byRank) > 0)
	kit.SetText(l.note, model.Text("Double-click a row with ▸ to watch its game."))
	for field, shown := range l.columns {
		const nameField = 1
		alignment := float32(1)
		if field == nameField {
			alignment = 0
		}
		column, renderer := kit.TextColumn(l.tree, view.Translate(shown.title), field, alignment)
		kit.Check(renderer.SetProperty("xpad", uint(6)))
		if field == nameField {
			column.SetExpand(true)
			column.SetMinWidth(110)
			kit.Check(renderer.SetProperty("ellipsize", int(pango.ELLIPSIZE_END)))
		}
		column.SetVisible(len(l.byRank) > 0)
		column.SetClickable(true)
		handle := column.Connect("clicked", func() { l.sortBy(field, field == l.sorted && !l.reverse) })
		kit.Must(column.GetButton()).ToWidget().Connect("destroy", func() { column.HandlerDisconnect(handle) })
	}
	l.showRows(byRank, 0, false)
}

func (l *resultList) sortBy(field int, reverse bool) {
	rows, sort := slices.Clone(l.byRank), l.columns[field].sort
	l.sorting.run(func() func() {
		sort(rows, reverse)
		return func() { l.showRows(rows, field, reverse) }
	})
}

func (l *resultList) showRows(rows []statistics.Row, sorted int, reverse bool) {
	l.sorted, l.reverse, l.rows, l.filled = sorted, reverse, rows, 0
	for i := range l.columns {
		l.tree.GetColumn(i).SetSortIndicator(i == sorted)
	}
	order := gtk.SORT_ASCENDING
	if reverse {
		order = gtk.SORT_DESCENDING
	}
	l.tree.GetColumn(sorted).SetSortOrder(order)
	l.store.Resize(0)
	l.fill()
}

func (l *resultList) fill() {
	end := min(l.filled+resultPage, len(l.rows))
	l.store.Resize(end)
	for ; l.filled < end; l.filled++ {
		row := l.rows[l.filled]
		for field, column := range l.columns {
			l.store.SetText(l.filled, field, view.Translate(column.text(row)))
		}
		if row.Latest {
			kit.Must(l.tree.GetSelection()).SelectPath(kit.RowPath(l.filled))
		}
	}
}

func columnsOf(table statistics.Table) []resultColumn {
	columns := []resultColumn{
		{model.Literal("#"), placeText, sortedBy(func(a, b statistics.Row) int {
			return cmp.Compare(cmp.Or(a.Place, math.MaxInt), cmp.Or(b.Place, math.MaxInt))
		})},
		{model.Text("Name"), func(r statistics.Row) model.Message { return model.Literal(r.Name) },
			sortedBy(func(a, b statistics.Row) int {
				return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
			})},
	}
	for _, measure := range table.Measures() {
		columns = append(columns, resultColumn{measure.Label, func(r statistics.Row) (text model.Message) {
			if counter, known := measure.In(r.Figures); known {
				text = counter.Value()
			}
			return text
		}, func(rows []statistics.Row, reverse bool) {
			statistics.SortBy(rows, measure, measure.MoreIsBetter != reverse)
		}})
	}
	// They stand right after the figures that decide the place, because the others may run out of sight.
	return slices.Insert(columns, min(len(columns), 2+len(table.Ranking.By)),
		resultColumn{model.Text("Result"), outcomeOf, sortedBy(func(a, b statistics.Row) int {
			return strings.Compare(b.Outcome().String(), a.Outcome().String())
		})},
		resultColumn{
			model.Text("Date"), func(r statistics.Row) model.Message {
				return model.Literal(r.When.Format(time.DateOnly))
			}, sortedBy(func(a, b statistics.Row) int {
				return b.When.Compare(a.When)
			}),
		})
}

func placeText(row statistics.Row) model.Message {
	var parts []model.Message
	if row.Path != "" {
		parts = append(parts, model.Literal("▸"))
	}
	if row.Place > 0 {
		parts = append(parts, model.Int(row.Place))
	}
	return model.Join(" ", parts...)
}

func sortedBy(compare func(a, b statistics.Row) int) func([]statistics.Row, bool) {
	return func(rows []statistics.Row, reverse bool) {
		slices.SortStableFunc(rows, compare)
		if reverse {
			slices.Reverse(rows)
		}
	}
}

func outcomeOf(row statistics.Row) model.Message {
	return model.JoinPresent(", ", row.Outcome(), row.Remark())
}
