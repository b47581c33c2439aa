package mines

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"doubloon/model"
	"doubloon/model/internal/deal"
)

// tester is what a test, a benchmark and a property have in common.
type tester interface {
	Helper()
	Fatalf(format string, arguments ...any)
}

var (
	markingRules = model.Settings{rulesKey: int(marking)}
	debugMenu    = model.Settings{debugKey: 1}
)

// player drives a game as the controller does, dealing when the game asks for it.
type player struct {
	t      tester
	setup  model.Setup
	random *rand.Rand
	log    []model.Move
	model.Game
}

func must(t tester, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("unexpected error: %v", err)
	}
}

func wantError(t tester, err error, divisor string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), divisor) {
		t.Fatalf("got the error %v, want one with %q", err, divisor)
	}
}

func want[T comparable](t tester, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Fatalf("%s: got %v, want %v", what, got, wanted)
	}
}

func adjusted(t tester, given model.Settings) model.Settings {
	t.Helper()
	settings, err := Rules().Adjust(Rules().Describe().Defaults(), given)
	must(t, err)
	return settings
}

func sized(rows, columns, mines int) model.Settings {
	return classic.settings(model.Size{Rows: rows, Columns: columns}, mines)
}

// onBoard starts on a layout whose rows are separated by spaces.
func onBoard(t tester, layout string, given model.Settings) *player {
	t.Helper()
	rows := strings.Fields(layout)
	settings := adjusted(t, sized(len(rows), len(rows[0]), strings.Count(layout, "*")).With(given))
	return onSetup(t, model.Setup{Settings: settings, Layout: model.Layout(strings.Join(rows, "\n"))})
}

func onSetup(t tester, setup model.Setup) *player {
	t.Helper()
	game, err := Rules().Start(setup)
	must(t, err)
	return &player{t: t, setup: setup, Game: game}
}

func onSeed(t tester, seed uint64, given model.Settings) *player {
	t.Helper()
	p := &player{t: t, setup: model.Setup{Settings: adjusted(t, given)}, random: rand.New(rand.NewPCG(seed, 0))}
	p.deal("")
	return p
}

func (p *player) deal(opening model.Move) {
	p.t.Helper()
	var err error
	p.setup.Layout, err = Rules().Deal(context.Background(),
		model.DealRequest{Settings: p.setup.Settings, Random: p.random, Opening: opening})
	must(p.t, err)
	p.Game = onSetup(p.t, p.setup).Game
	for _, move := range p.log {
		_, err := p.Play(move)
		must(p.t, err)
	}
}

func (p *player) play(moves ...model.Move) *player {
	p.t.Helper()
	for _, move := range moves {
		outcome, err := p.Play(move)
		if errors.Is(err, model.ErrUndealt) {
			p.deal(move)
			outcome, err = p.Play(move)
		}
		must(p.t, err)
		if outcome.Move != "" {
			p.log = append(p.log, outcome.Move)
		}
	}
	return p
}

// idles checks that the moves are legal and change nothing.
func (p *player) idles(moves ...model.Move) *player {
	p.t.Helper()
	before, logged := printed(p.Frame()), len(p.log)
	want(p.t, "moves logged", len(p.play(moves...).log), logged)
	return p.sees(before)
}

func (p *player) refuses(move model.Move, divisor string) *player {
	p.t.Helper()
	before := printed(p.Frame())
	_, err := p.Play(move)
	wantError(p.t, err, divisor)
	return p.sees(before)
}

func (p *player) sees(board string) *player {
	p.t.Helper()
	want(p.t, "board", printed(p.Frame()), board)
	return p
}

func (p *player) stands(state model.State, left int) *player {
	p.t.Helper()
	frame := p.Frame()
	want(p.t, "state", frame.State, state)
	want(p.t, "mines left", p.figure(minesLeftCounter), left)
	return p
}

func (p *player) figure(key model.CounterKey) int {
	p.t.Helper()
	frame := p.Frame()
	counters := slices.Concat(frame.Counters, frame.Summary)
	at := slices.IndexFunc(counters, func(c model.Counter) bool { return c.Key == key })
	want(p.t, "has the counter "+string(key), at >= 0, true)
	return counters[at].Number
}

func (p *player) action(label string) model.Action {
	p.t.Helper()
	actions := p.Frame().Actions
	at := slices.IndexFunc(actions, func(a model.Action) bool { return a.Label.String() == label })
	want(p.t, "offers "+label, at >= 0, true)
	return actions[at]
}

func (p *player) choose(label string) *player {
	p.t.Helper()
	return p.play(p.action(label).Move)
}

func (p *player) field() deal.Field {
	p.t.Helper()
	field, err := deal.Parse(p.setup.Layout, deal.SizeIn(p.setup.Settings), p.setup.Settings[minesKey])
	must(p.t, err)
	return field
}

// printed is a frame's board as the terminal spells it, with a space between rows.
func printed(frame model.Frame) string {
	var text strings.Builder
	for p := range model.SizeOf(frame.Board.Table).Positions() {
		if p.Column == 0 && p.Row > 0 {
			text.WriteByte(' ')
		}
		symbol := frame.Board.TileAt(p).Symbol
		if symbol == 0 {
			symbol = '0' + rune(frame.Board.Table.At(p.Row, p.Column).Clue)
		}
		text.WriteRune(symbol)
	}
	return text.String()
}

func wantArt(t *testing.T, p *player, row, column int, layers ...model.Art) {
	t.Helper()
	if got := p.Frame().Board.TileAt(model.Position{Row: row - 1, Column: column - 1}).Art; !slices.Equal(got, layers) {
		t.Errorf("row %d, column %d is drawn as %v, want %v", row, column, got, layers)
	}
}
