package parser

import (
	"slices"

	"doubloon/model"
	"doubloon/model/adventure/internal/action"
	"doubloon/model/adventure/internal/narration"
	"doubloon/model/adventure/internal/vocabulary"
	"doubloon/model/adventure/internal/world"
)

// exitsCalled finds exits by their own words, or else by those of the places that they lead to.
func exitsCalled(s *scope, words []string) (exits []*world.Exit, byOwnWords bool) {
	things := s.matches(words)
	if isOneOf(words, pronouns...) && len(things) == 1 && len(s.Thing(things[0]).Name.Words) > 0 {
		words = []string{lastOf(s.Thing(things[0]).Name.Words)}
	}
	isOwn := func(e world.Exit) bool { return containsAll(e.Words, words) || slices.Contains(things, e.Door) }
	if exits = exitsWhere(s.Here(), isOwn); len(exits) > 0 {
		return exits, true
	}
	leadsThere := func(e world.Exit) bool {
		return containsAll(slices.Concat(e.Words, s.World.Places[e.To].Words), words)
	}
	if exits = exitsWhere(s.Here(), leadsThere); len(exits) > 0 {
		return exits, false
	}
	return exitsWhere(s.Here(), func(e world.Exit) bool {
		return len(things) > 0 && len(words) > 1 && slices.Contains(e.Words, lastOf(words))
	}), true
}

// isAgainst reports whether a verb such as "descend" means the opposite of a direction.
func isAgainst(v verb, direction world.Direction) bool {
	implied := impliedDirections[v.typed]
	return v.Verb == vocabulary.Climb && len(implied) == 1 && implied[0] == direction.Opposite()
}

// heading is the direction that a way's verb or words name, as "descend stairs" and "path north" do.
func heading(s *scope, v verb, rest []string) (direction world.Direction, isNamed bool) {
	for _, word := range []string{rest[0], lastOf(rest)} {
		direction, isNamed = directionIn([]string{word})
		if isNamed && len(word) > 1 && direction != world.In && len(s.matches(rest)) == 0 {
			return direction, true
		}
	}
	if implied := impliedDirections[v.typed]; v.Verb == vocabulary.Climb && len(implied) == 1 {
		return implied[0], true
	}
	return 0, false
}

// goesAgainst reports whether an exit plainly does not lead in a direction. A level path may be called "up" or "down".
func goesAgainst(exit *world.Exit, direction world.Direction) bool {
	switch {
	case exit.Direction == direction || slices.Contains(exit.Words, direction.String()):
		return false
	case direction < world.Up:
		return true
	default:
		return exit.Direction == direction.Opposite() || slices.Contains(exit.Words, direction.Opposite().String())
	}
}

// readWay reads a way that is given by name: "to the jetty", "through the door", "down the well" or "path north".
func readWay(s *scope, v verb, rest []string) ([]action.Command, error) {
	words := skipPrepositions(rest)
	if len(words) == 0 {
		return nil, &Question{Wording: narration.Sentence("Where to?")}
	}
	toPlace := v.Verb == vocabulary.Go && len(placesCalled(s, words)) > 0 &&
		(slices.Contains(rest, "to") || v.typed == "goto" || v.typed == "visit")
	if toPlace {
		return readDestination(s, words)
	}
	if v.Verb == vocabulary.Leave || rest[0] == "out" {
		if commands, err := readLeaving(s, v, words); len(commands) > 0 || err != nil {
			return commands, err
		}
	}
	if commands, err := readExit(s, v, rest); len(commands) > 0 || err != nil {
		return commands, err
	}
	named := cutPhrases(s, rest).direct
	found, leadsFar := s.matches(named), v.is(vocabulary.Go, vocabulary.Enter)
	isAbsent := len(found) == 0 || !s.isPresent(found[0])
	switch {
	case leadsFar && len(placesCalled(s, named)) > 0 && (isAbsent || s.Thing(found[0]).Kind == world.Distant):
		return readDestination(s, named)
	case v.Verb != vocabulary.Go:
	case startsWith(rest, "in", "into", "inside", "on", "onto"):
		v = builtInVerb(vocabulary.Enter)
	case startsWith(rest, "around", "round", "past", "over", "across"):
		v = builtInVerb(vocabulary.Cross)
	case startsWith(rest, "up", "down") && !slices.Contains(rest, "to"):
		v = builtInVerb(vocabulary.Climb)
	case isAbsent, !s.isNear(found[0]) && len(s.named(words, knownThings(s))) == 1:
		return readDestination(s, words)
	}
	return readObjects(s, v, rest)
}

