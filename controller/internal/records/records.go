// Package records keeps what the player has achieved: the results of dealt games
// and the records of levels. It also decides which games rank.
package records

import (
	"bytes"
	"cmp"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"doubloon/controller/internal/caption"
	"doubloon/controller/internal/files"
	"doubloon/controller/internal/jobs"
	"doubloon/controller/internal/scenes"
	"doubloon/controller/internal/store"
	"doubloon/internal/statistics"
	"doubloon/model"
	"doubloon/model/session"
)

// The scores are read in the background once the launch is over, so that neither
// the end of a game nor the statistics wait for a long file.
const preloadDelay = time.Second

// Records enters finished and abandoned games, and shows how they stand.
type Records struct {
	Referee *Referee

	home     *store.Home
	scenes   *scenes.Publisher
	opener   files.Opener
	game     *session.Session
	inPlay   atomic.Pointer[session.Outline] // the same, for other goroutines
	fromFile []Stored                        // the games that the current level came with
}

// New is the records in a home. Seeded says that the player chose the seed of the deals.
func New(home *store.Home, scenes *scenes.Publisher, opener files.Opener, seeded bool) *Records {
	return &Records{
		Referee: &Referee{home: home, scenes: scenes, seeded: seeded}, home: home, scenes: scenes, opener: opener,
	}
}

// Preload reads the scores ahead of need. Whoever needs them later reports any trouble.
func (r *Records) Preload(background *jobs.Runner) {
	background.StartLater(preloadDelay, func() { _ = r.home.Scores.Preload() })
}

// Update takes in a change of the current game, and reports whether that has put it among the best.
func (r *Records) Update(game *session.Session, update session.Update) (isRecord bool) {
	r.game = game
	if update.Cause == session.Began || update.Cause == session.Dealt {
		r.inPlay.Store(new(game.Outline()))
	}
	isRecord = r.followScore(update)
	r.followLevel(update)
	r.Referee.follow(game, update)
	return isRecord
}

// Statistics implements [view.Scores].
func (r *Records) Statistics(id model.GameID) ([]statistics.Table, error) {
	rules, known := r.opener.Find(id)
	if !known {
		return nil, nil
	}
	all, err := r.home.Scores.All()
	tables, inPlay := Tables(rules, all), r.inPlay.Load()
	game := inPlay.Rules.Describe()
	difficulty := caption.Difficulty(game, inPlay.Setup.Settings).String()
	paths := sync.OnceValue(func() map[session.ID]string { return r.pathsOf(id, all) })
	for i, table := range tables {
		tables[i].Current = id == game.ID && table.Class.IsZero() && table.Difficulty.String() == difficulty
		for j := range table.Results {
			result := &table.Results[j]
			result.Latest, result.Path = result.Deal == inPlay.Origin.Deal, cmp.Or(result.Path, paths()[result.Deal])
		}
	}
	if days := DayTable(r.home, id); len(days.Results) > 0 {
		days.Current = id == game.ID && inPlay.Origin.Source == session.FromCalendar
		tables = append(tables, days)
	}
	return tables, err
}

// pathsOf has the save of each finished deal that is still kept.
func (r *Records) pathsOf(game model.GameID, all []store.Score) map[session.ID]string {
	autosaves := r.home.Autosaves
	byDeal, kept := map[session.ID]string{}, map[string]store.Entry{}
	for _, entry := range autosaves.All() {
		if entry.IsCopy {
			kept[filepath.Base(entry.Path)] = entry
		} else if entry.State != model.Playing {
			kept[string(entry.ID)] = entry
		}
	}
	for _, entry := range autosaves.Latest() { // earlier releases did not note a result's playthrough
		if entry.Game == game && entry.State != model.Playing {
			byDeal[autosaves.Summary(entry).Deal] = entry.Path
		}
	}
	for _, score := range all {
		entry, found := kept[cmp.Or(score.Save, string(score.Playthrough))]
		if found && score.Won == (entry.State == model.Won) {
			byDeal[score.Deal] = entry.Path
		}
	}
	return byDeal
}

// ExportResults implements [view.Scores].
func (r *Records) ExportResults(path string) (notice model.Message, err error) {
	all, err := r.home.Scores.All()
	if err != nil {
		return notice, err
	}
	var contents bytes.Buffer
	if err := WriteCSV(&contents, r.opener.Games, all, statistics.Filter{}); err != nil {
		return notice, err
	}
	return store.Overwrite(path, contents.Bytes())
}
