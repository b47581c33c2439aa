package treasure

import (
	"context"
	"slices"

	"doubloon/model"
	"doubloon/model/internal/deduce"
	"doubloon/model/treasure/internal/island"
)

// tileFinder gives the tile on show at a cell.
type tileFinder func(model.Position) model.TileID

func tilesOf(table model.Table) tileFinder {
	return func(p model.Position) model.TileID { return table.At(p.Row, p.Column).Tile }
}

// notedState is what a note says of its cell, or Unknown for a tile that is no note.
func notedState(tile model.TileID) deduce.State {
	switch tile {
	case notedEmptyTile:
		return deduce.Empty
	case notedTreasureTile:
		return deduce.Full
	default:
		return deduce.Unknown
	}
}

// believedState is what a cell holds if the player's notes are right.
func believedState(tile model.TileID) deduce.State {
	if state := notedState(tile); state != deduce.Unknown {
		return state
	}
	return cellStates[cellKinds[tile]]
}

// isBroken reports whether a clue, taken by itself, cannot be met if the notes are right.
func isBroken(clue model.Clue, tileAt tileFinder) bool {
	// The cells are numbered along the clue, so that the work does not grow with the board.
	constraint := island.ConstraintOf(model.Size{}, clue)
	believed := make([]deduce.State, len(constraint.Cells))
	for i, p := range clue.Places() {
		constraint.Cells[i], believed[i] = deduce.Cell(i), deduce.Empty
		if p != model.Nowhere {
			believed[i] = believedState(tileAt(p))
		}
	}
	return !constraint.CanHold(believed)
}

// followProgress adds to a clue how far the player has got with it.
func followProgress(clue *model.Clue, tileAt tileFinder) (count tally) {
	inDoubt := clue.Kind == model.OwnClue // any other is true, so only a note can break it
	for _, p := range clue.Cells {
		tile := tileAt(p)
		count.add(isCovered(tile), isFound(tile))
		inDoubt = inDoubt || notedState(tile) != deduce.Unknown
	}
	clue.Found = count.found
	switch {
	case inDoubt && isBroken(*clue, tileAt):
		clue.Status = model.ClueBroken
	case count.finishes(clue.Counts):
		clue.Status = model.ClueFinished
	}
	return count
}

// needed lists the covered cells of a clue that are not noted as empty, if the clue needs every one of them.
func needed(clue model.Clue, tileAt tileFinder) []model.Position {
	var cells []model.Position
	found := 0
	for _, p := range clue.Cells {
		if tile := tileAt(p); isFound(tile) {
			found++
		} else if believedState(tile) != deduce.Empty {
			cells = append(cells, p)
		}
	}
	least := slices.IndexFunc(clue.Counts, func(count int) bool { return count >= found })
	if cells == nil || least < 0 || found+len(cells) != clue.Counts[least] || isBroken(clue, tileAt) {
		return nil
	}
	return cells
}

// wrongNote is a hint about a note that the clues on show speak against. A note that is wrong
// but cannot yet be shown to be so is left alone, because naming it would tell what is hidden.
func (a adviser) wrongNote(ctx context.Context) (hint model.Hint, found bool) {
	if a.Clues == nil || !a.hasNotes {
		return hint, false
	}
	var suspects []model.Position // no other note can be disproved, so this only spares work
	for cell, treasure := range a.treasures {
		p := a.Size().Position(cell)
		if notedState(a.At(p).Tile) == deduce.StateOf(!treasure) {
			suspects = append(suspects, p)
		}
	}
	if suspects == nil {
		return hint, false
	}
	broken, isBroken := a.brokenClue()
	if hint, found = a.disproveNote(ctx, suspects, broken); found || !isBroken {
		return hint, found
	}
	return a.doubtNotes(broken), true
}

func (s sight) brokenClue() (model.Clue, bool) {
	for p := range s.Size().Positions() {
		if s.TileAt(p).Alarming {
			return s.Clues.At(p)
		}
	}
	for _, clue := range s.Clues.Outside() {
		if clue.Status == model.ClueBroken {
			return clue, true
		}
	}
	return model.Clue{}, false
}

// noteWork bounds the notes that one hint examines, times the cells of the board: each may take a search of all of it.
const noteWork = 40_000

// disproveNote proves one of the suspects wrong, and tries those of the broken clue first.
func (a adviser) disproveNote(ctx context.Context, suspects []model.Position, broken model.Clue) (model.Hint, bool) {
	most := noteWork / len(a.treasures)
	if most == 0 {
		return model.Hint{}, false
	}
	var first, later []model.Position
	for _, p := range suspects {
		if slices.Contains(broken.Cells, p) {
			first = append(first, p)
		} else {
			later = append(later, p)
		}
	}
	solver := a.solver(a.treasures)
	for _, p := range append(first, later...)[:min(most, len(suspects))] {
		steps, err := solver.Prove(ctx, deduce.Cell(a.Size().Index(p)))
		if err != nil {
			break
		}
		if len(steps) > 0 {
			return correcting(a.proofOf(steps, p, a.words())), true
		}
	}
	return model.Hint{}, false
}

// correcting is the hint that changes the note on a proved cell.
func correcting(proved proof) model.Hint {
	hint := proved.whole()
	hint.Move = note.At(proved.at)
	hint.Why = model.Join(" ", model.Text("Your note at {0} is wrong.", proved.at.Name()), hint.Why)
	hint.Caption = model.Join(" ", model.Text("Your note on the marked cell is wrong."), hint.Caption)
	return hint
}

// doubtNotes is the hint for a broken clue when nothing tells which of its notes is to blame.
func (s sight) doubtNotes(broken model.Clue) model.Hint {
	noted := slices.DeleteFunc(slices.Clone(broken.Cells), func(p model.Position) bool {
		return notedState(s.At(p).Tile) == deduce.Unknown
	})
	names := make([]model.Message, len(noted))
	for i, p := range noted {
		names[i] = p.Name()
	}
	return model.Hint{
		Move: note.At(noted[0]), Target: &noted[0], Cited: []model.Citation{{Clue: broken, Broken: true}},
		Why: model.Text("With your notes, {0} cannot be met. At least one of these is wrong: {1}.",
			broken.Name, model.Join("; ", names...)),
		Caption: model.Text("With your notes, the highlighted clue cannot be met. At least one note on its cells is wrong."),
	}
}
