package treasure

import (
	"cmp"
	"context"
	"slices"

	"doubloon/model"
	"doubloon/model/internal/deduce"
)

const (
	parCounter         model.CounterKey = "par"
	hardestStepCounter model.CounterKey = "hardest_step"
)

// review grades every dig and clear of a hunt with clues. Without them it judges only the last try.
func review(ctx context.Context, log model.Log) (model.Review, error) {
	h, err := replay(ctx, log, len(log.Moves))
	if err != nil {
		return model.Review{}, err
	}
	if !h.withClues {
		lesson, err := judgeLastTry(ctx, log)
		if err != nil {
			return model.Review{}, err
		}
		return model.Review{Ending: &lesson}, nil
	}
	moves, err := h.gradeAttempts(ctx, log)
	if err != nil {
		return model.Review{}, err
	}
	review := model.Review{Moves: moves, Comment: countGrades(moves, h.island.Survey), Next: h.suggestion()}
	if err := h.measure(ctx, &review); err != nil {
		return model.Review{}, err
	}
	worst, err := h.worstMove(ctx, log, moves)
	if err != nil {
		return model.Review{}, err
	}
	if worst >= 0 {
		review.Worst = &moves[worst]
		review.Lesson, err = lessonOf(ctx, log, h.attempts[worst], moves[worst])
	}
	if h.isRated() && h.state() == model.Won && h.stars() < model.MaxStars {
		review.Comment = model.Join(" ", h.lostStar(h.blamed(moves, worst)), review.Comment)
	}
	return review, err
}

// blamed is the attempt that cost a star: the worst, if that is one, and else the first.
func (h *hunt) blamed(moves []model.GradedMove, worst int) attempt {
	costs := func(move model.GradedMove) bool {
		return !move.Succeeded || h.puzzle != nil && move.Grade != model.CertainMove
	}
	if worst < 0 || !costs(moves[worst]) {
		worst = max(0, slices.IndexFunc(moves, costs))
	}
	return h.attempts[worst]
}

// measure gives a review the figure that says how hard the board was: the hardest step of a logic hunt, or else par.
func (h *hunt) measure(ctx context.Context, review *model.Review) error {
	if h.settings.On(logicKey) {
		hardest, err := hardestStep(ctx, h.island)
		review.Figures = []model.Counter{
			{Key: hardestStepCounter, Label: model.Text("Hardest Step"), Kind: model.TextCounter, Text: hardest},
		}
		if !h.island.Survey { // scripts read it, though it only repeats the number of treasures
			review.Figures = append(review.Figures, model.Counter{Key: parCounter, Number: h.treasures})
		}
		return err
	}
	if h.island.Survey {
		return nil
	}
	moves, err := h.coachsMoves(ctx)
	review.Figures = []model.Counter{{Key: parCounter, Label: model.Text("Par"), Number: len(moves)}}
	review.Comment = model.Join(" ", h.againstPar(len(moves)), review.Comment)
	return err
}

// replay is the hunt after the first moves of a log.
func replay(ctx context.Context, log model.Log, moves int) (*hunt, error) {
	h, err := startHunt(log.Setup)
	if err != nil {
		return nil, err
	}
	return h, log.Replay(ctx, h, moves)
}

// judgement compares an attempt with the best one there was.
type judgement struct {
	chance, best float64
	exact        bool
}

func (h *hunt) gradeAttempts(ctx context.Context, log model.Log) ([]model.GradedMove, error) {
	judgements, err := h.judge(ctx, log)
	moves := make([]model.GradedMove, len(judgements))
	for i, judged := range judgements {
		a := h.attempts[i]
		moves[i] = model.GradedMove{
			Number: a.number, Move: a.verb.At(a.at), Grade: judged.grade(),
			Chance: judged.chance, BestChance: judged.best,
			Succeeded: h.isRight(a), Estimated: !judged.exact,
		}
		if moves[i].Grade == model.WastedMove && a.verb == clearCell {
			moves[i].Name = model.Text("provably a treasure")
		}
	}
	return moves, err
}

