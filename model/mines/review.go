package mines

import (
	"cmp"
	"context"
	"slices"
	"time"

	"doubloon/model"
	"doubloon/model/internal/odds"
)

// A review names so many pauses, if they are at least so long.
const (
	mostPauses    = 3
	shortestPause = 500 * time.Millisecond
)

// review grades every click, unless the debug menu may have moved the mines, and judges a loss.
func review(ctx context.Context, log model.Log) (review model.Review, err error) {
	if review.Ending, err = judgeEnding(ctx, log); err != nil || log.Setup.Settings.On(debugKey) {
		return review, err
	}
	r, err := newReviewer(log)
	if err == nil {
		err = r.run(ctx)
	}
	if err != nil {
		return review, err
	}
	review.Moves, review.Pauses, review.Comment = r.moves, r.pauses, countGrades(r.moves)
	if review.Worst = worstMove(r.moves); review.Worst != nil {
		review.Lesson, err = lessonOf(ctx, log, *review.Worst)
	}
	return review, err
}

// gameAfter is the game after the first moves of a log.
func gameAfter(ctx context.Context, log model.Log, moves int) (*game, error) {
	g, err := startGame(log.Setup)
	if err != nil {
		return nil, err
	}
	return g, log.Replay(ctx, g, moves)
}

// reviewer plays a log through, and judges each move by what the numbers showed before it.
type reviewer struct {
	log    model.Log
	game   *game
	known  *odds.Follower
	moves  []model.GradedMove
	pauses []model.Pause
}

func newReviewer(log model.Log) (*reviewer, error) {
	g, err := startGame(log.Setup)
	if err != nil {
		return nil, err
	}
	field := g.board.field
	known := odds.NewFollower(field.Size, field.mines)
	if field.Start != nil {
		known.Tell(*field.Start, false)
	}
	g.board.onUncover = func(p model.Position) { known.Open(p, int(field.countAt(p))) }
	return &reviewer{log: log, game: g, known: known, pauses: log.LongestPauses(mostPauses, shortestPause)}, nil
}

func (r *reviewer) run(ctx context.Context) error {
	idle := r.log.Idle
	for made := 0; ; made++ {
		for ; len(idle) > 0 && idle[0].After == made; idle = idle[1:] {
			r.moves = append(r.moves, wasted(model.GradedMove{Number: made + 1, Move: idle[0].Move, Idle: true}))
		}
		if made == len(r.log.Moves) {
			return nil
		}
		if err := cmp.Or(ctx.Err(), r.step(ctx, made+1, r.log.Moves[made])); err != nil {
			return err
		}
	}
}

// step grades a move and makes it. The last is only graded: nothing follows from it, and it may open a million cells.
func (r *reviewer) step(ctx context.Context, number int, move model.Move) error {
	target, err := move.Target(r.game.board.field.Size)
	if err == nil { // any other move is a switch, and no click
		var graded model.GradedMove
		if graded, err = r.grade(ctx, move, target); err != nil {
			return err
		}
		graded.Number = number
		r.moves = append(r.moves, graded)
		if err := r.explainPause(ctx, number, target); err != nil {
			return err
		}
	}
	if number == len(r.log.Moves) {
		return nil
	}
	if r.game.ruleSet == marking && move.Verb() == flag { // the counter tells whether the mark is right
		r.known.Tell(target, r.game.board.field.Holds(target))
	}
	_, err = r.game.Play(move)
	return err
}

func (r *reviewer) explainPause(ctx context.Context, number int, target model.Position) error {
	at := slices.IndexFunc(r.pauses, func(pause model.Pause) bool { return pause.Number == number })
	if at < 0 {
		return nil
	}
	safest, err := r.known.Safest(ctx, target)
	r.pauses[at].Remark = describeSafest(safest)
	return err
}

