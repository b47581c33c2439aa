package pointer

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"doubloon/model"
	"doubloon/model/mines"
	"doubloon/view"
)

const cellSide = 30

// fakeBoard shows a game of Minesweeper, and writes down the moves that clicks stand for.
type fakeBoard struct {
	tracker Tracker
	scene   view.Scene
	held    map[view.Button]bool
	at      Event
	moves   []string
	timer   func()
	panned  [2]float64
}

// newBoard has 3 rows and 4 columns, and a number at 2,2.
func newBoard(t *testing.T, rules int) *fakeBoard {
	settings := mines.Rules().Describe().Defaults().With(model.Settings{
		"rows": 3, "columns": 4, "mines": 2, "rules": rules,
	})
	game, err := mines.Rules().Start(model.Setup{Settings: settings, Layout: "*...\n....\n...*"})
	if err == nil {
		_, err = game.Play("reveal 2 2")
	}
	if err != nil {
		t.Fatal(err)
	}
	b := &fakeBoard{
		scene: view.Scene{Frame: game.Frame(), Game: mines.Rules().Describe()}, held: map[view.Button]bool{},
	}
	b.scene.Preferences.LongPress = view.LongPressOnTouch
	b.tracker.Board = b
	return b
}

func (b *fakeBoard) Scene() view.Scene { return b.scene }

func (*fakeBoard) CellAt(x, y float64) model.Position {
	return model.Position{Row: int(math.Floor(y / cellSide)), Column: int(math.Floor(x / cellSide))}
}

func (b *fakeBoard) Click(cell model.Position, button view.Button) {
	b.moves = append(b.moves, string(b.scene.Verb(cell, button).At(cell)))
}

func (b *fakeBoard) Play(move model.Move) { b.moves = append(b.moves, string(move)) }

func (*fakeBoard) SpotAt(x, y float64) model.Spot {
	return model.Spot{Row: y/cellSide - 0.5, Column: x/cellSide - 0.5}
}

func (b *fakeBoard) Extend(whole model.Move) { b.Play("extend: " + whole) }

func (b *fakeBoard) Pick(cells []model.Position) { b.Play(model.Verb("pick").Over(cells)) }

func (*fakeBoard) PointerChanged() {}

func (b *fakeBoard) After(_ time.Duration, task func()) (cancel func()) {
	b.timer = task
	return func() { b.timer = nil }
}

func (*fakeBoard) PanThreshold() (float64, bool) { return cellSide, true }

func (b *fakeBoard) Pan(right, down float64) {
	b.panned = [2]float64{b.panned[0] + right, b.panned[1] + down}
}

// do plays steps: "2,3" moves to a cell, "L" presses the left button and "l" releases it, and so on.
func (b *fakeBoard) do(steps string) string {
	for step := range strings.FieldsSeq(steps) {
		button := map[string]view.Button{
			"L": view.Primary, "M": view.Middle, "R": view.Secondary,
		}[strings.ToUpper(step)]
		delete(b.held, button)
		b.at.Button, b.at.OthersHeld = button, len(b.held) > 0
		var row, column float64
		switch _, err := fmt.Sscanf(step, "%g,%g", &row, &column); {
		case err == nil:
			b.at.X, b.at.Y = (column-0.5)*cellSide, (row-0.5)*cellSide
			b.tracker.Move(b.at)
		case button != 0 && step < "a":
			b.held[button] = true
			b.tracker.Press(b.at)
		case button != 0:
			b.tracker.Release(b.at)
		default:
			b.setUp(step)
		}
	}
	return strings.Join(b.moves, ", ")
}

func (b *fakeBoard) setUp(step string) {
	map[string]func(){
		"shift":    func() { b.at.Shift = true },
		"finger":   func() { b.at.Touch = true },
		"large":    func() { b.tracker.Panner = b },
		"flagmode": func() { b.scene.Board.FlagMode = true },
		"around":   func() { b.scene.Preferences.FlagOnNumber = true },
		"always":   func() { b.scene.Preferences.LongPress = view.LongPressAlways },
		"never":    func() { b.scene.Preferences.LongPress = view.LongPressNever },
		"lost":     func() { clear(b.held) },
		"cancel":   b.tracker.Cancel,
		"wait": func() {
			if b.timer != nil {
				b.timer()
			}
		},
	}[step]()
}

