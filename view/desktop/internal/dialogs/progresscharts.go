//go:build cgo

package dialogs

import (
	"slices"

	"github.com/gotk3/gotk3/cairo"
	"github.com/gotk3/gotk3/gtk"

	"doubloon/internal/statistics"
	"doubloon/model"
	"doubloon/view"
	"doubloon/view/desktop/internal/kit"
	"doubloon/view/desktop/internal/plot"
)

// progressCharts is the page of the Scores dialog that charts one figure over
// time, its spread and the win rate. Each chart's accessible name says the same in words.
type progressCharts struct {
	glade    kit.Glade
	charting *errand
	figure   *gtk.ComboBoxText
	table    statistics.Table
	measures []model.Measure
	trend    statistics.Trend
	spread   statistics.Spread
}

func (p *progressCharts) addHandlers(handlers kit.Handlers) {
	handlers["on_figure"] = p.showFigure
	handlers["on_draw_trend"] = func(area *gtk.DrawingArea, cr *cairo.Context) {
		plot.NewCanvas(area, cr).Trend(p.trend, p.spread)
	}
	handlers["on_draw_spread"] = func(area *gtk.DrawingArea, cr *cairo.Context) {
		plot.NewCanvas(area, cr).Spread(p.trend, p.spread)
	}
	handlers["on_draw_rates"] = func(area *gtk.DrawingArea, cr *cairo.Context) {
		plot.NewCanvas(area, cr).WinRates(p.table.WinRates())
	}
}

func (p *progressCharts) attach(glade kit.Glade, charting *errand) {
	p.charting = charting
	p.glade, p.figure = glade, kit.Get[*gtk.ComboBoxText](glade, "figure")
}

func (p *progressCharts) show(table statistics.Table) {
	p.table, p.measures = table, nil
	p.figure.RemoveAll()
	p.charting.run(func() func() {
		measures := slices.DeleteFunc(table.Measures(), func(measure model.Measure) bool {
			return !table.HasTrend(measure)
		})
		return func() { p.offer(measures) }
	})
	p.showChart("rates", len(table.Results) > 0 && !table.OnlyWins, table.DescribeWinRates)
}

func (p *progressCharts) offer(measures []model.Measure) {
	p.measures = measures
	for _, measure := range measures {
		p.figure.AppendText(view.Translate(measure.Label))
	}
	p.figure.SetVisible(len(measures) > 0)
	if len(measures) > 0 {
		p.figure.SetActive(0)
	} else {
		p.showFigure()
	}
}

func (p *progressCharts) showFigure() {
	index := p.figure.GetActive()
	if index < 0 || index >= len(p.measures) {
		p.showTrend(false,
			model.Text("The charts appear once {0} results have a place.", model.Int(statistics.FewestForTrend)))
		return
	}
	table, measure := p.table, p.measures[index]
	p.charting.run(func() func() {
		trend := table.Trend(measure)
		spread := trend.Spread()
		return func() {
			p.trend, p.spread = trend, spread
			p.showTrend(true, model.Join(" ", trend.DescribeAverage(), trend.DescribeSpread(spread)))
		}
	})
}

func (p *progressCharts) showTrend(charted bool, words model.Message) {
	kit.SetText(kit.Get[*gtk.Label](p.glade, "words"), words)
	p.showChart("trend", charted, p.trend.Describe)
	p.showChart("spread", charted, func() model.Message { return p.trend.DescribeSpread(p.spread) })
}

func (p *progressCharts) showChart(id string, visible bool, describe func() model.Message) {
	area := kit.Get[*gtk.DrawingArea](p.glade, id)
	area.SetVisible(visible)
	if visible {
		kit.SetAccessibleName(area, view.Translate(describe()))
		area.QueueDraw()
	}
}
