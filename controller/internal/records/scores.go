package records

import (
	"cmp"

	"doubloon/controller/internal/store"
	"doubloon/internal/statistics"
	"doubloon/model"
	"doubloon/model/session"
	"doubloon/view"
)

// followScore enters a dealt game that a move has just ended, and reports whether it is among the best.
func (r *Records) followScore(update session.Update) (isRecord bool) {
	switch {
	case update.Cause == session.Began:
		r.ShowBest()
	case r.game.State() == model.Playing:
		r.scenes.SetPlacing(nil)
	case update.Cause != session.Played:
	case r.Referee.ranks():
		return r.enterScore(model.ByPlayer, update.Frame)
	case r.game.Origin().Deal != "" && !update.Frame.Unranked:
		r.enterScore(cmp.Or(r.game.Maker(), model.WithHelp), update.Frame) // having seen the board before is help too
	}
	return false
}

func (r *Records) newScore(game model.Description, deal session.ID, settings model.Settings) store.Score {
	return store.Score{
		Deal: deal, Game: game.ID, Board: store.DifficultyOf(store.BoardOf(game, settings)),
		Figures: model.Figures{}, Name: r.scenes.Scene().Preferences.Name, When: r.opener.Now(),
	}
}

func (r *Records) enterScore(by model.Maker, last model.Frame) (isRecord bool) {
	description, origin := r.game.Description(), r.game.Origin()
	score := r.newScore(description, origin.Deal, r.game.Setup().Settings)
	score.Won, score.Figures = last.State == model.Won, model.FiguresOf(last.Summary)
	score.Playthrough, score.By = origin.ID, by
	score.Paused = r.game.Interrupted() && r.game.Rules().Ranking(r.game.Setup().Settings).IsTimed()
	all, added, err := r.home.Scores.Add(score, description.FreeUndo)
	if r.home.Report(err); err != nil || by != model.ByPlayer {
		return false
	}
	if !added { // it may have ended on another machine, whose scores have been joined with these
		r.scenes.SetUnranked(alreadyScored)
		return false
	}

	shown := &view.Placing{Table: r.sameBoard(all)}
	place := shown.Table.PlaceOf(score.Deal)
	if score.Won || place < len(shown.Table.Best()) { // a loss is announced only if it beats another result
		shown.Place = place
	}
	shown.Bests = shown.Table.BestsOf(score.Deal)
	r.scenes.SetPlacing(shown)
	r.ShowBest()
	return place > 0 || len(shown.Bests) > 0
}

// Abandon counts an unfinished game that has been given up, if it could have ranked.
func (r *Records) Abandon(game model.Description, summary store.Summary) {
	if summary.Ranks && summary.Progress.Moves > 0 && !summary.OnlyNotes {
		score := r.newScore(game, summary.Deal, summary.Settings)
		score.Abandoned = summary.Progress
		_, _, err := r.home.Scores.Add(score, false)
		r.home.Report(err)
	}
}

// Reinstate takes back what [Records.Abandon] has counted.
func (r *Records) Reinstate(game *session.Session) {
	if deal := game.Origin().Deal; deal != "" {
		r.home.Report(r.home.Scores.Withdraw(deal))
	}
}

// Sign puts a name to the result that has just been achieved, if there is one.
func (r *Records) Sign(name string) error {
	if r.scenes.Scene().Score.Placing == nil {
		return nil
	}
	return r.home.Scores.Sign(r.game.Origin().Deal, name)
}

// sameBoard is the table of the current game's difficulty.
func (r *Records) sameBoard(all []store.Score) statistics.Table {
	game, settings := r.game.Description(), r.game.Setup().Settings
	board := store.DifficultyOf(store.BoardOf(game, settings))
	var scores []*store.Score
	for i := range all {
		if all[i].Game == game.ID && all[i].Board == board && all[i].Source == "" {
			scores = append(scores, &all[i])
		}
	}
	return tableOf(r.game.Rules(), settings, scores)
}

// ShowBest shows the record to beat, if the rules or the player ask for that. A level has records of its own.
func (r *Records) ShowBest() {
	byRules := r.game.Rules().Ranking(r.game.Setup().Settings).OnDisplay
	byPlayer := r.scenes.Scene().Preferences.ShowBest && r.game.Frame().ShowsClock()
	if r.game.Origin().Level > 0 || !byRules && !byPlayer {
		r.scenes.SetBest(model.Message{})
		return
	}
	all, _ := r.home.Scores.All() // the scores dialog and the end of a game report an error
	table, best := r.sameBoard(all), model.Text("none yet")
	if rows := table.Best(); len(rows) > 0 {
		figures := table.RankingFigures(rows[0])
		best = view.Figures(figures, ", ")
		if len(figures) == 1 { // "Best" is label enough
			best = figures[0].Value()
		}
	}
	r.scenes.SetBest(best)
}
