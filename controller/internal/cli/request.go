package cli

import (
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"doubloon/internal/dates"
	"doubloon/model"
)

// Request is what the command line says about the game to play.
type Request struct {
	Game     model.Rules // nil unless it was named
	Flags    *GameFlags
	Open     string
	Campaign bool
	Daily    string // a date, "today", or empty
	Level    int
	Seed     int64
	Seeded   bool
	Resume   bool
	Fresh    bool
	Text     bool
	JSON     bool
	SavePath string
	Config   string
	Views    []model.ViewName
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
	if _, err := dates.ParseDay(request.Daily, a.Opener.Now()); err != nil {
		return err
	}
	choosesBoard := request.Campaign || request.Open != "" || request.Flags.Used()
	switch leveled := command.Flags().Changed("level"); {
	case request.Text && a.json:
		return model.Error("--text and --json exclude each other")
	case request.Resume && (choosesBoard || request.Fresh || request.Seeded):
		return model.Error("--continue cannot be combined with flags that choose another game")
	case request.Daily != "" && (choosesBoard || request.Resume):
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
