package adventure

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"doubloon/model"
	"doubloon/model/internal/conformance"
	"doubloon/model/session"
)

func solve(ctx context.Context, t fataler, text string) model.Solution {
	t.Helper()
	solution, err := sharedRules.Solve(ctx, model.SolveRequest{Setup: model.Setup{Layout: layoutOf(text)}})
	if err != nil {
		t.Fatalf("%v", err)
	}
	return solution
}

func TestTheGuidesWorld(t *testing.T) {
	text := blocks(t, "worlds.md", "toml")
	held, err := sharedRules.Formats()[0].Read(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	if want := `the world "Elevenses": 3 places, 2 items, 2 puzzles, 10 points; no move can spoil a game`; held.Summary.String() != want {
		t.Errorf("the summary is %q", held.Summary)
	}
	g := start(t, string(held.Levels[0].Setup.Layout))
	if play(t, g, linesOf(blocks(t, "worlds.md", "text"))...); !g.Won() || g.Score() != 10 {
		t.Errorf("the guide's commands earn %d points", g.Score())
	}
}

func TestSolverWinsTheStory(t *testing.T) {
	g := start(t, story)
	if play(t, g, solve(t.Context(), t, story).Moves...); !g.Won() {
		t.Error("the solution does not win")
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if verdict := solve(ended, t, story).Verdict; verdict != model.GaveUp {
		t.Errorf("out of time, the verdict is %v", verdict)
	}
}

func TestSaveHoldsItsOwnStory(t *testing.T) {
	older := strings.ReplaceAll(story, "Shingle Beach", "Old Strand")
	played, err := session.New(Rules(), model.Setup{Settings: model.Settings{}, Layout: layoutOf(older)},
		session.Origin{ID: "0123456789abcdef"}, time.Now)
	if err != nil {
		t.Fatal(err)
	}
	var save strings.Builder
	_, err = played.Play("n")
	if err = errors.Join(err, played.Save(&save)); err != nil {
		t.Fatal(err)
	}
	loaded, err := session.Load(t.Context(), save.String(),
		func(model.GameID) (model.Rules, bool) { return sharedRules, true }, time.Now, nil)
	if err != nil || loaded.Session.Frame().Story.Prose[0].String() != "Old Strand" {
		t.Errorf("the save lost its story: %v", err)
	}
}

// The first puzzle in the file spends the coin that the goal needs.
const trap = `format = 1
title = "Trap"
start = "a"
goal = "win"
places.a = { text = "A.", exits.down = { to = "b", one_way = true } }
places.b = { text = "B." }
items.coin.in = "a"
fixtures.slot.in = "b"
puzzles.waste = { use = "coin", spends = true, text = "Gone." }
puzzles.win = { use = "coin", on = "slot", text = "Won." }
`

func TestWorldWithTraps(t *testing.T) {
	followHints(t, start(t, trap))
	g := start(t, trap)
	if play(t, g, "down"); hintFor(t, g, 0).Move != "undo" || g.World.Forgiving() {
		t.Error("the dead end went unnoticed")
	}
	hopeless := strings.Replace(trap, "one_way = true", `without = "coin"`, 1)
	if verdict := solve(t.Context(), t, hopeless).Verdict; verdict != model.Unsolvable {
		t.Errorf("the verdict is %v", verdict)
	}
	if hint, err := start(t, hopeless).Coach()(t.Context(), model.HintRequest{}); err == nil {
		t.Errorf("a hopeless world gave the hint %v", hint)
	}
}

func TestAwkwardNames(t *testing.T) {
	g := start(t, `format = 1
title = "Names"
start = "a"
goal = "win"
places.a = { name = "Room A", text = "A.", exits.in = "b" }
places.b = { name = "Room B", text = "B.", exits.ne = "c" }
places.c = { name = "Up the Stairs", text = "C." }
items.ball = { name = "Ball and Chain", in = "a" }
items.ship = { name = "ship in a bottle", in = "a" }
items.tea = { name = "Café {0}, 100%s", in = "a" }
puzzles.win = { use = "ship", on = "ball", in = "c", text = "Won." }`)
	expect(t, g,
		"get the ball and chain | take ball and chain | Ball and Chain",
		"get ship in a bottle | take ship in bottle | ship",
		"get CAFÉ | take café 0 100 s | You take the Café {0}, 100%s.",
		"enter | go in | Room B",
		"north-east | go northeast | Up the Stairs",
		"go to room | | Which do you mean: Room A or Room B?",
		"a | go to room a | Room A",
		"go to up the stairs | go to up stairs | C.",
		"use ship in a bottle on ball and chain | use ship in bottle on ball and chain | Won.")
}

// In any world that is forgiving and can be won, hints win after any wandering.
func TestRandomForgivingWorlds(t *testing.T) {
	conformance.SeedProperties(t)
	won := 0
	rapid.Check(t, func(t *rapid.T) {
		text := randomWorld(t)
		_, err := sharedRules.worlds.open(layoutOf(text))
		if err != nil || solve(context.Background(), t, text).Verdict != model.Solved {
			return
		}
		g, random := start(t, text), rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		for range 60 {
			_, _ = g.Play(wander(g.Frame(), random))
		}
		followHints(t, g)
		won++
	})
	if won < 20 {
		t.Errorf("only %d worlds could be won", won)
	}
}

func randomWorld(t *rapid.T) string {
	upTo := func(most int) int { return rapid.IntRange(0, most).Draw(t, "choice") }
	text := fmt.Sprintf("format = 1\ntitle = 'R'\nstart = 'p0'\ngoal = 'z2'\ncarry_limit = %d\nplaces.p4.text = 'P'\n", 1+upTo(2))
	for i := range 4 {
		gate := []string{
			"", fmt.Sprintf(", with = 'i%d'", upTo(3)), fmt.Sprintf(", without = 'i%d'", upTo(3)), ", after = 'z0'",
		}[upTo(3)]
		text += fmt.Sprintf("places.p%d = { text = 'P', exits.east = { to = 'p%d'%s } }\nitems.i%d.in = 'p%d'\n", i, i+1, gate, i, upTo(i))
	}
	for i := range 3 {
		text += fmt.Sprintf("puzzles.z%d = { use = 'i%d', on = 'i3', in = 'p%d', text = 'Z' }\n", i, i, upTo(4))
	}
	return text
}
