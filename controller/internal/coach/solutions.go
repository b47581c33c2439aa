package coach

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"doubloon/controller/internal/jobs"
	"doubloon/controller/internal/records"
	"doubloon/controller/internal/store"
	"doubloon/model"
	"doubloon/model/session"
	"doubloon/view"
)

// LoadBest starts the level afresh with a solution as its undone moves. The typed words may
// name a measure and a maker. Without them it is the first measure, and the first maker who has one.
func (r *Replayer) LoadBest(typed string, answer jobs.Answer) {
	best, err := chooseBest(r.Sessions.Records.OfCurrentLevel(), strings.Fields(strings.ToLower(typed)))
	if err != nil {
		answer.Fail(err)
		return
	}
	game := r.Sessions.Current().Outline()
	steps := game.Rules.Abilities().Solutions.Steps(best.Notation)
	game.Assisted = best.Assisted
	jobs.Run(r.Jobs, model.Text("Opening…"), func(ctx context.Context, _ model.Progress) (*session.Session, error) {
		replay, err := playAfresh(ctx, game, best.By, steps, r.Now)
		if err != nil {
			return nil, err
		}
		return replay, replay.Undo(len(steps))
	}, func(replay *session.Session, err error) {
		if err == nil {
			r.Kept.Preview(replay)
		}
		answer.ShowGame(err)
	})
}

func chooseBest(level records.LevelRecords, words []string) (store.LevelGame, error) {
	measure, makers := level.Measures[0], []model.Maker{model.ByPlayer, model.BySolver, model.ByFile}
	for _, word := range words {
		at := slices.IndexFunc(level.Measures, func(m model.Measure) bool { return word == string(m.Key) })
		switch maker := model.Maker(word); {
		case at >= 0:
			measure = level.Measures[at]
		case maker == model.BySolver || maker == model.ByFile:
			makers = []model.Maker{maker}
		default:
			return store.LevelGame{}, model.Error("no records are kept of {0}", model.Quote(word))
		}
	}
	for _, maker := range makers {
		if best, _ := level.By(maker).Best(measure); best.Notation != "" {
			return best, nil
		}
	}
	return store.LevelGame{}, model.Error("no solution of this level is on record")
}

// playAfresh makes the moves in a new playthrough of an outlined game, whose own history it ignores.
func playAfresh(
	ctx context.Context, outline session.Outline, by model.Maker, moves []model.Move, now func() time.Time,
) (*session.Session, error) {
	outline.Origin.ID = session.NewID()
	game, err := session.New(outline.Rules, outline.Setup, outline.Origin, now)
	if err != nil {
		return nil, err
	}
	if outline.Assisted {
		game.Assist()
	}
	for _, move := range moves {
		if _, err := game.PlayAs(by, move); err != nil || ctx.Err() != nil {
			return nil, cmp.Or(err, ctx.Err())
		}
	}
	return game, nil
}

// ReplayBest implements [view.Replays].
func (r *Replayer) ReplayBest(which string) {
	r.Jobs.Handle("", func(answer jobs.Answer) {
		r.LoadBest(which, func(reply view.Reply) {
			answer(reply)
			if reply.Err == nil {
				r.Jobs.After(EvenPace, r.Replay, func() {})
			}
		})
	})
}
