package statistics

import (
	"encoding/csv"
	"slices"
	"strings"
	"testing"
	"time"

	"doubloon/model"
	"doubloon/model/mines"
)

// timesOf is a table of Minesweeper games on consecutive days. A negative time is a loss.
func timesOf(seconds ...int) Table {
	rules := mines.Rules()
	table := Table{
		Game: "mines", Difficulty: model.Literal("Beginner"), Ranking: rules.Ranking(rules.Describe().Defaults()),
	}
	for day, time := range seconds {
		table.Results = append(table.Results, Result{
			When: firstDay.AddDate(0, 0, day), Won: time > 0,
			Figures: model.Figures{"time": 1000 * max(time, -time), "3bv": 30, "clicks": 40 + day},
		})
	}
	return table
}

var firstDay = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)

func TestATrendAveragesTheWinsAndMarksTheRecords(t *testing.T) {
	table := timesOf(50, -1, 40, 45, 40, 25, 30, -2)
	trend := table.Trend(table.Ranking.By[0])
	const want = "Time: the average of 5 games has gone from 40.00 s to 36.00 s. The latest records: 50.00 s on 2026-01-01, 40.00 s on 2026-01-03, 25.00 s on 2026-01-06."
	if got := trend.Describe().String(); got != want || trend.Points[1].Average != 45 {
		t.Errorf("the trend is %q", got)
	}
	rate := slices.IndexFunc(table.Measures(), func(m model.Measure) bool { return m.Key == "3bv_per_second" })
	if records := table.Trend(table.Measures()[rate]).Records(); len(records) != 3 || records[2].Value != 1.2 {
		t.Errorf("where more is better, the records are %v", records)
	}
}

func TestOneSlowGameDoesNotSqueezeTheSpread(t *testing.T) {
	table := timesOf(10, 11, 12, 12, 13, 14, 15, 16, 3600)
	trend := table.Trend(table.Ranking.By[0])
	if spread := trend.Spread(); spread.From != 10 || spread.Width != 1 ||
		!slices.Equal(spread.Bins, []int{1, 1, 2, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 1}) {
		t.Errorf("the spread is %+v", spread)
	}
	got := trend.DescribeSpread(trend.Spread()).String()
	if got != "The median is 13.00 s, and half of the results lie between 12.00 s and 15.00 s." {
		t.Error(got)
	}
	if bins := timesOf(7, 7).Trend(table.Ranking.By[0]).Spread().Bins; !slices.Equal(bins, []int{2}) {
		t.Errorf("equal results fill the bins %v", bins)
	}
}

func TestTheWinRateLatelyStandsBesideThatOfAllTime(t *testing.T) {
	table := timesOf(slices.Concat(slices.Repeat([]int{-1}, 25), slices.Repeat([]int{9}, 15))...)
	if got := table.DescribeWinRates().String(); got != "Won 75% of the last 20 games, and 38% of all 40." {
		t.Error(got)
	}
}

func TestRowsSortByAnyFigure(t *testing.T) {
	table := timesOf(30, -1, 20, 30, -2)
	delete(table.Results[2].Figures, "clicks")
	days := func(rows []Row) (order []int) {
		for _, row := range rows {
			order = append(order, row.When.Day())
		}
		return order
	}
	rows := table.Rows()
	if !slices.Equal(days(rows), []int{3, 1, 4, 5, 2}) || rows[2].Place != 3 || rows[3].Place != 0 {
		t.Errorf("by rank, the days are %v", days(rows))
	}
	if SortBy(rows, model.Measure{Key: "clicks"}, true); !slices.Equal(days(rows), []int{5, 4, 2, 1, 3}) {
		t.Errorf("by clicks, the days are %v", days(rows))
	}
}

func TestANameInCSVIsNeverAFormula(t *testing.T) {
	for name, want := range map[string]string{
		"Zoë, \"Z\"": "Zoë, \"Z\"", "=1+1": "'=1+1", " @SUM(A1)": "' @SUM(A1)",
		"\t-2": "' -2", "a;+b": "a;'+b", "a\n=b\x1b[m": "a =b [m", "Jean-Luc": "Jean-Luc",
	} {
		table := timesOf(20)
		table.Results[0].Name = name
		var file strings.Builder
		if err := WriteCSV(&file, []Table{table, {Class: model.Literal("twice"), Results: table.Results}}); err != nil {
			t.Fatal(err)
		}
		rows, err := csv.NewReader(strings.NewReader(file.String())).ReadAll()
		if err != nil || len(rows) != 2 ||
			strings.Join(rows[0][5:], " ") != "time 3bv 3bv_per_second clicks efficiency" ||
			!slices.Equal(rows[1],
				[]string{"mines", "Beginner", "2026-01-01T12:00:00Z", want, "won", "20", "30", "1.5", "40", "0.75"}) {
			t.Errorf("%q gives %q, %v", name, rows, err)
		}
	}
}
