package treasure

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"doubloon/model"
	"doubloon/model/internal/deduce"
)

func chances(ctx context.Context, frame model.Frame) (model.Odds, error) {
	return sight{frame.Board}.odds(ctx)
}

// adviser finds the best move at one moment of a hunt. It shares nothing that changes with the hunt.
type adviser struct {
	sight
	treasures []bool // only an example for the solver
	isLogic   bool   // some move is certain until the hunt is won
	hasNotes  bool   // or has had
}

func (h *hunt) adviser() adviser {
	return adviser{h.visible(), h.island.Treasures, h.settings.On(logicKey), h.hasNotes}
}

func (h *hunt) Coach() model.Coach {
	a, over := h.adviser(), h.state() != model.Playing
	return func(ctx context.Context, question model.HintRequest) (model.Hint, error) {
		if over {
			return model.Hint{}, model.Error("the game is over, so there is no hint to give")
		}
		if hint, found := a.wrongNote(ctx); found {
			return hint, nil
		}
		hint, proved, err := a.advise(ctx)
		if err != nil {
			return model.Hint{}, err
		}
		if proved != nil {
			hint.Partial = proved.shownAfter(question.Repeats)
		}
		return a.mindingNotes(hint), nil
	}
}

// advise gives the easiest certain move and its proof, or else the best guess.
func (a adviser) advise(ctx context.Context) (model.Hint, *proof, error) {
	if hint, told := a.afterMistake(); told {
		return hint, nil, nil
	}
	if !a.isLogic && !a.isSurvey() && a.isPlain() {
		return a.adviseByCounting(ctx)
	}
	proved, err := a.prove(ctx)
	timedOut := errors.Is(err, context.DeadlineExceeded)
	switch {
	case proved != nil:
		return proved.answer(), proved, nil
	case timedOut && a.isLogic:
		return model.Hint{}, nil, model.ErrGaveUp
	case err != nil && !timedOut:
		return model.Hint{}, nil, err
	}
	hint, best, err := a.guess(ctx)
	if timedOut && best.chance == 1 {
		return model.Hint{}, nil, model.ErrGaveUp
	}
	return hint, nil, err
}

// adviseByCounting is [adviser.advise] for plain clues that luck has scattered, perhaps
// over a million cells. Counting tells sooner than a search whether anything is certain, and where.
func (a adviser) adviseByCounting(ctx context.Context) (model.Hint, *proof, error) {
	board := a.plainBoard()
	chances, err := board.Odds(ctx)
	if err != nil {
		return model.Hint{}, nil, err
	}
	best := a.bestBet(chances)
	if best.chance < 1 {
		return a.hintOf(best), nil, nil
	}
	advice, err := board.ProveFull(ctx, best.at)
	if err != nil || advice.Proof.Steps == nil {
		return model.Hint{}, nil, cmp.Or(err, model.ErrGaveUp)
	}
	found := advice.Proof
	words := wordsFor(
		func(cell deduce.Cell) model.Position { return found.Cells[cell] },
		func(id deduce.ID) model.Clue {
			clue, _ := a.Clues.At(found.Clues[id])
			return clue
		},
	)
	proved := a.proofOf(found.Steps, advice.At, words)
	return proved.answer(), &proved, nil
}

// afterMistake acts on a cell that a mistake has given away.
func (a adviser) afterMistake() (hint model.Hint, told bool) {
	if !a.isSurvey() {
		return hint, false
	}
	for p := range a.Size().Positions() {
		if tile := a.At(p).Tile; tile == toldEmptyTile || tile == toldTreasureTile {
			move, fact := moveAt(p, tile == toldTreasureTile)
			why := model.Join(" ", fact, model.Text("Your mistake there has shown it."))
			return model.Hint{Move: move, Why: why, Certain: true, Target: &p}, true
		}
	}
	return hint, false
}

// prove finds the easiest proof of a cell that can be played, if there is one.
func (a adviser) prove(ctx context.Context) (*proof, error) {
	steps, err := a.solver(a.treasures).Find(ctx, func(_ deduce.Cell, state deduce.State) bool {
		return state == deduce.Full || a.isSurvey()
	})
	if len(steps) == 0 {
		return nil, err
	}
	last := steps[len(steps)-1]
	at := a.Size().Position(int(slices.Concat(last.Full, last.Empty)[0]))
	return new(a.proofOf(steps, at, a.words())), nil
}

func (a adviser) guess(ctx context.Context) (model.Hint, bet, error) {
	chances, err := a.odds(ctx)
	if err != nil {
		return model.Hint{}, bet{}, err
	}
	best := a.bestBet(chances)
	return a.hintOf(best), best, nil
}

// hintOf puts a guess into words.
func (s sight) hintOf(guess bet) model.Hint {
	hint := model.Hint{Move: guess.verb.At(guess.at), Target: &guess.at}
	switch at, chance := guess.at.Name(), model.Chance(guess.chance); {
	case s.Clues == nil:
		hint.Why = model.Text("Without clues nothing is certain. At {0}, as at every covered cell, the chance of a treasure is {1}.", at, chance)
	case guess.verb == clearCell:
		hint.Why = model.Text("Nothing certain was found. The best guess is to clear {0}, which is empty with a chance of {1}.", at, guess.words())
		hint.Caption = model.Text("Nothing certain was found. The best guess is to clear the marked cell, which is empty with a chance of {0}.", guess.words())
	case guess.exact:
		hint.Why = model.Text("No treasure is certain. The best guess is {0}, where the chance of one is {1}.", at, chance)
		hint.Caption = model.Text("No treasure is certain. The best guess is the marked cell, where the chance of one is {0}.", chance)
	default:
		hint.Why = model.Text("The clues are too tangled to work out in full, and no certain treasure was found. The best guess is {0}, where the chance of one is estimated at {1}.", at, chance)
		hint.Caption = model.Text("No certain treasure was found. The best guess is the marked cell, where the chance of one is estimated at {0}.", chance)
	}
	return hint
}

// words is the chance of a bet, called an estimate if it is one.
func (b bet) words() model.Message { return model.ChanceOrEstimate(b.chance, b.exact) }

// mindingNotes turns a hint into a change of the note that would stop its move.
func (s sight) mindingNotes(hint model.Hint) model.Hint {
	var warning model.Message
	switch tile := s.At(*hint.Target).Tile; {
	case tile == notedEmptyTile && hint.Move.Verb() == dig:
		warning = model.Text("You have noted that cell as empty, so change the note first.")
	case tile == notedTreasureTile && hint.Move.Verb() == clearCell:
		warning = model.Text("You have noted that cell as a treasure, so change the note first.")
	default:
		return hint
	}
	hint.Move = note.At(*hint.Target)
	return hint.Framed(model.Message{}, warning)
}
