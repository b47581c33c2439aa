// Package statistics analyses the results of one game at one difficulty: their
// order, their trend, their spread and the win rate. It knows a game only by its
// [model.Ranking]. The controller fills the tables, and the window and the
// command line show them. It also sums up the luck and the skill of one game.
package statistics

import (
	"cmp"
	"math"
	"slices"
	"time"

	"doubloon/model"
	"doubloon/model/session"
)

// Table is the results of one game at one difficulty.
type Table struct {
	Game       model.GameID
	Difficulty model.Message
	Class      model.Message // if it holds only the wins of one [model.Class]
	Imported   bool          // it holds the replays of other programs, which never share a table with games played here
	OnlyWins   bool          // as a class does, or after a [Filter]
	Current    bool          // it is the difficulty being played
	Ranking    model.Ranking
	Results    []Result // the oldest first
}

// Result is one game that was finished or abandoned.
type Result struct {
	Deal      session.ID
	When      time.Time
	Name      string
	By        model.Maker // only what the player made alone counts
	Paused    bool        // its clock stood still on the way
	Source    string      // the program that it was imported from
	Won       bool
	Abandoned bool
	Figures   model.Figures
	Latest    bool   // it is the game just finished
	Path      string // of its save or its replay, if that is still there
}

// Outcome says how the game ended, and who made that if not the player alone.
func (r Result) Outcome() model.Message { return model.JoinPresent(" ", r.ending(), r.By.Credit()) }

// Remark says what sets the result apart from others in its table, if anything.
func (r Result) Remark() model.Message {
	if r.Paused {
		return model.Text("paused")
	}
	return model.Literal(r.Source)
}

func (r Result) ending() model.Message {
	switch {
	case r.Won:
		return model.Text("won")
	case r.Abandoned:
		return model.Text("abandoned")
	default:
		return model.Text("lost")
	}
}

// Name is the difficulty, the class if there is one, and whether the results were imported.
func (t Table) Name() model.Message {
	if t.Imported {
		return model.JoinPresent(", ", t.Difficulty, t.Class, AnyImport.Label())
	}
	return model.JoinPresent(", ", t.Difficulty, t.Class)
}

// Measures are all the figures that at least one result has.
func (t Table) Measures() []model.Measure {
	return slices.DeleteFunc(slices.Concat(t.Ranking.By, t.Ranking.Also), func(measure model.Measure) bool {
		return !slices.ContainsFunc(t.Results, func(r Result) bool { return !math.IsNaN(valueOf(measure, r)) })
	})
}

// Classes has a table for each class of the ranking that has a win.
func (t Table) Classes() (tables []Table) {
	for _, class := range t.Ranking.Classes {
		own := t
		own.Class, own.OnlyWins = class.Label, true
		own.Results = slices.DeleteFunc(slices.Clone(t.Results), func(r Result) bool {
			return r.By != model.ByPlayer || !r.Won || !class.Includes(r.Figures)
		})
		if len(own.Results) > 0 {
			tables = append(tables, own)
		}
	}
	return tables
}

// ranks reports whether a result competes for a place.
func (t Table) ranks(r Result) bool {
	unmeasured := func(measure model.Measure) bool {
		_, measured := r.Figures[measure.Key]
		return !measured
	}
	return r.By == model.ByPlayer && (r.Won || t.Ranking.LossesToo) && !slices.ContainsFunc(t.Ranking.By, unmeasured)
}

// Compare orders two results, the better first.
func Compare(by []model.Measure, a, b model.Figures) int {
	for _, measure := range by {
		if order := cmp.Compare(a[measure.Key], b[measure.Key]); order != 0 && measure.MoreIsBetter {
			return -order
		} else if order != 0 {
			return order
		}
	}
	return 0
}

// valueOf is NaN for a result that lacks the figure.
func valueOf(measure model.Measure, r Result) float64 {
	if counter, known := measure.In(r.Figures); known {
		return counter.Float()
	}
	return math.NaN()
}

// Row is a result and its place, which is 0 if it does not rank.
type Row struct {
	*Result
	Place int
}

