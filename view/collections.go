package view

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"doubloon/model"
)

// OpenedCollection is a collection as it was when it was last read. It cannot set out its levels.
type OpenedCollection struct {
	LevelList
	Path       string
	LevelNames []string // each level's title, and its author if it has one of its own
	Missing    bool     // its file is no longer there
}

// Collections are a game's library, the last played first.
type Collections []OpenedCollection

// Order is a way to sort collections.
type Order string

// The orders.
const (
	ByLastPlayed Order = "played"
	ByTitle      Order = "title"
	ByAuthor     Order = "author"
	BySize       Order = "size"     // the most levels first
	ByProgress   Order = "progress" // the greatest share of solved levels first
)

// Match is a collection that a search has found, or one of its levels.
type Match struct {
	*OpenedCollection
	Number int // of the level, from 1; 0 for the whole collection
}

// LevelName is the name of the level that was found.
func (m Match) LevelName() model.Message { return model.Literal(m.LevelNames[m.Number-1]) }

// Place says where the level that was found is.
func (m Match) Place() model.Message {
	return model.Text("{0}, level {1}", m.Name(), model.Int(m.Number))
}

// Caption puts a match into a line.
func (m Match) Caption() model.Message {
	if m.Number > 0 {
		return model.Join(", ", m.LevelName(), m.Place())
	}
	var author model.Message
	if m.Author != "" {
		author = model.Text("by {0}", model.Literal(m.Author))
	}
	return model.JoinPresent(", ", m.Name(), author, m.Progress())
}

// Search finds the collections that have every word, in any letter case, in their title, author,
// notes or file name. After them come the levels whose names have the words that their collection lacks.
func (c Collections) Search(query string, order Order) (found []Match) {
	words := strings.Fields(strings.ToLower(query))
	var levels []Match
	for _, collection := range c.sorted(order) {
		parts := []string{collection.Title, collection.Author, collection.Notes, filepath.Base(collection.Path)}
		about := strings.ToLower(strings.Join(parts, "\n"))
		lacking := slices.DeleteFunc(slices.Clone(words), func(word string) bool {
			return strings.Contains(about, word)
		})
		if len(lacking) == 0 {
			found = append(found, Match{OpenedCollection: collection})
			lacking = words
		}
		for i, name := range collection.LevelNames {
			if len(lacking) > 0 && hasAll(strings.ToLower(name), lacking) {
				levels = append(levels, Match{collection, i + 1})
			}
		}
	}
	return append(found, levels...)
}

func hasAll(text string, words []string) bool {
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
}

func (c Collections) sorted(order Order) []*OpenedCollection {
	sorted := make([]*OpenedCollection, len(c))
	for i := range c {
		sorted[i] = &c[i]
	}
	if order == ByLastPlayed {
		return sorted
	}
	byName := func(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) }
	slices.SortStableFunc(sorted, func(a, b *OpenedCollection) int {
		first := 0
		switch order {
		case ByAuthor: // collections without one come last
			first = cmp.Or(cmp.Compare(min(len(b.Author), 1), min(len(a.Author), 1)), byName(a.Author, b.Author))
		case BySize:
			first = cmp.Compare(b.Count, a.Count)
		case ByProgress:
			first = cmp.Compare(b.Solved*a.Count, a.Solved*b.Count)
		case ByTitle, ByLastPlayed:
		}
		return cmp.Or(first, byName(a.Title, b.Title))
	})
	return sorted
}
