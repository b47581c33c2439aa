package odds

import (
	"context"

	"doubloon/model"
	"doubloon/model/internal/odds/internal/logic"
)

// seeker plays a [Puzzle]. It learns of the field only what playing a cell shows.
type seeker struct {
	analysis
	puzzle Puzzle
	total  int
	cells  []logic.Cell // in reading order
	full   []bool       // by cell
	clues  []uint8      // by cell
	done   int          // steps of the trail acted on
	played []logic.Cell
}

func newSeeker(p Puzzle) *seeker {
	total := countHidden(p.Field)
	s := &seeker{analysis: newAnalysis(p.Size, total), puzzle: p, total: total, cells: make([]logic.Cell, 0, p.Cells())}
	s.full, s.clues = make([]bool, s.board.Span()), make([]uint8, s.board.Span())
	for at := range p.Positions() {
		s.cells = append(s.cells, s.board.Cell(at))
	}
	s.readField()
	s.showOpening()
	return s
}

// readField works out the clue of every cell.
func (s *seeker) readField() {
	for i, cell := range s.cells {
		s.full[cell] = s.puzzle.Hidden[i]
		if s.full[cell] {
			for _, offset := range s.board.Around() {
				s.clues[cell+offset]++
			}
		}
	}
}

// showOpening takes in what the player sees at the start.
func (s *seeker) showOpening() {
	for i, cell := range s.cells {
		if s.puzzle.Void[i] || s.puzzle.Open[i] {
			s.board.Know(cell, logic.Empty)
		}
	}
	for i, cell := range s.cells {
		if s.puzzle.Open[i] {
			s.board.SetClue(cell, int(s.clues[cell]))
		}
	}
}

func (s *seeker) play(cell logic.Cell) {
	state := logic.Empty
	if s.full[cell] {
		state = logic.Full
	}
	s.board.Settle(cell, state)
	s.board.SetClue(cell, int(s.clues[cell]))
	s.played = append(s.played, cell)
}

// deduce plays every cell that one clue or two prove full, and reports whether all are found.
func (s *seeker) deduce() bool {
	for more := true; more; more = s.board.Left() > 0 && s.board.Advance() {
		for _, step := range s.board.Trail()[s.done:] {
			if step.State == logic.Full && !s.board.HasClue(step.Cell) {
				s.play(step.Cell)
			}
		}
		s.done = len(s.board.Trail())
	}
	return s.board.Left() == 0
}

// Solve lists the cells that a player who always takes the best chance
// plays until everything is found. Certain cells may come in another order.
// If ctx ends first, it fails.
func (p Puzzle) Solve(ctx context.Context) ([]model.Position, error) {
	s := newSeeker(p)
	for !s.deduce() {
		if err := s.count(ctx); err != nil {
			return nil, err
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if !s.settleCertainties() {
			s.play(s.likeliestCell())
		}
	}
	moves := make([]model.Position, len(s.played))
	for i, cell := range s.played {
		moves[i] = s.board.Position(cell)
	}
	return moves, nil
}

// likeliestCell is the unknown cell likeliest to be full. Between equals, it is
// the one whose clue would cover the most unknown cells.
func (s *seeker) likeliestCell() logic.Cell {
	var best logic.Cell
	bestScore := -1.0
	for cell := range s.board.Unknowns() {
		score := s.counter.Chance(cell) + sameChance/10*float64(s.board.UnknownAround(cell))
		if score > bestScore+sameChance/20 {
			best, bestScore = cell, score
		}
	}
	return best
}

// Choice is how a cell that was played compares with the others that could have been.
type Choice struct {
	Chance float64 // that it was full, by what the player could see
	Best   float64 // the highest such chance on the board
	Exact  bool    // if not, only chances of 0 and 1 are sure
}

// Judge plays the given cells in order, and rates each. If ctx ends first, it fails.
func (p Puzzle) Judge(ctx context.Context, moves []model.Position) ([]Choice, error) {
	s := newSeeker(p)
	choices, unfound := make([]Choice, len(moves)), s.total
	for i, at := range moves {
		cell := s.board.Cell(at)
		s.board.Deduce()
		choices[i] = Choice{Chance: 1, Best: 1, Exact: true}
		if s.board.State(cell) != logic.Full {
			if err := s.count(ctx); err != nil {
				return nil, err
			}
			choices[i].Chance, choices[i].Exact = s.counter.Chance(cell), s.counter.Exact()
			if s.board.Left() == unfound { // no cell is known to be full and still covered
				choices[i].Best = s.bestChance()
			}
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		s.play(cell)
		if s.full[cell] {
			unfound--
		}
	}
	return choices, nil
}

func (s *seeker) bestChance() (best float64) {
	if count, chance := s.counter.Unconstrained(); count > 0 {
		best = chance
	}
	for _, chance := range s.counter.Constrained {
		best = max(best, chance)
	}
	return best
}
