package records

import (
	"slices"

	"doubloon/controller/internal/store"
	"doubloon/internal/statistics"
	"doubloon/model"
)

// LevelRecords are the wins that have set a record for one level.
type LevelRecords struct {
	Measures []model.Measure
	Wins     []store.LevelGame // the oldest first

	all []store.LevelGame // the snapshots too
}

// By is the records of one maker. The player's include the wins that had help.
func (r LevelRecords) By(maker model.Maker) LevelRecords {
	byAnother := func(win store.LevelGame) bool { return win.By != maker && (!win.By.IsPlayer() || !maker.IsPlayer()) }
	return LevelRecords{Measures: r.Measures, Wins: slices.DeleteFunc(slices.Clone(r.Wins), byAnother)}
}

// Best is the best win by one measure. The others break a tie, and then the earlier win does.
func (r LevelRecords) Best(first model.Measure) (best store.LevelGame, found bool) {
	order := append([]model.Measure{first}, r.Measures...)
	for _, win := range r.Wins {
		_, measured := win.Figures[first.Key]
		if measured && (!found || statistics.Compare(order, win.Figures, best.Figures) < 0) {
			best, found = win, true
		}
	}
	return best, found
}

// Stars is the best rating of any win of the player's, or 0 in a game that gives none.
func (r LevelRecords) Stars() int {
	best, _ := r.By(model.ByPlayer).Best(starsMeasure)
	return best.Figures[model.StarsCounter]
}

// Figures are the best figure by each measure. They may come from different wins.
func (r LevelRecords) Figures() (figures []model.Counter) {
	for _, measure := range r.Measures {
		if best, found := r.Best(measure); found {
			figures = append(figures,
				model.Counter{Key: measure.Key, Label: measure.Label, Number: best.Figures[measure.Key]})
		}
	}
	return figures
}

// AddTo appends the games on record to those of a level. It leaves out one that
// the level has already, unless the player has given it another name.
func (r LevelRecords) AddTo(games []model.StoredGame) []model.StoredGame {
	games = slices.Clone(games)
	for _, line := range r.all {
		isKnown := slices.ContainsFunc(games, func(known model.StoredGame) bool {
			return known.Notation == line.Notation && (line.Name == "" || line.Name == known.Name)
		})
		if line.Notation != "" && !isKnown {
			games = append(games, line.Stored())
		}
	}
	return games
}

// unassisted is the records without the wins that had help.
func (r LevelRecords) unassisted() LevelRecords {
	return LevelRecords{
		Measures: r.Measures,
		Wins:     slices.DeleteFunc(slices.Clone(r.Wins), func(win store.LevelGame) bool { return win.Assisted }),
	}
}

func (r LevelRecords) beatenBy(win store.LevelGame) []model.Measure {
	return slices.DeleteFunc(slices.Clone(r.Measures), func(measure model.Measure) bool {
		best, found := r.Best(measure)
		return found &&
			statistics.Compare(append([]model.Measure{measure}, r.Measures...), win.Figures, best.Figures) >= 0
	})
}
