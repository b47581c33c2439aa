package treasure

import (
	"slices"

	"doubloon/model"
	"doubloon/model/internal/argument"
	"doubloon/model/internal/deduce"
)

// wordsFor takes the meaning of the numbers that a solver's steps give to cells and clues.
func wordsFor(place func(deduce.Cell) model.Position, clue func(deduce.ID) model.Clue) argument.Words {
	return argument.Words{
		Things: func(count int) model.Message { return model.Plural(count, "{0} treasure", "{0} treasures") },
		Full: func(cells int) model.Message {
			return model.Plural(cells, "this cell holds a treasure", "these {0} cells hold treasures")
		},
		Empty: func(cells int) model.Message {
			return model.Plural(cells, "this cell is empty", "these {0} cells are empty")
		},
		Place: place,
		Clue:  clue,
	}
}

// placeOn numbers a board's cells in reading order.
func placeOn(board model.Size) func(deduce.Cell) model.Position {
	return func(cell deduce.Cell) model.Position { return board.Position(int(cell)) }
}

// proof is an argument that ends at one cell. It can be shown whole, or a press at a time.
type proof struct {
	argument.Argument
	at       model.Position
	treasure bool
	inRing   model.Art // what the cell holds, where the ring alone would not tell a dig from a clear
}

// proofOf words some steps, but for the conclusions that the player has noted already.
func (s sight) proofOf(steps []deduce.Step, at model.Position, words argument.Words) proof {
	words.Noted = func(p model.Position, state deduce.State) bool { return s.TileAt(p).Note == noteOfState[state] }
	isTarget := func(cell deduce.Cell) bool { return words.Place(cell) == at }
	proved := proof{
		Argument: argument.Explain(steps, words), at: at,
		treasure: slices.ContainsFunc(steps[len(steps)-1].Full, isTarget),
	}
	if s.isSurvey() && s.At(at).Tile == coveredTile {
		proved.inRing = argument.ProvedArt[deduce.StateOf(proved.treasure)]
	}
	return proved
}

var noteOfState = [...]rune{deduce.Empty: 'x', deduce.Full: '?'}

// words suits the steps of [sight.solver].
func (s sight) words() argument.Words { return wordsFor(placeOn(s.Size()), s.clueByID()) }

// moveAt is the move that acts on what a cell is known to hold, and the sentence that states it.
func moveAt(at model.Position, treasure bool) (model.Move, model.Message) {
	if treasure {
		return dig.At(at), model.Text("There is a treasure at {0}.", at.Name())
	}
	return clearCell.At(at), model.Text("There is no treasure at {0}.", at.Name())
}

// answer is the hint with the move and the whole argument. Beside the board it shows the last stage.
func (p proof) answer() model.Hint {
	hint := p.Conclusion(p.at)
	move, conclusion := moveAt(p.at, p.treasure)
	hint.Move, hint.Why = move, model.Join(" ", conclusion, hint.Why)
	if p.inRing != "" {
		hint.Marks = append(hint.Marks, model.Mark{At: p.at, Art: p.inRing})
	}
	return hint
}

// whole is [proof.answer] with all the stages beside the board, for a review, which has only one press.
func (p proof) whole() model.Hint {
	p.Argument = p.AtOnce()
	return p.answer()
}

// shownAfter is what a person sees after so many earlier hints: where to look, and
// then each stage. It is nil once only the answer is left.
func (p proof) shownAfter(hints int) *model.Hint {
	if hints == 0 {
		return new(p.whereToLook())
	}
	return p.Partial(hints - 1)
}

// whereToLook is the clues of the proof, without the answer.
func (p proof) whereToLook() model.Hint {
	const maxNamed = 6
	hint := argument.Citing(p.Cited)
	var names []model.Message
	for i, cited := range hint.Cited {
		hint.Cited[i].Letter, names = 0, append(names, cited.Clue.Name)
	}
	if len(names) > maxNamed {
		names = append(names[:maxNamed], model.Literal("…"))
	}
	switch len(names) {
	case 0:
		hint.Why = model.Text("Compare the treasures that are left with the cells that could still hold one.")
		hint.Caption = hint.Why
	case 1:
		hint.Why = model.Text("Look at {0}.", names[0])
		hint.Caption = model.Text("Look at the highlighted clue: it settles a cell.")
	default:
		hint.Why = model.Text("Look at these clues together: {0}.", model.Join("; ", names...))
		hint.Caption = model.Text("Look at the highlighted clues: together they settle a cell.")
	}
	if p.Total && len(names) > 0 {
		total := model.Text("You also need the number of treasures left.")
		hint.Why, hint.Caption = model.Join(" ", hint.Why, total), model.Join(" ", hint.Caption, total)
	}
	hint.Why, hint.More = model.Join(" ", hint.Why, model.Text("Ask again for the reasoning.")), true
	return hint
}
