package library

import (
	"doubloon/controller/internal/jobs"
	"doubloon/controller/internal/store"
	"doubloon/model"
	"doubloon/model/session"
	"doubloon/view"
)

// observe ends the offer to take a game back at the next game's first move.
func (k *Kept) observe(game *session.Session, _ session.Update) {
	if game.Origin().ID == k.successor && game.Outline().HasMoves() {
		k.left, k.successor = nil, ""
	}
	k.scenes.SetCanTakeBack(game.Origin().ID == k.successor)
}

// replacing answers a request for a new game, and first disposes of the one that this has replaced.
func (k *Kept) replacing(answer jobs.Answer) (done func(error)) {
	old := k.sessions.Current()
	return func(err error) {
		if k.sessions.Current() != old {
			k.dispose(old)
		}
		answer.ShowGame(err)
	}
}

// Again replaces the current game by another like it, with the preset and the settings that were typed.
func (k *Kept) Again(typed string, answer jobs.Answer) { k.sessions.Again(typed, k.replacing(answer)) }

// dispose deals with the game that a new one has just replaced. A dealt board is given up, since
// that could otherwise dodge a loss. Anything else waits until the player opens it again.
func (k *Kept) dispose(old *session.Session) {
	if old.Origin().ID == k.successor { // dealing twice by mistake loses no more than dealing once
		k.offer(k.left)
	}
	switch {
	case old.History().Len() == 0 || old.State() != model.Playing:
	case store.IsDealtBoard(old):
		k.giveUp(old)
	default:
		k.home.Report(k.home.Autosaves.Amend(old.Origin().ID, func(summary *store.Summary) { summary.Dormant = true }))
		k.offer(old)
	}
}

// giveUp counts a game as abandoned. It stays among the kept games, and finishing it later corrects the count.
func (k *Kept) giveUp(old *session.Session) {
	k.home.Report(k.home.Autosaves.Amend(old.Origin().ID, func(summary *store.Summary) {
		summary.Dormant, summary.GivenUp = true, true
		summary.Spare = store.IsDealtBoard(old) && !old.HoldsWin() && !summary.Record
	}))
	k.records.Abandon(old.Description(), store.Summarise(old))
	k.offer(old)
}

// offer lets an undo in the current game return to another. Nil ends the offer.
func (k *Kept) offer(left *session.Session) {
	k.left, k.successor = left, ""
	if left != nil {
		k.successor = k.sessions.Current().Origin().ID
	}
	k.scenes.SetCanTakeBack(left != nil)
}

// Preview shows a game whose moves are all undone, in place of the current one. Until the
// player makes or redoes a move in it, it is not kept, and an undo returns to the game that it covers.
func (k *Kept) Preview(game *session.Session) {
	covered := k.sessions.Current()
	if covered.Origin().ID == k.successor {
		covered = k.left
	}
	k.sessions.Preview(game)
	if covered.History().Len() > 0 {
		k.offer(covered)
	}
}

// Discard gives the current game up, and starts another like it.
func (k *Kept) Discard(answer jobs.Answer) {
	old := k.sessions.Current()
	k.startAnother(func(err error) {
		if err != nil || old.History().Len() == 0 || old.State() != model.Playing {
			answer.ShowGame(err)
			return
		}
		k.giveUp(old)
		said := model.Text(`The game has been given up. Until your next move, "undo" brings it back.`)
		answer(view.Reply{Say: []model.Message{said}, ShowGame: true})
	})
}

// startAnother replaces the current game by a fresh attempt at its level, or else by a new deal.
func (k *Kept) startAnother(done func(error)) {
	if old := k.sessions.Current(); old.Origin().Level > 0 {
		done(k.sessions.Start(old.Rules(), old.Setup(), old.Origin()))
	} else {
		k.sessions.Again("", done)
	}
}

// TakeBack returns to the game that has just been given up, if there is one.
func (k *Kept) TakeBack() (taken bool) {
	if k.sessions.Current().Origin().ID != k.successor {
		return false
	}
	game := k.left
	k.left, k.successor = nil, ""
	entry, _ := k.home.Autosaves.Of(game.Origin().ID)
	k.records.Reinstate(game)
	return k.adopt(game, entry)
}
