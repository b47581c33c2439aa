package play

import (
	"context"
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"time"

	"doubloon/controller/internal/jobs"
	"doubloon/controller/internal/store"
	"doubloon/model"
	"doubloon/model/session"
)

// Dealer asks the rules for layouts, one after another from a seed.
type Dealer struct {
	Jobs     *jobs.Runner
	Now      func() time.Time
	Seed     uint64
	Settings map[model.GameID]model.Settings // from the config

	board uint64 // counts the boards dealt from the seed
}

// SettingsAfter are those of another game like the given one.
func (d *Dealer) SettingsAfter(game *session.Session) model.Settings {
	changes := model.Settings{}
	for _, option := range game.Description().Options {
		if option.OneGame {
			changes[option.Key] = d.Settings[game.Description().ID][option.Key]
		}
	}
	if tuned := game.Abilities().Tuned; tuned != nil {
		changes = changes.With(tuned())
	}
	return game.Setup().Settings.With(changes)
}

func (d *Dealer) next(rules model.Rules, settings model.Settings, done func(model.Layout, error)) {
	d.run(rules, d.request(settings, 1), func(layout model.Layout, err error) {
		if err == nil {
			d.board++
		}
		done(layout, err)
	})
}

// opening gives a game the layout that its opening move is waiting for.
func (d *Dealer) opening(game *session.Session, move model.Move, done func(error)) {
	request := d.request(game.Setup().Settings, 0)
	request.Opening = move
	d.run(game.Rules(), request, func(layout model.Layout, err error) {
		if err == nil {
			err = game.Deal(layout)
		}
		done(err)
	})
}

func (d *Dealer) run(rules model.Rules, request model.DealRequest, done func(model.Layout, error)) {
	jobs.Run(d.Jobs, model.Text("Dealing…"), func(ctx context.Context, progress model.Progress) (model.Layout, error) {
		request.Progress = progress
		return rules.Deal(ctx, request)
	}, done)
}

// request is for the present board, or one so many ahead. Each has a random stream
// of its own, so that the seed's next board does not depend on how the last was played.
func (d *Dealer) request(settings model.Settings, ahead uint64) model.DealRequest {
	seed := sha256.Sum256(fmt.Append(nil, d.Seed, d.board+ahead))
	return model.DealRequest{Settings: settings, Random: rand.New(rand.NewChaCha8(seed))}
}

// origin names the present deal after its seed, so that playing a seed again cannot rank twice.
func (d *Dealer) origin(rules model.Rules, settings model.Settings) session.Origin {
	game := rules.Describe()
	digest := sha256.Sum256(fmt.Append(nil, "deal", d.Seed, d.board, game.ID, store.BoardOf(game, settings)))
	return session.Origin{Deal: session.ID(fmt.Sprintf("%x", digest[:8]))}
}
