package statistics

import (
	"time"

	"doubloon/model"
)

// FewestForTrend is how many results it takes before a trend or a spread says anything.
const FewestForTrend = 5

// DescribeTotals counts the games.
func (t Table) DescribeTotals() model.Message {
	if t.OnlyWins {
		return model.Plural(len(t.Results), "{0} win.", "{0} wins.")
	}
	return t.Totals().Describe()
}

// DescribeWinRates sets the win rate lately beside that of all time.
func (t Table) DescribeWinRates() model.Message {
	lately, ever := t.WinRates()
	return model.Text("Won {0}% of the last {1} games, and {2}% of all {3}.",
		model.Int(lately.Percent()), model.Int(lately.Played), model.Int(ever.Percent()), model.Int(ever.Played))
}

// DescribeAverage says how the moving average has changed. It needs at least one point.
func (t Trend) DescribeAverage() model.Message {
	window := min(t.Window, len(t.Points))
	first, last := t.Points[window-1], t.Points[len(t.Points)-1]
	if window == len(t.Points) {
		return model.Text("{0}: the average of {1} games is {2}.",
			t.Measure.Label, model.Int(window), t.Format(last.Average))
	}
	return model.Text("{0}: the average of {1} games has gone from {2} to {3}.",
		t.Measure.Label, model.Int(window), t.Format(first.Average), t.Format(last.Average))
}

// Describe says in words what the chart of a trend shows. It needs at least one point.
func (t Trend) Describe() model.Message {
	const mostRecords = 5
	records := t.Records()
	var listed []model.Message
	for _, record := range records[max(0, len(records)-mostRecords):] {
		listed = append(listed,
			model.Text("{0} on {1}", t.Format(record.Value), model.Literal(record.When.Format(time.DateOnly))))
	}
	return model.Join(" ", t.DescribeAverage(), model.Text("The latest records: {0}.", model.Join(", ", listed...)))
}

// DescribeSpread says in words what the chart of a spread shows.
func (t Trend) DescribeSpread(spread Spread) model.Message {
	quartiles := spread.Quartiles
	return model.Text("The median is {0}, and half of the results lie between {1} and {2}.",
		t.Format(quartiles[1]), t.Format(quartiles[0]), t.Format(quartiles[2]))
}
