package blox

import (
	"io"

	"doubloon/model"
	"doubloon/model/blox/internal/levelfile"
)

const levelsKind model.FileKind = "levels"

func (rules) Formats() []model.Format {
	return []model.Format{
		{
			Kind: levelsKind, Name: model.Text("Sokoban levels"), Extensions: []string{".xsb", ".sok", ".txt"},
			Imported: true, Read: levelfile.ReadText, Write: writeLevel, Append: levelfile.Append,
		},
		{
			Kind: levelsKind, Name: model.Text("Sokoban collection with solutions"), Extensions: []string{".sok"},
			WriteAll: levelfile.WriteCollection,
		},
		{
			Kind: levelsKind, Name: model.Text("Sokoban levels in XML"), Extensions: []string{".slc"},
			Imported: true, Read: levelfile.ReadSLC,
		},
	}
}

// writeLevel writes the map as it was before the first move, so that the game's notation fits it.
func writeLevel(file io.Writer, played model.Game) error {
	level := levelOf(played)
	if level.Fault != nil {
		return level.Fault
	}
	text, err := levelfile.Append("", level)
	if err == nil {
		_, err = io.WriteString(file, text)
	}
	return err
}

func levelOf(played model.Game) model.Level {
	switch g := played.(type) {
	case *game:
		settings := model.Settings{rulesKey: sokobanRules}
		if g.start.Holes {
			settings[rulesKey] = bloxRules
		}
		return model.Level{Setup: model.Setup{Settings: settings, Layout: g.start.Layout()}}
	case *editor:
		return g.Level()
	default:
		return model.Level{Fault: model.Error("only a game of Blox can be written as a Sokoban level")}
	}
}
