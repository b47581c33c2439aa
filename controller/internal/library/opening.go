package library

import (
	"context"
	"io/fs"
	"slices"
	"strconv"

	"doubloon/controller/internal/files"
	"doubloon/controller/internal/importing"
	"doubloon/controller/internal/jobs"
	"doubloon/controller/internal/store"
	"doubloon/model"
)

// NoSuchSave is the error for a bare name that belongs to no save.
type NoSuchSave struct{ error }

func (n NoSuchSave) Unwrap() error { return n.error }

// Open implements [view.Library].
func (l *Library) Open(name string) {
	if importing.IsBundle(name) {
		l.Import(name)
		return
	}
	l.jobs.Handle("", func(answer jobs.Answer) { l.open(name, answer.ShowGame) })
}

// OpenLevel implements [view.Library].
func (l *Library) OpenLevel(path string, number int) {
	l.jobs.Handle("", func(answer jobs.Answer) {
		l.reader.open(path, func(document files.Document, err error) {
			if err != nil {
				answer.Fail(err)
				return
			}
			in := inFile(document, path)
			l.Levels.catalogue(in)
			l.Levels.playTyped(in, strconv.Itoa(number), nil, answer.ShowGame)
		})
	})
}

// Load opens what the player typed after "load": the name of a save, a path or a share code.
func (l *Library) Load(name string, done func(error)) {
	path := l.Saver.PathFor(name)
	switch {
	case name == "" || path == name || files.Exists(path):
		l.open(path, done)
	case files.Exists(name) || l.reader.IsCode(name):
		l.open(name, done)
	default:
		done(NoSuchSave{store.Blame(path, fs.ErrNotExist)})
	}
}

func (l *Library) open(name string, done func(error)) {
	l.Kept.resumeAt(name, orElse(done, func() {
		l.reader.open(name, func(document files.Document, err error) {
			if err != nil {
				done(err)
				return
			}
			l.play(inFile(document, document.Name), choice{resume: l.autoResume}, done)
		})
	}))
}

// Paste implements [view.Library].
func (l *Library) Paste(text string) {
	if notation := l.sessions.Current().Abilities().Notation; notation != nil {
		if pasted, areMoves := notation.FromNotation(text); areMoves {
			l.pasteMoves(pasted)
			return
		}
	}
	l.jobs.Handle("", func(answer jobs.Answer) {
		work := func(ctx context.Context, progress model.Progress) (files.Document, error) {
			return l.reader.Paste(ctx, text, progress)
		}
		jobs.Run(l.jobs, model.Text("Opening…"), work, func(document files.Document, err error) {
			if err != nil {
				answer.Fail(err)
				return
			}
			var path string
			if levels := document.Collection.Levels; len(levels) > 1 || slices.ContainsFunc(levels, needsFile) {
				path = store.PastedPath(l.home.Data, text)
				l.home.Report(store.ReplaceWith(path, []byte(text)))
			}
			l.play(inFile(document, path), choice{resume: l.autoResume}, answer.ShowGame)
		})
	})
}

// needsFile reports whether a level has more than a save holds, so that only a file lets it outlast the clipboard.
func needsFile(level model.Level) bool {
	return level.Tip != nil || len(level.Games) > 0 || level.Fault == nil && level.Drawing != ""
}

// pasteMoves makes each move an undo step of its own, and answers for the last.
func (l *Library) pasteMoves(pasted model.PastedMoves) {
	moves := pasted.Moves
	last := moves[len(moves)-1]
	l.jobs.Handle(string(last), func(answer jobs.Answer) {
		if pasted.FromStart {
			if err := l.sessions.Current().Restart(); err != nil {
				answer.Fail(err)
				return
			}
		}
		for _, move := range moves[:len(moves)-1] {
			if _, err := l.sessions.Current().PlayAs(model.ByFile, move); err != nil {
				answer.Fail(err)
				return
			}
		}
		l.sessions.Play(model.ByFile, last, answer)
	})
}

// play plays a save, or a level of any other document.
func (l *Library) play(document *series, chosen choice, done func(error)) {
	if document.Kind != files.SaveKind && len(document.Collection.Levels) == 0 {
		done(model.InFile(document.Name, model.Error("this holds no game to play")))
		return
	}
	for _, warning := range document.Warnings {
		l.home.Warn(model.Explain(warning))
	}
	if document.Kind == files.SaveKind {
		l.Kept.resumeSave(document.Session, func(err error) {
			if err == nil && document.Name != "" {
				l.Saver.remember(document.Name)
			}
			done(err)
		})
		return
	}
	if recording := document.Collection.Recording; recording != nil {
		l.sessions.Watch(document.Rules, recording, done)
		return
	}
	l.Levels.open(document, chosen, func(resumed bool, err error) {
		if err == nil && !resumed {
			l.warnOfBadLevels(document.Document)
		}
		done(err)
	})
}

// warnOfBadLevels gives one warning for them all, because a window shows only the latest.
func (l *Library) warnOfBadLevels(document files.Document) {
	const mostNamed = 5
	var lines []model.Message
	bad := 0
	for i, level := range document.Collection.Levels {
		if level.Fault == nil {
			continue
		}
		bad++
		if bad <= mostNamed {
			lines = append(lines, model.Explain(document.Fault(i+1)))
		}
	}
	if bad > mostNamed {
		lines = append(lines,
			model.Plural(bad-mostNamed, "{0} more level cannot be played", "{0} more levels cannot be played"))
	}
	if bad > 0 {
		l.home.Warn(model.Join("\n", lines...))
	}
}
