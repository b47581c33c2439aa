package cli

import (
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"doubloon/controller/internal/caption"
	"doubloon/model"
	"doubloon/view"
)

func (a *App) playCommand() *cobra.Command {
	var request Request
	var views []string
	command := &cobra.Command{
		Use:   "doubloon [GAME | FILE]",
		Short: view.Translate(model.Text("Play a game in a window or in the terminal")),
		Long:  a.overview(),
		Args:  a.oneGameOrFile,
		RunE: func(command *cobra.Command, given []string) error {
			request.Seeded, request.JSON = command.Flags().Changed("seed"), a.json
			for _, name := range views {
				request.Views = append(request.Views, model.ViewName(strings.ToLower(strings.TrimSpace(name))))
			}
			if err := a.completeRequest(&request, command, given); err != nil {
				return wrongCall{err}
			}
			return a.Play(request)
		},
		ValidArgsFunction: cobra.FixedCompletions(a.gameNames(), cobra.ShellCompDirectiveDefault),
	}
	help := view.Translate
	flags := command.Flags()
	flags.SortFlags = false
	flags.BoolVar(&request.Text, "text", false, help(model.Text("play in the terminal")))
	flags.StringVar(&request.Open, "open", "", help(model.Text("play a save, a share code or another `FILE`")))
	flags.BoolVar(&request.Campaign, "campaign", false, help(model.Text("play the game's built-in series of levels")))
	flags.StringVar(&request.Daily, "daily", "",
		help(model.Text("play the hunt of today, or with --daily=2026-12-31 of that `DATE`")))
	flags.Lookup("daily").NoOptDefVal = "today"
	flags.IntVar(&request.Level, "level", 0,
		help(model.Text("play level `N` of the file or the campaign, counted from 1")))
	flags.BoolVar(&request.Resume, "continue", false, help(model.Text("resume the newest unfinished game")))
	flags.BoolVar(&request.Fresh, "new", false, help(model.Text("start a new game")))
	flags.StringVar(&request.SavePath, "save", "", help(model.Text("keep `FILE` up to date after every move")))
	flags.Int64Var(&request.Seed, "seed", 0, help(model.Text("deal the boards that belong to the number `N`")))
	flags.StringSliceVar(&views, "view", nil,
		help(model.Text("the views to open, as a `LIST` with commas"))+"\n"+strings.Join(a.viewNames(), ", "))
	flags.StringVar(&request.Config, "config", "", help(model.Text("read `FILE` in place of your own config")))
	request.Flags = newGameFlags(command, a.Opener.Games)
	completeFlag(command, "view", a.viewNames())
	return command
}

func (a *App) overview() string {
	lines := []model.Message{model.Text("Doubloon plays in a window, or in the terminal. GAME is one of:"), {}}
	for _, rules := range a.Opener.Games {
		game := rules.Describe()
		lines = append(lines,
			model.Join(strings.Repeat(" ", max(1, 12-len(game.ID))), model.Literal("  "+string(game.ID)), game.Title))
	}
	return view.Translate(model.Join("\n", lines...))
}

func (a *App) gameNames() (names []string) {
	for _, rules := range a.Opener.Games {
		names = append(names, string(rules.Describe().ID))
	}
	return names
}

func (a *App) viewNames() (names []string) {
	for _, rules := range a.Opener.Games {
		for _, name := range rules.Describe().Views {
			if !slices.Contains(names, string(name)) {
				names = append(names, string(name))
			}
		}
	}
	return names
}

// completeRequest reads the argument, and finds flags that contradict each other.
func (a *App) completeRequest(request *Request, command *cobra.Command, given []string) error {
	for _, argument := range given {
		if err := a.readArgument(request, command, argument); err != nil {
			return err
		}
	}
	for _, name := range request.Views {
		if !slices.Contains(a.viewNames(), string(name)) {
			return model.Error("there is no view {0}; the views are {1}",
				model.Quote(string(name)), model.Literal(strings.Join(a.viewNames(), ", ")))
		}
	}
	if _, err := caption.ParseDay(request.Daily, a.Opener.Now()); err != nil {
		return err
	}
	switch leveled := command.Flags().Changed("level"); {
	case request.Text && a.json:
		return model.Error("--text and --json exclude each other")
	case request.Resume &&
		(request.Fresh || request.Campaign || request.Open != "" || request.Seeded || request.Flags.Used()):
		return model.Error("--continue cannot be combined with flags that choose another game")
	case request.Daily != "" && (request.Resume || request.Campaign || request.Open != "" || request.Flags.Used()):
		return model.Error("--daily cannot be combined with flags that choose another board")
	case request.Campaign && request.Open != "":
		return model.Error("--campaign cannot be combined with a file")
	case leveled && request.Open == "" && !request.Campaign:
		return model.Error("--level needs a file of levels to open")
	case leveled && request.Level < 1:
		return model.Error("levels are counted from 1")
	default:
		return nil
	}
}

func (a *App) readArgument(request *Request, command *cobra.Command, argument string) error {
	if rules, known := a.Opener.Find(model.GameID(strings.ToLower(argument))); known {
		request.Game = rules
		return nil
	}
	if _, err := os.Stat(argument); err != nil && !strings.ContainsAny(argument, "./") && !a.Opener.IsCode(argument) {
		return a.unknownWord(command, argument)
	}
	if request.Open != "" {
		return model.Error("only one file can be opened")
	}
	request.Open = argument
	return nil
}
