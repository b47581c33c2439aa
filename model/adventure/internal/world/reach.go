package world

import (
	"slices"

	"doubloon/model"
)

// reach is all that a player with endless hands, who never uses anything up,
// could get to. What lies outside it no player can reach, so the checker
// reports it.
type reach struct {
	State
	places []bool
	barred []*Exit
}

func (r *reader) checkReach() {
	if r.world.Start == Nowhere {
		return
	}
	reached := reach{State: r.world.Begin(), places: make([]bool, len(r.world.Places))}
	reached.barred = []*Exit{{To: r.world.Start}}
	for growing := true; growing; {
		growing = reached.walk() || reached.solve()
	}
	for id, entry := range r.places.nodes {
		if !reached.places[id] {
			entry.blame(model.Error("place {0} cannot be reached", entry.name()))
		}
	}
	// After another mistake, every later puzzle would be blamed for it too.
	if len(r.puzzles.nodes) == 0 || len(r.puzzles.nodes[0].doc.mistakes) > 0 {
		return
	}
	for id, entry := range r.puzzles.nodes {
		if !reached.Solved[id] {
			entry.blame(model.Error("puzzle {0} can never be solved", entry.name()))
		}
	}
}

func (r *reach) lacks(id ThingID) bool {
	place := r.World.Things[id].In
	return !r.AllSolved(r.World.Things[id].After) || place != Nowhere && !r.places[place]
}

func (r *reach) walk() (grew bool) {
	exits := r.barred
	r.barred = nil
	for i := 0; i < len(exits); i++ {
		switch exit := exits[i]; {
		case r.places[exit.To]:
		case !r.AllSolved(exit.After) || slices.ContainsFunc(exit.With, r.lacks):
			r.barred = append(r.barred, exit)
		default:
			r.places[exit.To], grew = true, true
			onward := r.World.Places[exit.To].Exits
			for j := range onward {
				exits = append(exits, &onward[j])
			}
		}
	}
	return grew
}

func (r *reach) solve() (grew bool) {
	for id := range r.World.Puzzles {
		puzzle := &r.World.Puzzles[id]
		if r.IsOpen(PuzzleID(id)) && (puzzle.In == Nowhere || r.places[puzzle.In]) && !slices.ContainsFunc(puzzle.Things(), r.lacks) {
			r.Solved[id], grew = true, true
		}
	}
	return grew
}
