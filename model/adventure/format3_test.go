package adventure

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"doubloon/model"
)

func train(t fataler) string { return testWorld(t, "night-train.toml") }

// The world and its logged moves stand for what players have saved, so neither file ever changes.
func TestAWorldOfFormat3AndItsMovesOpenForGood(t *testing.T) {
	moves := testWorld(t, "night-train.moves")
	if got := fmt.Sprintf("%x", sha256.Sum256([]byte(train(t)+moves)))[:16]; got != "f330efa59e980cdb" {
		t.Errorf("the golden files have the digest %s", got)
	}
	g := start(t, train(t))
	for _, move := range linesOf(moves) {
		if outcome, err := g.Play(model.Move(move)); err != nil || string(outcome.Move) != move {
			t.Fatalf("%q logged %q: %v", move, outcome.Move, err)
		}
	}
	if got := g.Frame().Story.Parting.String(); !g.Won() || got != "You have scored 20 out of 20, in 32 turns." {
		t.Errorf("the game ends with %q", got)
	}
}

func TestThingsChangeBothWays(t *testing.T) {
	expect(t, start(t, train(t)),
		"i | | ticket, hat (worn)",
		"take off hat | remove hat | You take off the hat.",
		"take it off | | not wearing the hat",
		"put it on | wear hat | You put on the hat.",
		"drop all | drop ticket | ticket",
		"drop hat | remove hat; drop hat | (first taking off the hat) You put down the hat.",
		"wear hat | take hat; wear hat | (first taking the hat) You put on the hat.",
		"turn lamp off | switch off reading lamp | You switch off",
		"turn off lamp | | off already",
		"is the lamp on? | | It is off.",
		"flick lamp | switch on reading lamp | You switch on",
		"push lamp | | nothing comes of it",
		"e. n. turn heater | go east; go north | The settings are: 0, 1, 2, 3.",
		"2 | set heater to 2 | You set the heater to 2.",
		"turn dial to one | set heater to 1 | to 1",
		"turn up the heater | set heater to 2 | to 2",
		"turn heater all the way up | set heater to 3 | to 3",
		"turn it back down | set heater to 2 | to 2",
		"set heater to 7 | | The settings are",
		"x heater | | It is set to 2.",
		"set baron to asleep | ! | you see no")
}

func TestEventsHappenAfterTheirTurns(t *testing.T) {
	g := start(t, train(t))
	expect(t, g,
		"e | go east | You can see the guard here.",
		"s | | Staff only",
		"look | | guard", // looking takes no time
		"wait | wait | Time passes.",
		"z | wait | The guard goes off north.",
		"x guard | ! | you see no",
		"follow guard | go north | You can see the guard here.",
		"set heater to 3 | set heater to 3 | The guard goes off south.",
		"search baron | | Not while he is watching.",
		"z. set heater to 2 | wait; set heater to 2 | You set",
		"set heater to 3. z. look | set heater to 3; wait | sits over a brandy", // the count began again
		"z | wait | chin sinks",
		"set heater to 0. z | set heater to 0; wait | shivers and wakes")
}

func TestAWalkTakesATurnForEachPlaceWhereTimeMatters(t *testing.T) {
	expect(t, start(t, train(t)),
		"e. n | go east; go north | Dining Car",
		"go to berth | go south; go west | (by way of Corridor)",
		"back | go east | Corridor")
}

func TestEndings(t *testing.T) {
	const toRoof = "e. z. z. s. take off hat. up"
	for lines, want := range map[string]string{
		toRoof + ". jump":                  "lost: The viaduct is much admired.",
		strings.Repeat("wait. ", 60):       "lost: The cell has a view",
		strings.Repeat("wait. ", 59):       "playing: Your Berth",
		toRoof + ". jump off the train":    "lost: The viaduct",
		"wait 59 turns. wait for one turn": "lost: The cell",
		toRoof + ". jump on ladder":        "playing: Roof",
	} {
		g := start(t, train(t))
		play(t, g, lines)
		frame := g.Frame()
		if got := fmt.Sprint(frame.State, ": ", frame.Story.Prose[0]); !strings.HasPrefix(got, want) {
			t.Errorf("%.40q gives %q, want %q", lines, got, want)
		}
		if frame.State == model.Lost {
			expect(t, g, "north | | ended badly")
			if hint := hintFor(t, g, 0); hint.Move != "undo" {
				t.Errorf("the hint after a defeat is %q", hint.Move)
			}
		}
	}
}