// readLeaving reads "leave the kitchen" and "get out of the cave".
// It returns nothing if the player is in no such place.
func readLeaving(s *scope, v verb, words []string) ([]action.Command, error) {
	if containsAll(s.Here().Words, words) || isOneOf(words, "room", "here") {
		return readImplied(s, builtInVerb(vocabulary.Leave))
	}
	outside, found := nearestOutdoors(s)
	isBuilding := isOneOf(words, "building", "house", "cave", "caves")
	if found && !isBuilding { // the cottage, whose porch it is, but not the porch
		place := &s.World.Places[outside]
		isBuilding = v.is(vocabulary.Leave) && containsAll(place.Words, words) && !isNounOf(place.Name, lastOf(words))
	}
	if found && isBuilding {
		return one(action.Command{Verb: vocabulary.Go, Place: &outside})
	}
	return nil, nil
}

// readExit finds the exit that a command names. It returns nothing if the command is about a thing or a far place.
func readExit(s *scope, v verb, rest []string) ([]action.Command, error) {
	direction, isHeaded := heading(s, v, rest)
	named := cutPhrases(s, rest).direct
	if isHeaded && direction < world.Up {
		isHeading := func(word string) bool { return isDirection([]string{word}) }
		named = cutPhrases(s, slices.DeleteFunc(slices.Clone(rest), isHeading)).direct
	}
	exits, byOwnWords := exitsCalled(s, named)
	isThing := len(s.matches(named)) > 0
	if isThing && len(exits) == 0 {
		if commands, err := readObjects(s, v, rest); err == nil && action.Solves(s.Playthrough, commands[0]) {
			return commands, nil
		}
	}
	if v.Verb == vocabulary.Follow && !isThing && len(exits) == 0 {
		exits, byOwnWords = exitsAfter(s, named), true
	}
	if isHeaded {
		return readHeadedExit(s, direction, exits, isThing && (byOwnWords || len(exits) == 0))
	}
	// One may enter a place or go to it, but climb or cross only a way, or to a place that lies up or down.
	isWalk := byOwnWords || v.is(vocabulary.Go, vocabulary.Enter, vocabulary.Move) || slices.Contains(rest, "to")
	switch {
	case len(exits) == 0, v.Verb == vocabulary.Leave && (!byOwnWords || !vocabulary.IsPreposition(rest[0])):
		return nil, nil
	case !isWalk && (v.Verb != vocabulary.Climb || exits[0].Direction != world.Up):
		return nil, nil
	case v.Verb == vocabulary.Squeeze && !s.CanPass(exits[0]) && isThing:
		return nil, nil
	case isThing && startsWith(rest, "behind", "around", "round"):
		return nil, nil
	case len(exits) > 1:
		return nil, askWhichWay(s)
	default:
		return goThrough(exits[0])
	}
}

// readHeadedExit goes only where the direction and the name agree.
func readHeadedExit(s *scope, direction world.Direction, named []*world.Exit, isThing bool) ([]action.Command, error) {
	toward := exitToward(s, direction)
	disagrees := func(exit *world.Exit) bool { return goesAgainst(exit, direction) }
	agreeing := slices.DeleteFunc(slices.Clone(named), disagrees)
	switch {
	case toward != nil && (slices.Contains(named, toward) || len(named) == 0 && (direction < world.Up || !isThing)):
		return goThrough(toward)
	case len(agreeing) == 1:
		return goThrough(agreeing[0])
	case toward != nil && direction < world.Up && isThing: // the prose may have more paths than the exits' words
		return goThrough(toward)
	case len(named) == 1:
		actual := model.Literal(named[0].Direction.String())
		wording := narration.Sentence("That way leads {0}. Which way do you want to go?", actual)
		return nil, &Question{Wording: wording, about: sentence{words: []string{"go"}}}
	case len(named) > 1:
		return nil, askWhichWay(s)
	case direction < world.Up:
		return readDirection(s, direction)
	default:
		return nil, nil
	}
}

// exitsAfter finds the way to a character who moves about, and is next door.
func exitsAfter(s *scope, name []string) []*world.Exit {
	movers := s.named(name, s.World.Movers)
	if isOneOf(name, pronouns...) {
		movers = world.Filter(s.referents.meaning(name[0]), func(id world.ThingID) bool { return s.Thing(id).Moves })
	}
	return exitsWhere(s.Here(), func(e world.Exit) bool { return len(movers) == 1 && s.Locate(movers[0]) == e.To })
}
