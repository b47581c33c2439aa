package parser

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"doubloon/model"
	"doubloon/model/adventure/internal/action"
	"doubloon/model/adventure/internal/narration"
	"doubloon/model/adventure/internal/vocabulary"
	"doubloon/model/adventure/internal/world"
)

// sessionWords are commands of every game. They reach the parser only beside other words.
var sessionWords = []string{"hint", "undo", "redo", "save", "restore", "script", "quit", "restart"}

// makingVerbs may name what is not there, as in "sing a shanty" and "make tea".
var makingVerbs = []vocabulary.Verb{
	"make", "build", "cook", "brew", "boil", "knit", "paint", "sing",
	"whistle", "dance", "play", "write", "dig", "pray", "wish", "think", "wait",
}

// waysOfGoing are verbs that mean "go" when a direction follows them.
var waysOfGoing = []vocabulary.Verb{"crawl", "step", "squeeze", "wade", "hop"}

// read turns one sentence into commands.
func read(s *scope, words []string) ([]action.Command, error) {
	if id := s.Answered(model.Move("say " + strings.Join(without(words, comma), " "))); id != world.NoPuzzle {
		return one(action.Command{Verb: vocabulary.Say, Puzzle: &id})
	}
	if hearer, speech, addressed := s.cutAddressee(words); addressed {
		return one(readAddress(s, hearer, speech))
	}
	words = withoutPreamble(words)
	for len(words) > 1 && (lastOf(words) == "please" || lastOf(words) == comma) {
		words = words[:len(words)-1]
	}
	v, rest := verbOf(words)
	switch {
	case isDirection(words):
		return readTravel(s, builtInVerb(vocabulary.Go), words)
	case slices.Contains(sessionWords, words[0]) &&
		(!v.builtIn || len(s.matches(rest)) == 0 || isOneOf(rest, pronouns...)):
		return nil, model.Error("type {0} by itself", model.Quote(words[0]))
	case !s.knows(v), v.Syntax == vocabulary.Alone && len(rest) > 0 && len(s.named(words, s.sight)) > 0:
		return readWithoutVerb(s, words)
	case v.Syntax == vocabulary.Saying:
		return readSaying(s, v, without(rest, comma))
	}
	if commands, err := readSetting(s, v, rest); len(commands) > 0 || err != nil {
		return commands, err
	}
	if purpose, found := purposeOf(s, v, rest); found {
		return read(s, purpose)
	}
	if first, second := plainly(s, v, rest); first != nil {
		s.sequel = slices.Concat(second, []string{fullStop}, s.sequel)
		return read(s, first)
	}
	if isDirection(rest) && len(s.matches(rest)) == 0 && slices.Contains(waysOfGoing, v.typed) {
		v = builtInVerb(vocabulary.Go)
	}
	if v.Verb == "wave" && len(rest) > 0 && slices.Contains([]string{"goodbye", "hello", "bye"}, rest[0]) {
		rest = rest[1:]
	}
	if len(s.matches(rest)) == 0 { // a filler may be part of a name
		rest = trimJoints(without(rest, fillers...))
	}
	return readRest(s, v, rest)
}

// purposeOf turns "use the spade to dig the sand" into "dig the sand with the spade".
func purposeOf(s *scope, v verb, rest []string) (words []string, found bool) {
	at := slices.Index(rest, "to")
	if v.Verb != vocabulary.Use || at <= 0 || !s.beginsCommand(rest[at+1:]) || len(s.named(rest[at+1:], s.sight)) > 0 {
		return nil, false
	}
	return slices.Concat(rest[at+1:], []string{"with"}, rest[:at]), true
}

// readRest reads what follows a verb, as that verb's syntax has it.
func readRest(s *scope, v verb, rest []string) ([]action.Command, error) {
	switch v.Syntax {
	case vocabulary.Travel:
		return readTravel(s, v, rest)
	case vocabulary.Looking:
		return readLooking(s, v, rest)
	case vocabulary.ListOfItems:
		return readTaking(s, v, rest)
	case vocabulary.Placing:
		return readPlacing(s, v, rest)
	case vocabulary.Offering:
		return readOffering(s, v, rest)
	case vocabulary.Talking:
		return readTalking(s, v, without(rest, comma))
	case vocabulary.Alone:
		return readAlone(s, v, rest)
	default:
		return readAction(s, v, rest)
	}
}

func one(c action.Command) ([]action.Command, error) { return []action.Command{c}, nil }

func (v verb) command(objects ...action.Noun) action.Command {
	return action.Command{Verb: v.Verb, Typed: v.typed, Objects: objects}
}

func (v verb) askWhat() error {
	return &Question{Wording: narration.Sentence("What do you want to {0}?", model.Literal(string(v.typed)))}
}

// askMore asks for the rest of a command whose things are known. In the question {0} is the verb and {1} the thing.
func (v verb) askMore(question model.MessageID, nouns []action.Noun) error {
	wording := narration.Sentence(question, model.Literal(string(v.typed)), narration.The(nouns[0].Name))
	return &Question{Wording: wording, nouns: nouns}
}

