package parser

import (
	"slices"

	"doubloon/model"
	"doubloon/model/adventure/internal/action"
	"doubloon/model/adventure/internal/narration"
	"doubloon/model/adventure/internal/vocabulary"
	"doubloon/model/adventure/internal/world"
)

// phrases is what follows a verb, cut at its preposition: "spoon" "to" "crab".
type phrases struct {
	direct      []string
	preposition string
	indirect    []string
}

// cutPhrases cuts where both halves name something, as in "give goat apple", or
// else at the first preposition, so that an error blames the right half.
func cutPhrases(s *scope, words []string) phrases {
	if !s.isList(words) {
		words = skipPrepositions(words)
	}
	for len(words) > 0 && !s.isList(words) && (vocabulary.IsPreposition(lastOf(words)) ||
		isOneOf(words[len(words)-1:], "back", "here", "there", "away", "together", "open")) {
		words = words[:len(words)-1]
	}
	if len(words) == 0 || s.isList(words) {
		return phrases{direct: words}
	}
	at := func(cut int) phrases {
		cutThere := phrases{direct: trimJoints(words[:cut]), indirect: skipPrepositions(words[cut:])}
		if skipped := words[cut : len(words)-len(cutThere.indirect)]; len(skipped) > 0 {
			cutThere.preposition = lastOf(slices.Concat(skipped[:1], without(skipped, "of")))
		}
		if len(cutThere.indirect) > 2 && cutThere.indirect[0] == "top" &&
			cutThere.indirect[1] == "of" && !s.isList(cutThere.indirect) {
			cutThere.indirect = cutThere.indirect[2:]
		}
		return cutThere
	}
	for _, atPreposition := range []bool{true, false} {
		for cut := 1; cut < len(words); cut++ {
			if p := at(cut); vocabulary.IsPreposition(words[cut]) == atPreposition &&
				words[cut] != "of" && s.isList(p.direct) && s.isList(p.indirect) {
				return p
			}
		}
	}
	if cut := slices.IndexFunc(words, vocabulary.IsPreposition); cut > 0 {
		return at(cut)
	}
	return phrases{direct: words}
}

// splitList cuts "rope, key and lamp" into its names, but not "ball and chain" if one thing is called that.
func (s *scope) splitList(words []string) [][]string {
	at := slices.IndexFunc(words, isJoint)
	switch {
	case len(words) == 0:
		return nil
	case at < 0 || len(s.matches(words)) > 0:
		return [][]string{words}
	default:
		return slices.Concat(s.splitList(words[:at]), s.splitList(words[at+1:]))
	}
}

func (s *scope) isList(words []string) bool {
	names := s.splitList(words)
	return len(names) > 0 && (slices.Contains(everything, words[0]) && !slices.ContainsFunc(words, isPlacement) ||
		!slices.ContainsFunc(names, func(name []string) bool { return len(s.matches(name)) == 0 }))
}

// isPlacement is true of a preposition, but not of the "for" in "all except for the lamp".
func isPlacement(word string) bool { return word != "for" && vocabulary.IsPreposition(word) }

// candidates are the things that a phrase could mean, among those that suit the verb if any do.
func (s *scope) candidates(words []string, suits func(world.ThingID) bool) ([]world.ThingID, error) {
	found := s.matches(words)
	if suits != nil {
		suitable := s.named(without(words, comma), world.Filter(s.sight, suits))
		if len(suitable) == 0 {
			suitable = world.Filter(found, suits)
		}
		if len(suitable) > 0 {
			found = suitable
		}
	}
	if len(found) == 0 {
		return nil, notInSight(s, words)
	}
	return s.narrowed(found), nil
}

// narrowed applies the player's answers to "Which do you mean?"
func (s *scope) narrowed(found []world.ThingID) []world.ThingID {
	chosen := world.Filter(found, func(id world.ThingID) bool { return slices.Contains(s.chosen, id) })
	if len(chosen) > 0 {
		return chosen
	}
	return found
}

// several are the things that a phrase means all together: "them", "keys", or "key" once "both" has been answered.
func (s *scope) several(words []string, suits func(world.ThingID) bool) []world.ThingID {
	if isOneOf(words, "them", "those", "these", "both") {
		return world.Filter(s.pronoun(words[0]), func(id world.ThingID) bool { return len(s.Thing(id).Name.Words) > 0 })
	}
	found, _ := s.candidates(append(without(words[:1], "both"), words[1:]...), suits)
	noun := lastOf(words)
	isPlural := len(found) > 1 && vocabulary.IsPlural(noun) && !slices.Contains(s.Thing(found[0]).Words, noun)
	if isPlural || s.meansAll || words[0] == "both" {
		return world.Filter(found, func(id world.ThingID) bool { return !s.Thing(id).Kind.IsScenery() })
	}
	return nil
}

// noun finds the one thing that a phrase means, or asks.
func (s *scope) noun(words []string, suits func(world.ThingID) bool) (action.Noun, error) {
	found, err := s.candidates(words, suits)
	switch {
	case err != nil:
		return action.Noun{}, err
	case len(found) > 1:
		return action.Noun{}, s.askWhich(found)
	default:
		return s.nounFor(found[0], words), nil
	}
}

func (s *scope) askWhich(choices []world.ThingID) error {
	names, last := narration.Names(s.World, choices), len(choices)-1
	return &Question{
		Wording: narration.Sentence("Which do you mean: {0} or {1}?", model.Join(", ", names[:last]...), names[last]),
		choices: choices,
	}
}

