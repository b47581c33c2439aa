// Package controller stands between the player and the model. Its workbench
// turns input into moves, and it is the only part that opens files or knows the
// list of games.
package controller

import (
	"os"
	"time"

	"doubloon/controller/internal/config"
	"doubloon/controller/internal/files"
	"doubloon/controller/internal/games"
	"doubloon/view"
	"doubloon/view/terminal"
)

const version = "0.1.0"

// Main runs the program and returns its exit status.
func Main(arguments []string, defaultConfig []byte, desktop view.Desktop) int {
	heedMemoryCaps()
	view.ChooseLanguage(os.Getenv)
	a := assembly{
		streams: terminal.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr},
		desktop: desktop,
		folders: userFolders(),
		opener:  files.Opener{Games: games.All(), Now: time.Now},
	}
	defaults, warnings, err := config.New(a.opener.Games).With("config.toml (built in)", defaultConfig)
	a.opener.Defaults = defaults
	commandLine := a.commandLine()
	if commandLine.Warn(warnings); err != nil {
		return commandLine.ExitStatus(err)
	}
	return commandLine.Run(arguments)
}
