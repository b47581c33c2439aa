// Package argument puts the steps of package deduce into words, once for every
// game in which clues count hidden things. An argument gives its clues letters,
// and comes in stages, so that a player can follow it a press at a time.
package argument

import (
	"slices"

	"doubloon/model"
	"doubloon/model/internal/deduce"
)

// Words is what a game calls things. Its phrases are whole, so that a
// translation can give each noun its own gender and case.
type Words struct {
	Things func(count int) model.Message // the object of a verb: "3 treasures"
	Full   func(cells int) model.Message // a clause: "these 2 cells hold treasures"
	Empty  func(cells int) model.Message // a clause: "this cell is empty"

	Place func(deduce.Cell) model.Position
	Clue  func(deduce.ID) model.Clue

	// Noted reports whether the player has marked a cell as being in a state, which then needs no telling.
	// It may be nil.
	Noted func(model.Position, deduce.State) bool
}

// Argument is a proof in words.
type Argument struct {
	Stages []model.Hint     // what each press shows; none names a move
	Cited  []model.Citation // all the clues that are named, in the order of their letters
	Total  bool             // some step uses the total
	Why    model.Message    // all the stages, for a reader who sees no marks
}

// maxPlain is the most one-clue premises that are spelt out.
const maxPlain = 3

// Explain words steps of which each may rest on those before it. The last is the
// point; a one-clue step before it takes no press of its own.
func Explain(steps []deduce.Step, words Words) Argument {
	steps = trim(steps, words)
	t := teller{words: words, deepest: deepestToTell(steps)}
	isPlain := func(at int) bool { return at < len(steps)-1 && steps[at].Grade() == deduce.Easy }
	untold := -maxPlain
	for at := range steps {
		if isPlain(at) {
			untold++
		}
	}
	if untold > 0 {
		t.say(model.Text("Single clues settle some cells first."))
	}
	for at, step := range steps {
		t.argument.Total = t.argument.Total || step.Total
		if isPlain(at) && untold > 0 {
			untold--
			t.mark(step.Full, deduce.Full)
			t.mark(step.Empty, deduce.Empty)
			continue
		}
		if step.Rule >= deduce.Suppose && t.captions != nil {
			t.endStage() // what is proved stays apart from what is supposed
		}
		t.tell(step)
		if !isPlain(at) {
			t.endStage()
		}
	}
	t.argument.Why = withLegend(t.argument.Cited, t.whole)
	number(t.argument.Stages)
	return t.argument
}

// number tells the reader of each stage how many presses are still to come.
func number(stages []model.Hint) {
	if len(stages) == 1 {
		return
	}
	for at := range stages {
		stages[at].Title = model.Text("Hint: Step {0} of {1}", model.Int(at+1), model.Int(len(stages)))
	}
}

// maxStages is the most presses that the cases within a supposition may bring an argument to.
const maxStages = 16

// deepestToTell is how deep suppositions are walked through. Those further in are only summed up.
func deepestToTell(steps []deduce.Step) int {
	depth := 1
	for stagesOf(steps, depth) < stagesOf(steps, depth+1) && stagesOf(steps, depth+1) <= maxStages {
		depth++
	}
	return depth
}

// stagesOf counts the presses that steps take, if suppositions are walked through to some depth.
func stagesOf(steps []deduce.Step, depth int) int {
	stages := len(steps)
	for _, step := range steps {
		if step.Chain != nil && depth > 0 {
			stages += 1 + stagesOf(step.Chain, depth-1)
		}
	}
	return stages
}

// Partial is the stage after so many presses, which says that more is to come.
// It is nil from the last stage on.
func (a Argument) Partial(presses int) *model.Hint {
	if presses >= len(a.Stages)-1 {
		return nil
	}
	hint := a.Stages[presses]
	hint.Why, hint.More = model.Join(" ", hint.Why, model.Text("Ask again for the next step.")), true
	return &hint
}

// Conclusion points at a cell of the last step. Its caption is that of the last stage.
func (a Argument) Conclusion(target model.Position) model.Hint {
	hint := a.Stages[len(a.Stages)-1]
	hint.Target, hint.Why, hint.Proof = &target, a.Why, Citing(a.Cited).Proof
	hint.Marks = slices.DeleteFunc(slices.Clone(hint.Marks), func(mark model.Mark) bool {
		return mark.At == target && mark.Letter == 0
	})
	return hint
}

// AtOnce is the argument in one stage, for where there is only one press.
func (a Argument) AtOnce() Argument {
	all := Citing(a.Cited)
	all.Why, all.Marks = a.Why, lettersOf(a.Cited)
	for _, stage := range a.Stages {
		all.Caption = model.JoinPresent(" ", all.Caption, stage.Caption)
	}
	for _, mark := range a.Stages[len(a.Stages)-1].Marks {
		if mark.Letter == 0 {
			mark.Faint = false
			all.Marks = append(all.Marks, mark)
		}
	}
	a.Stages = []model.Hint{all}
	return a
}

// Citing is a hint that lights up some clues.
func Citing(cited []model.Citation) model.Hint {
	hint := model.Hint{Certain: true, Cited: slices.Clone(cited)}
	for _, c := range cited {
		if c.Clue.Kind.OnCell() {
			hint.Proof = append(hint.Proof, c.Clue.At.Position)
		}
	}
	return hint
}

func lettersOf(cited []model.Citation) (marks []model.Mark) {
	for _, c := range cited {
		if c.Clue.Kind.OnCell() {
			marks = append(marks, model.Mark{At: c.Clue.At.Position, Letter: c.Letter})
		}
	}
	return marks
}
