package library

import (
	"context"
	"path/filepath"

	"doubloon/controller/internal/store"
	"doubloon/model"
	"doubloon/view"
)

// catalogue lists a collection that has just been read.
func (l *Levels) catalogue(in *series) {
	if !in.Collection.Numbered || in.catalogued {
		return
	}
	in.catalogued = true
	l.noteProgress(in)
}

func (l *Levels) noteProgress(in *series) {
	game := in.Rules.Describe().ID
	if in.origin.SourceName() == "" {
		return
	}
	entry := store.NewCollectionEntry(game, in.origin.SourceName(), in.Collection, l.records.SolvedIn(game))
	if entry.Played = l.reader.Now(); !entry.IsMissing() {
		l.home.Report(l.home.Collections.Note(entry))
	}
}

// Opened implements [view.Levels]. It leaves the campaign out, which needs no opening.
func (l *Levels) Opened(game model.GameID) (listed view.Collections) {
	for _, entry := range l.reader.followMoves(context.Background()) {
		if entry.Game == game && filepath.IsAbs(entry.Path) {
			about := view.LevelList{
				Title: entry.Title, Author: entry.Author, Notes: entry.Notes, Count: entry.Levels, Solved: entry.Solved,
			}
			listed = append(listed, view.OpenedCollection{
				LevelList: about, Path: entry.Path, LevelNames: entry.LevelNames, Missing: entry.IsMissing(),
			})
		}
	}
	return listed
}

// Search lists the current game's collections and levels that have the typed words, for the terminal.
func (l *Levels) Search(typed string) view.Reply {
	const page = 50
	found := l.Opened(l.sessions.Current().Description().ID).Search(typed, view.ByTitle)
	if len(found) == 0 {
		return view.Say(model.Text("Nothing was found in the library."))
	}
	var lines []model.Message
	for _, match := range found[:min(len(found), page)] {
		lines = append(lines, model.Join(" · ", match.Caption(), model.Literal(match.Path)))
	}
	if len(found) > page {
		lines = append(lines,
			model.Plural(len(found)-page, "{0} more; search for more words", "{0} more; search for more words"))
	}
	return view.Say(model.Join("\n", lines...))
}

// Forget implements [view.Levels].
func (l *Levels) Forget(game model.GameID, path string) {
	l.home.Report(l.home.Collections.Forget(game, path))
}