func (r *reviewer) grade(ctx context.Context, move model.Move, target model.Position) (model.GradedMove, error) {
	board, verb := r.game.board, move.Verb()
	isMark := verb == flag || verb == surround
	if verb == flag && (board.tileAt(target) != coveredTile || !board.field.Holds(target)) {
		return wasted(model.GradedMove{Move: move}), nil // a wrong flag, or the taking back of a flag
	}
	cells := []model.Position{target}
	if verb == chord || verb == surround {
		cells = slices.DeleteFunc(slices.Collect(board.field.Neighbours(target)), func(p model.Position) bool {
			return !board.canUncover(p)
		})
	}
	graded := model.GradedMove{
		Move: move, Grade: model.CertainMove, Chance: 1, BestChance: 1, Succeeded: true, Harmless: isMark,
	}
	for _, cell := range cells {
		bet, err := r.known.BetOn(ctx, cell)
		if err != nil {
			return graded, err
		}
		if !isMark {
			bet.Chance = 1 - bet.Chance
		}
		// The chances of two doubtful cells depend on each other, so the worse one stands for both.
		graded.Estimated = graded.Estimated || !bet.Exact || max(bet.Chance, graded.Chance) < 1
		graded.Chance = min(graded.Chance, bet.Chance)
		graded.Succeeded = graded.Succeeded && board.field.Holds(cell) == isMark
	}
	if graded.Chance == 1 {
		return graded, nil
	}
	safest, err := r.known.Safest(ctx, target)
	return guessed(graded, safest), err
}

func wasted(click model.GradedMove) model.GradedMove {
	click.Grade, click.Name, click.Harmless, click.BestChance = model.WastedMove, model.Text("wasted click"), true, 1
	return click
}

// guessed grades a move that was not certain.
func guessed(move model.GradedMove, safest odds.Bet) model.GradedMove {
	move.Grade, move.Name = model.BestMove, model.Text("forced guess")
	move.BestChance, move.Estimated = 1-safest.Chance, move.Estimated || !safest.Exact
	if safest.Chance == 0 {
		move.Safe = &safest.At
	}
	if safest.Chance == 0 || move.Chance == 0 {
		move.Grade, move.Name = model.RiskyMove, model.Text("needless guess")
	}
	return move
}

func describeSafest(safest odds.Bet) model.Message {
	if safest.Chance == 0 {
		return model.Text("{0} was safe", safest.At.Name())
	}
	return model.Text("no cell was safe, and the chance of a mine was least at {0}: {1}",
		safest.At.Name(), model.ChanceOrEstimate(safest.Chance, safest.Exact))
}

// worstMove is the needless guess that lost the game, or else the one that risked the most.
func worstMove(moves []model.GradedMove) (worst *model.GradedMove) {
	for i, move := range moves {
		isNeedless := move.Grade == model.RiskyMove && !move.Harmless
		if isNeedless && (worst == nil || !move.Succeeded || move.Skill() < worst.Skill()) {
			worst = &moves[i]
		}
	}
	return worst
}

// lessonOf is the hint that the coach would have given in place of a guess.
func lessonOf(ctx context.Context, log model.Log, guess model.GradedMove) (model.Hint, error) {
	before, err := gameAfter(ctx, log, guess.Number-1)
	if err != nil {
		return model.Hint{}, err
	}
	frame := before.Frame()
	advice, err := visibleBoard(frame).Advise(ctx, odds.Avoid)
	if err != nil {
		return model.Hint{}, err
	}
	hint := hintOf(frame, advice)
	hint.Move = reveal.At(advice.At)
	told := model.Text("The move {0} was a needless guess: its chance of a mine was {1}.",
		model.Quote(string(guess.Move)), model.Chance(1-guess.Chance))
	return hint.Framed(told, model.Message{}), nil
}

func countGrades(moves []model.GradedMove) model.Message {
	counts := map[model.MoveGrade]int{}
	for _, move := range moves {
		counts[move.Grade]++
	}
	if counts[model.CertainMove] == len(moves) {
		return model.Text("Every move was certain.")
	}
	var parts []model.Message
	add := func(grade model.MoveGrade, part model.Message) {
		if counts[grade] > 0 {
			parts = append(parts, part)
		}
	}
	add(model.CertainMove, model.Plural(counts[model.CertainMove], "{0} certain move", "{0} certain moves"))
	add(model.BestMove, model.Plural(counts[model.BestMove], "{0} forced guess", "{0} forced guesses"))
	add(model.RiskyMove, model.Plural(counts[model.RiskyMove], "{0} needless guess", "{0} needless guesses"))
	add(model.WastedMove, model.Plural(counts[model.WastedMove], "{0} wasted click", "{0} wasted clicks"))
	return model.Text("The game had {0}.", model.Join(", ", parts...))
}