func TestHintsKnowWhenItIsTooLate(t *testing.T) {
	g := start(t, train(t))
	play(t, g, strings.Repeat("wait. ", 30))
	followHints(t, g.Clone().(*game))
	thinkLonger := func() model.Hint {
		hint, err := g.Coach()(t.Context(), model.HintRequest{Retries: 2})
		if err != nil || !hint.Certain {
			t.Fatalf("after %d turns, a long search gives %q, %v", g.Turns, hint.Move, err)
		}
		return hint
	}
	play(t, g, strings.Repeat("wait. ", 12))
	if hint, err := g.Coach()(t.Context(), model.HintRequest{}); !errors.Is(err, model.ErrGaveUp) {
		t.Errorf("where the way is hard to find, a quick hint is %q, %v", hint.Move, err)
	}
	if thinkLonger().Move == "undo" {
		t.Error("the hint gives up a story that can just be won")
	}
	if play(t, g, strings.Repeat("wait. ", 10)); thinkLonger().Move != "undo" {
		t.Errorf("eight turns before the frontier, the hint is %q", thinkLonger().Move)
	}
}

func TestHintsAndTheSolverFindTheBestEnding(t *testing.T) {
	for _, text := range []string{train(t), exampleWorld} {
		hinted, solved := start(t, text), start(t, text)
		followHints(t, hinted)
		play(t, solved, solve(t.Context(), t, text).Moves...)
		for _, g := range []*game{hinted, solved} {
			if !g.Solved[g.World.Goals[0]] || g.Score() != g.World.MaxScore {
				t.Errorf("%s ends with %d points", g.World.Title, g.Score())
			}
		}
	}
}

func TestTheExampleWorld(t *testing.T) {
	if readDoc(t, "night-porter.toml") != exampleWorld {
		t.Error("the manual shows another world than the game offers")
	}
	g := start(t, exampleWorld)
	expect(t, g,
		"s | | Not without a coat on.",
		"ask porter for key | ask mr grubb about office | You now have the key.",
		"e | use key on office door; go east | (first unlocking the office door with the key)",
		"look in cupboard | open cupboard | (first opening the cupboard) In the cupboard: wire.",
		"take wire. w. drop ticket and key. w | take wire; go west; drop ticket, key; go west | Bar",
		"take torch. turn on radio | take torch; set wireless to news | news",
		"sleep | | something soothing",
		"e. wear coat. s. take pliers | go east; take porters coat; wear porters coat; go south; take pliers | shins",
		"jump down hatch | enter coal hatch | pitch dark",
		"light torch | switch on torch | The fuse box hangs open")
	shocked := g.Clone().(*game)
	expect(t, shocked, "fix fuse box | repair fuse box with wire and pliers | a new parting")
	expect(t, g,
		"pull lever | switch off mains switch | You switch off",
		"fix fuse box | repair fuse box with wire and pliers | wind it in",
		"pull lever | switch on mains switch | third floor")
	if shocked.Frame().State != model.Lost || g.Frame().State != model.Won {
		t.Errorf("the endings are %v and %v", shocked.Frame().State, g.Frame().State)
	}
}

const safe = `format = %d
title = "Safe"
start = "study"
goal = "crack"
places.study.text = "A butler's pantry, with a safe."
fixtures.safe = { in = "study", words = "keypad" }
characters.butler.in = "study"
puzzles.crack = { on = "safe", say = "4711", verbs = "type turn", text = "Click." }`

func TestAPasswordIsEnteredByItsVerbs(t *testing.T) {
	for format, logged := range map[int]string{2: "say 4711", 3: "type 4711"} {
		text := fmt.Sprintf(safe, format)
		for _, line := range []string{
			"type 4711", "turn keypad to 4711", "enter 47 11 on the keypad", "set safe to 4711", "4711",
		} {
			expect(t, start(t, text), line+" | "+logged+" | Click.")
		}
		expect(t, start(t, text),
			"look | | You can see the butler here.",
			"type 14711 | | You try 14711. Nothing happens.",
			"push safe | | nothing comes of it",
			"turn keypad | | What do you want to turn the safe to?",
			"4711 | "+logged+" | Click.")
	}
	expect(t, start(t, fmt.Sprintf(safe, 3)), "say 4711 | | nothing to say")
}

