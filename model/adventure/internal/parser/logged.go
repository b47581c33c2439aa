package parser

import (
	"slices"
	"strings"

	"doubloon/model"
	"doubloon/model/adventure/internal/action"
	"doubloon/model/adventure/internal/vocabulary"
	"doubloon/model/adventure/internal/world"
)

// Logged reads a move that is spelt exactly as a save spells it. That takes no
// grammar, so the rest of the parser can improve without changing what a save means.
func (r *Parser) Logged(p *world.Playthrough, move model.Move) (c action.Command, isLogged bool) {
	c, isLogged = loggedCommand(p, move)
	if isLogged {
		c.Logged = true
		r.pending, r.unknown = nil, ""
		r.last = sentence{words: world.Words(strings.ReplaceAll(string(move), world.ListSeparator, " and "))}
		r.noteNouns(p, c)
	}
	return c, isLogged
}

func loggedCommand(p *world.Playthrough, move model.Move) (c action.Command, isLogged bool) {
	if id := p.Answered(move); id != world.NoPuzzle {
		return action.Command{Puzzle: &id}, true
	}
	if c, isLogged = plainCommand(p, move); !isLogged {
		return c, false
	}
	if c.Direction != nil || c.Place != nil {
		return c, true
	}
	// Such a move is logged only where it solves nothing, so one that would was typed.
	diverts := func(single action.Command) bool { return action.Diverts(p, single) }
	return c, !slices.ContainsFunc(forEachObject(c), diverts)
}

func plainCommand(p *world.Playthrough, move model.Move) (c action.Command, isLogged bool) {
	c.Verb = vocabulary.Verb(move.Verb())
	switch move.Verb() {
	case world.GoVerb:
		return loggedTravel(p, move)
	case world.TakeVerb, world.DropVerb:
		c.Objects, isLogged = thingsNamed(p, p.World.Items, strings.Split(move.Argument(), world.ListSeparator)...)
		return c, isLogged
	case world.OpenVerb, world.CloseVerb, world.ExamineVerb:
		c.Objects, isLogged = thingsNamed(p, p.World.Tangible, move.Argument())
		return c, isLogged
	case world.PutVerb:
		return loggedPut(p, move)
	case model.Verb(vocabulary.Brief), model.Verb(vocabulary.Verbose), world.WaitVerb:
		return c, move.Argument() == ""
	default:
		return loggedChoice(p, move)
	}
}

func loggedChoice(p *world.Playthrough, move model.Move) (c action.Command, isLogged bool) {
	for id := range world.ThingID(p.World.Tangible) {
		for mode := range world.Mode(len(p.Thing(id).Modes)) {
			if p.CanChoose(id, mode) && p.World.ModeMove(id, mode) == move {
				return action.Choosing(p.World, id, mode), true
			}
		}
	}
	return c, false
}

func loggedTravel(p *world.Playthrough, move model.Move) (c action.Command, isLogged bool) {
	c.Verb = vocabulary.Go
	if direction, ok := world.ParseDirection(move.Argument()); ok {
		c.Direction = &direction
		_, isLogged = p.Here().Exit(direction)
		return c, isLogged
	}
	for _, id := range p.VisitedPlaces() {
		if p.World.Places[id].Walk() == move {
			c.Place = &id
			return c, true
		}
	}
	return c, false
}

// loggedPut tries every holder, because a name may itself contain "in" or "on".
func loggedPut(p *world.Playthrough, move model.Move) (c action.Command, isLogged bool) {
	for id := range world.ThingID(p.World.Tangible) {
		holder := p.Thing(id)
		if holder.Holder == world.NoHolder || !p.AtHand(id) {
			continue
		}
		name, found := strings.CutSuffix(move.Argument(), " "+holder.Holder.Preposition()+" "+holder.Name.Typed)
		if items, named := thingsNamed(p, p.World.Items, name); found && named {
			return action.Putting(p.World, items[0].ID, id), true
		}
	}
	return c, false
}

// thingsNamed finds things at hand by their full names, among the first so many of the world.
func thingsNamed(p *world.Playthrough, among int, names ...string) (nouns []action.Noun, found bool) {
	for _, name := range names {
		id := world.ThingID(slices.IndexFunc(p.World.Things[:among], func(t world.Thing) bool {
			return t.Name.Typed == name
		}))
		if id == world.Nothing || !p.AtHand(id) || hasThing(nouns, id) {
			return nil, false
		}
		nouns = append(nouns, action.NounsFor(p.World, id)...)
	}
	return nouns, true
}
