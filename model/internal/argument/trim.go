package argument

import (
	"slices"

	"doubloon/model"
	"doubloon/model/internal/deduce"
)

// trim takes out of an argument whatever its end does not rest on. A solver's step settles
// all the cells that it can, but a reader needs only those that a later step counts on,
// and not those that are noted already. The last step stays whole.
func trim(steps []deduce.Step, words Words) (kept []deduce.Step) {
	later := premises{words: words, cells: map[fact]bool{}}
	supposed := words
	supposed.Noted = nil
	for at, step := range slices.Backward(steps) {
		if at < len(steps)-1 {
			step.Empty = later.among(step.Empty, deduce.Empty)
			// The reasons count the full cells, so those are told all together or not at all.
			if later.among(step.Full, deduce.Full) == nil {
				step.Full = nil
			}
			if step.Full == nil && step.Empty == nil {
				continue
			}
		}
		if step.Chain != nil {
			step.Chain = trim(step.Chain, supposed)
		}
		later.add(step)
		kept = append(kept, step)
	}
	slices.Reverse(kept)
	return kept
}

// fact is that a cell is in a state. At [model.Nowhere] it stands for every cell.
type fact struct {
	at    model.Position
	state deduce.State
}

// premises are the facts without which some steps would read differently.
type premises struct {
	words Words
	cells map[fact]bool
}

func (p premises) add(step deduce.Step) {
	for _, inner := range step.Chain {
		p.add(inner)
	}
	for _, term := range step.Terms {
		p.addClue(term.ID, deduce.Full)
		if !onlyLimits(step, term) {
			p.addClue(term.ID, deduce.Empty)
		}
	}
	if step.Rule >= deduce.Suppose && step.Chain == nil {
		for _, id := range usedBy(step) {
			p.addClue(id, deduce.Full)
			p.addClue(id, deduce.Empty)
		}
	}
}

func (p premises) addClue(id deduce.ID, state deduce.State) {
	if id == deduce.TotalID {
		p.cells[fact{model.Nowhere, state}] = true
		return
	}
	for _, at := range p.words.Clue(id).Cells {
		p.cells[fact{at, state}] = true
	}
}

// among lists those of some cells whose state is a premise that must be told.
func (p premises) among(cells []deduce.Cell, state deduce.State) (needed []deduce.Cell) {
	for _, cell := range cells {
		at := p.words.Place(cell)
		isNoted := p.words.Noted != nil && p.words.Noted(at, state)
		if !isNoted && (p.cells[fact{at, state}] || p.cells[fact{model.Nowhere, state}]) {
			needed = append(needed, cell)
		}
	}
	return needed
}

// onlyLimits reports whether a step takes from a clue no more than that its
// number must not be exceeded. Which of its cells are empty is then beside the point.
func onlyLimits(step deduce.Step, term deduce.Term) bool {
	room := slices.Max(term.Counts) - term.Found
	switch step.Rule {
	case deduce.Count:
		return room <= 0
	case deduce.Sum:
		return term.Weight < 0 && term.Most == room
	default:
		return false
	}
}
