package world

import "slices"

// Forgiving reports whether the world is built so that, if it can be won at
// all, it can be won from every state that a player can reach.
//
// That holds when every exit has a way back with the same conditions, an item that
// is used up is needed for nothing else, and every item first appears in a fixed place.
// Every walk, take, drop, put, open and close can then be reversed (nothing can be
// dropped in the dark), and solving a puzzle never closes an exit. So a player can always put
// everything back where it began and follow the winning walk, skipping the
// puzzles already solved. All that needs a world in which only the player acts,
// and in which a condition that is once met stays so.
func (w *World) Forgiving() bool {
	return w.OnlyAdvances && w.exitsAreReversible() && !w.spendsSomethingNeeded() && w.itemsAppearInFixedPlaces()
}

func (w *World) onlyAdvances() bool {
	facts := w.StandingFacts()
	for i := range w.Puzzles {
		puzzle := &w.Puzzles[i]
		if puzzle.IsEvent || puzzle.Repeats || len(puzzle.Makes) > 0 {
			return false
		}
		facts = append(facts, puzzle.After.Facts()...)
	}
	canLapse := func(f Fact) bool { return f.Kind != IsSolved || f.Denied }
	return len(w.Defeats) == 0 && !slices.ContainsFunc(facts, canLapse) && !slices.ContainsFunc(w.Things, clings)
}

// clings reports whether a thing can be worn but perhaps not taken off.
func clings(t Thing) bool {
	return t.WornMode() != NoMode && !t.Modes[t.UnwornMode()].Allowed.IsAlways()
}

func (w *World) exitsAreReversible() bool {
	for id, place := range w.Places {
		for _, exit := range place.Exits {
			isWayBack := func(back Exit) bool {
				return back.To == PlaceID(id) && back.After.equal(exit.After) &&
					slices.Equal(back.With, exit.With) && slices.Equal(back.Without, exit.Without)
			}
			if !slices.ContainsFunc(w.Places[exit.To].Exits, isWayBack) {
				return false
			}
		}
	}
	return true
}

func (w *World) spendsSomethingNeeded() bool {
	uses := make([]int, w.Tangible)
	count := func(things []ThingID) {
		for _, id := range things {
			uses[id]++
		}
	}
	count(w.Lights)
	for _, place := range w.Places {
		for _, exit := range place.Exits {
			count(exit.With)
		}
	}
	for _, puzzle := range w.Puzzles {
		count(puzzle.Things())
	}
	isNeeded := func(tool ThingID) bool { return uses[tool] > 1 || w.Things[tool].Holder != NoHolder }
	return slices.ContainsFunc(w.Puzzles, func(p Puzzle) bool {
		// An item that is fitted to another goes wherever that goes, and may keep it from passing an exit.
		return slices.ContainsFunc(p.Spends, isNeeded) ||
			p.Fits && w.Things[p.Target].Kind == Item && w.isBanned(p.Spends)
	})
}

// isBanned reports whether any exit refuses one of the items.
func (w *World) isBanned(items []ThingID) bool {
	for _, place := range w.Places {
		for _, exit := range place.Exits {
			if slices.ContainsFunc(exit.Without, func(id ThingID) bool { return slices.Contains(items, id) }) {
				return true
			}
		}
	}
	return false
}

// itemsAppearInFixedPlaces is false if a gift or a hidden item could turn up
// on the wrong side of an exit that it cannot be brought back through.
func (w *World) itemsAppearInFixedPlaces() bool {
	var roaming []ThingID
	for _, puzzle := range w.Puzzles {
		atFixture := puzzle.Target != Nothing && len(w.Things[puzzle.Target].Places) == 1
		if !atFixture && (puzzle.In == Nowhere || w.Places[puzzle.In].MayBeDark()) {
			roaming = append(roaming, puzzle.Gives...)
		}
	}
	for id, item := range w.Things[:w.Items] {
		if parent := item.Start.Parent(); !item.After.IsAlways() && parent != Nothing && w.Things[parent].Kind == Item {
			roaming = append(roaming, ThingID(id))
		}
	}
	return len(roaming) == 0 || !w.hasHardPassage()
}

// hasHardPassage reports whether what the player carries can ever decide where they can go or what they can pick up.
func (w *World) hasHardPassage() bool {
	return slices.ContainsFunc(w.Places, func(place Place) bool {
		namesItems := func(exit Exit) bool { return len(exit.With)+len(exit.Without) > 0 }
		return place.MayBeDark() || slices.ContainsFunc(place.Exits, namesItems)
	})
}