func readAlone(s *scope, v verb, rest []string) ([]action.Command, error) {
	switch {
	case len(rest) == 0, v.Verb == vocabulary.Help, v.Verb == vocabulary.Exits:
	case v.typed == "repeat" && len(s.Listeners()) > 0:
		return readTalking(s, builtInVerb(vocabulary.Talk), nil)
	case v.typed == vocabulary.About && len(s.Listeners()) > 0:
		return readTalking(s, builtInVerb(vocabulary.Ask), slices.Concat([]string{"about"}, rest))
	case v.Verb != vocabulary.About && !isOneOf(rest, "on", "mode"):
		return nil, model.Error("{0} takes nothing after it", model.Quote(string(v.typed)))
	}
	if v.Verb == vocabulary.Again {
		return nil, model.Error("there is nothing to repeat yet")
	}
	return one(v.command())
}

// readAction reads a verb that has one thing, two or perhaps none.
func readAction(s *scope, v verb, rest []string) ([]action.Command, error) {
	if v.Verb == vocabulary.Find {
		return readFinding(s, v, rest)
	}
	if v.Verb == vocabulary.Consult {
		return readConsulting(s, v, rest)
	}
	if turns := turnsIn(rest); v.Verb == vocabulary.Wait && turns > 0 && len(s.World.Events) > 0 {
		further := action.Command{Verb: vocabulary.Wait, IsQuiet: true}
		return append([]action.Command{v.command()}, slices.Repeat([]action.Command{further}, turns-1)...), nil
	}
	commands, err := readObjects(s, v, asMeant(s, v, rest))
	if mistake, isUnknown := errors.AsType[unknownWord](err); isUnknown && !mistake.isTypo &&
		slices.Contains(makingVerbs, v.Verb) && !namesTangible(s.World, mistake.word) {
		c := v.command()
		c.Words = skipPrepositions(rest)
		return one(c)
	}
	if err == nil && len(commands) == 1 {
		commands[0] = s.addressed(commands[0])
	}
	if err == nil && len(commands[0].Objects) == 0 &&
		v.Syntax == vocabulary.NeedsThing && !action.Solves(s.Playthrough, commands[0]) {
		return nil, v.askWhat()
	}
	return commands, err
}

// asMeant leaves out the player's own place, as in "jump off the roof", and gives a bare "knock" its door.
func asMeant(s *scope, v verb, rest []string) []string {
	place := skipPrepositions(rest)
	if len(place) < len(rest) && containsAll(s.Here().Words, place) && len(s.matches(place)) == 0 {
		return nil
	}
	if v.Verb != "knock" || len(rest) > 0 || action.Solves(s.Playthrough, v.command()) {
		return rest
	}
	if len(s.named([]string{"door"}, s.sight)) == 1 {
		return []string{"on", "door"}
	}
	return nil
}

// turnsIn reads "3" or "for three turns". It is 0 for any other words.
func turnsIn(words []string) int {
	const mostTurns = 100
	turns, _ := strconv.Atoi(strings.Join(inFigures(without(words, "for", "turn", "turns", "moves")), " "))
	return min(turns, mostTurns)
}

// readWithoutVerb makes what it can of a sentence that begins with no verb: a question, a
// thing, a place or an answer to a riddle.
func readWithoutVerb(s *scope, words []string) ([]action.Command, error) {
	words = without(words, comma)
	switch {
	case slices.Contains(questionWords, words[0]):
		return readQuestion(s, words)
	case len(s.named(words, s.sight)) > 0:
		return readLooking(s, builtInVerb(vocabulary.Examine), words)
	case len(placesCalled(s, words)) > 0:
		return readDestination(s, words)
	}
	if _, isDirection := world.ParseDirection(words[0]); isDirection && len(words) > 1 {
		return nil, model.Error(`put a full stop between two commands, as in "north. west"`)
	}
	err := unknownVerb(s, words[0])
	isCommand := len(words) > 1 && len(s.matches(skipPrepositions(words[1:]))) > 0
	switch puzzle := awaitedPassword(s); {
	case err.isTypo || len(words) > 3 || isCommand || puzzle == nil:
	case !puzzle.IsEntered():
		return readSaying(s, builtInVerb(vocabulary.Say), words)
	case puzzle.IsPassword(words) || isNumber(words):
		return one(action.Command{Verb: puzzle.Verbs[0], Typed: puzzle.Verbs[0], Words: words, IsEntry: true})
	}
	if !err.isTypo && isAbsentCharacter(s, words[:1]) {
		return nil, notInSight(s, words[:1])
	}
	return nil, err
}

// awaitedPassword is the puzzle here that waits for a password, or nil.
func awaitedPassword(s *scope) *world.Puzzle {
	for id := range world.PuzzleID(len(s.World.Puzzles)) {
		puzzle := &s.World.Puzzles[id]
		if puzzle.Password != "" && (puzzle.In != world.Nowhere || puzzle.Target != world.Nothing) && s.CanSolve(id) {
			return puzzle
		}
	}
	return nil
}
