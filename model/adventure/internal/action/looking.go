package action

import (
	"slices"

	"doubloon/model"
	"doubloon/model/adventure/internal/narration"
	"doubloon/model/adventure/internal/vocabulary"
	"doubloon/model/adventure/internal/world"
)

func examine(p *world.Playthrough, c Command) Response {
	if len(c.Objects) == 0 {
		return answer(narration.Situation(p)...)
	}
	if c.Indirect != nil && (c.Preposition == "through" || c.Preposition == "with" || c.Preposition == "using") {
		if reply := p.Thing(c.Indirect.ID).Replies.To(p, []vocabulary.Verb{vocabulary.LookThrough}); len(reply) > 0 {
			return answer(reply...)
		}
	}
	object := c.Objects[0]
	thing := p.Thing(object.ID)
	text := thing.Replies.To(p, c.verbs(p.World))
	if len(text) == 0 {
		text = thing.Text.In(p)
	}
	text = slices.Concat(text, modeLine(p, object), condition(p, object))
	result := answer(narration.OrDefault(text, say("You see nothing special about {0}.", object.the()))...)
	// Reading is logged only where prose depends on it, and only once.
	if thing.Remembered && !p.Examined[object.ID] {
		p.Examine(object.ID)
		result.Move, result.NoTurn = p.World.ThingMove(world.ExamineVerb, object.ID), true
	}
	return result
}

// condition says whether a thing is open or closed, and what it holds.
func condition(p *world.Playthrough, object Noun) []model.Message {
	thing, contents := p.Thing(object.ID), narration.Contents(p, object.ID)
	switch {
	case p.IsClosed(object.ID):
		return []model.Message{say("It is closed.")}
	case len(contents) > 0:
		return []model.Message{model.Join(" ", contents...)}
	case thing.Opens && thing.Holder == world.Container:
		return []model.Message{say("It is open, and empty.")}
	case thing.Opens:
		return []model.Message{say("It is open.")}
	default:
		return nil
	}
}

// search looks in, under or behind a thing.
func search(p *world.Playthrough, c Command) Response {
	object := c.Objects[0]
	thing, inside := p.Thing(object.ID), c.Verb == vocabulary.Search || c.Verb == vocabulary.LookIn
	contents := narration.Contents(p, object.ID)
	switch reply := ownReply(p, c); {
	case inside && len(contents) > 0:
		return answer(model.Join(" ", contents...))
	case len(reply) > 0:
		return answer(reply...)
	case p.World.Format == 1: // Its authors could hide a clue only in a thing's text.
		return examine(p, c)
	case inside && thing.Holder == world.Container && p.IsClosed(object.ID):
		return refuse(say("You would have to open {0} first.", object.the()))
	case inside && thing.Holder == world.Container:
		return answer(say("There is nothing in {0}.", object.the()))
	case c.Verb == vocabulary.LookIn && awaitsUnlocking(p, object):
		return refuse(say("You would have to open {0} first.", object.the()))
	default:
		return attempt(p, c)
	}
}

// awaitsUnlocking reports whether a puzzle has yet to unlock a thing.
func awaitsUnlocking(p *world.Playthrough, object Noun) bool {
	opening := Command{Verb: vocabulary.Open, Objects: []Noun{object}}
	isLock := func(id world.PuzzleID) bool {
		puzzle := &p.World.Puzzles[id]
		return !p.Solved[id] && (puzzle.UnlocksTarget() || puzzle.Lists(vocabulary.Unlock))
	}
	return matchingPuzzle(p, opening, isLock) != world.NoPuzzle
}

func lookToward(p *world.Playthrough, direction world.Direction) Response {
	exit, ok := p.Here().Exit(direction)
	switch {
	case !ok:
		return answer(say("You see no way on in that direction."))
	case p.Visited[exit.To]:
		return answer(say("That way lies {0}.", p.World.Places[exit.To].Name.Message()))
	default:
		return answer(say("There is a way {0}, but you have not been that way yet.", model.Literal(direction.String())))
	}
}

// find says where a thing is that the player has seen.
func find(p *world.Playthrough, object Noun) Response {
	switch {
	case p.Holds(object.ID):
		return answer(say("You are carrying {0}.", object.the()))
	case p.Thing(object.ID).Kind == world.Distant:
		return answer(p.Thing(object.ID).Text.In(p)...)
	case slices.Contains(p.InSight(), object.ID):
		return answer(say("You need look no further for {0} than right here.", object.the()))
	default:
		return answer(say("You last saw {0} here: {1}.",
			object.the(), p.World.Places[p.Locate(object.ID)].Name.Message()))
	}
}
