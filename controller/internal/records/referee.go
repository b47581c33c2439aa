package records

import (
	"cmp"
	"slices"
	"time"

	"doubloon/controller/internal/scenes"
	"doubloon/controller/internal/store"
	"doubloon/model"
	"doubloon/model/session"
)

// Referee keeps the scores honest, and tells the player why a game will not rank.
//
// Where undo costs rank, a board has secrets, and every playthrough that makes a move
// or has help is noted as knowing them. A game counts as assisted once another playthrough
// has been on its board, whether through a save, a share code or the same seed.
type Referee struct {
	home   *store.Home
	scenes *scenes.Publisher
	seeded bool // the player chose the seed, so a new board may be an old one

	game    *session.Session
	since   int64 // earlier notes of the game's layout are coincidence
	noted   bool  // that this playthrough knows the secrets, or has had help
	spoiled bool  // another playthrough knows them
	scored  bool  // the deal has its result already
}

func (r *Referee) follow(game *session.Session, update session.Update) {
	if update.Cause == session.Began {
		r.begin(game)
	}
	if game.Description().FreeUndo {
		r.noteHelp()
	} else {
		r.watchSecrets(update)
	}
	undidLast := update.Cause == session.Jumped && update.History.Cursor+1 == update.History.Len()
	if undidLast && game.Description().FreeUndo && r.scenes.Scene().Score.Placing == nil {
		r.scored = r.isScored(game) // the move that was undone may have won the game
	}
	if game.State() == model.Playing {
		r.scenes.SetUnranked(r.reason(update.Frame))
	}
}

func (r *Referee) begin(game *session.Session) {
	r.game, r.since, r.noted, r.spoiled, r.scored = game, 0, false, false, false
	// A small board is soon dealt twice by chance, which tells the player nothing.
	if game.History().Len() == 0 && game.Origin().Deal != "" && !r.seeded {
		r.since = r.home.Seen.End()
	} else if r.seeded || game.Description().FreeUndo {
		r.scored = r.isScored(game)
	}
}

func (r *Referee) watchSecrets(update session.Update) {
	helped := update.Cause == session.Noted && r.game.Assisted() && !r.spoiled
	learnt := (update.Cause == session.Played || helped) && !r.noted && r.game.Setup().Layout != ""
	if learnt || update.Cause == session.Began || update.Cause == session.Dealt {
		r.spoiled = r.spoiled || r.seenByAnother()
	}
	if learnt {
		r.noted = true
		r.home.Report(r.home.Seen.Note(r.game.Origin().ID, secretsOf(r.game)...))
	}
	// a daily result is shown to others
	if r.spoiled && (r.game.Ranks() || r.game.Origin().Source == session.FromCalendar) {
		r.game.Assist()
	}
}

func (r *Referee) seenByAnother() bool {
	seenBy := r.home.Seen.Latest(r.since, secretsOf(r.game)...)
	return slices.ContainsFunc(seenBy, func(id session.ID) bool { return id != r.game.Origin().ID })
}

// secretsOf names both the deal and the layout: a seed's layout may depend on the first move,
// and a share code has no deal.
func secretsOf(game *session.Session) (secrets []store.Secret) {
	if deal := game.Origin().Deal; deal != "" {
		secrets = append(secrets, store.SecretOf("deal", deal))
	}
	if layout := game.Setup().Layout; layout != "" {
		secrets = append(secrets, store.SecretOf("layout", layout))
	}
	return secrets
}

// noteHelp remembers a hint in a game with free undo, so that an earlier save or the same seed does not shed it.
func (r *Referee) noteHelp() {
	switch {
	case r.noted:
	case r.game.Assisted():
		r.noted = true
		if !r.WasAssisted(r.game) {
			r.home.Report(r.home.Seen.Note(r.game.Origin().ID, helpIn(r.game)))
		}
	case r.seeded && r.game.History().Len() == 0 && r.WasAssisted(r.game):
		r.game.Assist()
	}
}

func helpIn(game *session.Session) store.Secret {
	return store.SecretOf("help", cmp.Or(game.Origin().Deal, game.Origin().ID))
}

// WasAssisted reports whether the player has ever had help on a game with free undo.
func (r *Referee) WasAssisted(game *session.Session) bool {
	return len(r.home.Seen.Latest(0, helpIn(game))) > 0
}

// ranks reports whether the current game may enter the scores. It looks once
// more, because another copy of the program may have been on the board meanwhile.
func (r *Referee) ranks() bool {
	if r.game.Ranks() && !r.game.Description().FreeUndo && r.seenByAnother() {
		r.spoiled = true
		r.scenes.SetUnranked(r.reason(r.game.Frame()))
	}
	return r.game.Ranks() && !r.spoiled
}

// MayContinue reports whether a save that has no autosave is all that the player knows
// of its board: it comes from another machine, or the game was given up just where it stands.
func (r *Referee) MayContinue(saved *session.Session) bool {
	if saved.Description().FreeUndo || saved.Origin().Deal == "" {
		return true
	}
	seenBy := r.home.Seen.Latest(0, secretsOf(saved)...)
	result, found := r.resultOf(saved)
	if !found {
		return len(seenBy) == 0
	}
	elapsed, _ := saved.Elapsed()
	clockKept := time.Duration(result.Abandoned.Milliseconds)*time.Millisecond < elapsed+time.Second
	return result.IsAbandoned() && result.Abandoned.Moves == saved.History().Cursor && clockKept &&
		!slices.ContainsFunc(seenBy, func(id session.ID) bool { return id != saved.Origin().ID })
}

func (r *Referee) resultOf(game *session.Session) (result store.Score, found bool) {
	if game.Origin().Deal == "" {
		return result, false
	}
	all, _ := r.home.Scores.All() // the scores dialog and the end of a game report an error
	at := slices.IndexFunc(all, func(result store.Score) bool {
		return result.Deal == game.Origin().Deal && result.By == model.ByPlayer
	})
	if at < 0 {
		return result, false
	}
	return all[at], true
}

// isScored reports whether a deal has a result that no later one can replace.
func (r *Referee) isScored(game *session.Session) bool {
	result, found := r.resultOf(game)
	return found && !result.IsAbandoned() && (result.Won || !game.Description().FreeUndo)
}

var alreadyScored = model.Text("This game will not rank, because its board is already in the scores.")

// reason says why the current game will not rank, if it will not.
func (r *Referee) reason(frame model.Frame) model.Message {
	isDraft := r.game.Abilities().Editor != nil
	isPosition := frame.Board.Exists() && frame.Board.Controls.Primary == "" && !frame.Board.Controls.Steered
	switch game := r.game; {
	// a level has records of its own, and the others are no games
	case game.Origin().Level > 0 || isDraft || isPosition:
		return model.Message{}
	case frame.Unranked:
		return model.Text("This game will not rank, because it was started for debugging.")
	case r.spoiled:
		return model.Text("This game will not rank, because you have played on its board before.")
	case game.Origin().Deal == "":
		return model.Text("This game will not rank, because it comes from a file, a share code or an earlier save.")
	case r.scored:
		return alreadyScored
	case game.Assisted() && game.Description().FreeUndo:
		return model.Text("This game will not rank, because you have had a hint.")
	case game.Assisted():
		return model.Text("This game will not rank, because you have had help or taken a move back.")
	default:
		return model.Message{}
	}
}
