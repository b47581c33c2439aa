package controller

import (
	"doubloon/controller/internal/coach"
	"doubloon/controller/internal/commands"
	"doubloon/controller/internal/config"
	"doubloon/controller/internal/editing"
	"doubloon/controller/internal/files"
	"doubloon/controller/internal/jobs"
	"doubloon/controller/internal/library"
	"doubloon/controller/internal/play"
	"doubloon/controller/internal/preferences"
	"doubloon/controller/internal/records"
	"doubloon/controller/internal/scenes"
	"doubloon/controller/internal/store"
	"doubloon/controller/internal/transcript"
	"doubloon/view"
)

// workbench is the parts of the controller. They all run on the host's loop, so none needs a lock.
type workbench struct {
	view.Controller
	sessions *play.Sessions
	library  *library.Library
}

// environment is all that a workbench is given from outside.
type environment struct {
	host       view.Host
	opener     files.Opener
	config     config.Config
	configPath string
	folders    store.Folders
	access     store.Access
	library    library.Options
	seed       uint64
	seeded     bool // the player chose the seed
}

// newWorkbench builds the parts from the bottom up. Each may call those that come before it, and no other.
func newWorkbench(env environment) *workbench {
	opener, settings := env.opener, env.config.Settings
	home := store.OpenHome(env.folders, env.access, opener.Find, settings, env.host.Warn)
	publisher := &scenes.Publisher{Story: &transcript.Transcriber{Home: home}}
	publisher.SetPreferences(env.config.Preferences)
	runner := jobs.NewRunner(env.host, publisher)

	scores := records.New(home, publisher, opener, env.seeded)
	scores.Preload(runner.Background())
	dealer := &play.Dealer{Jobs: runner, Now: opener.Now, Seed: env.seed, Settings: settings}
	sessions := &play.Sessions{
		Dealer: dealer, Jobs: runner, Clock: runner.Background(), Scenes: publisher, Records: scores, Home: home,
	}
	games := library.New(sessions, opener, env.library)

	adviser := coach.New(sessions)
	stored := &coach.StoredGames{Sessions: sessions, Kept: games.Kept, Now: opener.Now}
	replayer := &coach.Replayer{
		Sessions: sessions, Stored: stored, Coach: adviser, Jobs: runner, Scenes: publisher, Now: opener.Now,
	}
	editors := editing.New(sessions, opener)
	interpreter := &commands.Interpreter{
		Sessions: sessions, Library: games, Coach: adviser,
		Replayer: replayer, Editors: editors, Jobs: runner, Scenes: publisher,
		Stored: stored,
	}
	sessions.Observe(interpreter.Update)
	prefer := &preferences.Store{
		Scenes: publisher, Records: scores, Defaults: opener.Defaults, ConfigPath: env.configPath, Folder: home.State,
	}

	return &workbench{sessions: sessions, library: games, Controller: view.Controller{
		Games: opener.Descriptions(), Player: interpreter, Coach: adviser, Replays: replayer, Library: games,
		Kept: games.Kept, Saves: games.Saver, Levels: games.Levels,
		Scores: scores, Preferences: prefer, Editing: editors,
		Stored: stored,
	}}
}

// close stops all work, and writes the clock down.
func (w *workbench) close() {
	w.sessions.Scenes.Close()
	w.sessions.Jobs.Close()
	w.sessions.Close()
	w.library.Saver.Close()
}
