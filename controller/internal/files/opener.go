package files

import (
	"bytes"
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"doubloon/controller/internal/config"
	"doubloon/controller/internal/store"
	"doubloon/model"
	"doubloon/model/reading"
	"doubloon/model/session"
)

const configExtension = ".toml"

// Opener reads any file. It knows the formats that all games share, and asks
// the games for their own.
type Opener struct {
	Games    []model.Rules
	Defaults config.Config // the base on which a config file is applied
	Now      func() time.Time
}

// Find returns the game with that ID.
func (o Opener) Find(id model.GameID) (model.Rules, bool) {
	at := slices.IndexFunc(o.Games, func(rules model.Rules) bool { return rules.Describe().ID == id })
	if at < 0 {
		return nil, false
	}
	return o.Games[at], true
}

// Descriptions describes every game.
func (o Opener) Descriptions() []model.Description {
	descriptions := make([]model.Description, len(o.Games))
	for i, rules := range o.Games {
		descriptions[i] = rules.Describe()
	}
	return descriptions
}

// IsCode reports whether a name is meant as a share code rather than as a file.
func (o Opener) IsCode(name string) bool {
	_, err := os.Stat(name)
	return err != nil && session.IsCode(name, o.Find)
}

// Open reads the file of that name, or else takes the name as a share code. Replaying a
// save reports its progress, which may be nil, and stops when ctx ends.
func (o Opener) Open(ctx context.Context, name string, progress model.Progress) (Document, error) {
	if o.IsCode(name) {
		return o.readCode(name)
	}
	contents, err := read(name, limitByHead)
	if err != nil {
		return Document{}, err
	}
	return o.Parse(ctx, name, contents, progress)
}

// Parse is [Opener.Open] for a file whose contents are at hand.
func (o Opener) Parse(ctx context.Context, name string, contents []byte, progress model.Progress) (Document, error) {
	document, err := o.parse(ctx, strings.ToLower(filepath.Ext(name)), contents, progress)
	document.Name = name
	for i, warning := range document.Warnings {
		document.Warnings[i] = model.InFile(name, warning)
	}
	return document, store.Blame(name, err)
}

// Paste reads text from the clipboard.
func (o Opener) Paste(ctx context.Context, text string, progress model.Progress) (Document, error) {
	if limit := limitByHead([]byte(text[:min(len(text), 100)])); len(text) > limit {
		return Document{}, TooLarge(limit)
	}
	return o.parse(ctx, "", []byte(text), progress)
}

// Check fails if a file with these contents would not open, or would hold nothing that can be played.
func (o Opener) Check(ctx context.Context, extension string, contents []byte) error {
	if len(contents) > largestOther {
		return TooLarge(largestOther)
	}
	document, err := o.parse(ctx, extension, contents, nil)
	if err == nil && len(document.Collection.Levels) == 1 {
		err = document.Collection.Levels[0].Fault
	}
	return err
}

// SaveAt reads, without a replay, the save that is about to be overwritten. It
// fails for any other file that has contents, and for a save that is damaged.
func (o Opener) SaveAt(path string) (save session.Outline, found bool, err error) {
	info, err := os.Stat(path)
	if err != nil || info.Size() == 0 || !info.Mode().IsRegular() {
		return save, false, nil //nolint:nilerr // There is nothing to lose, and the write will report its own error.
	}
	contents, err := read(path, limitByHead)
	text, _ := reading.Decode(contents) // What is not text is no save either.
	if err == nil && !isSave(text) {
		return save, false, model.InFile(path, model.Error("this is not a save, so it has been left alone"))
	}
	if err == nil {
		save, err = session.ReadOutline(text, o.Find)
	}
	if err != nil {
		return save, false, model.Error("{0}; it has been left alone", model.Explain(store.Blame(path, err)))
	}
	return save, true, nil
}

// MayReplace refuses to let a save overwrite anything but a save that no other copy of the program is writing.
func (o Opener) MayReplace(path string) error {
	_, _, err := o.SaveAt(path)
	return cmp.Or(store.CheckFree(path), err)
}