func TestGestures(t *testing.T) {
	for steps, want := range map[string]string{
		"1,2 L":                        "",
		"1,2 L l":                      "reveal 1 2",
		"1,2 L 1,3 l":                  "reveal 1 3",
		"1,2 L 0,2 l":                  "",
		"1,2 L 0,2 3,1 l":              "reveal 3 1",
		"1,2 L cancel l":               "",
		"1,2 L lost 1,3 l":             "",
		"1,1 R":                        "flag 1 1",
		"1,1 R 1,2 r":                  "flag 1 1",
		"1,1 R 2,2 L l r":              "flag 1 1, chord 2 2",
		"1,1 R 2,2 L r l":              "flag 1 1, chord 2 2",
		"1,1 R 2,2 L l 2,3 L l r":      "flag 1 1, chord 2 2, chord 2 3",
		"2,2 R L l r":                  "chord 2 2",
		"2,2 R 1,1 r":                  "flag 2 2",
		"2,1 L R 2,2 r l":              "chord 2 2",
		"2,2 L R r R r l":              "chord 2 2, chord 2 2",
		"2,1 M 2,2 m":                  "chord 2 2",
		"2,2 shift L l":                "chord 2 2",
		"around 2,2 R":                 "surround 2 2",
		"flagmode 1,1 L":               "flag 1 1",
		"flagmode 1,1 R 1,2 r":         "reveal 1 2",
		"flagmode 2,2 L":               "",
		"flagmode 2,2 L l":             "chord 2 2",
		"1,1 L wait l":                 "reveal 1 1",
		"always 1,1 L wait l":          "flag 1 1",
		"always 1,1 L 1,2 wait l":      "reveal 1 2",
		"always 2,2 L wait l":          "reveal 2 2",
		"finger 1,2 L 1.3,2 l":         "reveal 1 2",
		"finger 1,2 L 1,3 l":           "",
		"finger 1,2 L 1,3 1,2 l":       "",
		"finger 1,1 L wait l":          "flag 1 1",
		"finger 1,1 L l wait":          "reveal 1 1",
		"finger never 1,1 L wait l":    "reveal 1 1",
		"finger flagmode 1,1 L 1,2 l":  "",
		"large 1,2.4 L 1,2.7 l":        "reveal 1 3",
		"large 1,1 L 1,3 l":            "",
		"large 1,1 R 2,3 L 2,1 l r":    "flag 1 1, chord 2 1",
		"large flagmode 1,1 L 1,3 l":   "",
		"large flagmode 1,1 L l":       "flag 1 1",
		"large finger 1,1 L 1,3 wait ": "",
	} {
		if got := newBoard(t, 0).do(steps); got != want {
			t.Errorf("%s: got %q, want %q", steps, got, want)
		}
	}
}

func TestWithoutChordsTheButtonsMayOverlap(t *testing.T) {
	const markingRules = 1
	if got := newBoard(t, markingRules).do("1,1 L 1,2 R l 1,3 r"); got != "flag 1 1, reveal 1 3" {
		t.Errorf("got %q", got)
	}
}

func TestAPanKeepsTheBoardUnderThePointer(t *testing.T) {
	b := newBoard(t, 0)
	b.do("large 1,1 L 1,1.5 1,3 2,4 l 3,3")
	if b.panned != [2]float64{3 * cellSide, cellSide} {
		t.Errorf("the board moved by %v", b.panned)
	}
}

func TestThePressedCellsFollowThePointer(t *testing.T) {
	b := newBoard(t, 0)
	b.do("1,1 L 3,2")
	if got := b.tracker.Pressed(); !slices.Equal(got, []model.Position{{Row: 2, Column: 1}}) {
		t.Errorf("a press holds down %v", got)
	}
	b.do("R 1,1")
	if got := b.tracker.Pressed(); len(got) != 4 {
		t.Errorf("a chord in the corner holds down %v", got)
	}
	b.do("r")
	if got := b.tracker.Pressed(); got != nil {
		t.Errorf("a release leaves %v down", got)
	}
}

func TestKeysActWhereThePlayerAimedLast(t *testing.T) {
	b, last, cursor := newBoard(t, 0), LastInput{Changed: func() {}}, model.Position{}
	expect := func(when string, want model.Position, wantFound, wantKeyboard bool) {
		t.Helper()
		cell, found := last.KeyTarget(cursor)
		if found != wantFound || cell != want || last.Keyboard() != wantKeyboard {
			t.Errorf("%s: the target is %v, %v, and the cursor shows: %v", when, cell, found, last.Keyboard())
		}
	}
	expect("at the start", cursor, true, true)
	b.do("3,2")
	last.Enter(&b.tracker)
	expect("after a dialog has closed under the pointer", cursor, true, true)
	last.UsePointer(&b.tracker)
	expect("after a motion", model.Position{Row: 2, Column: 1}, true, false)
	b.tracker.Leave()
	expect("just off the board", cursor, false, true)
	expect("once the cursor shows", cursor, true, true)
}
