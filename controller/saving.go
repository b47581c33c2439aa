package controller

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"doubloon/controller/internal/files"
	"doubloon/controller/internal/store"
	"doubloon/model"
	"doubloon/view"
)

func (w *workbench) save(name string, answer answerer) {
	path := w.pathFor(name)
	err := w.opener.MayReplace(path)
	if err == nil && filepath.Dir(path) == w.folders.data {
		err = store.MakeFolder(w.folders.data)
	}
	if err != nil {
		answer(view.Reply{Err: err})
		return
	}
	answer(written(path, w.session().Save))
}

func (w *workbench) load(name string, answer answerer) {
	path := w.pathFor(name)
	if _, err := os.Stat(path); err != nil && name != "" {
		if _, err := os.Stat(name); err == nil || w.opener.IsCode(name) {
			path = name
		}
	}
	err := w.open(path)
	if _, missing := os.Stat(path); missing == nil || path == name || name == "" || !w.scene.Game.InWords {
		answer(retold(err))
		return
	}
	w.play(model.ParseMove("load "+name), func(reply view.Reply) { // "load the chest" may be the story's own
		if reply.Err != nil && strings.Contains(name, " ") {
			reply.Err = model.Error("{0}, and there is no save called {1}", model.Explain(reply.Err), model.Quote(name))
		} else if reply.Err != nil {
			reply.Err = err
		}
		answer(reply)
	})
}

// pathFor turns what follows "save" or "load" into a path. A bare name, or
// none, is a named save in the data folder.
func (w *workbench) pathFor(name string) string {
	name = strings.Trim(name, `"'`)
	home, err := os.UserHomeDir()
	switch {
	case name == "" && w.savePath != "":
		return w.savePath
	case name == "":
		return w.pathFor(string(w.scene.Game.ID))
	case !strings.ContainsAny(name, "./"):
		return filepath.Join(w.folders.data, name+store.SaveExtension)
	case strings.HasPrefix(name, "~/") && err == nil:
		return filepath.Join(home, name[len("~/"):])
	default:
		return name
	}
}

func written(path string, write func(io.Writer) error) view.Reply {
	if err := store.Replace(path, write); err != nil {
		return view.Reply{Err: err}
	}
	return view.Reply{Say: []model.Message{model.Text("Saved as {0}", model.Literal(path))}}
}

// SaveAs implements [view.Librarian].
func (w *workbench) SaveAs(path string) { w.receive("")(written(path, w.session().Save)) }

// SavePath implements [view.Librarian].
func (w *workbench) SavePath() string {
	_ = store.MakeFolder(w.folders.data) // a chooser falls back on another folder
	return w.pathFor("")
}

// FileTypes implements [view.Librarian].
func (w *workbench) FileTypes() (readable, writable []view.FileType) {
	readable = []view.FileType{{Name: model.Text("Saved games"), Extensions: []string{store.SaveExtension}}}
	for _, rules := range w.opener.Games {
		for _, format := range files.Formats(rules) {
			fileType := view.FileType{Name: format.Name, Extensions: format.Extensions}
			if format.Read != nil {
				readable = append(readable, fileType)
			}
			if format.Write != nil && rules.Describe().ID == w.scene.Game.ID {
				writable = append(writable, fileType)
			}
		}
	}
	return readable, writable
}

// Export implements [view.Librarian].
func (w *workbench) Export(fileType view.FileType, path string) {
	w.receive("")(w.export(fileType.Extensions[0], path))
}

func (w *workbench) exportByName(name string, answer answerer) {
	path := w.pathFor(name)
	if _, err := os.Lstat(path); err == nil {
		answer(view.Reply{Err: model.InFile(path, model.Error("this file already exists, so it has been left alone"))})
		return
	}
	answer(w.export(strings.ToLower(filepath.Ext(path)), path))
}

func (w *workbench) export(extension, path string) view.Reply {
	var known []model.Message
	for _, format := range files.Formats(w.session().Rules()) {
		if format.Write == nil {
			continue
		}
		if !slices.Contains(format.Extensions, extension) {
			known = append(known, model.Literal(format.Extensions[0]))
			continue
		}
		var contents bytes.Buffer
		if err := format.Write(&contents, w.session().Game()); err != nil {
			return view.Reply{Err: err}
		}
		return written(path, func(file io.Writer) error {
			_, err := contents.WriteTo(file)
			return err
		})
	}
	if len(known) == 0 {
		return view.Reply{Err: model.Error("this game has nothing to export")}
	}
	return view.Reply{Err: model.Error("the file's name must end in {0}", model.Join(", ", known...))}
}
