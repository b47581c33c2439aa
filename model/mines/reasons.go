package mines

import (
	"slices"
	"strconv"

	"doubloon/model"
	"doubloon/model/internal/argument"
	"doubloon/model/internal/deduce"
	"doubloon/model/internal/odds"
)

// hintOf puts advice about a frame into words, all at once. The move is left to the caller.
func hintOf(frame model.Frame, advice odds.Advice) model.Hint {
	hint := model.Hint{Certain: advice.Certain(), Target: &advice.At, Why: sentence(advice.Reason)}
	if advice.Proof.Steps != nil {
		hint = argumentOf(frame, advice.Proof).AtOnce().Conclusion(advice.At)
	}
	verdict := model.Text("The cell at {0} is safe.", advice.At.Name())
	switch {
	case !advice.Certain():
		verdict = bestGuess(advice)
	case advice.Chance == 1:
		verdict = model.Text("The cell at {0} is a mine.", advice.At.Name())
	}
	hint.Why = model.Join(" ", verdict, hint.Why)
	return hint
}

// argumentOf words a proof, but for the mines that the player has flagged.
func argumentOf(frame model.Frame, proof odds.Proof) argument.Argument {
	table := frame.Board.Table
	return argument.Explain(proof.Steps, argument.Words{
		Things: func(count int) model.Message { return model.Plural(count, "{0} mine", "{0} mines") },
		Full: func(cells int) model.Message {
			return model.Plural(cells, "this cell is a mine", "these {0} cells are mines")
		},
		Empty: func(cells int) model.Message {
			return model.Plural(cells, "this cell is safe", "these {0} cells are safe")
		},
		Place: func(cell deduce.Cell) model.Position { return proof.Cells[cell] },
		Clue:  func(id deduce.ID) model.Clue { return clueAt(table, proof.Clues[id]) },
		Noted: func(p model.Position, state deduce.State) bool {
			return state == deduce.Full && table.At(p.Row, p.Column).Tile == flagTile
		},
	})
}

func clueAt(table model.Table, at model.Position) model.Clue {
	size, number := model.SizeOf(table), int(table.At(at.Row, at.Column).Clue)
	return model.Clue{
		ID: model.ClueID(size.Index(at) + 1), Kind: model.NearClue, At: model.Anchor{Position: at},
		Cells: slices.Collect(size.Neighbours(at)), Counts: []int{number}, Text: strconv.Itoa(number),
		Name: model.Text("the {0} at {1}", model.Int(number), at.Name()),
	}
}

func bestGuess(advice odds.Advice) model.Message {
	if !advice.Exact {
		return model.Text("The position is too tangled to work out in full, and no certain move was found. The best guess is {0}, where the chance of a mine is estimated at {1}.",
			advice.At.Name(), model.Chance(advice.Chance))
	}
	return model.Text("No cell is certain to be safe. The best guess is {0}, where the chance of a mine is {1}.",
		advice.At.Name(), model.Chance(advice.Chance))
}

func sentence(reason odds.Reason) model.Message {
	switch reason {
	case odds.Announced:
		return model.Text("It is the starting cell.")
	case odds.Proved:
		return model.Text("Every way of placing the mines agrees on it, but there was no time to find the argument.")
	case odds.Promising:
		return model.Text("Some cells are safer, but this one is more likely to show a way on.")
	case odds.Unavoidable:
		return model.Text("No number can ever tell it from the cell beside it, so this guess is best made now.")
	case odds.Searched:
		return model.Text("Of all the ways to play on, this one wins most often.")
	default:
		return model.Text("No cell is a better bet.")
	}
}