// judge rates every attempt by what the player could know at the time.
func (h *hunt) judge(ctx context.Context, log model.Log) (judgements []judgement, err error) {
	// Most digs need the odds, which are counted faster in one pass. But that pass takes the
	// digs of one move in turn, and so might call certain what has cost a star.
	if h.plain && !h.settings.On(logicKey) && (!h.guessed || !h.hasDugAtOnce()) {
		cells := make([]model.Position, len(h.attempts))
		for i, a := range h.attempts {
			cells[i] = a.at
		}
		choices, err := h.island.Plain().Judge(ctx, cells)
		for _, choice := range choices {
			judgements = append(judgements, judgement{choice.Chance, choice.Best, choice.Exact})
		}
		return judgements, err
	}
	f := newFollower(h.island, h.settings)
	for _, a := range h.attempts {
		f.goTo(log, a)
		judged, err := f.judge(ctx, a)
		if err != nil {
			return nil, err
		}
		judgements = append(judgements, judged)
	}
	return judgements, nil
}

func (f follower) judge(ctx context.Context, a attempt) (judgement, error) {
	// What one clue shows is kept, or each later proof would have to find it again.
	if err := f.solver.Settle(ctx, deduce.Easy.Limit()); err != nil {
		return judgement{}, err
	}
	forced, err := f.solver.Forced(ctx, deduce.Cell(f.island.Index(a.at)))
	if err != nil || forced == deduce.StateOf(a.verb == dig) {
		return judgement{1, 1, true}, err
	}
	isLogic := f.settings.On(logicKey)
	if forced != deduce.Unknown && isLogic {
		return judgement{0, 1, true}, nil
	}
	visible := f.visible()
	chances, err := visible.odds(ctx)
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return judgement{}, err
	}
	judged := judgement{visible.betOn(chances, a.verb, a.at).chance, visible.bestBet(chances).chance, chances.Exact}
	if forced != deduce.Unknown {
		judged.chance = 0
	}
	if isLogic {
		judged.best = 1
	}
	return judged, nil
}

func (j judgement) grade() model.MoveGrade {
	switch {
	case j.chance == 1:
		return model.CertainMove
	case j.chance == 0:
		return model.WastedMove
	case j.best-j.chance < sameChance:
		return model.BestMove
	default:
		return model.RiskyMove
	}
}

// lessonOf is the hint that the coach would have given in place of an attempt. If
// the attempt was provably wrong, it gives the proof of that, which is what was missed.
func lessonOf(ctx context.Context, log model.Log, a attempt, move model.GradedMove) (model.Hint, error) {
	before, err := replay(ctx, log, a.number-1)
	if err != nil {
		return model.Hint{}, err
	}
	coach := before.adviser()
	hint, proved, err := coach.advise(ctx)
	if err != nil {
		return model.Hint{}, err
	}
	if proved != nil {
		hint = proved.whole()
	}
	if move.Grade == model.WastedMove {
		if hint, err = coach.refute(ctx, a.at, hint); err != nil {
			return model.Hint{}, err
		}
	}
	chance := model.ChanceOrEstimate(move.Chance, !move.Estimated || move.Chance == 0)
	told := model.Text("You dug at {0}, where the chance of a treasure was {1}.", a.at.Name(), chance)
	shown := model.Text("You dug at the spade, where the chance of a treasure was {0}.", chance)
	if a.verb == clearCell {
		told = model.Text("You cleared {0}, which was empty with a chance of {1}.", a.at.Name(), chance)
		shown = model.Text("You cleared the cell at the spade, which was empty with a chance of {0}.", chance)
	}
	hint.Why, hint.Caption = model.Join(" ", told, hint.Why), model.Join(" ", shown, hint.Brief())
	hint.Marks = slices.DeleteFunc(hint.Marks, func(mark model.Mark) bool { return mark.At == a.at })
	hint.Marks = append(hint.Marks, model.Mark{At: a.at, Art: "spade"})
	return hint, nil
}

