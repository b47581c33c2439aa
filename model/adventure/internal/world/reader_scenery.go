package world

import (
	"slices"
	"strings"

	"doubloon/internal/tomlfile"
)

// readAllScenery reads the three tables of scenery that a place or the world may have.
func (r *reader) readAllScenery(fields record) []ThingID {
	return slices.Concat(
		r.readScenery(fields["scenery"], Scenery, Nothing),
		r.readScenery(fields["distant"], Distant, Nothing),
		r.readScenery(fields["mentions"], Mention, Nothing))
}

// readScenery reads entries such as "sea, waves" = "It is grey."
func (r *reader) readScenery(table node, kind Kind, owner ThingID) []ThingID {
	var ids []ThingID
	for _, entry := range table.entries() {
		thing := newScenery(kind, entry.key)
		thing.Owner = owner
		if r.world.Format == 1 {
			thing.Text = r.prose(entry)
		} else {
			r.readNamesAndReplies(&thing, entry)
		}
		ids = append(ids, r.add(thing))
	}
	return ids
}

func newScenery(kind Kind, names string) Thing {
	first, _, _ := strings.Cut(tomlfile.Printable(names), ",")
	thing := Thing{Kind: kind, Name: newName(oneLine(first)), Words: Words(names), Owner: Nothing}
	thing.IsPlayer = slices.ContainsFunc([]string{"me", "myself", "yourself"}, func(word string) bool {
		return slices.Contains(thing.Words, word)
	})
	if thing.IsPlayer {
		thing.Name = Name{Shown: "yourself", Proper: true}
	}
	return thing
}

// readNamesAndReplies reads scenery in format 2, where a table with the key "text" holds replies too.
func (r *reader) readNamesAndReplies(thing *Thing, entry node) {
	for _, alias := range phrases(entry.key) {
		thing.Aliases = append(thing.Aliases, strings.Join(alias, " "))
	}
	if !thing.IsPlayer {
		thing.Name = newScenery(thing.Kind, entry.value.Key()).Name
		thing.Name.Proper = thing.Name.Proper || startsWithCapital(thing.Name.Shown)
	}
	if !entry.has("text") {
		thing.Text = r.prose(entry)
		return
	}
	fields := entry.entries()
	at := slices.IndexFunc(fields, func(field node) bool { return field.key == "text" })
	thing.Text = r.prose(fields[at])
	thing.Replies = r.replies(slices.Delete(fields, at, at+1))
}

// addPlayer lets "examine me" work in a world whose author did not describe the player.
func (r *reader) addPlayer() {
	w := r.world
	if !slices.ContainsFunc(w.Everywhere, func(id ThingID) bool { return w.Things[id].IsPlayer }) {
		player := newScenery(Scenery, "yourself, me, myself, self")
		player.Text = Prose{first: paragraphs("You look much as you did when you set out.")}
		w.Everywhere = append(w.Everywhere, r.add(player))
	}
}
