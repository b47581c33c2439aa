package controller

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"

	"doubloon/controller/internal/caption"
	"doubloon/controller/internal/files"
	"doubloon/controller/internal/store"
	"doubloon/model"
	"doubloon/model/session"
	"doubloon/view"
)

// collection is a series of levels, and the file where a save finds it again.
// The workbench keeps the latest, so that going from level to level reads nothing.
type collection struct {
	files.Document
	path string
}

func inFile(document files.Document) collection {
	c := collection{Document: document}
	if document.Name != "" {
		c.path, _ = filepath.Abs(document.Name) // without it there is only no next level
	}
	return c
}

// collectionOf is the collection that a game is a level of.
func (w *workbench) collectionOf(level *session.Session) (collection, error) {
	origin := level.Origin()
	if origin.File == "" {
		return collection{}, model.Error("this level came alone, so there is no other")
	}
	if w.collection.path == origin.File {
		return w.collection, nil
	}
	// The path comes from a save, and a pipe there would never finish.
	if info, err := os.Stat(origin.File); err == nil && !info.Mode().IsRegular() {
		return collection{}, model.InFile(origin.File, model.Error("this is not an ordinary file"))
	}
	document, err := w.opener.Open(origin.File)
	if err != nil {
		return collection{}, err
	}
	if !document.Collection.Numbered || document.Rules.Describe().ID != level.Description().ID {
		return collection{}, model.InFile(origin.File, model.Error("this file no longer holds levels"))
	}
	w.collection = collection{document, origin.File}
	return w.collection, nil
}

// Collection implements [view.Curator].
func (w *workbench) Collection() (view.Collection, error) {
	c, err := w.collectionOf(w.session())
	if err != nil {
		return view.Collection{}, err
	}
	solved := w.solvedLevels(c)
	shown := view.Collection{Title: c.Collection.Title, Count: len(c.Collection.Levels), Level: func(number int) view.Level {
		level := c.Collection.Levels[number-1]
		listed := view.Level{Name: caption.Level(number, level.Title), Solved: solved(level)}
		game, err := w.setOut(c, number)
		if listed.Fault = cmp.Or(level.Fault, err); listed.Fault == nil {
			listed.Preview = game.Frame()
		}
		return listed
	}}
	for _, level := range c.Collection.Levels {
		if solved(level) {
			shown.Solved++
		}
	}
	return shown, nil
}

// setOut tries a level under the rules being played, which may refuse a sound one.
func (w *workbench) setOut(c collection, number int) (model.Game, error) {
	setup, err := c.Setup(number, w.scene.Settings, w.scene.Settings)
	if err != nil {
		return nil, err
	}
	return c.Rules.Start(setup)
}

func (w *workbench) solvedLevels(c collection) func(model.Level) bool {
	var solved map[store.LevelKey]bool
	if w.solved != nil {
		var err error
		if solved, err = w.solved.All(); err != nil {
			w.host.Warn(model.Explain(err))
		}
	}
	game := c.Rules.Describe().ID
	return func(level model.Level) bool {
		return len(solved) > 0 && level.Fault == nil && solved[store.KeyOf(game, level.Setup.Layout)]
	}
}

// firstUnsolved looks from after a level on, and then from the start. If all that
// can be played is solved, it gives the first such level.
func (w *workbench) firstUnsolved(c collection, after int) (number int, found bool) {
	levels, solved := c.Collection.Levels, w.solvedLevels(c)
	for step := range levels {
		if at := (after + step) % len(levels); levels[at].Fault == nil && !solved(levels[at]) {
			return at + 1, true
		}
	}
	return 1 + max(0, slices.IndexFunc(levels, func(l model.Level) bool { return l.Fault == nil })), false
}

// noteSolved remembers a level that a move has just won.
func (w *workbench) noteSolved(update session.Update) {
	if game := w.session(); update.Cause == session.Played && game.State() == model.Won && game.Origin().Level > 0 && w.solved != nil {
		w.warnOnce(w.solved.Add(store.KeyOf(w.scene.Game.ID, game.Setup().Layout)))
	}
}

// keepPasted gives a pasted collection a file, so that it outlasts the clipboard.
func (w *workbench) keepPasted(document files.Document, text string) (path string) {
	if len(document.Collection.Levels) < 2 {
		return ""
	}
	path = store.PastedPath(w.folders.data, text)
	if w.solved != nil {
		w.warnOnce(store.ReplaceWith(path, []byte(text)))
	}
	return path
}

// warnOfBadLevels is one warning, because a window shows only the latest.
func (w *workbench) warnOfBadLevels(document files.Document) {
	const mostNamed = 5
	var lines []model.Message
	bad := 0
	for i, level := range document.Collection.Levels {
		if level.Fault != nil {
			if bad++; bad <= mostNamed {
				lines = append(lines, model.Explain(document.Fault(i+1)))
			}
		}
	}
	if bad > mostNamed {
		lines = append(lines, model.Plural(bad-mostNamed, "{0} more level cannot be played", "{0} more levels cannot be played"))
	}
	if bad > 0 {
		w.host.Warn(model.Join("\n", lines...))
	}
}