func TestAWorldWithoutPointsSpeaksOfNone(t *testing.T) {
	text := fmt.Sprintf(safe, 2)
	held, err := sharedRules.read(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	g := start(t, text)
	score, _ := g.Play("full score")
	won, _ := g.Play("type 4711")
	frame := g.Frame()
	said := slices.Concat(score.Say, won.Say, frame.Story.Prose,
		[]model.Message{held.Summary, frame.Notice, frame.Story.Parting})
	for _, counter := range slices.Concat(frame.Counters, frame.Summary) {
		said = append(said, counter.Label)
	}
	all := strings.ToLower(model.Join(" ", said...).String())
	if strings.Contains(all, "point") || strings.Contains(all, "score") || strings.Contains(all, "out of") || !g.Won() {
		t.Errorf("it says %q", all)
	}
}

func TestPuzzlesOnOneThingAreToldApartByTheirVerbs(t *testing.T) {
	const text = `format = 3
title = "Lever"
start = "a"
goal = "pull"
places.a.text = "A."
places.b.text = "B."
fixtures.lever.in = ["a", "b"]
items = { idol.in = "a", cup.in = "a" }
puzzles.push = { on = "lever", verbs = "push", text = "Pushed." }
puzzles.pull = { on = "lever", verbs = "pull", after = "at b and has idol", text = "Pulled." }
puzzles.theft = { on = "idol", verbs = "take", makes = "has idol and at b", text = "The floor opens." }
puzzles.again = { verbs = "restart", text = "Whirr." }`
	expect(t, start(t, text),
		"pull lever | | something else must come first",
		"try to restart | try to restart | Whirr.",
		"take all | take idol | The floor opens. You now have the idol. b B.",
		"pull lever | pull lever | Pulled.")
	followHints(t, start(t, text))
}

// The referee plays every command in every state. The solver must agree with it on which worlds
// can be won, hints must win those, and whatever is typed, the logged moves must tell the same story.
func TestRandomWorldsOfFormat3(t *testing.T) {
	verdicts := map[bool]int{}
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 3))
		text := randomWorldOfFormat3(random)
		if _, err := sharedRules.worlds.open(layoutOf(text)); err != nil {
			continue
		}
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			g, typed := start(t, text), ""
			for range 12 {
				typed += everyCommand[random.IntN(len(everyCommand))] +
					[]string{"\n", ". ", "\nback\n", "\ntake all\n"}[random.IntN(4)]
			}
			expectFaithfulLog(t, g, start(t, text), typed)
			for _, g := range []*game{start(t, text), g} {
				canWin := canBeWon(g)
				verdicts[canWin]++
				hint, err := g.Coach()(context.Background(), model.HintRequest{})
				if !g.Won() && canWin != (err == nil && hint.Move != "undo") {
					t.Fatalf("can be won: %v, but the hint is %q (%v) after %q in\n%s",
						canWin, hint.Move, err, typed, text)
				}
				if canWin {
					followHints(t, g)
				}
			}
		})
	}
	if verdicts[true] < 15 || verdicts[false] < 5 {
		t.Errorf("the worlds are too much alike: %v", verdicts)
	}
}

var everyCommand = []string{
	"go east", "go west", "wait", "take hat", "drop hat", "wear hat", "remove hat", "take lamp", "drop lamp",
	"switch on lamp", "switch off lamp", "examine lamp", "open box", "close box", "put hat in box", "put lamp in box",
	"pull box", "sing", "use hat",
}

func canBeWon(from *game) bool {
	seen := map[string]bool{}
	for queue := []*game{from}; len(queue) > 0; queue = queue[1:] {
		if queue[0].Won() {
			return true
		}
		for _, command := range everyCommand {
			next := queue[0].Clone().(*game)
			if outcome, _ := next.Play(model.Move(command)); outcome.Move != "" && !seen[stateOf(next)] {
				seen[stateOf(next)], queue = true, append(queue, next)
			}
		}
	}
	return false
}

