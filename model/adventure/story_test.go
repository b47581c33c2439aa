package adventure

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"doubloon/model"
	"doubloon/model/adventure/internal/world"
	"doubloon/model/internal/conformance"
)

func TestConformance(t *testing.T) {
	conformance.Check(t, conformance.Subject{Rules: Rules(), Pick: wander})
}

func TestWalkthroughWinsWithFullScore(t *testing.T) {
	g, replay := start(t, story), start(t, story)
	for _, line := range walkthrough(t) {
		outcome, err := g.Play(model.ParseMove(line))
		if err != nil || outcome.Move == "" && !strings.HasPrefix(line, "read ") {
			t.Fatalf("%q logged %q and said %v: %v", line, outcome.Move, outcome.Say, err)
		}
		if outcome.Move != "" {
			play(t, replay, outcome.Move)
		}
	}
	frame := g.Frame()
	if frame.State != model.Won || frame.Notice.String() != "You have won, with 100 out of 100!" {
		t.Errorf("%v: %v", frame.State, frame.Notice)
	}
	if printed(replay.Frame()) != printed(frame) {
		t.Error("the logged moves tell another story")
	}
	ending := model.Join(" ", frame.Story.Prose...).String()
	if !strings.Contains(ending, "Thursday") || !strings.Contains(ending, "100 out of 100") {
		t.Errorf("the ending is %q", ending)
	}
	ranked := Rules().Ranking(nil).By[0]
	if frame.Summary[1].Key != ranked.Key || frame.Summary[1].Number != 66 || ranked.MoreIsBetter {
		t.Errorf("the summary %v does not serve the ranking %v", frame.Summary, ranked)
	}
	if outcome, err := g.Play("go north"); err != nil || outcome.Move != "" {
		t.Errorf("the story went on after its end: %v, %v", outcome, err)
	}
}

func TestOpeningFrame(t *testing.T) {
	g := start(t, story)
	var status []string
	for _, counter := range g.Frame().Counters {
		status = append(status, string(counter.Key)+"="+counter.Value().String())
	}
	want := "location=Jetty score=0 turns=0 max_score=100 carrying= here=letter exits=north carry_limit=5 locations=27 items=14"
	if got := strings.Join(status, " "); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	for _, part := range []string{"Find the chest", `"help"`, "tarred planks"} {
		if !strings.Contains(model.Join(" ", g.Frame().Story.Prose...).String(), part) {
			t.Errorf("the opening lacks %q", part)
		}
	}
	words := g.Frame().Story.Words
	if !slices.Contains(words, "letter") || slices.Contains(words, "spoon") || slices.Contains(words, "shake") {
		t.Errorf("the words to complete are %v", words)
	}
	play(t, g, "n")
	if frame := g.Frame(); frame.Story.Prose[0].String() != "Shingle Beach" ||
		frame.Story.Parting.String() != "You have scored 0 out of 100, in 1 turn." {
		t.Errorf("after a move: %v, %v", frame.Story.Prose, frame.Story.Parting)
	}
}

func TestMapGrowsAndWalks(t *testing.T) {
	g := before(t, "shake tree")
	places := g.Frame().Story.Places
	if len(places) != 6 || places[0].Exits[0].To != 1 || places[1].Exits[2].To != -1 {
		t.Fatalf("the map is %v", places)
	}
	for i, place := range places {
		if play(t, g, place.Walk); !g.Frame().Story.Places[i].Here {
			t.Errorf("%q did not lead there", place.Walk)
		}
	}
	play(t, g, "go to green", "n")
	if door := g.Frame().Story.Places[6].Exits[0]; !door.Barred {
		t.Errorf("the locked door is %v", door)
	}
}

func TestEveryExitOfTheStoryIsOneStepOnTheMap(t *testing.T) {
	places := start(t, story).World.Places
	for _, place := range places {
		for _, exit := range place.Exits {
			from, to, step := place.At, places[exit.To].At, exit.Direction.Step()
			if (model.Position{Row: to.Row - from.Row, Column: to.Column - from.Column}) != step {
				t.Errorf("%s of %s lies at %v, seen from %v", exit.Direction, place.Name.Shown, to, from)
			}
		}
	}
}

// With the walkthrough's win, this is the proof that there is no dead end.
func TestStoryIsForgiving(t *testing.T) {
	if !start(t, story).World.Forgiving() {
		t.Error("a move can spoil the story")
	}
}

