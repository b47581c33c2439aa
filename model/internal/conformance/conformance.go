// Package conformance checks, with one call, that a game keeps the promises on
// which undo, saves, share codes and views rely.
package conformance

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"doubloon/model"
	"doubloon/model/session"
)

// Subject is a game to check.
type Subject struct {
	Rules    model.Rules
	Settings model.Settings // laid over the game's defaults

	// Layout, if set, makes the layouts in place of the rules' dealer, and gives their settings.
	Layout func(random *rand.Rand) model.Setup
	// Hidden says that the layout begins with a field of hidden things, a character a
	// cell. The suite then moves those things about to look for leaks.
	Hidden bool

	// Pick chooses a move, legal or not. The default uses the frame's controls and actions.
	Pick func(frame model.Frame, random *rand.Rand) model.Move
}

const (
	playthroughs = 25
	attempts     = 40
)

// Check verifies that the program can read the game's ID, options and verbs.
// It then plays seeded random games and verifies that frames never change once
// made; that a refused or idle move changes nothing; that replay, undo and
// redo, save and load, and a share code give the same frames; and that two
// layouts which give the same answers give equal frames.
func Check(t testing.TB, subject Subject) {
	t.Helper()
	checkNames(t, subject.Rules)
	if subject.Pick == nil {
		subject.Pick = pickFromControls
	}
	moves, twins := 0, 0
	for seed := range uint64(playthroughs) {
		p := start(t, subject, seed)
		for range attempts {
			p.attempt(subject.Pick(p.session.Frame(), p.random))
		}
		p.checkFramesKept()
		p.checkSaves()
		p.checkCode()
		if subject.Hidden {
			twins += p.checkTwins()
		}
		p.checkClones()
		p.checkUndoAndRedo()
		moves += p.session.History().Len()
	}
	if moves == 0 {
		t.Error("no move had any effect, so nothing was checked")
	}
	if subject.Hidden && twins == 0 {
		t.Error("no twin layout was found, so nothing was checked for leaks")
	}
}

// playthrough is one random game and all that was seen of it.
type playthrough struct {
	t       testing.TB
	seed    uint64
	rules   model.Rules
	random  *rand.Rand
	session *session.Session
	journal strings.Builder
	frames  []model.Frame // by the number of moves made
	printed []string      // the same frames, as they were when first seen
	dealtAt int           // frames before this one were made without the layout
}

func stillClock() time.Time { return time.Unix(1, 0) }

func start(t testing.TB, subject Subject, seed uint64) *playthrough {
	p := &playthrough{t: t, seed: seed, rules: subject.Rules, random: rand.New(rand.NewPCG(seed, 1))}
	p.session = p.open(p.setUp(subject))
	p.must(p.session.Save(&p.journal))
	p.session.Observe(func(update session.Update) {
		if update.Cause == session.Dealt || update.Rewrite {
			p.journal.Reset()
			p.must(p.session.Save(&p.journal))
		} else {
			p.journal.WriteString(update.Journal)
		}
	})
	p.remember()
	return p
}

func (p *playthrough) setUp(subject Subject) model.Setup {
	setup := model.Setup{Settings: subject.Settings}
	if subject.Layout != nil {
		setup = subject.Layout(p.random)
	}
	var err error
	setup.Settings, err = p.rules.Adjust(p.rules.Describe().Defaults(), setup.Settings)
	p.must(err)
	if subject.Layout == nil {
		setup.Layout, err = p.rules.Deal(p.t.Context(), model.DealRequest{Settings: setup.Settings, Random: p.random})
		p.must(err)
	}
	return setup
}

func (p *playthrough) open(setup model.Setup) *session.Session {
	opened, err := session.New(p.rules, setup, session.Origin{ID: "0123456789abcdef"}, stillClock)
	p.must(err)
	return opened
}

func (p *playthrough) games(id model.GameID) (model.Rules, bool) {
	return p.rules, id == p.rules.Describe().ID
}

func (p *playthrough) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatalf("seed %d: %v", p.seed, err)
	}
}

func (p *playthrough) remember() {
	p.frames = append(p.frames, p.session.Frame())
	p.printed = append(p.printed, printFrame(p.session.Frame()))
}

func (p *playthrough) attempt(move model.Move) {
	outcome, err := p.session.Play(move)
	if errors.Is(err, model.ErrUndealt) {
		layout, dealErr := p.rules.Deal(p.t.Context(),
			model.DealRequest{Settings: p.session.Setup().Settings, Random: p.random, Opening: move})
		p.must(dealErr)
		p.must(p.session.Deal(layout))
		p.dealtAt = len(p.frames)
		outcome, err = p.session.Play(move)
		p.must(err)
	}
	if err == nil && outcome.Move != "" {
		checkVerb(p.t, p.rules, outcome.Move)
		p.remember()
		return
	}
	p.expectOf("after the idle or refused move "+string(move), p.session.Game(), len(p.frames)-1)
}

func pickFromControls(frame model.Frame, random *rand.Rand) model.Move {
	var moves []model.Move
	size := frame.Board.Size()
	controls := frame.Board.Controls
	for _, verb := range []model.Verb{controls.Primary, controls.Primary, controls.Secondary, controls.Middle} {
		if verb != "" {
			moves = append(moves, verb.At(size.Position(random.IntN(size.Cells()))))
		}
	}
	if controls.Steered {
		moves = append(moves, "up", "down", "left", "right")
	}
	if len(frame.Actions) > 0 {
		moves = append(moves, frame.Actions[random.IntN(len(frame.Actions))].Move)
	}
	moves = append(moves, "no such move")
	return moves[random.IntN(len(moves))]
}
