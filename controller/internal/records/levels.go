package records

import (
	"context"
	"maps"
	"slices"

	"doubloon/controller/internal/store"
	"doubloon/model"
	"doubloon/model/session"
	"doubloon/view"
)

// followLevel enters a level that a move has just won, or that is opened as won.
// Where solutions can be replayed, it shows the records and which of them are new.
func (r *Records) followLevel(update session.Update) {
	game := r.game
	if update.Cause == session.Began {
		r.fromFile = nil
	}
	if update.Cause == session.Noted || game.Origin().Level == 0 {
		return
	}
	var improved []model.Measure
	won := (update.Cause == session.Played || update.Cause == session.Began) && game.State() == model.Won
	if won {
		improved = r.enterWin(update.Cause == session.Began)
	}
	if game.Abilities().Solutions != nil {
		r.scenes.SetNewRecords(improved)
		if won || update.Cause == session.Began {
			r.showRecords()
		}
	}
}

func (r *Records) showRecords() {
	level := r.OfCurrentLevel()
	var others []view.OtherSolution
	for _, by := range []model.Maker{model.BySolver, model.ByFile} {
		if figures := level.By(by).Figures(); len(figures) > 0 {
			others = append(others, view.OtherSolution{By: by, Figures: figures})
		}
	}
	r.scenes.SetRecords(level.By(model.ByPlayer).Figures(), others)
}

// OfCurrentLevel is the records of the current level, with the solutions that it came with.
func (r *Records) OfCurrentLevel() LevelRecords {
	level := r.RecordsIn(r.game.Rules())(r.game.Setup())
	for _, game := range r.fromFile {
		if game.Wins {
			level.Wins = append(level.Wins, game.line)
		}
	}
	return level
}

func lastFrame(rules model.Rules, log model.Log) (model.Frame, error) {
	game, err := rules.Start(log.Setup)
	if err != nil {
		return model.Frame{}, err
	}
	err = log.Replay(context.Background(), game, len(log.Moves))
	return game.Frame(), err
}

// enterWin notes the current level as won, if that beats a record of its maker's or the best without help.
// It returns the measures by which the player has beaten all their earlier wins.
func (r *Records) enterWin(reopened bool) (improved []model.Measure) {
	game, setup := r.game, r.game.Setup()
	id, origin := game.Description().ID, game.Origin()
	win := r.lineOfGame()
	if origin.Source == session.FromCalendar {
		win.Day = origin.Title
	}
	level := r.RecordsIn(game.Rules())(setup)
	if reopened && win.By == model.WithHelp { // a save does not say whose help it was, so the records decide
		return nil
	}
	if win.By.IsPlayer() {
		r.markSolved(id, setup.Layout)
		if win.Day != "" {
			r.markSolved(id, dayLayout(win.Day))
		}
	}
	earlier := level.By(win.By)
	improved = earlier.beatenBy(win)
	gainsAStar := win.By.IsPlayer() && win.Figures[model.StarsCounter] > level.Stars()
	if gainsAStar || len(improved) > 0 || !win.Assisted && len(earlier.unassisted().beatenBy(win)) > 0 {
		r.home.Report(r.home.Bests.Add(win))
	}
	if !win.By.IsPlayer() {
		return nil
	}
	return improved
}

// lineOfGame is the current game, as far as it is shown, for the records of its level.
func (r *Records) lineOfGame() store.LevelGame {
	game, setup := r.game, r.game.Setup()
	line := store.LevelGame{
		LevelKey: store.KeyOf(game.Description().ID, setup.Layout),
		Board:    store.LevelBoardOf(game.Description(), setup.Settings),
		Figures:  model.FiguresOf(game.Frame().Summary),
		When:     r.opener.Now(), By: game.Maker(), Assisted: game.Assisted(),
	}
	if notation := game.Abilities().Notation; notation != nil {
		line.Notation = notation.Notation()
	}
	return line
}

// markSolved notes a level as solved, without a record.
func (r *Records) markSolved(game model.GameID, layout model.Layout) {
	r.home.Report(r.home.Solved.Add(store.KeyOf(game, layout)))
}

// SolvedIn reads the progress once, and returns a test for the levels of one game.
func (r *Records) SolvedIn(game model.GameID) func(model.Level) bool {
	solved, err := r.home.Solved.All()
	if err != nil {
		r.home.Warn(model.Explain(err))
	}
	return func(level model.Level) bool { return solved.Has(game, level) }
}

// RecordsIn reads the records once, and returns a look-up for the levels of one game.
func (r *Records) RecordsIn(rules model.Rules) func(model.Setup) LevelRecords {
	all, err := r.home.Bests.All()
	if err != nil {
		r.home.Warn(model.Explain(err))
	}
	byLevel, game := map[store.LevelKey][]store.LevelGame{}, rules.Describe()
	for _, win := range all {
		byLevel[win.LevelKey] = append(byLevel[win.LevelKey], win)
	}
	return func(level model.Setup) LevelRecords {
		board := store.LevelBoardOf(game, level.Settings)
		lines := slices.Clone(byLevel[store.KeyOf(game.ID, level.Layout)])
		lines = slices.DeleteFunc(lines, func(line store.LevelGame) bool { return !maps.Equal(line.Board, board) })
		wins := slices.DeleteFunc(slices.Clone(lines), func(line store.LevelGame) bool { return line.Snapshot })
		return LevelRecords{Measures: rules.Ranking(level.Settings).By, Wins: wins, all: lines}
	}
}

// dayLayout stands for a day's level among the solved ones, so that a calendar need not deal every day.
func dayLayout(date string) model.Layout { return model.Layout("daily " + date) }

// DaysWon reads the progress once, and returns a test for the dates of one game's daily levels.
func (r *Records) DaysWon(game model.GameID) func(date string) bool {
	solved := r.SolvedIn(game)
	return func(date string) bool { return solved(model.Level{Setup: model.Setup{Layout: dayLayout(date)}}) }
}
