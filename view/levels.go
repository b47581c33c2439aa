package view

import "doubloon/model"

// LevelList is a series of levels, and how far the player has got with it.
type LevelList struct {
	Title   string
	Author  string
	Notes   string
	Count   int
	Solved  int
	Stars   int  // of all its levels together
	Charted bool // its levels are islands
	Voyages []Voyage
	// Level sets out one level, counted from 1. A view asks only for those
	// that it shows, so the size of the collection costs it nothing.
	Level func(number int) LevelCard
}

// Name is the title, or a stand-in for a collection without one.
func (c LevelList) Name() model.Message {
	if c.Title == "" {
		return model.Text("Untitled")
	}
	return model.Literal(c.Title)
}

// Progress says how much of the collection is solved.
func (c LevelList) Progress() model.Message { return progress(c.Count, c.Solved, c.Stars) }

func progress(levels, solved, stars int) model.Message {
	said := model.Plural(levels, "{1} of {0} level solved", "{1} of {0} levels solved", model.Int(solved))
	if stars == 0 {
		return said
	}
	return model.Text("{0}, {1} of {2} stars", said, model.Int(stars), model.Int(model.MaxStars*levels))
}

// Voyage is some levels of a [LevelList], and how far the player has got with them.
type Voyage struct {
	model.Voyage
	Solved, Stars int
}

// Progress says how much of the voyage is solved.
func (v Voyage) Progress() model.Message { return progress(v.Count(), v.Solved, v.Stars) }

// IsComplete reports whether all its levels are won.
func (v Voyage) IsComplete() bool { return v.Solved == v.Count() }

// Farewell is what a player is told at the end of the voyage.
func (v Voyage) Farewell() (heading, words model.Message) {
	if v.IsComplete() {
		return model.Text("{0} is complete!", v.Title), v.Ending
	}
	return model.Text("{0} ends here", v.Title), v.Unfinished(v.Count() - v.Solved)
}

// LevelCard is one level of a [LevelList].
type LevelCard struct {
	Name    model.Message
	Title   string // its name without the number; may be empty
	Chapter model.Message
	Stars   int
	Solved  bool
	Records []model.Counter // the best of each figure
	Author  string
	Notes   string
	Preview model.Frame // before the first move
	Fault   error       // why it cannot be played; then there is no preview
}

// Caption is the level's name and how it stands.
func (l LevelCard) Caption() model.Message {
	switch {
	case l.Fault != nil:
		return model.Text("{0} (cannot be played: {1})", l.Name, model.Explain(l.Fault))
	case l.Stars > 0:
		return model.Text("{0} ({1} of {2} stars)", l.Name, model.Int(l.Stars), model.Int(model.MaxStars))
	case l.Solved:
		return model.Text("{0} (solved)", l.Name)
	default:
		return l.Name
	}
}
