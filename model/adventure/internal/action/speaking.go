package action

import (
	"slices"
	"strings"

	"doubloon/model"
	"doubloon/model/adventure/internal/narration"
	"doubloon/model/adventure/internal/vocabulary"
	"doubloon/model/adventure/internal/world"
)

// speak says, asks or tells something. The command's object, if it has one, is who hears.
func speak(p *world.Playthrough, c Command) Response {
	listeners := p.Listeners()
	if len(c.Objects) > 0 {
		listeners = []world.ThingID{p.World.Whole(c.Objects[0].ID)}
	}
	right, wrong := spokenPuzzle(p, c, listeners)
	if c.Verb == vocabulary.Order && right != world.NoPuzzle && len(giftsOf(&p.World.Puzzles[right])) == 0 {
		right = world.NoPuzzle // only a request for a thing can be put as an order
	}
	if right != world.NoPuzzle && p.IsOpen(right) {
		return solve(p, right)
	}
	if right != world.NoPuzzle && p.World.Puzzles[right].Password == "" {
		return refuse(tooEarly(p, right)...)
	}
	if c.Verb == vocabulary.Order {
		return attempt(p, c)
	}
	if reply := topicReply(p, c, listeners); len(reply) > 0 {
		if len(c.Objects) == 0 && len(listeners) == 1 {
			reply = slices.Insert(reply, 0, say("(to {0})", theThings(p, listeners[0])))
		}
		return answer(reply...)
	}
	if c.Verb == vocabulary.Ask && c.Preposition == "for" && len(c.Objects) > 0 &&
		p.Thing(c.Objects[0].ID).Kind == world.Character {
		return refuse(say("{0} has nothing of the kind to spare.", c.Objects[0].subject()))
	}
	isAnswer := c.Verb == vocabulary.Say || c.Verb == vocabulary.Shout ||
		c.Verb == vocabulary.Tell && c.Preposition == "" && len(c.Words) > 0
	if isAnswer && len(wrong) > 0 {
		return refuse(wrong...)
	}
	// What is said in front of a character is heard as something told to them.
	if isAnswer && len(listeners) == 1 &&
		p.Thing(listeners[0]).Kind == world.Character && len(authorsReply(p, c)) == 0 {
		c = Command{Verb: vocabulary.Tell, Objects: NounsFor(p.World, listeners[0]), Words: c.Words}
	}
	return attempt(p, c)
}

// spokenPuzzle finds an unsolved puzzle here whose password or topic the words
// hold, preferring one that is open. It also returns the author's answer to a wrong password.
func spokenPuzzle(
	p *world.Playthrough, c Command, listeners []world.ThingID,
) (right world.PuzzleID, wrong []model.Message) {
	right = world.NoPuzzle
	for id := range world.PuzzleID(len(p.World.Puzzles)) {
		puzzle := &p.World.Puzzles[id]
		if !puzzle.IsSpoken() || !p.IsLeft(id) || !p.Faces(id) || puzzle.IsEntered() && p.World.Format >= 3 {
			continue
		}
		if puzzle.IsAnsweredBy(c.Words, listeners) && (right == world.NoPuzzle || !p.IsOpen(right)) {
			right = id
		}
		switch {
		case puzzle.Password == "":
		case p.IsOpen(id):
			wrong = puzzle.Wrong.In(p)
		case len(wrong) == 0:
			wrong = puzzle.Early.In(p)
		}
	}
	return right, wrong
}

// enter dials, sets or types a password. Unlike one that is said, it must be the whole of the words.
func enter(p *world.Playthrough, c Command) Response {
	entry := strings.Join(c.Words, " ")
	var wrong []model.Message
	for _, id := range Entered(p, c) {
		puzzle := &p.World.Puzzles[id]
		switch {
		case !p.IsOpen(id) && len(wrong) == 0:
			wrong = puzzle.Early.In(p)
		case !p.IsOpen(id):
		case puzzle.IsPassword(c.Words):
			return solve(p, id)
		default:
			wrong = puzzle.Wrong.In(p)
		}
	}
	return refuse(narration.OrDefault(wrong, say("You try {0}. Nothing happens.", model.Literal(entry)))...)
}

// enteringVerbs give any password that is not said.
var enteringVerbs = []vocabulary.Verb{vocabulary.Set, vocabulary.Turn, "enter", "dial", "type", "try"}

// Entered lists the puzzles here whose password could be given by a command's verb, on its object if it has one.
func Entered(p *world.Playthrough, c Command) (puzzles []world.PuzzleID) {
	for id := range world.PuzzleID(len(p.World.Puzzles)) {
		puzzle := &p.World.Puzzles[id]
		if puzzle.Password == "" || !p.IsLeft(id) || !p.Faces(id) {
			continue
		}
		t := newTry(p, c, puzzle)
		isMeant := t.hasVerb() || puzzle.IsEntered() && slices.Contains(enteringVerbs, c.Typed)
		isOnScenery := len(c.Objects) == 1 && p.Thing(c.Objects[0].ID).Kind == world.Scenery
		if isMeant && (isOnScenery && puzzle.Target == world.Nothing || !t.namesStranger()) {
			puzzles = append(puzzles, id)
		}
	}
	return puzzles
}

func topicReply(p *world.Playthrough, c Command, listeners []world.ThingID) []model.Message {
	var tables []world.Replies
	for _, id := range listeners {
		tables = append(tables, p.Thing(id).Replies)
	}
	for _, replies := range append(tables, p.Here().Replies, p.World.Replies) {
		if reply := replies.About(p, c.Words); len(reply) > 0 {
			return reply
		}
	}
	return nil
}
