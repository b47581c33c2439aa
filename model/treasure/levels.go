package treasure

import (
	"cmp"
	"context"
	"io"
	"strings"

	"doubloon/model"
	"doubloon/model/internal/deal"
	"doubloon/model/treasure/internal/hexcells"
	"doubloon/model/treasure/internal/huntfile"
	"doubloon/model/treasure/internal/island"
)

func (rules) Formats() []model.Format {
	return []model.Format{{
		Kind: "hexcells", Name: model.Text("Hexcells levels"), Extensions: []string{".hexcells"}, Reveals: true,
		Imported: true, Recognises: hexcells.Recognises, Read: readHexcells, Write: writeHexcells,
	}, {
		Kind: "hunts", Name: model.Text("Treasure hunts"), Extensions: []string{".hunt"}, Reveals: true,
		Imported: true, Recognises: huntfile.Recognises, Read: readHunts, Write: writeHunt, Append: appendHunt,
	}}
}

func readHunts(in io.Reader) (model.Collection, error) {
	text, err := io.ReadAll(in)
	if err != nil {
		return model.Collection{}, err
	}
	file, err := huntfile.Parse(string(text))
	return collectionOf(file, model.Literal), err
}

// readHexcells makes an author's text the level's tip, because it may state a rule of the level.
func readHexcells(in io.Reader) (model.Collection, error) {
	text, err := io.ReadAll(in)
	if err != nil {
		return model.Collection{}, err
	}
	levels, err := hexcells.Parse(string(text))
	var file huntfile.File
	for i, level := range levels {
		entry := huntfile.Entry{Name: level.Title, Author: level.Author, Island: level.Island, Fault: level.Fault}
		if level.Text != "" {
			entry.Tips = []model.Tip{{Text: strings.ReplaceAll(level.Text, "\n", hexcells.LineBreak)}}
		}
		if file.Islands = append(file.Islands, entry); i == 0 {
			file.Title, file.Author = level.Title, level.Author
		} else if file.Title = ""; level.Author != file.Author {
			file.Author = ""
		}
	}
	collection := collectionOf(file, model.Literal)
	for i, level := range levels {
		collection.Levels[i].Notes = level.Text
	}
	return collection, err
}

// maxCharted is the most islands that a sea chart holds. More are listed a page at a time.
const maxCharted = 120

// collectionOf grades no island: a level is graded when it is opened or checked.
func collectionOf(file huntfile.File, message func(string) model.Message) model.Collection {
	collection := model.Collection{
		Title: file.Title, Author: file.Author, Numbered: true, Charted: len(file.Islands) <= maxCharted,
		Summary: model.Plural(len(file.Islands), "{0} island", "{0} islands"),
	}
	for _, entry := range file.Islands {
		level := model.Level{Fault: entry.Fault}
		if entry.Fault == nil {
			level = levelOfEntry(entry)
		}
		level.Title, level.Chapter, level.Author = entry.Name, message(entry.Chapter), cmp.Or(entry.Author, file.Author)
		level.Text = entry.Text
		if len(entry.Tips) > 0 {
			level.Tips = entry.Tips
			level.Tip = func(frame model.Frame) model.Message { return message(tipFor(entry.Tips, frame)) }
		}
		collection.Levels = append(collection.Levels, level)
	}
	return collection
}

func tipFor(tips []model.Tip, frame model.Frame) string {
	if frame.State != model.Playing {
		return ""
	}
	return model.TipAfter(tips, counterIn(frame, foundCounter))
}

func levelOfEntry(entry huntfile.Entry) model.Level {
	level := levelOf(entry.Island)
	settings := level.Setup.Settings
	if entry.Tries > 0 {
		settings[triesKey] = entry.Tries
	}
	if entry.NoClues {
		settings[cluesKey] = 0
		level.Setup.Settings = settings.With(graded(settings, logicOff))
		level.Assess = func(context.Context) model.Assessment { return assessLuck(entry.Island) }
		return level
	}
	level.Assess = func(ctx context.Context) model.Assessment { return assess(ctx, entry.Island) }
	level.Prepare = func(ctx context.Context) model.Settings {
		return graded(settings, logicOf(ctx, entry.Island))
	}
	return level
}

// levelOf sets an island up as a level, without the settings that depend on its grade.
func levelOf(land *island.Island) model.Level {
	settings := model.Settings{
		deal.Rows: land.Rows, deal.Columns: land.Columns, treasuresKey: land.Buried(), cluesKey: 1, kindsKey: 0,
	}.With(settingsOf(land))
	setup := model.Setup{Settings: settings, Layout: land.Layout()}
	return model.Level{Setup: setup, Size: land.Size, Pieces: land.Total()}
}

// graded is the settings that a level lacks: its grade, and as many tries as a dealt hunt of that grade gets.
func graded(level model.Settings, logic int) model.Settings {
	settings := model.Settings{logicKey: logic}
	if !level.Has(triesKey) {
		settings[triesKey] = usualTries(level.With(settings))
	}
	return settings
}
