package adventure

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"doubloon/model"
	"doubloon/model/adventure/internal/vocabulary"
)

// TestTranscripts plays testdata/*.txt. "@ COMMAND" starts the story anew and
// follows the walkthrough up to that command. Other lines, but for comments, are
// "typed | logged move, or ! for an error | part of the answer".
func TestTranscripts(t *testing.T) {
	files, err := filepath.Glob("testdata/*.txt")
	if err != nil || len(files) == 0 {
		t.Fatalf("no transcripts: %v", err)
	}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		var g *game
		for _, line := range linesOf(string(text)) {
			if command, ok := strings.CutPrefix(line, "@ "); ok {
				g = before(t, command)
			} else if line != "" && line[0] != '#' {
				expect(t, g, line)
			}
		}
	}
}

func expect(t *testing.T, g *game, exchanges ...string) {
	t.Helper()
	for _, exchange := range exchanges {
		fields := strings.Split(exchange, "|")
		was := printed(g.Frame())
		outcome, err := g.Play(model.ParseMove(fields[0]))
		logged, answer := string(outcome.Move), model.Join(" ", outcome.Say...).String()
		if err != nil {
			logged, answer = "!", err.Error()
		}
		if logged != strings.TrimSpace(fields[1]) || !strings.Contains(answer, strings.TrimSpace(fields[2])) {
			t.Errorf("%s\n\tgot: %s | %s", exchange, logged, answer)
		}
		if outcome.Move == "" && printed(g.Frame()) != was {
			t.Errorf("%s\n\tchanged the frame, but logged nothing", exchange)
		}
	}
}

func TestEveryVerbAnswersEverything(t *testing.T) {
	for _, command := range []string{"read letter", "say marmalade"} {
		for _, verb := range verbsOf(start(t, story)) {
			g := before(t, command)
			for _, rest := range []string{
				"", "it", "all", "me", "up", "lantern", "letter on ferry", "to", "all but", "x and y", "with",
			} {
				outcome, err := g.Play(model.ParseMove(verb + " " + rest))
				if err == nil && model.Join("", outcome.Say...).String() == "" {
					t.Errorf("%q got no answer", verb+" "+rest)
				}
			}
		}
	}
}

// verbsOf lists every verb of the engine and of a game's world.
func verbsOf(g *game) (verbs []string) {
	phrases := slices.Clone(g.World.Verbs)
	for _, entry := range vocabulary.Entries() {
		phrases = append(phrases, entry.Phrases()...)
	}
	for _, phrase := range phrases {
		verbs = append(verbs, string(phrase))
	}
	return verbs
}

func TestLongLineIsRefused(t *testing.T) {
	expect(t, start(t, story), "take "+strings.Repeat("letter and ", 6000)+"| ! | too much",
		strings.Repeat("x", 1<<16)+"| ! | do not know how")
}

func FuzzPlay(f *testing.F) {
	for _, seed := range []string{
		"take all except the lamp\ndrop it", "pick key up\niron",
		"use\nspade on\ng", "go to\n\x1b[2J", "x at, and", "drop all in and",
	} {
		f.Add(seed)
	}
	lines := walkthrough(f)
	f.Fuzz(func(t *testing.T, typed string) {
		g, replay := start(t, story), start(t, story)
		play(t, g, lines[:len(lines)-16]...)
		play(t, replay, lines[:len(lines)-16]...)
		expectFaithfulLog(t, g, replay, typed)
	})
}

// FuzzAnyWorld changes the world as well as the sentences.
func FuzzAnyWorld(f *testing.F) {
	world := blocks(f, "worlds.md", "toml")
	f.Add(world, blocks(f, "worlds.md", "text"))
	f.Add(world, "take all\ngo to\nx it\nuse\nsay a\nback\nmap\ndrop all but it")
	f.Add(exampleWorld, "wear coat\nw\nturn dial\nmusic\nwait 9\nfollow grubb\nsleep")
	f.Fuzz(func(t *testing.T, text, typed string) {
		if _, err := sharedRules.Start(model.Setup{Layout: layoutOf(text)}); err != nil {
			return
		}
		g := start(t, text)
		expectFaithfulLog(t, g, start(t, text), typed)
		if hint, err := g.Coach()(t.Context(), model.HintRequest{}); err == nil && hint.Move != "undo" {
			if outcome, err := g.Play(hint.Move); err != nil || outcome.Move == "" {
				t.Fatalf("the hint %q does nothing: %v", hint.Move, err)
			}
		}
	})
}

// expectFaithfulLog types lines into a game, and plays what it logs in its twin, as a save would.
func expectFaithfulLog(t *testing.T, g, replay *game, typed string) {
	for line := range strings.Lines(typed) {
		if outcome, err := g.Play(model.ParseMove(line)); outcome.Move != "" {
			play(t, replay, outcome.Move)
		} else if err == nil && len(outcome.Say) == 0 {
			t.Fatalf("%q got no answer", line)
		}
	}
	if printed(g.Frame()) != printed(replay.Frame()) {
		t.Fatal("the logged moves tell another story")
	}
}

// Random bytes seldom make a sentence, so this shuffles words that the parser knows.
func TestWordSalad(t *testing.T) {
	tossWords(t, before(t, "say marmalade"), before(t, "say marmalade"), 15_000)
	moves := linesOf(testWorld(t, "night-train.moves"))
	for played := range moves {
		g, replay := start(t, train(t)), start(t, train(t))
		play(t, g, moves[:played]...)
		play(t, replay, moves[:played]...)
		tossWords(t, g, replay, 300)
	}
}

func tossWords(t *testing.T, g, replay *game, lines int) {
	random := rand.New(rand.NewPCG(1, uint64(g.Turns)))
	grammar := strings.Fields(`on in with to at from for about under up down out it them her all but except and , , . ; " the then one both back n of me please off 3 1921`)
	verbs := slices.Concat(verbsOf(g), slices.Repeat([]string{
		"take", "drop", "put", "use", "go", "x", "ask", "say", "give", "oops", "where", "set", "turn", "wear", "",
	}, 30))
	for range lines {
		line, pools := verbs[random.IntN(len(verbs))], [][]string{grammar, g.words()}
		for range random.IntN(7) {
			pool := pools[random.IntN(len(pools))]
			line += " " + pool[random.IntN(len(pool))]
		}
		if outcome, err := g.Play(model.ParseMove(line)); outcome.Move != "" {
			play(t, replay, outcome.Move)
		} else if err == nil && model.Join("", outcome.Say...).String() == "" {
			t.Fatalf("%q got no answer", line)
		}
	}
	if printed(g.Frame()) != printed(replay.Frame()) {
		t.Error("the logged moves tell another story")
	}
}
