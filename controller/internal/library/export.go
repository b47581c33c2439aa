package library

import (
	"bytes"
	"context"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"doubloon/controller/internal/jobs"
	"doubloon/controller/internal/store"
	"doubloon/model"
	"doubloon/model/session"
	"doubloon/view"
)

// FileTypes implements [view.Saves].
func (s *Saver) FileTypes() (readable, writable []view.FileType) {
	readable = []view.FileType{{Name: model.Text("Saved games"), Extensions: []string{store.SaveExtension}}}
	for _, rules := range s.opener.Games {
		for _, format := range rules.Formats() {
			if format.IsOffered() {
				readable = append(readable, view.FileType{Name: format.Name, Extensions: format.Extensions})
			}
		}
	}
	for _, format := range WritableFormats(s.game.Rules()) {
		writable = append(writable, view.FileType{Name: format.Name, Extensions: format.Extensions})
	}
	return readable, writable
}

// WritableFormats are the formats in which a game can be exported.
func WritableFormats(rules model.Rules) []model.Format {
	return slices.DeleteFunc(rules.Formats(), func(format model.Format) bool {
		return format.Write == nil && format.WriteAll == nil
	})
}

// Export implements [view.Saves].
func (s *Saver) Export(fileType view.FileType, path string) {
	s.jobs.Handle("", func(answer jobs.Answer) { s.export(fileType.Extensions[0], path, answer) })
}

// ExportPath implements [view.Saves]. For a level of a collection it has that collection's name and folder.
func (s *Saver) ExportPath(fileType view.FileType) string {
	save, extension := s.SavePath(), fileType.Extensions[0]
	folder, name := filepath.Dir(save), withoutExtension(filepath.Base(save))
	game := s.game.Outline()
	in, err := s.levels.reader.seriesOf(game)
	if err != nil {
		return filepath.Join(folder, name+extension)
	}
	if file := in.origin.File; file != "" && !store.IsTakenIn(s.home.Data, file) {
		folder, name = filepath.Dir(file), withoutExtension(filepath.Base(file))
	} else if title := asFileName(in.title()); title != "" {
		name = title
	}
	writesAll := slices.ContainsFunc(WritableFormats(game.Rules), func(format model.Format) bool {
		return format.WriteAll != nil && slices.Contains(format.Extensions, extension)
	})
	if !writesAll { // one level must not take the place of its collection
		name += "-" + strconv.Itoa(in.numberOf(game))
	}
	return filepath.Join(folder, name+extension)
}

func withoutExtension(name string) string { return strings.TrimSuffix(name, filepath.Ext(name)) }

// asFileName keeps a title from being read as a path.
func asFileName(title string) string {
	const longest = 200
	name := strings.ToValidUTF8(title[:min(len(title), longest)], "")
	return strings.TrimLeft(strings.ReplaceAll(name, "/", "-"), ".")
}

// CopyLevel gives the current level as text, with its title and its author.
func (s *Saver) CopyLevel(string) view.Reply {
	if s.game.Paused() {
		return view.Reply{Err: session.ErrPaused}
	}
	formats, level := s.game.Rules().Formats(), s.levels.level
	at := slices.IndexFunc(formats, func(format model.Format) bool { return format.Append != nil })
	if at < 0 {
		return view.Reply{Err: model.Error("this game has nothing to export")}
	}
	level.Notes = ""
	text, err := formats[at].Append("", level)
	return view.Reply{LevelText: text, Err: err}
}

// ExportTo writes a new file, in the format that the typed name ends in.
func (s *Saver) ExportTo(name string, answer jobs.Answer) {
	path := s.PathFor(name)
	if err := store.CheckNew(path); err != nil {
		answer.Fail(err)
		return
	}
	s.export(strings.ToLower(filepath.Ext(path)), path, answer)
}

func (s *Saver) export(extension, path string, answer jobs.Answer) {
	if s.game.Paused() { // the board could be studied while the clock stands
		answer.Fail(session.ErrPaused)
		return
	}
	var known []model.Message
	var single model.Format
	for _, format := range WritableFormats(s.game.Rules()) {
		known = append(known, model.Literal(format.Extensions[0]))
		switch {
		case !slices.Contains(format.Extensions, extension):
		case format.WriteAll != nil && s.game.Origin().Level > 0:
			s.levels.within(s.game.Outline(), answer.Fail, func(in *series) {
				write := func(file io.Writer) error { return format.WriteAll(file, s.levels.withSolutions(in)) }
				s.writeExport(format, path, write, answer)
			})
			return
		case single.Write == nil:
			single = format
		}
	}
	if single.Write == nil {
		answer.Fail(model.Error("the file's name must end in {0}", model.Join(", ", known...)))
		return
	}
	// the board as it came, whatever the rules have made of it
	if single.Append != nil && s.game.Abilities().Notation != nil {
		board := model.Level{Setup: s.levels.level.Setup, Drawing: s.levels.level.Drawing}
		s.writeExport(single, path, func(file io.Writer) error {
			text, err := single.Append("", board)
			if err == nil {
				_, err = io.WriteString(file, text)
			}
			return err
		}, answer)
		return
	}
	game := s.game.Game().Clone()
	s.writeExport(single, path, func(file io.Writer) error { return single.Write(file, game) }, answer)
}

// writeExport writes nothing that would not open again.
func (s *Saver) writeExport(format model.Format, path string, write func(io.Writer) error, answer jobs.Answer) {
	jobs.Run(s.jobs, model.Text("Exporting…"), func(ctx context.Context, _ model.Progress) ([]byte, error) {
		var contents bytes.Buffer
		if err := write(&contents); err != nil {
			return nil, err
		}
		if err := s.opener.Check(ctx, format.Extensions[0], contents.Bytes()); err != nil {
			return nil, model.Error("this is not exported, because it would not open again: {0}", model.Explain(err))
		}
		return contents.Bytes(), nil
	}, func(contents []byte, err error) {
		if err != nil {
			answer.Fail(err)
			return
		}
		reply := overwrite(path, contents)
		if reply.Err == nil && format.Reveals {
			s.game.Assist()
		}
		answer(reply)
	})
}
