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
)

// LoadBest starts the level afresh with a solution as its undone moves. The typed words may
// name a measure and a maker. Without them it is the first measure, and the first maker who has one.
func (s *StoredGames) LoadBest(typed string, answer jobs.Answer) {
	best, err := chooseBest(s.Sessions.Records.OfCurrentLevel(), strings.Fields(strings.ToLower(typed)))
	if err != nil {
		answer.Fail(err)
		return
	}
	steps := s.Sessions.Current().Abilities().Solutions.Steps(best.Notation)
	s.bringBack(moveList{by: best.By, assisted: best.Assisted, undone: steps}, answer)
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

// moveList is a stored game, taken apart into moves.
type moveList struct {
	by           model.Maker
	assisted     bool
	made, undone []model.Move
}

// bringBack starts the level afresh with some moves as its history. While none of
// them is in force, it is only a preview.
func (s *StoredGames) bringBack(moves moveList, answer jobs.Answer) {
	level := s.Sessions.Current().Outline()
	level.Assisted = moves.assisted
	work := func(ctx context.Context, _ model.Progress) (*session.Session, error) {
		game, err := playAfresh(ctx, level, moves.by, slices.Concat(moves.made, moves.undone), s.Now)
		if err != nil || len(moves.undone) == 0 {
			return game, err
		}
		return game, game.Undo(len(moves.undone))
	}
	jobs.Run(s.Sessions.Jobs, model.Text("Opening…"), work, func(game *session.Session, err error) {
		switch {
		case err != nil:
		case len(moves.made) == 0:
			s.Kept.Preview(game)
		default:
			s.Sessions.Enter(game)
		}
		answer.ShowGame(err)
	})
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