func (o Opener) parse(
	ctx context.Context, extension string, contents []byte, progress model.Progress,
) (Document, error) {
	byExtension := slices.DeleteFunc(o.readers(), func(r reader) bool {
		return !slices.Contains(r.Extensions, extension)
	})
	if len(byExtension) > 0 && byExtension[0].Binary && !beginsAsSave(contents) {
		return byExtension[0].parse(contents)
	}
	text, notText := reading.Decode(contents)
	if len(text) > largestSave { // Decoding can triple the size.
		return Document{}, TooLarge(largestSave)
	}
	if isSave(text) {
		loaded, err := session.Load(ctx, text, o.Find, o.Now, progress)
		if err != nil {
			return Document{Kind: SaveKind}, err
		}
		document := Document{Kind: SaveKind, Rules: loaded.Session.Rules(), Session: loaded.Session}
		if loaded.Warning != nil {
			document.Warnings = []error{loaded.Warning}
		}
		return document, nil
	}
	switch {
	case notText != nil && extension == ".zip":
		return Document{}, model.Error(`a .zip file cannot be opened; "doubloon import" adds its collections to the library`)
	case notText != nil:
		return o.parseBinary(contents, notText)
	case session.IsCode(text, o.Find):
		return o.readCode(text)
	case extension == store.SaveExtension:
		return Document{}, model.AtLine(1, model.Error("this is not a Doubloon save"))
	case strings.Count(text, "\n") > mostLines:
		return Document{}, model.Error("this kind of file may hold at most {0} lines", model.Int(mostLines))
	default:
		return o.parseText(extension, text, byExtension)
	}
}

// parseBinary reads a file that is no text and whose name does not tell its format, or else fails as given.
func (o Opener) parseBinary(contents []byte, unrecognised error) (Document, error) {
	for _, candidate := range o.readers() {
		if candidate.Binary && candidate.Recognises != nil && candidate.Recognises(string(contents)) {
			return candidate.parse(contents)
		}
	}
	return Document{}, unrecognised
}

// parseText finds the format of a text. The extension is not enough, because a
// config and a game's format may share one, and pasted text has none.
func (o Opener) parseText(extension, text string, byExtension []reader) (Document, error) {
	unrecognised := model.Error("this is no save, share code or other file that Doubloon reads")
	var candidates []reader
	switch {
	case len(byExtension) > 0:
		candidates = byExtension[:1]
	case extension != configExtension:
		candidates = o.readers()
	}
	for _, candidate := range candidates {
		if candidate.Binary || candidate.Recognises != nil {
			continue
		}
		document, err := candidate.parse([]byte(text))
		if err == nil {
			return document, nil
		} else if len(byExtension) > 0 {
			unrecognised = err
		}
	}
	for _, candidate := range o.readers() {
		if !candidate.Binary && candidate.Recognises != nil && candidate.Recognises(text) {
			return candidate.parse([]byte(text))
		}
	}
	if extension == configExtension || o.Defaults.Resembles(text) {
		_, warnings, err := o.Defaults.With("", []byte(text))
		return Document{Kind: ConfigKind, Warnings: warnings}, err
	}
	if len(byExtension) > 0 && byExtension[0].Recognises != nil { // its own reader can say best what is wrong
		return byExtension[0].parse([]byte(text))
	}
	return Document{}, unrecognised
}

func (o Opener) readCode(code string) (Document, error) {
	rules, level, err := session.ReadCode(code, o.Find)
	if err != nil {
		return Document{Kind: CodeKind}, err
	}
	game, err := rules.Start(level.Setup)
	if err == nil && level.Title == "" {
		level.Title = game.Frame().Story.Title()
	}
	return Document{Kind: CodeKind, Rules: rules, Collection: model.Collection{Levels: []model.Level{level}}}, err
}

type reader struct {
	model.Format
	rules model.Rules
}

func (o Opener) readers() (readers []reader) {
	for _, rules := range o.Games {
		for _, format := range rules.Formats() {
			if format.Read != nil {
				readers = append(readers, reader{format, rules})
			}
		}
	}
	return readers
}

func (r reader) parse(contents []byte) (Document, error) {
	collection, err := r.Read(bytes.NewReader(contents))
	return Document{Kind: r.Kind, Rules: r.rules, Collection: collection}, err
}

// Exists reports whether a path leads to anything. Unlike [store.Exists], it follows links.
func Exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