// refute puts the proof of a cell in the place of a better move's own argument.
func (a adviser) refute(ctx context.Context, at model.Position, better model.Hint) (model.Hint, error) {
	cell := deduce.Cell(a.Size().Index(at))
	steps, err := a.solver(a.treasures).Prove(ctx, cell)
	if len(steps) == 0 {
		return better, err
	}
	proved := a.proofOf(steps, at, a.words())
	hint := proved.whole()
	if a.isSurvey() { // the proof itself allows a move
		return hint, nil
	}
	hint.Move, hint.Target, hint.Certain = better.Move, better.Target, better.Certain
	hint.Why = model.Join(" ", proved.Why, model.Text("A better dig was {0}.", better.Target.Name()))
	hint.Caption = model.Join(" ", hint.Caption, model.Text("The marked cell was a better dig."))
	return hint, nil
}

// judgeLastTry judges the last try of a hunt without clues, which decides it only if one treasure is left.
func judgeLastTry(ctx context.Context, log model.Log) (model.Hint, error) {
	before, err := replay(ctx, log, len(log.Moves)-1)
	if err != nil {
		return model.Hint{}, err
	}
	if before.treasures-before.found > 1 {
		return model.Hint{Why: model.Text("The last try could not have won the hunt: more than one treasure was left.")}, nil
	}
	_, guess, err := before.adviser().guess(ctx)
	return model.Hint{
		Why: model.Text("The last try was a forced guess. Its chance of the treasure was {0}, so you were unlucky.", guess.words()),
	}, err
}

func (h *hunt) againstPar(par int) model.Message {
	switch over := len(h.attempts) - par; {
	case h.state() == model.Lost && par > h.tries:
		return model.Text("A hard board: even the coach would have run out of tries.")
	case h.state() == model.Lost:
		return model.Plural(par, "The coach wins this board in {0} try.", "The coach wins this board in {0} tries.")
	case over < 0:
		return model.Text("{0} under par: you beat the coach!", model.Int(-over))
	case over > 0:
		return model.Text("{0} over par.", model.Int(over))
	default:
		return model.Text("Equal to par: the coach does no better.")
	}
}

func countGrades(moves []model.GradedMove, survey bool) model.Message {
	counts, estimates := map[model.MoveGrade]int{}, model.Message{}
	for _, move := range moves {
		counts[move.Grade]++
		if move.Estimated {
			estimates = model.Text("The clues were too tangled to count in full, so some grades rest on estimates.")
		}
	}
	all := model.Text("Every dig was certain.")
	certain := model.Plural(counts[model.CertainMove], "{0} certain dig", "{0} certain digs")
	wasted := model.Plural(counts[model.WastedMove],
		"{0} dig in a provably empty cell", "{0} digs in provably empty cells")
	if survey {
		all = model.Text("Every move was certain.")
		certain = model.Plural(counts[model.CertainMove], "{0} certain move", "{0} certain moves")
		wasted = model.Plural(counts[model.WastedMove], "{0} provably wrong move", "{0} provably wrong moves")
	}
	if counts[model.CertainMove] == len(moves) {
		return all
	}
	var parts []model.Message
	add := func(grade model.MoveGrade, part model.Message) {
		if counts[grade] > 0 {
			parts = append(parts, part)
		}
	}
	add(model.CertainMove, certain)
	add(model.BestMove, model.Plural(counts[model.BestMove], "{0} best guess", "{0} best guesses"))
	add(model.RiskyMove, model.Plural(counts[model.RiskyMove], "{0} needless risk", "{0} needless risks"))
	add(model.WastedMove, wasted)
	return model.JoinPresent(" ", model.Text("You made {0}.", model.Join(", ", parts...)), estimates)
}
