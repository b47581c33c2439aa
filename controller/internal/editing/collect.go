package editing

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"doubloon/controller/internal/files"
	"doubloon/controller/internal/jobs"
	"doubloon/controller/internal/store"
	"doubloon/internal/textfile"
	"doubloon/model"
	"doubloon/model/reading"
	"doubloon/view"
)

// CollectionType implements [view.Editing].
func (e *Editors) CollectionType() view.FileType {
	format := collectionFormat(e.sessions.Current().Rules())
	return view.FileType{Name: format.Name, Extensions: format.Extensions}
}

// CollectionPath implements [view.Editing].
func (e *Editors) CollectionPath() string { return e.collected[e.sessions.Current().Description().ID] }

func collectionFormat(rules model.Rules) model.Format {
	for _, format := range rules.Formats() {
		if format.Append != nil {
			return format
		}
	}
	return model.Format{}
}

// isCollection reports whether a file's name is that of a collection which can take a level.
func isCollection(rules model.Rules, path string) bool {
	return slices.Contains(collectionFormat(rules).Extensions, strings.ToLower(filepath.Ext(path)))
}

// Collect implements [view.Editing].
func (e *Editors) Collect(path string) {
	e.sessions.Jobs.Handle("", func(answer jobs.Answer) { e.collect(path, answer) })
}

// CollectInto is [Editors.Collect] for a typed name. A bare one stands for a collection in the data folder.
func (e *Editors) CollectInto(name string, answer jobs.Answer) {
	if strings.Trim(name, `"'`) == "" {
		answer.Fail(model.Error("which collection? Give the name of a file, new or existing"))
		return
	}
	folder := e.sessions.Home.Data
	path := store.TypedPath(name, folder, e.CollectionType().Extensions[0])
	if filepath.Dir(path) == folder {
		_ = store.MakeFolder(folder) // the write reports the failure
	}
	e.collect(path, answer)
}

func (e *Editors) collect(path string, answer jobs.Answer) {
	editor := e.editor()
	if editor == nil { // another window has left the editor while this one chose the file
		answer.Fail(model.Error("only a drawing can be saved into a collection"))
		return
	}
	rules := e.sessions.Current().Rules()
	added := addition{
		opener: e.opener, rules: rules, format: collectionFormat(rules), level: editor.Level(), path: path,
	}
	if filepath.Ext(path) == "" {
		added.path += added.format.Extensions[0]
	}
	jobs.Run(e.sessions.Jobs, model.Text("Saving…"), added.prepare, func(result enlarged, err error) {
		if err == nil && result.contents != nil {
			err = added.write(result)
		}
		if err != nil {
			answer.Fail(err)
			return
		}
		e.collected[rules.Describe().ID] = added.path
		answer(view.Reply{Say: result.say})
	})
}

// addition is a level on its way into a file.
type addition struct {
	opener files.Opener
	rules  model.Rules
	format model.Format
	level  model.Level
	path   string
}

// enlarged is a file with the level in it.
type enlarged struct {
	contents []byte      // nil if it has that level already
	original os.FileInfo // nil if the file is new
	replaced string      // the text of the level's earlier version, if the file held one
	say      []model.Message
}

var errMisread = model.Error("the level would be misread below what this file holds, so the file has been left alone")

// prepare puts the level in the place of its earlier version, or else below all that the file
// holds. It makes sure that the result opens with every level.
func (a addition) prepare(ctx context.Context, _ model.Progress) (result enlarged, err error) {
	if a.level.Fault != nil {
		return result, a.level.Fault
	}
	if !isCollection(a.rules, a.path) {
		return result, model.Error("the file's name must end in {0}",
			model.Literal(strings.Join(a.format.Extensions, ", ")))
	}
	result.original, _ = os.Stat(a.path) // if it cannot be seen, it cannot be written either
	contents, text, err := a.read(result.original)
	if err != nil {
		return result, model.InFile(a.path, err)
	}
	before, _ := a.opener.Parse(ctx, a.path, contents, nil) // a file may be begun with its title alone
	held := before.Collection.Levels
	if at := slices.IndexFunc(held, a.isCopy); at >= 0 {
		result.say = []model.Message{
			model.Text("{0} already holds this, as level {1}.", model.Literal(a.path), model.Int(at+1)),
		}
		return result, nil
	}
	if revised, ok := a.revise(ctx, text, contents, before.Collection); ok {
		revised.original = result.original
		return revised, nil
	}
	more, err := a.format.Append(text, a.level)
	if err != nil {
		return result, err
	}
	result.contents = reading.Encode(text+more, contents)
	if len(result.contents) > files.LargestCollection {
		return result, model.InFile(a.path, model.Error("this file is full; begin another collection"))
	}
	after, err := a.opener.Parse(ctx, a.path, result.contents, nil)
	if err != nil {
		return result, model.Error("{0}; it has been left alone", model.Explain(err))
	}
	levels := after.Collection.Levels
	keepsAll := len(levels) == len(held)+1 && slices.EqualFunc(held, levels[:len(held)], isSame)
	if !keepsAll || !a.hasBoard(levels[len(held)]) {
		return result, model.InFile(a.path, errMisread)
	}
	result.say = []model.Message{a.saved(len(levels))}
	return result, nil
}

// read gives the file's bytes, and its text with a newline at the end.
func (a addition) read(info os.FileInfo) (contents []byte, text string, err error) {
	if info == nil {
		return nil, "", nil
	}
	if !info.Mode().IsRegular() {
		return nil, "", model.Error("this is not an ordinary file")
	}
	if contents, err = files.Read(a.path, files.LargestCollection); err == nil {
		text, err = reading.Decode(contents)
	}
	if err == nil && textfile.IsLossy(contents) {
		err = model.Error("this file has bytes that are no text, so it has been left alone")
	}
	if text != "" && !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	return contents, text, err
}

func isSame(a, b model.Level) bool {
	sameWords := a.Notes == b.Notes && a.About().Equal(b.About())
	return sameWords && a.Setup.Layout == b.Setup.Layout && len(a.Games) == len(b.Games)
}

// hasBoard reports whether a level of the file is played like the drawing: on its layout, and by its rules.
func (a addition) hasBoard(level model.Level) bool {
	drawn := a.level.Setup.Settings
	for key, value := range level.Setup.Settings {
		if drawn.Has(key) && drawn[key] != value {
			return false
		}
	}
	return level.Setup.Layout == a.level.Setup.Layout
}

// isCopy allows for what a file gives to a level without it: its own author, and a number as the title.
func (a addition) isCopy(held model.Level) bool {
	agrees := func(drawn, read string) bool { return drawn == "" || drawn == read }
	named := agrees(a.level.Title, held.Title) && agrees(a.level.Author, held.Author)
	return a.hasBoard(held) && named && slices.Equal(a.level.Tips, held.Tips)
}

func (a addition) saved(number int) model.Message {
	return model.Text("Saved as level {1} of {0}", model.Literal(a.path), model.Int(number))
}

func (a addition) write(result enlarged) error {
	if now, err := os.Stat(a.path); err == nil && !store.Unchanged(result.original, now) {
		return model.InFile(a.path, model.Error("another program has just changed this file; try again"))
	}
	if result.replaced != "" {
		if err := a.keepEarlier(result.replaced); err != nil {
			return err
		}
	}
	return store.ReplaceWith(a.path, result.contents)
}
