package controllertest

import (
	"testing"

	"doubloon/controller/internal/config"
	"doubloon/controller/internal/files"
	"doubloon/controller/internal/games"
	"doubloon/controller/internal/jobs"
	"doubloon/controller/internal/play"
	"doubloon/controller/internal/records"
	"doubloon/controller/internal/scenes"
	"doubloon/controller/internal/store"
	"doubloon/controller/internal/transcript"
	"doubloon/model"
	"doubloon/model/session"
)

// Base is the parts at the bottom of the controller, on which the others are tested.
type Base struct {
	*Loop
	Opener   files.Opener
	Home     *store.Home
	Scenes   *scenes.Publisher
	Jobs     *jobs.Runner
	Sessions *play.Sessions
}

// NewBase has a home of its own, and no game until [Base.Deal].
func NewBase(t testing.TB) *Base { return NewBaseIn(t, t.TempDir(), store.ReadWrite) }

// NewBaseIn is [NewBase] with all its files in one folder.
func NewBaseIn(t testing.TB, folder string, access store.Access) *Base {
	b := &Base{Loop: NewLoop(t)}
	b.Opener = files.Opener{Games: games.All(), Now: b.Now}
	settings := config.New(b.Opener.Games).Settings
	b.Home = store.OpenHome(store.Folders{Config: folder, Data: folder, State: folder},
		access, b.Opener.Find, settings, b.Warn)
	b.Scenes = &scenes.Publisher{Story: &transcript.Transcriber{Home: b.Home}}
	b.Jobs = jobs.NewRunner(b.Loop, b.Scenes)
	b.Sessions = &play.Sessions{
		Dealer: &play.Dealer{Jobs: b.Jobs, Now: b.Now, Seed: 1, Settings: settings},
		Jobs:   b.Jobs, Clock: b.Jobs.Background(), Scenes: b.Scenes, Home: b.Home,
		Records: records.New(b.Home, b.Scenes, b.Opener, false),
	}
	t.Cleanup(b.Sessions.Close)
	t.Cleanup(b.Jobs.Close)
	return b
}

// Deal starts a game with changes to its default settings, and shows it on the screen.
func (b *Base) Deal(rules model.Rules, changes model.Settings) *session.Session {
	b.t.Helper()
	if err := b.Sessions.DealFirst(rules, rules.Describe().Defaults().With(changes)); err != nil {
		b.t.Fatal(err)
	}
	if b.Screen.Shown == 0 {
		b.Scenes.Attach(b.Screen)
	}
	return b.Sessions.Current()
}

// Play makes moves, and waits for each one's reply.
func (b *Base) Play(moves ...model.Move) {
	for _, move := range moves {
		b.Jobs.Handle(string(move), func(answer jobs.Answer) { b.Sessions.Play(model.ByPlayer, move, answer) })
		b.Settle()
	}
}

// Do makes a request as an input, and waits for its result.
func (b *Base) Do(request func(done func(error))) error {
	b.Jobs.Handle("", func(answer jobs.Answer) { request(answer.ShowGame) })
	b.Settle()
	return b.Screen.LastReply().Err
}
