package controller

import (
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"doubloon/model"
	"doubloon/model/reading"
	"doubloon/view"
)

// playRequest is what the command line says about the game to play.
type playRequest struct {
	game     model.Rules // nil unless it was named
	flags    *gameFlags
	open     string
	level    int
	seed     int64
	seeded   bool
	resume   bool
	fresh    bool
	text     bool
	savePath string
	config   string
	views    []model.ViewName
}

func (a *app) playCommand() *cobra.Command {
	var request playRequest
	var views []string
	command := &cobra.Command{
		Use:   programName + " [GAME | FILE]",
		Short: view.Translate(model.Text("Play a game in a window or in the terminal")),
		Long:  a.overview(),
		Args:  arguments(cobra.MaximumNArgs(1)),
		RunE: func(command *cobra.Command, given []string) error {
			request.seeded = command.Flags().Changed("seed")
			for _, name := range views {
				request.views = append(request.views, model.ViewName(strings.ToLower(strings.TrimSpace(name))))
			}
			if err := a.understand(&request, command, given); err != nil {
				return wrongCall{err}
			}
			return a.play(request)
		},
		ValidArgsFunction: cobra.FixedCompletions(a.gameNames(), cobra.ShellCompDirectiveDefault),
	}
	help := view.Translate
	flags := command.Flags()
	flags.SortFlags = false
	flags.BoolVar(&request.text, "text", false, help(model.Text("play in the terminal")))
	flags.StringVar(&request.open, "open", "", help(model.Text("play a save, a share code or another `FILE`")))
	flags.IntVar(&request.level, "level", 0, help(model.Text("play level `N` of the file, counted from 1")))
	flags.BoolVar(&request.resume, "continue", false, help(model.Text("resume the newest unfinished game")))
	flags.BoolVar(&request.fresh, "new", false, help(model.Text("start a new game")))
	flags.StringVar(&request.savePath, "save", "", help(model.Text("keep `FILE` up to date after every move")))
	flags.Int64Var(&request.seed, "seed", 0, help(model.Text("deal the boards that belong to the number `N`")))
	flags.StringSliceVar(&views, "view", nil, help(model.Text("the views to open, as a `LIST` with commas"))+"\n"+strings.Join(a.viewNames(), ", "))
	flags.StringVar(&request.config, "config", "", help(model.Text("read `FILE` in place of your own config")))
	request.flags = newGameFlags(command, a.opener.Games)
	completeFlag(command, "view", a.viewNames())
	return command
}

func (a *app) overview() string {
	lines := []model.Message{model.Text("Doubloon plays in a window, or in the terminal. GAME is one of:"), {}}
	for _, rules := range a.opener.Games {
		game := rules.Describe()
		lines = append(lines, model.Join(strings.Repeat(" ", max(1, 12-len(game.ID))), model.Literal("  "+string(game.ID)), game.Title))
	}
	return view.Translate(model.Join("\n", lines...))
}

func (a *app) gameNames() (names []string) {
	for _, rules := range a.opener.Games {
		names = append(names, string(rules.Describe().ID))
	}
	return names
}

func (a *app) viewNames() (names []string) {
	for _, rules := range a.opener.Games {
		for _, name := range rules.Describe().Views {
			if !slices.Contains(names, string(name)) {
				names = append(names, string(name))
			}
		}
	}
	return names
}

// understand reads the argument, and finds flags that contradict each other.
func (a *app) understand(request *playRequest, command *cobra.Command, given []string) error {
	for _, argument := range given {
		if err := a.readArgument(request, command, argument); err != nil {
			return err
		}
	}
	for _, name := range request.views {
		if !slices.Contains(a.viewNames(), string(name)) {
			return model.Error("there is no view {0}; the views are {1}", model.Quote(string(name)), model.Literal(strings.Join(a.viewNames(), ", ")))
		}
	}
	switch leveled := command.Flags().Changed("level"); {
	case request.text && a.json:
		return model.Error("--text and --json exclude each other")
	case request.resume && (request.fresh || request.open != "" || request.seeded || request.flags.used()):
		return model.Error("--continue cannot be combined with flags that choose another game")
	case leveled && request.open == "":
		return model.Error("--level needs a file of levels to open")
	case leveled && request.level < 1:
		return model.Error("levels are counted from 1")
	default:
		return nil
	}
}

func (a *app) readArgument(request *playRequest, command *cobra.Command, argument string) error {
	if rules, known := a.opener.Find(model.GameID(strings.ToLower(argument))); known {
		request.game = rules
		return nil
	}
	if _, err := os.Stat(argument); err != nil && !strings.ContainsAny(argument, "./") && !a.opener.IsCode(argument) {
		names := a.gameNames()
		for _, other := range command.Commands() {
			names = append(names, other.Name())
		}
		nearest, _ := reading.Nearest(argument, names)
		return model.Error("{0} is no game, command or file; did you mean {1}?", model.Quote(argument), model.Quote(nearest))
	}
	if request.open != "" {
		return model.Error("only one file can be opened")
	}
	request.open = argument
	return nil
}
