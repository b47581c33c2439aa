package controller

import (
	"context"
	"crypto/sha256"
	"fmt"
	"math/rand/v2"

	"doubloon/controller/internal/tally"
	"doubloon/model"
	"doubloon/model/session"
	"doubloon/view"
)

// dealer is the source of chance. Each board has a stream of its own, so the
// seed's next board does not depend on how the last one was played.
type dealer struct {
	seed  uint64
	board uint64
}

func (d dealer) random() *rand.Rand {
	return rand.New(rand.NewChaCha8(sha256.Sum256(fmt.Append(nil, d.seed, d.board))))
}

// origin names the deal after its seed, so that replaying a seed cannot rank twice.
func (d dealer) origin(game model.Description, settings model.Settings) session.Origin {
	digest := sha256.Sum256(fmt.Append(nil, "deal", d.seed, d.board, game.ID, tally.Board(game, settings)))
	return session.Origin{ID: newID(), Deal: session.ID(fmt.Sprintf("%x", digest[:8]))}
}

func newID() session.ID { return session.ID(fmt.Sprintf("%016x", rand.Uint64())) }

// Games implements [view.Dealer].
func (w *workbench) Games() []model.Description {
	descriptions := make([]model.Description, len(w.opener.Games))
	for i, rules := range w.opener.Games {
		descriptions[i] = rules.Describe()
	}
	return descriptions
}

// Adjust implements [view.Dealer].
func (w *workbench) Adjust(base, given model.Settings) (model.Settings, error) {
	return w.session().Rules().Adjust(base, given)
}

// Deal implements [view.Dealer].
func (w *workbench) Deal(settings model.Settings) {
	answer := w.receive("new")
	if settings, err := w.Adjust(w.NextSettings(), settings); err != nil {
		answer(view.Reply{Err: err})
	} else {
		w.deal(w.session().Rules(), settings, answer)
	}
}

// Switch implements [view.Dealer].
func (w *workbench) Switch(id model.GameID) {
	answer := w.receive("")
	rules, known := w.opener.Find(id)
	switch parked := w.parked[id]; {
	case !known || id == w.scene.Game.ID:
		answer(view.Reply{})
	case parked != nil:
		w.enter(parked)
		answer(retold(nil))
	case w.resume(resumption{game: id}), w.resumeCollection(id):
		answer(retold(nil))
	default:
		w.deal(rules, w.usualSettings(id), answer)
	}
}

// NextSettings implements [view.Dealer].
func (w *workbench) NextSettings() model.Settings {
	settings := w.session().Setup().Settings
	if tunable, ok := w.session().Game().(model.Tunable); ok {
		return settings.With(tunable.Tuned())
	}
	return settings
}

func (w *workbench) deal(rules model.Rules, settings model.Settings, answer answerer) {
	next := dealer{w.dealer.seed, w.dealer.board + 1}
	await(w, model.Text("Dealing…"), dealing(rules, model.Deal{Settings: settings, Random: next.random()}),
		func(layout model.Layout, err error) {
			if err == nil {
				w.dealer = next
				err = w.start(rules, model.Setup{Settings: settings, Layout: layout}, next.origin(rules.Describe(), settings))
			}
			answer(retold(err))
		})
}

// dealAt deals the layout that an opening move is waiting for, and plays the move.
func (w *workbench) dealAt(opening model.Move, answer answerer) {
	request := model.Deal{Settings: w.session().Setup().Settings, Random: w.dealer.random(), Opening: opening}
	await(w, model.Text("Dealing…"), dealing(w.session().Rules(), request), func(layout model.Layout, err error) {
		if err == nil {
			err = w.session().Deal(layout)
		}
		if err != nil {
			answer(view.Reply{Err: err})
			return
		}
		w.play(opening, answer)
	})
}

func dealing(rules model.Rules, request model.Deal) work[model.Layout] {
	return func(ctx context.Context, progress model.Progress) (model.Layout, error) {
		request.Progress = progress
		return rules.Deal(ctx, request)
	}
}

func (w *workbench) start(rules model.Rules, setup model.Setup, origin session.Origin) error {
	game, err := session.New(rules, setup, origin, w.opener.Now)
	if err == nil {
		w.begin(game)
	}
	return err
}
