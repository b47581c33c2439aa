package treasure

import (
	"slices"
	"sync"

	"doubloon/model"
	"doubloon/model/grid"
	"doubloon/model/internal/deduce"
	"doubloon/model/treasure/internal/island"
)

// proofRevision is the revision of the rules from which the third star needs proof.
const proofRevision = 2

// mistakesForTwoStars is the most mistakes that a win under the survey rules may have for two stars.
const mistakesForTwoStars = 2

// isRated reports whether a win gets stars.
func (h *hunt) isRated() bool { return h.startsWithClues }

// stars rates a win: three without a slip or a guess, and two with at most half of the spare tries used.
func (h *hunt) stars() int {
	allowed := (h.tries - h.treasures) / 2
	if h.island.Survey {
		allowed = mistakesForTwoStars
	}
	switch {
	case h.slips() == 0 && !h.guessed:
		return model.MaxStars
	case h.slips() <= allowed:
		return 2
	default:
		return 1
	}
}

// askForProof makes the third star depend on every move being provable.
func (h *hunt) askForProof() {
	if h.isRated() && h.withClues && h.island.Cells() <= island.MaxCells {
		h.puzzle = sync.OnceValue(h.island.Puzzle)
	}
}

// noteGuess looks at a right move that is about to be made. It does so here, and not
// in the review, so that the stars follow from the moves alone. The search is bounded,
// so that no island can make a move hang.
func (h *hunt) noteGuess(p model.Position) {
	if h.puzzle == nil || h.guessed || h.slips() > 0 || h.isObvious(p) {
		return
	}
	if h.referee == nil {
		h.referee, h.refereed = deduce.NewReferee(h.puzzle()), nil
	}
	now := h.table.Snapshot()
	for _, at := range changedCells(h.refereed, now) {
		if !h.isCovered(at) {
			h.referee.Open(deduce.Cell(h.island.Index(at)))
		}
	}
	h.refereed = now
	h.guessed = h.referee.IsGuess(deduce.Cell(h.island.Index(p)))
}

// isObvious reports whether the number of a clue that touches p settles it, which spares most moves the search.
func (h *hunt) isObvious(p model.Position) bool {
	return slices.ContainsFunc(grid.Ring(h.island.Shape, p), func(near model.Position) bool {
		if !h.island.Contains(near) || !h.table.At(near).HasClue {
			return false
		}
		clue, _ := h.island.ClueAt(near)
		cells := h.island.Counted(clue.Kind, clue.At)
		count, counts := h.tally(cells), clue.Counts(len(cells))
		return count.finishes(counts) || count.found+count.covered == counts[0]
	})
}

// lostStar says why a win has fewer than three stars, given the move that is most to blame.
func (h *hunt) lostStar(blamed attempt) model.Message {
	switch slips, at := h.slips(), blamed.at.Name(); {
	case h.stars() == 1 && h.island.Survey:
		return model.Plural(slips, "{0} mistake cost two stars.", "{0} mistakes cost two stars.")
	case h.stars() == 1:
		return model.Plural(slips, "{0} miss cost two stars.", "{0} misses cost two stars.")
	case !h.isRight(blamed) && h.island.Survey:
		return model.Text("The mistake at {0} cost the third star.", at)
	case !h.isRight(blamed):
		return model.Text("The miss at {0} cost the third star.", at)
	default:
		return model.Text("The move at {0} could not be proved yet, which cost the third star.", at)
	}
}
