// Package cli is the command line. It runs the commands that play no game, and
// turns a call to play into a [Request] for the controller.
package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"doubloon/controller/internal/files"
	"doubloon/controller/internal/store"
	"doubloon/model"
	"doubloon/view"
	"doubloon/view/terminal"
)

// The exit statuses. A lost game or an unsolved level is a success.
const (
	exitSuccess = iota
	exitUnusable
	exitWrongCall
	exitInterrupted = 130 // as a shell reports Ctrl-C
)

// App holds what every command needs during one run of the program.
type App struct {
	Version string
	Streams terminal.Streams
	Opener  files.Opener
	Folders store.Folders
	Play    func(Request) error // returns when the player leaves

	json      bool
	outputErr error // the first failure to print a result
}

// wrongCall is an error in how the program was called, rather than in a file or a setting.
type wrongCall struct{ error }

func (w wrongCall) Unwrap() error { return w.error }

// errReported ends a command that has already said what is wrong.
var errReported = errors.New("already reported")

// Run does what the arguments say, and returns the exit status.
func (a *App) Run(arguments []string) (status int) {
	root := a.rootCommand()
	root.SetArgs(append([]string{}, arguments...)) // cobra reads os.Args for nil
	err := recoverAsError(root.Execute)
	return a.ExitStatus(cmp.Or(err, a.outputErr))
}

func (a *App) rootCommand() *cobra.Command {
	cobra.EnableCaseInsensitive = true
	root := a.playCommand()
	root.Version, root.SilenceErrors, root.SilenceUsage = a.Version, true, true
	root.SetOut(a.Streams.Out)
	root.SetErr(a.Streams.Err)
	root.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return wrongCall{flagProblem(err)} })
	root.PersistentFlags().BoolVar(&a.json, "json", false,
		view.Translate(model.Text("play by the line protocol; on other commands, print one JSON object a line")))
	root.AddCommand(a.checkCommand(), a.oddsCommand(),
		a.solveCommand(), a.scoresCommand(), a.importCommand(), a.benchCommand())
	root.PersistentPreRun = func(*cobra.Command, []string) {
		if a.json { // Programs read the output, so it is English in every locale.
			view.ChooseLanguage(func(string) string { return "" })
		}
	}
	translateHelp(root)
	return root
}

// ExitStatus prints an error, if there is one, and returns the status that goes with it.
func (a *App) ExitStatus(err error) int {
	if err == nil {
		return exitSuccess
	}
	if errors.Is(err, context.Canceled) {
		a.printError(model.Error("interrupted"))
		return exitInterrupted
	}
	if !errors.Is(err, errReported) {
		a.printError(err)
	}
	if _, wrong := errors.AsType[wrongCall](err); wrong {
		fmt.Fprintln(a.Streams.Err, view.Translate(model.Text(`"doubloon --help" says how to call it.`)))
		return exitWrongCall
	}
	return exitUnusable
}

func (a *App) printError(err error) { terminal.Complain(a.Streams.Err, model.Explain(err)) }

// Warn prints problems that do not stop the command.
func (a *App) Warn(warnings []error) {
	for _, warning := range warnings {
		terminal.Complain(a.Streams.Err, model.Text("warning: {0}", model.Explain(warning)))
	}
}