// readObjects reads the things after a verb. Where a name could mean several
// things and only one of them would get anywhere, it takes that one.
func readObjects(s *scope, v verb, rest []string) ([]action.Command, error) {
	isAway := slices.ContainsFunc(rest, func(word string) bool {
		return len(word) > 3 && !vocabulary.IsPreposition(word) && isDirection([]string{word})
	})
	rest = withoutParticles(s, rest)
	cut := cutPhrases(s, rest)
	if isDirection(cut.indirect) ||
		len(cut.indirect) == 0 && isDirection(cut.direct) && len(s.matches(cut.direct)) == 0 {
		cut.preposition, cut.indirect = "", nil // as in "open the door to the north" and "jump down"
		if isDirection(cut.direct) {
			cut.direct = nil
		}
	}
	if len(cut.direct) > 0 && slices.Contains(everything, cut.direct[0]) {
		return nil, model.Error("{0} takes one thing at a time", model.Quote(string(v.typed)))
	}
	direct := s.splitList(cut.direct)
	if len(direct) == 1 {
		if several := s.several(direct[0], nil); len(several) > 1 {
			direct = nil
			for _, id := range several {
				direct = append(direct, s.Thing(id).Name.Words)
			}
		}
	}
	names := slices.Concat(direct, s.splitList(cut.indirect))
	build := func(nouns []action.Noun) action.Command {
		c := v.command(nouns...)
		c.IsAway = isAway
		if len(nouns) > 0 && vocabulary.IsPreposition(rest[0]) {
			c.Lead = rest[0]
		}
		if len(nouns) > max(len(direct), 1) || len(nouns) == 2 && v.Verb == vocabulary.Use {
			c.Objects, c.Preposition, c.Indirect = nouns[:len(nouns)-1], cut.preposition, &nouns[len(nouns)-1]
		}
		return c
	}
	nouns, err := s.nouns(names, func(index int) bool {
		return wantsHeld(v, cut.preposition, index < len(direct), len(names))
	}, build)
	if err != nil {
		return nil, err
	}
	return oneForEach(s, build(nouns)), nil
}

// withoutParticles drops a word that only says how, as in "pry the hatch open with the spade"
// and "drag the chest north".
func withoutParticles(s *scope, words []string) []string {
	for at := len(words) - 1; at > 0; at-- {
		endsPhrase := at == len(words)-1 || vocabulary.IsPreposition(words[at+1])
		isParticle := isOneOf(words[at:at+1], "open", "shut", "closed", "loose", "free", "apart", "aside") ||
			len(words[at]) > 3 && isDirection(words[at:at+1]) && !vocabulary.IsPreposition(words[at])
		if endsPhrase && isParticle && s.isList(skipPrepositions(words[:at])) && !s.isList(words[:at+1]) {
			return slices.Delete(slices.Clone(words), at, at+1)
		}
	}
	return words
}

// wantsHeld reports whether a noun is the tool of its sentence, which is likely to be something carried.
func wantsHeld(v verb, preposition string, isDirect bool, nouns int) bool {
	if preposition == "with" || preposition == "using" {
		return !isDirect
	}
	takesTool := v.Verb == vocabulary.Use || vocabulary.RoleAfter(v.Verb) == vocabulary.Tool
	return isDirect && v.Verb != vocabulary.LookThrough && (takesTool || nouns > 1 && preposition != "")
}

func (s *scope) nouns(
	names [][]string, wantsHeld func(index int) bool, build func([]action.Noun) action.Command,
) ([]action.Noun, error) {
	nouns, options := make([]action.Noun, len(names)), make([][]world.ThingID, len(names))
	for i, name := range names {
		var suits func(world.ThingID) bool
		if wantsHeld(i) {
			suits = s.Holds
		}
		found, err := s.candidates(name, suits)
		if err != nil {
			return nil, err
		}
		nouns[i], options[i] = s.nounFor(found[0], name), found
	}
	for i, found := range options {
		if len(found) == 1 {
			continue
		}
		solving := world.Filter(found, func(id world.ThingID) bool {
			tried := slices.Clone(nouns)
			tried[i] = s.nounFor(id, names[i])
			return action.Solves(s.Playthrough, build(tried))
		})
		if len(solving) != 1 {
			return nil, s.askWhich(found)
		}
		nouns[i] = s.nounFor(solving[0], names[i])
	}
	return nouns, nil
}

// oneForEach makes a command for each direct object, unless a puzzle takes them together.
func oneForEach(s *scope, c action.Command) []action.Command {
	if len(c.Objects) < 2 || c.Verb == vocabulary.Use || action.Solves(s.Playthrough, c) {
		return []action.Command{c}
	}
	return forEachObject(c)
}

func forEachObject(c action.Command) []action.Command {
	if len(c.Objects) < 2 {
		return []action.Command{c}
	}
	commands := make([]action.Command, len(c.Objects))
	for i := range commands {
		commands[i] = c
		commands[i].Objects = c.Objects[i : i+1]
	}
	return commands
}

// together keeps a list for taking or dropping in one command, and so in one turn, unless one of its items is a puzzle.
func together(s *scope, c action.Command) []action.Command {
	each := forEachObject(c)
	isSpecial := func(single action.Command) bool {
		return action.Diverts(s.Playthrough, single) || c.Verb == vocabulary.Remove && s.IsWorn(single.Objects[0].ID)
	}
	if len(each) > 1 && slices.ContainsFunc(each, isSpecial) {
		return each
	}
	return []action.Command{c}
}
