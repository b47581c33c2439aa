// Package controller stands between the player and the model. It reads the
// command line, turns input into moves, and is the only part that opens files
// or knows the list of games.
package controller

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"

	"doubloon/controller/internal/config"
	"doubloon/controller/internal/files"
	"doubloon/model"
	"doubloon/view"
	"doubloon/view/terminal"
)

const (
	programName = "doubloon"
	version     = "0.1.0"
)

// The exit statuses. A lost game or an unsolved level is a success.
const (
	exitSuccess = iota
	exitUnusable
	exitWrongCall
	exitInterrupted = 130 // as a shell reports Ctrl-C
)

// app is one run of the program: what every command needs.
type app struct {
	streams terminal.Streams
	desktop view.Desktop
	folders folders
	opener  files.Opener
	json    bool

	unwritten error // the first failure to print a result
}

// wrongCall is an error in how the program was called, rather than in a file or a setting.
type wrongCall struct{ error }

func (w wrongCall) Unwrap() error { return w.error }

// errReported ends a command that has already said what is wrong.
var errReported = errors.New("already reported")

// Main runs the program and returns its exit status.
func Main(arguments []string, defaultConfig []byte, desktop view.Desktop) int {
	heedMemoryCaps()
	view.ChooseLanguage(os.Getenv)
	a := &app{
		streams: terminal.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr},
		desktop: desktop,
		folders: userFolders(),
		opener:  files.Opener{Games: games(), Now: time.Now},
	}
	defaults, warnings, err := config.New(a.opener.Games).With("config.toml (built in)", defaultConfig)
	a.warn(warnings)
	if err != nil {
		return a.exitStatus(err)
	}
	a.opener.Defaults = defaults
	return a.run(arguments)
}

func (a *app) run(arguments []string) (status int) {
	root := a.rootCommand()
	root.SetArgs(append([]string{}, arguments...)) // cobra reads os.Args for nil
	err := guarded(root.Execute)
	return a.exitStatus(cmp.Or(err, a.unwritten))
}

func (a *app) rootCommand() *cobra.Command {
	cobra.EnableCaseInsensitive = true
	root := a.playCommand()
	root.Version, root.SilenceErrors, root.SilenceUsage = version, true, true
	root.SetOut(a.streams.Out)
	root.SetErr(a.streams.Err)
	root.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return wrongCall{flagProblem(err)} })
	root.PersistentFlags().BoolVar(&a.json, "json", false, view.Translate(model.Text("play by the line protocol; on other commands, print one JSON object a line")))
	root.AddCommand(a.checkCommand(), a.oddsCommand(), a.solveCommand(), a.scoresCommand(), a.benchCommand())
	root.PersistentPreRun = func(*cobra.Command, []string) {
		if a.json { // a program is reading, so not even text that is translated early may vary
			view.ChooseLanguage(func(string) string { return "" })
		}
	}
	translateHelp(root)
	return root
}

func (a *app) exitStatus(err error) int {
	if err == nil {
		return exitSuccess
	}
	if errors.Is(err, context.Canceled) {
		a.complain(model.Error("interrupted"))
		return exitInterrupted
	}
	if !errors.Is(err, errReported) {
		a.complain(err)
	}
	if _, wrong := errors.AsType[wrongCall](err); wrong {
		fmt.Fprintln(a.streams.Err, view.Translate(model.Text(`"doubloon --help" says how to call it.`)))
		return exitWrongCall
	}
	return exitUnusable
}

func (a *app) complain(err error) { terminal.Complain(a.streams.Err, model.Explain(err)) }

func (a *app) warn(warnings []error) {
	for _, warning := range warnings {
		terminal.Complain(a.streams.Err, model.Text("warning: {0}", model.Explain(warning)))
	}
}

// arguments makes a wrong number of arguments a wrong call.
func arguments(check cobra.PositionalArgs) cobra.PositionalArgs {
	return func(command *cobra.Command, given []string) error {
		switch {
		case check(command, given) == nil:
			return nil
		case len(given) == 0:
			return wrongCall{model.Error("{0} needs at least one file", model.Literal(command.Name()))}
		default:
			return wrongCall{model.Error("there are too many arguments; the last is {0}", model.Quote(given[len(given)-1]))}
		}
	}
}
