package adventure

import (
	"io"
	"slices"
	"strings"

	"doubloon/model"
	"doubloon/model/adventure/internal/world"
)

// otherSystems are the extensions of story files that are known only in order to be refused by name.
var otherSystems = []struct{ name, extensions string }{
	{"Z-machine (Infocom, Inform)", ".z1 .z2 .z3 .z4 .z5 .z6 .z7 .z8 .zblorb .zlb"},
	{"Glulx (Inform)", ".ulx .gblorb .glb"},
	{"Blorb (Inform)", ".blorb .blb"},
	{"Inform 7", ".ni .i7"},
	{"TADS", ".gam .t3"},
	{"ADRIFT", ".taf"},
	{"Alan", ".acd .a3c"},
	{"Quest", ".quest .aslx"},
	{"Twine", ".twee"},
	{"ink", ".ink"},
}

func (r rules) Formats() []model.Format {
	formats := []model.Format{{
		Kind: "world", Name: model.Text("Adventure world"), Extensions: []string{".toml"},
		Recognises: world.Resembles, Read: r.read,
	}}
	for _, system := range otherSystems {
		refuse := func(io.Reader) (model.Collection, error) {
			return model.Collection{}, model.Error("this is a story file of another system, {0}; Doubloon does not play it, only worlds written in TOML",
				model.Literal(system.name))
		}
		extensions := strings.Fields(system.extensions)
		formats = append(formats, model.Format{Extensions: extensions, Binary: true, Read: refuse})
	}
	return formats
}

// remarks list the nouns that cannot be examined, a line for each place.
func remarks(w *world.World) (lines []model.Message) {
	const mostLines = 50
	for id := range world.PlaceID(len(w.Places)) {
		nouns := w.Unexaminable(id)
		if len(nouns) == 0 {
			continue
		}
		if len(lines) == mostLines {
			return append(lines, model.Literal("…"))
		}
		list := model.Literal(strings.Join(nouns, ", "))
		lines = append(lines, model.Text("{0}: these cannot be examined: {1}", w.Places[id].Name.Message(), list))
	}
	return lines
}

func (r rules) read(file io.Reader) (model.Collection, error) {
	text, err := io.ReadAll(io.LimitReader(file, world.LargestFile+1))
	if err != nil {
		return model.Collection{}, err
	}
	layout := model.Layout(text)
	if len(text) <= world.LargestFile {
		layout = layoutOf(string(text))
	}
	w, err := r.worlds.open(layout)
	if err != nil {
		return model.Collection{}, err
	}
	// A copy of a story that is on offer counts as that story, so that "new" begins the same one.
	choice := max(slices.IndexFunc(offered(), func(o offer) bool { return layoutOf(o.text) == layout }), 0)
	level := model.Level{Title: w.Title, Setup: model.Setup{Settings: model.Settings{storyKey: choice}, Layout: layout}}
	return model.Collection{
		Title: w.Title, Summary: summary(w), Levels: []model.Level{level},
		Remarks: func() []model.Message { return remarks(w) },
	}, nil
}

func summary(w *world.World) model.Message {
	counts := []model.Message{
		model.Plural(len(w.Places), "{0} place", "{0} places"),
		model.Plural(w.Items, "{0} item", "{0} items"),
		model.Plural(len(w.Puzzles), "{0} puzzle", "{0} puzzles"),
	}
	if w.MaxScore > 0 {
		counts = append(counts, model.Plural(w.MaxScore, "{0} point", "{0} points"))
	}
	title, list := model.Quote(w.Title), model.Join(", ", counts...)
	switch {
	case w.Forgiving():
		return model.Text("the world {0}: {1}; no move can spoil a game", title, list)
	case w.OnlyAdvances:
		return model.Text("the world {0}: {1}; a way with no return or a spent item may spoil a game", title, list)
	default:
		return model.Text("the world {0}: {1}; it can change back or by itself, so a move may spoil a game", title, list)
	}
}
