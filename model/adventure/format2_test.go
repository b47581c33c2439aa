package adventure

import (
	"context"
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"doubloon/model"
	"doubloon/model/adventure/internal/vocabulary"
	"doubloon/model/internal/conformance"
)

func readDoc(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile("../../docs/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestAWorldOfFormat2(t *testing.T) {
	text := testWorld(t, "night-porter-format-2.toml")
	g := start(t, text)
	expect(t, g,
		"i | | ticket",
		"credits | | By the Doubloon project.",
		"push grubb | | Mr Grubb would not care for that",
		"ask porter about lights | | In the cellar",
		"ask porter about trains | | Mr Grubb has nothing to say about that.",
		"e | | You try the office door. It is locked.",
		"mr. grubb, where is the key? | ask mr grubb about office | You now have the key.",
		"talk to him | | Mind the steps",
		"unlock door. e. close door. x door | use key on office door; go east; close office door | It is closed.",
		`take wire | ! | you see no "wire" here`,
		"open cupboard | open cupboard | In the cupboard: wire.",
		"take all from cupboard, d | take wire; go down | pitch dark",
		"x fuse box | ! | too dark",
		"drop wire | | never find it again",
		"u. w | go up; go west | (first opening the office door)",
		"w. take torch. put ticket on counter | go west; take torch; put ticket on counter | on the counter",
		"go to cellar | go to cellar | wet coal",
		"use wire on fuse box | | something more is needed",
		"go to lobby. s. take pliers. go to cellar | go to lobby; go south; take pliers; go to cellar | fuse box",
		"mend fuse box with wire and pliers | use wire and pliers on fuse box | somebody on the third floor")

	followHints(t, start(t, text))
	solved := start(t, text)
	if play(t, solved, solve(t.Context(), t, text).Moves...); solved.Score() != solved.World.MaxScore {
		t.Errorf("the solver's moves earn %d points", solved.Score())
	}
}

func TestTheGuideListsEveryVerb(t *testing.T) {
	guide := readDoc(t, "verbs.md")
	for _, entry := range vocabulary.Entries() {
		var synonyms []string
		for _, synonym := range entry.Synonyms {
			synonyms = append(synonyms, string(synonym))
		}
		row := fmt.Sprintf("| `%s` | %s | %s |\n", entry.Verb, strings.Join(synonyms, ", "), entry.Like)
		if entry.Verb != "swear" && entry.Syntax != vocabulary.Alone &&
			entry.Verb != vocabulary.Oops && !strings.Contains(guide, row) {
			t.Errorf("docs/verbs.md lacks: %s", row)
		}
	}
}

// Share codes refer to these texts, and the walkthrough's moves stand for the saves that players made of them.
func TestReleasedStoriesNeverChange(t *testing.T) {
	for i, want := range []string{"5a3502f962c0f18e", "64298e4b6d3caa37"} {
		if got := fmt.Sprintf("%x", sha256.Sum256([]byte(builtIn()[i])))[:16]; got != want {
			t.Errorf("story %d has the digest %s", i+1, got)
		}
	}
	g := start(t, firstStory)
	if play(t, g, walkthrough(t)...); g.Score() != 100 || g.Turns != 66 || !g.Won() {
		t.Errorf("the first story gives %d points in %d turns", g.Score(), g.Turns)
	}
}

func TestAWorldOfFormat1GetsNamesAndTopicsRight(t *testing.T) {
	expect(t, start(t, `format = 1
title = "Desk"
start = "a"
goal = "win"
places.a.text = "A."
fixtures.grubb = { name = "Mr Grubb", in = "a", words = "porter", replies."ask about manager" = "Out." }
puzzles.win = { say = "open sesame", text = "Won." }`),
		"push grubb | | You push Mr Grubb",
		"ask porter about the manager | | Out.",
		"ask porter about key | | no answer from Mr Grubb",
		"Open, sesame! | say open sesame | Won.")
}

// A bag lets the player carry two things through a gate with one hand.
func TestTheSolverPacksABag(t *testing.T) {
	const text = `format = 2
title = "Bag"
start = "a"
goal = "win"
carry_limit = 1
places.a = { text = "A.", exits.east = { to = "b", with = ["cup", "saucer"] } }
places.b.text = "B."
items = { cup.in = "a", saucer.in = "a", bag = { in = "a", container = true, opens = true } }
puzzles.win = { use = "cup", in = "b", text = "Won." }`
	followHints(t, start(t, text))
}

// Where the solver finds a way, hints win; in a forgiving world they do so after any wandering.
// Where it finds none, no wandering wins.
func TestRandomWorldsOfFormat2(t *testing.T) {
	conformance.SeedProperties(t)
	won := 0
	rapid.Check(t, func(t *rapid.T) {
		text := randomWorldOfFormat2(t)
		if _, err := sharedRules.worlds.open(layoutOf(text)); err != nil {
			return
		}
		g, replay, random := start(t, text), start(t, text), rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		for range 150 {
			line := wander(g.Frame(), random)
			if random.IntN(3) == 0 {
				verb := []string{
					"open box", "close box", "close door", "put i%d in box", "take i%d", "use i%d",
				}[random.IntN(6)]
				line = model.Move(strings.ReplaceAll(verb, "%d", fmt.Sprint(random.IntN(3))))
			}
			if outcome, _ := g.Play(line); outcome.Move != "" {
				play(t, replay, outcome.Move)
			}
		}
		if printed(g.Frame()) != printed(replay.Frame()) {
			t.Fatal("the logged moves tell another story")
		}
		switch verdict := solve(context.Background(), t, text).Verdict; {
		case verdict == model.Solved && g.World.Forgiving():
			followHints(t, g)
			won++
		case verdict == model.Solved:
			followHints(t, start(t, text))
		case g.Won():
			t.Fatalf("the verdict on a world that was won is %v", verdict)
		}
	})
	if won < 10 {
		t.Errorf("only %d forgiving worlds could be won", won)
	}
}

func randomWorldOfFormat2(t *rapid.T) string {
	upTo := func(most int) int { return rapid.IntRange(0, most).Draw(t, "choice") }
	oneOf := func(choices ...string) string { return choices[upTo(len(choices)-1)] }
	text := fmt.Sprintf("format = 2\ntitle = 'R'\nstart = 'p0'\ngoal = 'z1'\ncarry_limit = %d\n", 1+upTo(2))
	text += "places.p0 = { text = 'P', exits.east = { to = 'p1', door = 'door' } }\n"
	text += fmt.Sprintf("places.p1 = { text = 'P', exits.east = { to = 'p2'%s } }\n",
		oneOf("", ", with = 'i1'", ", without = 'i1'", ", without = 'box'"))
	text += fmt.Sprintf("places.p2 = { text = 'P', dark = %s }\n", oneOf("false", "true"))
	text += fmt.Sprintf("fixtures.door = { %s }\n", oneOf("opens = true", "locked = 'z0'"))
	text += fmt.Sprintf("items.box = { in = 'p%d', container = true, %s }\n",
		upTo(2), oneOf("opens = true", "open = true", "locked = 'z0'"))
	text += fmt.Sprintf("items.i0 = { in = 'p0', light = %s }\n", oneOf("true", "'z0'"))
	text += fmt.Sprintf("items.i1 = { %s }\nitems.i2 = {}\n", oneOf("in = 'p1'", "inside = 'box'", "in = 'p2'"))
	text += fmt.Sprintf("puzzles.z0 = { use = 'i0', gives = 'i2', text = 'Z'%s }\n", oneOf(", in = 'p0'", ""))
	return text + fmt.Sprintf("puzzles.z1 = { use = ['i1', 'i2'], in = 'p%d', text = 'Z' }\n", upTo(2))
}
