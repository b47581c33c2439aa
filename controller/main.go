// Package controller stands between the player and the model. It turns
// input into moves, and it alone opens files and knows the list of games. This
// package only wires its parts together; they are the packages below it.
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

const version = "0.3.0"

// Main runs the program and returns its exit status.
func Main(arguments []string, defaultConfig []byte, desktop view.Desktop) int {
	applyMemoryLimit()
	view.ChooseLanguage(os.Getenv)
	p := program{
		streams: terminal.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr},
		desktop: desktop,
		folders: userFolders(),
		opener:  files.Opener{Games: games.All(), Now: time.Now},
	}
	defaults, warnings, err := config.New(p.opener.Games).With("config.toml (built in)", defaultConfig)
	p.opener.Defaults = defaults
	commandLine := p.commandLine()
	commandLine.Warn(warnings)
	if err != nil {
		return commandLine.ExitStatus(err)
	}
	return commandLine.Run(arguments)
}
