package world

import (
	"maps"
	"slices"
	"strings"

	"doubloon/internal/tomlfile"
	"doubloon/model"
	"doubloon/model/adventure/internal/vocabulary"
)

// The limits of a world.
const (
	LargestFile = 16 << 20
	mostPlaces  = 10_000
	mostThings  = 1000 // items, fixtures and characters together
	mostPuzzles = 1000
	mostPoints  = 100_000
	longestName = 200 // bytes; a save logs "take all" as every name on one line
)

const (
	newestFormat      = 3
	defaultCarryLimit = 5
)

// reader builds a [World] from the nodes of a document, and reports each
// mistake at the node that holds it.
type reader struct {
	world          *World
	places         index[PlaceID]
	items, things  index[ThingID]
	puzzles        index[PuzzleID]
	characters     int // how many of the things are characters
	thingFields    []record
	modeNames      [][]string // of each thing, as they are typed
	modeFields     []modeFields
	homeless       []ThingID // things that are given no place to start
	verbs          map[vocabulary.Verb]bool
	remembered     map[ThingID]bool
	twoWay         []declaredExit
	conditionWords int // so far
}

// Read parses and checks the TOML text of a world. The error lists all its mistakes.
func Read(text string) (*World, error) {
	if len(text) > LargestFile {
		return nil, model.Error("a world may be at most {0} MiB", model.Int(LargestFile>>20))
	}
	root, err := parse(text)
	if err != nil {
		return nil, err
	}
	if err := checkFormat(root); err != nil {
		return nil, err
	}
	r := &reader{
		world: &World{Format: formatOf(root), Nouns: map[string]bool{}, Dotted: map[string]bool{}},
		verbs: map[vocabulary.Verb]bool{}, remembered: map[ThingID]bool{},
	}
	top := r.record(root, worldKeys)
	r.indexTables(top)
	if len(r.places.nodes) > mostPlaces || len(r.things.nodes) > mostThings || len(r.puzzles.nodes) > mostPuzzles {
		return nil, model.Error("a world may have at most {0} places, {1} items and fixtures, and {2} puzzles",
			model.Int(mostPlaces), model.Int(mostThings), model.Int(mostPuzzles))
	}
	r.readStory(top)
	r.checkReachable()
	if err := root.doc.err(); err != nil {
		return nil, err
	}
	r.world.layOut()
	r.world.spellPuzzles()
	r.world.OnlyAdvances = r.world.onlyAdvances()
	return r.world, nil
}

// checkFormat runs first, because the keys of a newer format would all look like mistakes.
func checkFormat(root node) error {
	for _, entry := range root.value.Entries() {
		if format, _ := tomlfile.As[int64](entry); strings.EqualFold(entry.Key(), "format") && format > newestFormat {
			return model.AtLine(entry.Line(),
				model.Error("this world is in format {0}, which needs a newer Doubloon", model.Int(int(format))))
		}
	}
	return nil
}

// formatOf reads the format before any other key. A missing or bad one is reported later.
func formatOf(root node) int {
	for _, entry := range root.value.Entries() {
		if strings.EqualFold(entry.Key(), "format") {
			unreported := node{doc: &document{}, value: entry, given: true}
			return unreported.number(1, newestFormat, newestFormat)
		}
	}
	return newestFormat
}

func (r *reader) indexTables(top record) {
	items, characters := top["items"].entries(), top["characters"].entries()
	noItem := func(key model.Message) error { return model.Error("there is no item {0}", key) }
	noThing := func(key model.Message) error { return model.Error("there is no item or fixture {0}", key) }
	noPlace := func(key model.Message) error { return model.Error("there is no place {0}", key) }
	noPuzzle := func(key model.Message) error { return model.Error("there is no puzzle {0}", key) }
	r.places = newIndex[PlaceID](top["places"].required().entries(), noPlace)
	r.items = newIndex[ThingID](items, noItem)
	r.things = newIndex[ThingID](slices.Concat(items, top["fixtures"].entries(), characters), noThing)
	r.puzzles = newIndex[PuzzleID](top["puzzles"].required().entries(), noPuzzle)
	r.world.Items, r.world.Tangible, r.characters = len(items), len(r.things.nodes), len(characters)
}

func (r *reader) readStory(top record) {
	w := r.world
	top["format"].required().number(1, newestFormat, newestFormat)
	r.readThingKeys()
	w.Title = oneLine(top["title"].required().text())
	w.Author = oneLine(top["author"].text())
	w.About, w.Intro, w.Ending = r.prose(top["about"]), r.prose(top["intro"]), r.prose(top["ending"])
	w.Start = r.places.resolve(top["start"].required())
	r.readEndings(top["goal"].required(), top["defeat"])
	w.CarryLimit = top["carry_limit"].number(1, mostThings, defaultCarryLimit)
	w.Replies = r.replies(top["replies"].entries())
	w.Places = make([]Place, len(r.places.nodes))
	r.readThings()
	r.readPlaces()
	w.Everywhere = r.readAllScenery(top)
	r.addPlayer()
	r.readPuzzles()
	r.readStartingItems(top["carrying"])
	for id := range ThingID(w.Tangible) {
		w.Things[id].Remembered = r.remembered[id]
	}
	w.Verbs = slices.Sorted(maps.Keys(r.verbs))
}

func (r *reader) readEndings(goal, defeat node) {
	w := r.world
	w.Goals, w.Defeats = r.puzzles.resolveSeveral(goal, w.Format >= 3), r.puzzles.resolveAll(defeat)
	if list, isList := decode[[]any](goal); isList && len(list) == 0 && w.Format >= 3 {
		goal.report(model.Error("the world has no {0}", goal.name()))
	}
	for _, id := range w.Defeats {
		if slices.Contains(w.Goals, id) {
			defeat.report(model.Error("puzzle {0} cannot both win and lose the story", r.puzzles.nodes[id].name()))
		}
	}
}

// name reads an entry's name. It must be unique, because logged moves refer to it.
func (r *reader) name(entry, field node, taken map[string]bool) Name {
	shown := strings.ReplaceAll(tomlfile.Printable(entry.value.Key()), "_", " ")
	if field.given {
		shown = field.text()
	}
	name := newName(oneLine(shown))
	switch {
	case name.Typed == "":
		field.report(model.Error("the name of {0} has no word to type", entry.name()))
	case len(name.Typed) > longestName:
		field.report(tooLong(name.Shown))
	case taken[name.Typed]:
		field.report(model.Error("the name {0} is used twice", model.Quote(name.Shown)))
	}
	taken[name.Typed] = true
	r.noteFullStops(name.Shown)
	return name
}

func tooLong(words string) error {
	return model.Error("{0} is too long to type; the most is {1} bytes", model.Quote(words), model.Int(longestName))
}

func (r *reader) points(n node) int {
	points := n.number(0, mostPoints, 0)
	r.world.MaxScore += points
	return points
}

func hints(n node) []string {
	texts := n.texts()
	for i, text := range texts {
		texts[i] = oneLine(text)
	}
	return texts
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
