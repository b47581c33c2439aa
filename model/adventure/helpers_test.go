package adventure

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"

	"doubloon/model"
)

var sharedRules = Rules().(rules)

// fataler is what *testing.T, *testing.B and *rapid.T have in common.
type fataler interface {
	Helper()
	Fatalf(format string, arguments ...any)
}

func start(t fataler, text string) *game {
	t.Helper()
	started, err := sharedRules.Start(model.Setup{Layout: layoutOf(text)})
	if err != nil {
		t.Fatalf("%v", err)
	}
	return started.(*game)
}

// blocks is the text of a document's code blocks in one language.
func blocks(t fataler, page, language string) string {
	t.Helper()
	document, err := os.ReadFile("../../docs/" + page)
	if err != nil {
		t.Fatalf("%v", err)
	}
	var text strings.Builder
	for _, block := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllSubmatch(document, -1) {
		text.Write(block[1])
	}
	return text.String()
}

func linesOf(text string) []string { return strings.Split(strings.TrimSpace(text), "\n") }

func walkthrough(t fataler) []string { return linesOf(blocks(t, "walkthrough.md", "text")) }

// before is the story, played by the walkthrough up to the given command.
func before(t fataler, command string) *game {
	t.Helper()
	g, lines := start(t, story), walkthrough(t)
	at := slices.Index(lines, command)
	if at < 0 {
		t.Fatalf("the walkthrough has no %q", command)
	}
	play(t, g, lines[:at]...)
	return g
}

func play[Line ~string](t fataler, g *game, lines ...Line) {
	t.Helper()
	for _, line := range lines {
		if _, err := g.Play(model.ParseMove(string(line))); err != nil {
			t.Fatalf("%q: %v", line, err)
		}
	}
}

func printed(frame model.Frame) string { return fmt.Sprint(frame) }

// wander picks a line such as a restless player might type.
func wander(frame model.Frame, random *rand.Rand) model.Move {
	pick := func(key model.CounterKey) string {
		items := frame.Counters[slices.IndexFunc(frame.Counters, func(c model.Counter) bool {
			return c.Key == key
		})].Items
		if len(items) == 0 {
			return "it"
		}
		return items[random.IntN(len(items))].String()
	}
	word := frame.Story.Words[random.IntN(len(frame.Story.Words))]
	lines := []string{
		pick("exits"), "go " + pick("exits"), "move " + pick("exits"),
		string(frame.Story.Places[random.IntN(len(frame.Story.Places))].Walk), "back",
		"take all", "take " + pick("here"), "take all but " + pick("here"),
		"drop " + pick("carrying"), "drop it", "drop key",
		"use " + pick("carrying"), "use " + word, "use it on " + word, "x " + word, word, "again", "take",
	}
	return model.ParseMove(lines[random.IntN(len(lines))])
}

func hintFor(t fataler, g *game, repeats int) model.Hint {
	t.Helper()
	hint, err := g.Coach()(context.Background(), model.HintRequest{Repeats: repeats})
	if err != nil {
		t.Fatalf("no hint: %v", err)
	}
	return hint
}

func stateOf(g *game) string {
	return fmt.Sprint(g.Place, g.Where, g.Stands, g.Opened, g.Modes, g.Solved, g.Waited, g.Visited, g.Taken, g.Examined)
}

// followHints plays hints until the story is won, and fails on a loop or an idle hint.
func followHints(t fataler, g *game) {
	t.Helper()
	seen := map[string]bool{}
	for !g.Won() {
		state := stateOf(g)
		if seen[state] {
			t.Fatalf("the hints loop at %s", state)
		}
		seen[state] = true
		hint := hintFor(t, g, 0)
		if outcome, err := g.Play(hint.Move); err != nil || outcome.Move != hint.Move || hint.Why.IsZero() {
			t.Fatalf("the hint %q (%v) logged %q: %v", hint.Move, hint.Why, outcome.Move, err)
		}
	}
}

func testWorld(t fataler, name string) string {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return string(text)
}
