package adventure

import (
	"slices"
	"strings"

	"doubloon/model"
)

// commands are all that the engine understands. A world adds verbs of its own.
var commands = commandTable{
	{"move DIRECTION", "go, move, walk, run, head, travel, return, cross, enter, exit, leave, climb, ascend, descend, board, follow, back",
		model.Text(`go north, up and so on; "n" is enough`), (*game).move},
	{"go to PLACE", "goto, visit", model.Text("walk to a place that you have seen"), (*game).goTo},
	{"look", "look, l, look around, where, exits", model.Text("describe this place again"), (*game).look},
	{"examine THING", "examine, x, inspect, read, search, study, check, describe, watch", model.Text("look closely at something, or read it"), (*game).examine},
	{"take THING", "take, get, grab, pick, pick up, carry, fetch, collect, lift, steal", model.Text(`pick something up, or "all"`), (*game).take},
	{"drop THING", "drop, discard, put down, set down", model.Text(`put something down, or "all"`), (*game).drop},
	{"use THING [on THING]", "use, put, give, offer, show, apply, insert, place, fit, attach, load, hand, try, throw, look through",
		model.Text(`use something; verbs such as "unlock" work too`), (*game).use},
	{"say WORD", "say, answer, shout, whisper, reply, call", model.Text("say something aloud"), (*game).speak},
	{"inventory", "inventory, i, inv", model.Text("list what you carry"), (*game).inventory},
	{"map", "map, m", model.Text("list the places that you have found, and their exits"), (*game).showMap},
	{"score", "score, points", model.Text("show your score"), (*game).showScore},
	{"again", "again, g, repeat", model.Text("repeat your last command"), (*game).again},

	// Every game has these, and they get here only with stray words or punctuation.
	{words: "help, commands, instructions", run: (*game).help},
	{words: "hint, undo, redo, save, quit, restart", run: (*game).standAlone},

	// These do only what a world's puzzles and replies make of them.
	{words: "open, unlock", run: (*game).act},
	{words: "close, shut, lock", run: (*game).act},
	{words: "push, press, shove", run: (*game).act},
	{words: "pull, tug", run: (*game).act},
	{words: "turn, wind, twist", run: (*game).act},
	{words: "light, burn, turn on, switch on", run: (*game).act},
	{words: "extinguish, blow out, put out, turn off", run: (*game).act},
	{words: "attack, hit, kick, break, smash, kill, fight, cut", run: (*game).act},
	{words: "eat, bite, taste", run: (*game).act},
	{words: "touch, feel, stroke, pat, pet, rub, kiss, hug", run: (*game).act},
	{words: "talk, ask, tell, speak, greet", run: (*game).talkTo},
	{words: "drink, wear, fill, wave, knock, untie", run: (*game).act},
	{words: "listen, hear", run: (*game).gesture},
	{words: "smell, sniff", run: (*game).gesture},
	{words: "swim, dive, wade", run: (*game).gesture},
	{words: "wait, z, rest, sit, sleep", run: (*game).gesture},
	{words: "jump, sing, dance, pray, hello", run: (*game).gesture},
}

// command is one row of the table: its line of help, the verbs that call it, and
// what it does. Its first verb stands for all of them in a world's replies.
type command struct {
	usage string
	words string
	help  model.Message
	run   func(*game, request) (model.Outcome, error)
}

// commandTable finds the command that a line begins with, and lists them for help.
type commandTable []command

// request is a line that has been split into its verb and the rest.
type request struct {
	verb   string // as typed
	family string // the command's first verb
	rest   []string
	run    func(*game, request) (model.Outcome, error)
}

func (r request) answersTo(verbs []string) bool {
	return slices.Contains(verbs, r.verb) || slices.Contains(verbs, r.family)
}

// find prefers a verb with a particle, which may also come last: "pick lamp up".
func (t commandTable) find(words []string) (found request, ok bool) {
	for _, c := range t {
		family, _, _ := strings.Cut(c.words, ",")
		for phrase := range strings.SplitSeq(c.words, ", ") {
			verb, particle, _ := strings.Cut(phrase, " ")
			switch rest := words[1:]; {
			case verb != words[0]:
			case particle == "":
				found, ok = request{verb, family, rest, c.run}, true
			case len(rest) > 0 && rest[0] == particle:
				return request{family, family, rest[1:], c.run}, true
			case len(rest) > 0 && rest[len(rest)-1] == particle:
				return request{family, family, rest[:len(rest)-1], c.run}, true
			}
		}
	}
	return found, ok
}

func (t commandTable) verbs() []string {
	var verbs []string
	for _, c := range t {
		for phrase := range strings.SplitSeq(c.words, ", ") {
			verb, _, _ := strings.Cut(phrase, " ")
			verbs = append(verbs, verb)
		}
	}
	return verbs
}

func (t commandTable) listed() []model.Command {
	var listed []model.Command
	for _, c := range t {
		if c.usage != "" {
			listed = append(listed, model.Command{Usage: c.usage, Help: c.help})
		}
	}
	return listed
}
