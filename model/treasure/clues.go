package treasure

import (
	"iter"
	"slices"

	"doubloon/model"
	"doubloon/model/treasure/internal/island"
)

// shownClues implements [model.Clues]. It has only what is in plain sight, so it can leak nothing.
type shownClues struct {
	terrain      island.Terrain
	table        model.Table
	outside      []island.Clue
	survey, over bool
}

func (s shownClues) At(p model.Position) (model.Clue, bool) {
	if s.terrain.IsLand(p) {
		return s.onCell(p)
	}
	for _, clue := range s.outside {
		if clue.Kind == model.LineClue && clue.At.Position == p {
			return s.show(clue), true
		}
	}
	return model.Clue{}, false
}

func (s shownClues) onCell(p model.Position) (model.Clue, bool) {
	cell := s.table.At(p.Row, p.Column)
	if !cell.HasClue {
		return model.Clue{}, false
	}
	return s.show(island.Clue{
		ID: s.terrain.CellID(p), Kind: cell.Kind, At: model.Anchor{Position: p},
		Number: int(cell.Clue), Pattern: cell.Pattern,
	}), true
}

func (s shownClues) Outside() []model.Clue {
	clues := make([]model.Clue, len(s.outside))
	for i, clue := range s.outside {
		clues[i] = s.show(clue)
	}
	return clues
}

func (s shownClues) All() iter.Seq[model.Clue] {
	return func(yield func(model.Clue) bool) {
		for p := range s.terrain.Positions() {
			if clue, says := s.onCell(p); says && !yield(clue) {
				return
			}
		}
		for _, clue := range s.outside {
			if !yield(s.show(clue)) {
				return
			}
		}
	}
}

// show adds to a clue how far the player has got with it.
func (s shownClues) show(clue island.Clue) model.Clue {
	shown := s.terrain.Show(clue)
	count := followProgress(&shown, tilesOf(s.table))
	if model.CountsDown(clue.Kind, clue.Pattern) {
		clue.Number -= count.found
		shown.TextLeft = clue.Text()
	}
	isLeft := func(p model.Position) bool { return isUnsettled(s.table.At(p.Row, p.Column).Tile, s.survey) }
	isMet := count.finishes(shown.Counts) && slices.ContainsFunc(shown.Cells, isLeft)
	if !s.over && (isMet || needed(shown, tilesOf(s.table)) != nil) {
		shown.Chord = chordOf(clue)
	}
	return shown
}

// chordOf names a region by its ground, and any other clue by its place.
func chordOf(clue island.Clue) model.Move {
	if clue.Kind == model.RegionClue {
		return model.Move(string(chord) + " " + clue.At.Ground.String())
	}
	return chord.At(clue.At.Position)
}

func (b *board) explainCell(p model.Position) model.Outcome {
	if !b.table.At(p).HasClue {
		return say(model.Text("No clue is on show at {0}.", p.Name()))
	}
	clue, _ := b.island.ClueAt(p)
	return say(b.explain(clue))
}

// explain does in words what pointing at a clue does in a window.
func (b *board) explain(clue island.Clue) model.Message {
	cells := b.island.Counted(clue.Kind, clue.At)
	found := model.Text("Found so far: {0}.", model.Int(b.tally(cells).found))
	var covered []model.Message
	for _, p := range cells {
		if b.isCovered(p) {
			covered = append(covered, model.Join(" ", model.Int(p.Row+1), model.Int(p.Column+1)))
		}
	}
	if len(covered) == 0 {
		return model.Join(" ", clue.Says(), found)
	}
	return model.Join(" ", clue.Says(), found,
		model.Text("Still covered, by row and column: {0}.", model.Join(", ", covered...)))
}
