package parser

import (
	"slices"
	"strings"

	"doubloon/model"
	"doubloon/model/adventure/internal/action"
	"doubloon/model/adventure/internal/narration"
	"doubloon/model/adventure/internal/vocabulary"
	"doubloon/model/adventure/internal/world"
)

var lookAround = action.Command{Verb: vocabulary.Look}

var wordsForHere = []string{"room", "here", "place", "area", "surroundings", "scenery"}

func readLooking(s *scope, v verb, rest []string) ([]action.Command, error) {
	if _, particle, _ := strings.Cut(string(v.typed), " "); len(rest) == 0 && isDirection([]string{particle}) {
		v, rest = builtInVerb(vocabulary.Look), []string{particle}
	}
	if v.typed == "look out" && startsWith(rest, "to", "at", "over", "across", "towards") {
		v = builtInVerb(vocabulary.Examine)
	}
	words := skipPrepositions(rest)
	switch direction, isDirection := directionIn(rest); {
	case v.typed == "look up" && slices.Index(rest, "in") > 0:
		return readConsulting(s, builtInVerb(vocabulary.Consult), rest[slices.Index(rest, "in")+1:])
	case isDirection && len(s.matches(words)) == 0:
		return readLookingToward(s, direction)
	case len(words) == 0 && (v.Verb == vocabulary.Look || v.Verb == vocabulary.Search || len(rest) > 0):
		return one(lookAround)
	case len(words) == 0:
		return nil, v.askWhat()
	case len(s.matches(words)) > 0:
	case slices.Contains(everything, words[0]) && (v.Verb == vocabulary.Look || v.Verb == vocabulary.Examine):
		return readExaminingAll(s, words)
	case containsAll(slices.Concat(s.Here().Words, wordsForHere), words):
		return one(lookAround)
	case isOneOf(words, "inventory", "score", "map", "exits"):
		return read(s, words)
	default:
		if exits, _ := exitsCalled(s, words); len(exits) == 1 {
			return one(action.Command{Verb: vocabulary.Look, Direction: &exits[0].Direction})
		}
	}
	// Only a tool matters after the thing. In "look at the apple on the tree", the rest just says where it is.
	if cut := cutPhrases(s, rest); !slices.Contains([]string{"with", "using", "through"}, cut.preposition) &&
		(v.Verb != vocabulary.LookThrough || len(s.matches(cut.indirect)) == 0) {
		rest = cut.direct
	}
	commands, err := readObjects(s, v, rest)
	if err == nil && len(commands[0].Objects) == 0 {
		return one(lookAround)
	}
	return commands, err
}

// readExaminingAll looks at what is carried, what is here, and the scenery that the place's description speaks of.
func readExaminingAll(s *scope, words []string) ([]action.Command, error) {
	described := world.Words(model.Join(" ", narration.Situation(s.Playthrough)[1:]...).String())
	all := world.Filter(s.sight, func(id world.ThingID) bool {
		thing := s.Thing(id)
		if !thing.Kind.IsScenery() {
			return true
		}
		isNearby := thing.Kind == world.Scenery && slices.Contains(s.Here().Scenery, id)
		name := thing.Name.Words
		return isNearby && len(name) > 0 && containsAllButForNumber(described, name[len(name)-1:])
	})
	nouns, err := readItems(s, words, all, nil)
	if err != nil || len(nouns) == 0 {
		return []action.Command{lookAround}, err
	}
	return forEachObject(builtInVerb(vocabulary.Examine).command(nouns...)), nil
}

// readLookingToward looks at the sky or the ground where no exit leads up or down.
func readLookingToward(s *scope, direction world.Direction) ([]action.Command, error) {
	if _, isExit := s.Here().Exit(direction); !isExit {
		for _, word := range map[world.Direction][]string{world.Up: {
			"ceiling", "sky",
		}, world.Down: {"ground", "floor"}}[direction] {
			if found := s.named([]string{word}, s.sight); len(found) > 0 {
				return one(builtInVerb(vocabulary.Examine).command(s.nounFor(found[0], []string{word})))
			}
		}
		if exit := exitToward(s, direction); exit != nil {
			direction = exit.Direction
		}
	}
	return one(action.Command{Verb: vocabulary.Look, Direction: &direction})
}

// readConsulting ignores what is looked up: a thing has one reply to being consulted.
func readConsulting(s *scope, v verb, rest []string) ([]action.Command, error) {
	source := cutPhrases(s, rest).direct
	if len(source) == 0 {
		return nil, v.askWhat()
	}
	noun, err := s.noun(source, nil)
	return []action.Command{v.command(noun)}, err
}

// readFinding also knows the things that the player has seen elsewhere.
func readFinding(s *scope, v verb, rest []string) ([]action.Command, error) {
	words := cutPhrases(s, rest).direct
	if len(words) == 0 {
		return nil, v.askWhat()
	}
	found := s.named(words, knownThings(s))
	if len(found) == 0 {
		found = s.matches(words)
	}
	if len(found) == 0 {
		return nil, model.Error("you have not found {0} yet", quote(words))
	}
	return oneForEach(s, v.command(action.NounsFor(s.World, found...)...)), nil
}

// knownThings are the items, fixtures and characters whose place the player knows.
func knownThings(s *scope) []world.ThingID {
	var known []world.ThingID
	for id := range world.ThingID(s.World.Tangible) {
		if s.IsKnown(id) {
			known = append(known, id)
		}
	}
	return known
}

// isPositionInSight is true of "on the shelf" and "under the mat", where those are.
func isPositionInSight(s *scope, words []string) bool {
	isPosition := startsWith(words, "on", "in", "inside", "under", "underneath", "beneath", "behind")
	return isPosition && slices.ContainsFunc(s.matches(words[1:]), s.isPresent)
}

// readPosition answers "what is on the shelf" with a look there, and at any item that only the prose has put on it.
func readPosition(s *scope, words []string) ([]action.Command, error) {
	commands, err := read(s, slices.Concat([]string{"look"}, words))
	if err != nil || words[0] != "on" {
		return commands, err
	}
	holder := s.matches(words[1:])[0]
	isOnGround := func(id world.ThingID) bool { return id != holder && s.Where[id].IsOnGround() }
	noted := world.Filter(itemsWith(s, holder, s.ItemsSeenIn(s.Place)), isOnGround)
	for _, item := range action.NounsFor(s.World, noted...) {
		commands = append(commands, builtInVerb(vocabulary.Examine).command(item))
	}
	return commands, nil
}