// Rows is the results that rank, the best first, and then the others, the newest first.
func (t Table) Rows() []Row {
	var ranked, others []Row
	for i := range t.Results {
		if row := (Row{Result: &t.Results[i]}); t.ranks(*row.Result) {
			ranked = append(ranked, row)
		} else {
			others = append(others, row)
		}
	}
	for _, measure := range slices.Backward(t.Ranking.By) {
		SortBy(ranked, measure, measure.MoreIsBetter)
	}
	for i := range ranked {
		ranked[i].Place = i + 1
	}
	slices.Reverse(others)
	return append(ranked, others...)
}

// BestCount is how many results a table of the best holds.
const BestCount = 10

// Best is the first of the rows that rank. It does not sort them all.
func (t Table) Best() (best []Row) {
	for i, result := range t.Results {
		place := len(best)
		for place > 0 && Compare(t.Ranking.By, result.Figures, best[place-1].Figures) < 0 {
			place--
		}
		if place < BestCount && t.ranks(result) {
			best = slices.Insert(best, place, Row{Result: &t.Results[i]})[:min(len(best)+1, BestCount)]
		}
	}
	for i := range best {
		best[i].Place = i + 1
	}
	return best
}

// PlaceOf is the place of a deal among the best, from 1, or else 0.
func (t Table) PlaceOf(deal session.ID) int {
	return 1 + slices.IndexFunc(t.Best(), func(row Row) bool { return row.Deal == deal })
}

// BestsOf lists the praised figures in which a deal's win beats every other, if there is another.
func (t Table) BestsOf(deal session.ID) (bests []model.Counter) {
	at := slices.IndexFunc(t.Results, func(r Result) bool { return r.Deal == deal && t.ranks(r) })
	isRival := func(r Result) bool { return r.Deal != deal && t.ranks(r) }
	if at < 0 || !slices.ContainsFunc(t.Results, isRival) {
		return nil
	}
	own := t.Results[at]
	for _, measure := range t.Ranking.Praised {
		value := valueOf(measure, own)
		matches := func(r Result) bool {
			theirs := valueOf(measure, r)
			return (measure.MoreIsBetter && theirs >= value || !measure.MoreIsBetter && theirs <= value) && isRival(r)
		}
		if !math.IsNaN(value) && !slices.ContainsFunc(t.Results, matches) {
			best, _ := measure.In(own.Figures)
			bests = append(bests, best)
		}
	}
	return bests
}

// RankingFigures are those of a row's figures that decide its place.
func (t Table) RankingFigures(row Row) []model.Counter {
	figures := make([]model.Counter, len(t.Ranking.By))
	for i, measure := range t.Ranking.By {
		figures[i], _ = measure.In(row.Figures)
	}
	return figures
}

// SortBy orders rows by one figure, and leaves ties as they were. Rows without the figure come last.
func SortBy(rows []Row, measure model.Measure, descending bool) {
	type keyed struct {
		value float64
		index int
	}
	keys, unsorted := make([]keyed, len(rows)), slices.Clone(rows)
	for i, row := range rows {
		value := valueOf(measure, *row.Result)
		if math.IsNaN(value) {
			value = math.Inf(1)
		} else if descending {
			value = -value
		}
		keys[i] = keyed{value, i}
	}
	slices.SortFunc(keys, func(a, b keyed) int { return cmp.Or(cmp.Compare(a.value, b.value), a.index-b.index) })
	for i, key := range keys {
		rows[i] = unsorted[key.index]
	}
}

// LatelyGames is how many of the latest games "lately" means.
const LatelyGames = 20

// WinRate is how many of some games were won.
type WinRate struct{ Won, Played int }

// Percent is the rate, rounded.
func (w WinRate) Percent() int { return (100*w.Won + w.Played/2) / max(w.Played, 1) }

// WinRates are those of the latest games and of all.
func (t Table) WinRates() (lately, ever WinRate) {
	for _, result := range slices.Backward(t.Results) {
		if result.By != model.ByPlayer {
			continue
		}
		ever.Played++
		if result.Won {
			ever.Won++
		}
		if ever.Played <= LatelyGames {
			lately = ever
		}
	}
	return lately, ever
}