func randomWorldOfFormat3(random *rand.Rand) string {
	oneOf := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	fact := func() string {
		return oneOf("", "", "not ") + oneOf("hat is worn",
			"lamp is on", "has hat", "has lamp", "took lamp", "read lamp", "seen b",
			"at b", "open box", "hat is in box", "lamp is in a", "cat is here", "cat is in b", "lever", "tick", "song")
	}
	condition := func() string { return oneOf(fact(), fact(), fact()+" and "+fact(), fact()+" or "+fact()) }
	change := func() string {
		return oneOf("at a", "at b", "lamp is off", "hat is in b",
			"has lamp", "cat is here", "cat is in b", "not open box", "hat is worn")
	}
	place, repeats := func() string { return oneOf("a", "b") }, func() string { return oneOf("true", "false") }
	return strings.Join([]string{
		"format = 3\ntitle = 'R'\nstart = 'a'\ngoal = 'win'\ndefeat = 'doom'\ncarry_limit = " + oneOf("1", "2"),
		fmt.Sprintf("places.a = { text = 'A', exits.east = { to = 'b', after = '%s' } }", condition()),
		fmt.Sprintf("places.b = { text = 'B', dark = %s, exits.west = 'a' }", oneOf("false", "true", "'not lever'")),
		fmt.Sprintf("items.hat = { in = '%s', states = ['off', 'worn'] }", place()),
		fmt.Sprintf("items.lamp = { in = 'a', light = 'lamp is on', states = { off = true, on = %s } }", oneOf("true", "'"+fact()+"'")),
		"fixtures.box = { in = 'a', container = true, opens = true }\ncharacters.cat.in = 'a'",
		fmt.Sprintf("puzzles.lever = { on = 'box', verbs = '%s', makes = '%s', repeats = %s, text = 'L' }",
			oneOf("pull", "pull close"), change(), repeats()),
		fmt.Sprintf("puzzles.song = { verbs = 'sing', after = '%s', points = %s, text = 'S' }", condition(), oneOf("0", "1")),
		fmt.Sprintf("puzzles.tick = { turns = %d, after = '%s', makes = '%s', repeats = %s }",
			random.IntN(3), fact(), change(), repeats()),
		fmt.Sprintf("puzzles.doom = { turns = %d, after = '%s and %s' }", random.IntN(4), fact(), fact()),
		fmt.Sprintf("puzzles.win = { use = 'hat', in = '%s', after = '%s', text = 'W' }", place(), condition()),
	}, "\n")
}

// BenchmarkChangingWorld is the night train, where a hint must plan to the end, against a clock.
func BenchmarkChangingWorld(b *testing.B) {
	text, moves := train(b), linesOf(testWorld(b, "night-train.moves"))
	b.Run("command", func(b *testing.B) {
		var g *game
		for i := 0; b.Loop(); i = (i + 1) % len(moves) {
			if i == 0 {
				g = start(b, text)
			}
			play(b, g, "please "+moves[i])
			g.Frame()
		}
	})
	for name, waits := range map[string]int{"first hint": 0, "hint in a hurry": 34, "hint too late": 45} {
		g := start(b, text)
		play(b, g, slices.Repeat([]string{"wait"}, waits)...)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, _ = g.Coach()(b.Context(), model.HintRequest{}) // giving up is an answer too
			}
		})
	}
}

// A stage that lights the fuse as soon as it can leaves too little time to open the door.
func TestTheSolverPreparesBeforeItStartsAClock(t *testing.T) {
	text := `format = 3
title = "Fuse"
start = "a"
goal = "escape"
defeat = "bang"
places.a = { text = "A.", exits.east = "b" }
places.b = { text = "B.", exits.east = { to = "c", after = "unbar" } }
places.c.text = "C."
fixtures = { fuse.in = "a", bar.in = "b" }
puzzles.light = { on = "fuse", verbs = "light", text = "Fizz." }
puzzles.unbar = { on = "bar", verbs = "lift", text = "Clank." }
puzzles.escape = { after = "light and at c", turns = 0 }
puzzles.bang = { after = "light", turns = 2 }
`
	for i := range 30 { // too many for a search of all the puzzles at once
		text += fmt.Sprintf("items.i%d.in = 'a'\npuzzles.p%d = { use = 'i%d', points = 1, text = 'P' }\n", i, i, i)
	}
	g := start(t, text)
	if play(t, g, solve(t.Context(), t, text).Moves...); !g.Won() {
		t.Error("the solution does not win")
	}
	followHints(t, start(t, text))
}
