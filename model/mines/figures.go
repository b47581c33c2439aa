package mines

import (
	"time"

	"doubloon/model"
)

// The figures of a finished game.
const (
	timeCounter                         = model.TimeCounter
	threeBVCounter     model.CounterKey = "3bv"
	threeBVDoneCounter model.CounterKey = "3bv_done"
	threeBVRateCounter model.CounterKey = "3bv_per_second"
	clicksCounter      model.CounterKey = "clicks"
	leftCounter        model.CounterKey = "left"
	rightCounter       model.CounterKey = "right"
	doubleCounter      model.CounterKey = "double"
	openingsCounter    model.CounterKey = "openings"
	efficiencyCounter  model.CounterKey = "efficiency"
	estimateCounter    model.CounterKey = "estimated_time"
	flagsCounter       model.CounterKey = "flags"
	wrongMarksCounter  model.CounterKey = "wrong_marks"
)

// measures are the figures as the summary and the scores both show them.
var (
	timeMeasure        = model.Measure{Key: timeCounter, Label: model.Text("Time"), Kind: model.StopwatchCounter}
	threeBVMeasure     = model.Measure{Key: threeBVCounter, Label: model.Text("3BV"), MoreIsBetter: true}
	threeBVDoneMeasure = model.Measure{Key: threeBVDoneCounter, Label: model.Text("3BV Done"), MoreIsBetter: true}
	clicksMeasure      = model.Measure{Key: clicksCounter, Label: model.Text("Clicks")}
	leftMeasure        = model.Measure{Key: leftCounter, Label: model.Text("Left Clicks")}
	rightMeasure       = model.Measure{Key: rightCounter, Label: model.Text("Right Clicks")}
	doubleMeasure      = model.Measure{Key: doubleCounter, Label: model.Text("Double Clicks")}
	openingsMeasure    = model.Measure{Key: openingsCounter, Label: model.Text("Openings"), MoreIsBetter: true}
	flagsMeasure       = model.Measure{Key: flagsCounter, Label: model.Text("Flags")}
	wrongMarksMeasure  = model.Measure{Key: wrongMarksCounter, Label: model.Text("Wrong Marks")}

	rateMeasure = model.Measure{
		Key: threeBVRateCounter, Label: model.Text("3BV a Second"), Kind: model.RateCounter, MoreIsBetter: true,
		Derive: func(f model.Figures) (model.Counter, bool) {
			return model.Counter{Number: cleared(f), Elapsed: elapsed(f)}, f[threeBVCounter] > 0
		},
	}
	efficiencyMeasure = model.Measure{
		Key: efficiencyCounter, Label: model.Text("Efficiency"), Kind: model.RatioCounter, MoreIsBetter: true,
		Derive: func(f model.Figures) (model.Counter, bool) {
			return model.Counter{Number: cleared(f), Most: f[clicksCounter]}, f[clicksCounter] > 0
		},
	}
	estimateMeasure = model.Measure{
		Key: estimateCounter, Label: model.Text("Estimated Time"), Kind: model.EstimateCounter,
		Derive: func(f model.Figures) (model.Counter, bool) {
			return model.Counter{
				Number: f[threeBVDoneCounter], Most: f[threeBVCounter], Elapsed: elapsed(f),
			}, f[threeBVDoneCounter] > 0
		},
	}
)

// cleared is the part of the 3BV that was done. Only a game that is not won has a figure for that.
func cleared(f model.Figures) int {
	if done, lost := f[threeBVDoneCounter]; lost {
		return done
	}
	return f[threeBVCounter]
}

func elapsed(f model.Figures) time.Duration { return time.Duration(f[timeCounter]) * time.Millisecond }

func (rules) Ranking(settings model.Settings) model.Ranking {
	also := []model.Measure{
		threeBVMeasure, rateMeasure, clicksMeasure, efficiencyMeasure, threeBVDoneMeasure, estimateMeasure,
	}
	if ruleSetIn(settings) == marking {
		// The counter tells a right mark from a wrong one, so marking at random must not pay.
		return model.Ranking{By: []model.Measure{wrongMarksMeasure, timeMeasure}, OnDisplay: true, Also: also}
	}
	withoutFlags := model.Class{Label: model.Text("Without Flags"), Includes: func(f model.Figures) bool {
		flags, counted := f[flagsCounter] // release 0.1 did not count them
		return counted && flags == 0
	}}
	return model.Ranking{
		By:      []model.Measure{timeMeasure},
		Also:    append(also, flagsMeasure, leftMeasure, rightMeasure, doubleMeasure, openingsMeasure),
		Praised: []model.Measure{rateMeasure, efficiencyMeasure},
		Classes: []model.Class{withoutFlags},
	}
}

// tally counts the clicks of a game.
type tally struct {
	reveals, marks, chords int
	flagsSet, wrongMarks   int
}

func (t *tally) count(click model.Verb) {
	switch click {
	case reveal:
		t.reveals++
	case chord:
		t.chords++
	default:
		t.marks++
	}
}

// summary leaves the time to the session.
func (g *game) summary(idle []model.IdleClick) (summary []model.Counter) {
	board, clicks := g.measure(), g.tally
	for _, click := range idle {
		clicks.count(click.Move.Verb())
	}
	figures := model.Figures{
		timeCounter: 0, threeBVCounter: board.total, openingsCounter: board.openings,
		clicksCounter: clicks.reveals + clicks.marks + clicks.chords,
	}
	if g.state != model.Won {
		figures[threeBVDoneCounter] = board.done
	}
	if g.ruleSet == marking {
		figures[wrongMarksCounter] = g.wrongMarks
	} else {
		figures[leftCounter], figures[rightCounter] = clicks.reveals, clicks.marks
		figures[doubleCounter] = clicks.chords
	}
	for _, measure := range []model.Measure{
		timeMeasure, threeBVMeasure, threeBVDoneMeasure, rateMeasure, clicksMeasure, efficiencyMeasure, estimateMeasure,
		wrongMarksMeasure, leftMeasure, rightMeasure, doubleMeasure, openingsMeasure,
	} {
		if counter, known := measure.In(figures); known {
			counter.Elapsed = 0
			summary = append(summary, counter)
		}
	}
	if g.ruleSet == classic { // without a label, it shows only in the scores and in JSON
		summary = append(summary, model.Counter{Key: flagsCounter, Number: g.flagsSet})
	}
	return summary
}
