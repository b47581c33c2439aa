package cli

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/mitchellh/go-wordwrap"
	"github.com/spf13/cobra"

	"doubloon/controller/internal/config"
	"doubloon/model"
	"doubloon/view"
)

// GameFlags are the flags generated from the games' descriptions. Two
// games may share a flag, so values stay text until the game is known.
type GameFlags struct {
	preset string
	given  map[model.Key]string
}

// optionFlag is a pflag.Value for one key.
type optionFlag struct {
	option model.Option
	given  map[model.Key]string
}

func (f optionFlag) String() string { return f.given[f.option.Key] }

func (f optionFlag) Set(text string) error {
	if _, err := strconv.ParseFloat(text, 64); err != nil && f.option.Kind == model.NumberOption {
		return model.Error("expected a number")
	}
	f.given[f.option.Key] = text
	return nil
}

func (f optionFlag) Type() string {
	return map[model.OptionKind]string{
		model.NumberOption: "N", model.SwitchOption: "bool",
		model.ChoiceOption: view.Synopsis("NAME"), model.SetOption: view.Synopsis("LIST"),
	}[f.option.Kind]
}

func flagName(key model.Key) string { return strings.ReplaceAll(string(key), "_", "-") }

// newGameFlags declares --preset, and a flag for every option.
func newGameFlags(command *cobra.Command, games []model.Rules) *GameFlags {
	g := newOptionFlags(command, games, func(model.Option) bool { return true })
	usage, all := view.Translate(model.Text("a difficulty by `NAME`")), []string{}
	for _, rules := range games {
		game := rules.Describe()
		var presets []string
		for _, preset := range game.Presets {
			presets = append(presets, preset.Name)
		}
		all = append(all, presets...)
		if len(presets) > 0 {
			const width = 72
			list := wordwrap.WrapString(string(game.ID)+": "+strings.Join(presets, ", "), width)
			usage += "\n" + strings.ReplaceAll(list, "\n", "\n  ")
		}
	}
	command.Flags().StringVar(&g.preset, string(config.PresetKey), "", usage)
	completeFlag(command, string(config.PresetKey), all)
	return g
}

func newOptionFlags(command *cobra.Command, games []model.Rules, wanted func(model.Option) bool) *GameFlags {
	g := &GameFlags{given: map[model.Key]string{}}
	choices := map[model.Key][]string{}
	for _, rules := range games {
		game := rules.Describe()
		for _, option := range game.Options {
			if wanted(option) {
				choices[option.Key] = append(choices[option.Key], g.add(command, game.ID, option)...)
			}
		}
	}
	for key, names := range choices {
		completeFlag(command, flagName(key), names)
	}
	return g
}

// add declares an option's flag, or adds a game to its help, and returns its choices.
func (g *GameFlags) add(command *cobra.Command, game model.GameID, option model.Option) (choices []string) {
	help := view.Translate(option.Help)
	for _, choice := range option.Choices {
		choices = append(choices, choice.Name)
	}
	if len(choices) > 0 {
		help += " (" + strings.Join(choices, ", ") + ")"
	}
	switch flag := command.Flags().Lookup(flagName(option.Key)); {
	case flag == nil:
		flag = command.Flags().VarPF(optionFlag{option, g.given}, flagName(option.Key), "", string(game)+": "+help)
		if option.Kind == model.SwitchOption {
			flag.NoOptDefVal = "true"
		}
	case strings.HasSuffix(flag.Usage, ": "+help):
		flag.Usage = strings.TrimSuffix(flag.Usage, ": "+help) + ", " + string(game) + ": " + help
	default:
		flag.Usage += "\n" + string(game) + ": " + help
	}
	return choices
}

func completeFlag(command *cobra.Command, name string, values []string) {
	slices.Sort(values)
	// This fails only for a flag that is missing or already has its completion.
	_ = command.RegisterFlagCompletionFunc(name,
		cobra.FixedCompletions(slices.Compact(values), cobra.ShellCompDirectiveNoFileComp))
}

// Used reports whether any setting was given.
func (g *GameFlags) Used() bool { return g.preset != "" || len(g.given) > 0 }

// Layer reads the flags as settings of one game.
func (g *GameFlags) Layer(game model.Description) (layer config.Layer, err error) {
	layer = config.Layer{Preset: g.preset, Given: model.Settings{}}
	if g.preset != "" {
		if _, err := config.FindPreset(game, g.preset); err != nil {
			return layer, err
		}
	}
	for _, key := range slices.Sorted(maps.Keys(g.given)) {
		option, known := game.Option(key)
		if !known {
			return layer, wrongCall{
				model.Error("--{0} does not apply to {1}", model.Literal(flagName(key)), game.Title),
			}
		}
		layer.Given[key], err = option.Parse(g.given[key])
		if err != nil {
			return layer, err
		}
	}
	return layer, nil
}

// ImpliedGame returns the first game for which the flags are valid. If there is
// none, it returns the first that knows all the flags, or else the first game.
func (g *GameFlags) ImpliedGame(games []model.Rules) model.Rules {
	fits := slices.IndexFunc(games, func(rules model.Rules) bool {
		_, err := g.Layer(rules.Describe())
		return err == nil
	})
	if fits >= 0 {
		return games[fits]
	}
	return games[max(0, slices.IndexFunc(games, func(rules model.Rules) bool {
		return !slices.ContainsFunc(slices.Collect(maps.Keys(g.given)), func(key model.Key) bool {
			_, known := rules.Describe().Option(key)
			return !known
		})
	}))]
}
