package cli

import (
	"strings"

	"github.com/spf13/cobra"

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
