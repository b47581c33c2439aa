// Package caption names what is being played, for titles, lists and scores.
package caption

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"doubloon/model"
	"doubloon/model/session"
)

// Game says what is being played: a level's title, or the difficulty.
func Game(game *session.Session) model.Message {
	return name(game.Description(), game.Origin(), game.Setup().Settings, Difficulty)
}

// Brief is [Game] in few enough words for a subtitle.
func Brief(game *session.Session) model.Message {
	return name(game.Description(), game.Origin(), game.Setup().Settings, briefDifficulty)
}

// style is the game's own name for the settings that are no numbers, if it has one.
func style(game model.Description, settings model.Settings) model.Message {
	if game.NameStyle == nil {
		return model.Message{}
	}
	return game.NameStyle(settings)
}

func name(
	game model.Description, origin session.Origin, settings model.Settings,
	difficulty func(model.Description, model.Settings) model.Message,
) model.Message {
	switch {
	case origin.Source == session.FromCalendar:
		return model.JoinPresent(" · ", model.Text("Daily {0}", model.Literal(origin.Title)), style(game, settings))
	case origin.Level > 0:
		return Level(origin.Level, origin.Title)
	case origin.Source == session.InEditor:
		return model.JoinPresent(": ", model.Text("Editor"), model.Literal(origin.Title))
	case origin.Source == session.FromEditor && origin.Title == "":
		return model.Text("Your own level")
	case origin.Title != "":
		return model.Literal(origin.Title)
	default:
		return difficulty(game, settings)
	}
}

// Title is a level's title, without a start that only repeats its number.
func Title(number int, title string) string {
	if first, rest, _ := strings.Cut(strings.TrimPrefix(title, "Level "), " "); first == strconv.Itoa(number) {
		return rest
	}
	return title
}

// Level names a level.
func Level(number int, title string) model.Message {
	title = Title(number, title)
	if title == "" {
		return model.Text("Level {0}", model.Int(number))
	}
	return model.Text("Level {0}: {1}", model.Int(number), model.Literal(title))
}

// Difficulty names settings: their preset, with whatever goes beyond it. Different boards get different names.
func Difficulty(game model.Description, settings model.Settings) model.Message {
	preset, isPreset := game.PresetOf(settings)
	if isPreset && !style(game, settings).IsZero() {
		return preset.Label
	}
	parts := extraSettings(preset, game.Options, settings)
	if !isPreset && len(parts) > 0 {
		return model.Text("Custom: {0}", model.Join(", ", parts...))
	}
	if isPreset {
		parts = slices.Insert(parts, 0, preset.Label)
	}
	return model.Join(", ", parts...)
}

func briefDifficulty(game model.Description, settings model.Settings) model.Message {
	if _, isPreset := game.PresetOf(settings); isPreset || game.NameBoard == nil {
		return Difficulty(game, settings)
	}
	if named := style(game, settings); !named.IsZero() {
		return model.Join(", ", named, game.NameBoard(settings))
	}
	others := slices.DeleteFunc(slices.Clone(game.Options), func(option model.Option) bool {
		return option.Kind == model.NumberOption
	})
	return model.Join(", ",
		slices.Insert(extraSettings(model.Preset{}, others, settings), 0, game.NameBoard(settings))...)
}

// extraSettings names the settings that a preset's label does not imply.
func extraSettings(preset model.Preset, options []model.Option, settings model.Settings) (parts []model.Message) {
	for _, option := range options {
		switch value := settings[option.Key]; {
		case !option.Board || value == 0:
		case option.Kind == model.ChoiceOption && option.Choices[value].Label.String() == preset.Label.String():
			// a preset's name does not tell its rules
		case option.Kind == model.ChoiceOption && option.Choices[value].Name != preset.Name:
			parts = append(parts, option.Choices[value].Label)
		case preset.Settings.Has(option.Key):
		case option.Kind == model.SetOption:
			for _, choice := range option.ChoicesIn(value) {
				parts = append(parts, choice.Label)
			}
		case option.Kind == model.SwitchOption:
			parts = append(parts, option.Label)
		default:
			parts = append(parts, model.Join(" ", option.Label, model.Int(value)))
		}
	}
	return parts
}

// InFull is [Brief], after the name of a level's file. A pasted collection's has no name to speak of.
func InFull(game model.Description, origin session.Origin, settings model.Settings) model.Message {
	file, brief := filepath.Base(origin.File), name(game, origin, settings, briefDifficulty)
	if stem := strings.TrimSuffix(file, filepath.Ext(file)); stem != "" && stem != file {
		return model.Join(" · ", model.Literal(stem), brief)
	}
	return brief
}