func TestWanderThenWinByHints(t *testing.T) {
	conformance.SeedProperties(t)
	lines := walkthrough(t)
	rapid.Check(t, func(t *rapid.T) {
		g, replay := start(t, story), start(t, story)
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		head := lines[:len(lines)-1-rapid.IntRange(0, len(lines)-1).Draw(t, "lines left")]
		play(t, g, head...)
		play(t, replay, head...)
		for range 150 {
			score := g.Score()
			if outcome, err := g.Play(wander(g.Frame(), random)); outcome.Move != "" {
				play(t, replay, outcome.Move)
			} else if err == nil && len(outcome.Say) == 0 {
				t.Fatalf("a line got no answer")
			}
			if g.Score() < score || g.Score() > g.World.MaxScore || len(g.ItemsAt(world.InHand)) > g.World.CarryLimit {
				t.Fatalf("the score went from %d to %d, carrying %v", score, g.Score(), g.ItemsAt(world.InHand))
			}
		}
		if printed(g.Frame()) != printed(replay.Frame()) {
			t.Fatalf("the logged moves tell another story")
		}
		followHints(t, g)
	})
}

func TestRepeatingEarnsNothing(t *testing.T) {
	g := start(t, story)
	for _, line := range walkthrough(t) {
		place := g.Here().Walk()
		outcome, _ := g.Play(model.ParseMove(line))
		earned := g.Score()
		if g.Won() || outcome.Move == "" {
			continue
		}
		if outcome.Move.Verb() == world.GoVerb {
			play(t, g, place)
		}
		_, _ = g.Play(outcome.Move)
		if g.Score() != earned {
			t.Errorf("repeating %q took the score from %d to %d", line, earned, g.Score())
		}
	}
	if !g.Won() {
		t.Error("the repetitions lost the thread")
	}
}

func TestHintsAreGraded(t *testing.T) {
	for command, grades := range map[string][]string{
		// nothing yet of the orchard
		"read letter":          {"more to explore", "next step is: go north", "next step is: go north"},
		"shake tree":           {"worth having", "must come down", "Shake the tree", "next step is: use old tree"},
		"say marmalade":        {"sleep all day", "headstones", "Marmalade", "next step is: say marmalade"},
		"drop spade and crank": {"What are those things made of", "pulls iron"},
	} {
		g := before(t, command)
		if command == "drop spade and crank" {
			play(t, g, "n", "e", "use doubloon", "marmalade", "go to arch")
		}
		for repeats, want := range grades {
			if hint := hintFor(t, g, repeats); !strings.Contains(hint.Why.String(), want) {
				t.Errorf("before %q, hint %d is %q, want %q", command, repeats, hint.Why, want)
			}
		}
	}
}

func TestCoachKeepsItsMoment(t *testing.T) {
	g := before(t, "shake tree")
	coach, want := g.Coach(), hintFor(t, g, 9)
	followHints(t, g)
	if got, err := coach(t.Context(), model.HintRequest{Repeats: 9}); err != nil || got.Move != want.Move {
		t.Errorf("got %q, want %q: %v", got.Move, want.Move, err)
	}
	if g.Score() != g.World.MaxScore {
		t.Errorf("the hints won %d points", g.Score())
	}
}

func BenchmarkCommand(b *testing.B) {
	lines := walkthrough(b)
	var g *game
	for i := 0; b.Loop(); i = (i + 1) % len(lines) {
		if i == 0 {
			g = start(b, story)
		}
		play(b, g, lines[i])
		g.Frame()
	}
}

func BenchmarkTypo(b *testing.B) {
	g := start(b, story)
	for b.Loop() {
		_, _ = g.Play("exmaien the letter")
	}
}

func BenchmarkHint(b *testing.B) {
	scattered := before(b, "give apple to goat")
	play(b, scattered, "drop apple", "go to jetty", "take letter", "drop matches",
		"go to boathouse", "drop spyglass", "go to porch", "take key")
	for name, g := range map[string]*game{"opening": start(b, story), "scattered": scattered} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				hintFor(b, g, 0)
			}
		})
	}
}

// BenchmarkSolve plans the whole story, as a hint must in a world with traps.
func BenchmarkSolve(b *testing.B) {
	for b.Loop() {
		solve(b.Context(), b, story)
	}
}

func BenchmarkStart(b *testing.B) {
	b.Run("unread", func(b *testing.B) {
		for b.Loop() {
			_, _ = world.Read(story)
		}
	})
	b.Run("again", func(b *testing.B) {
		for b.Loop() {
			start(b, story)
		}
	})
}
