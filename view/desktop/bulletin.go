//go:build cgo

package desktop

import (
	"doubloon/model"
	"doubloon/view"
	"doubloon/view/internal/narration"
)

// bulletin is what the [banner] says of a scene, and the buttons that go with it.
type bulletin struct {
	headline, detail model.Message
	figures          model.Message // of a finished game
	offers           []offer
}

// offer is a button of the banner.
type offer struct {
	label     string
	move      model.Move
	suggested bool
}

// The offers that are no moves.
const (
	cancelOffer  model.Move = "(cancel)"
	scoresOffer  model.Move = "(scores)"
	levelsOffer  model.Move = "(levels)"
	presentOffer model.Move = "(present)"
)

func suggest(label model.Message, move model.Move) offer {
	return offer{view.Translate(label), move, true}
}

func mention(label model.Message, move model.Move) offer {
	return offer{view.Translate(label), move, false}
}

func bulletinOf(scene view.Scene) (b bulletin) {
	b.headline, b.detail = wording(scene)
	if b.offers = offersIn(scene); scene.Frame.State != model.Playing && !scene.Paused {
		b.figures = figuresOf(scene)
	}
	return b
}

func wording(scene view.Scene) (headline, detail model.Message) {
	frame := scene.Frame
	switch {
	case scene.Paused:
		return frame.Notice, model.Text("The clock has stopped.")
	case frame.State != model.Playing && scene.Hint != nil:
		return frame.Notice, scene.Hint.Why
	case frame.State != model.Playing:
		return frame.Notice, detail
	case scene.AutoPlaying:
		return model.Text("The auto-player is playing"), scene.Working
	case !scene.Working.IsZero():
		return scene.Working, detail
	case scene.Hint != nil:
		return hintHeadline(scene), scene.Hint.Why
	case scene.History.Shown != scene.History.Cursor:
		return model.Text("Move {0} of {1}", model.Int(scene.History.Shown), model.Int(scene.History.Len())), model.Text("Playing on from here undoes the later moves.")
	case !frame.Notice.IsZero() && scene.History.Shown == 0:
		return frame.Notice, frame.Aim
	case !frame.Notice.IsZero():
		return frame.Notice, detail
	case !frame.Aim.IsZero() && frame.Controls.Steered:
		return frame.Aim, model.Text("Steer with the arrow keys, or click where to walk.")
	default:
		return headline, firstOf(frame.Aim, scene.Game.Goal)
	}
}

func firstOf(wanted, otherwise model.Message) model.Message {
	if wanted.IsZero() {
		return otherwise
	}
	return wanted
}

// hintHeadline names a step, for those who cannot see its arrow on the board.
func hintHeadline(scene view.Scene) model.Message {
	steps := map[model.Move]model.Message{
		"up": model.Text("Hint: go up"), "down": model.Text("Hint: go down"),
		"left": model.Text("Hint: go left"), "right": model.Text("Hint: go right"),
	}
	if step, named := steps[scene.Hint.Move]; named && scene.Frame.Controls.Steered {
		return step
	}
	return model.Text("Hint")
}

func figuresOf(scene view.Scene) model.Message {
	names := make([]model.Message, len(scene.Frame.Summary))
	for i, figure := range scene.Frame.Summary {
		names[i] = view.CounterName(figure)
	}
	if scene.Result == nil {
		return listed(names)
	}
	return model.Join("\n", listed(names), scene.Result.Summary())
}

func offersIn(scene view.Scene) []offer {
	switch {
	case scene.Paused:
		return []offer{suggest(model.Text("Resume"), "resume")}
	case scene.AutoPlaying:
		return []offer{mention(model.Text("Stop"), cancelOffer)}
	case !scene.Working.IsZero() && scene.Frame.State == model.Playing:
		return []offer{mention(model.Text("Cancel"), cancelOffer)}
	case scene.History.Shown != scene.History.Cursor:
		return []offer{suggest(model.Text("Back to the Game"), presentOffer)}
	}
	const room = 2
	offers := waysOn(scene)
	if scene.Result != nil && len(offers) < room {
		offers = append(offers, mention(model.Text("Scores"), scoresOffer))
	}
	if redo, found := narration.RedoAll(scene); found && len(offers) < room {
		offers = append(offers, mention(redo.Label, redo.Move))
	}
	if scene.Levels > 1 && len(offers) < room {
		offers = append(offers, mention(model.Text("Levels…"), levelsOffer))
	}
	return offers
}

// waysOn are the next game and the frame's own buttons. The last is the one suggested.
func waysOn(scene view.Scene) (offers []offer) {
	switch {
	case scene.Frame.State == model.Playing:
	case scene.Frame.State == model.Won && scene.HasNextLevel():
		offers = append(offers, mention(model.Text("Next Level"), "next"))
	case scene.Level > 0:
		offers = append(offers, mention(model.Text("Play Again"), "restart"))
	default:
		offers = append(offers, mention(model.Text("Play Again"), "new"))
	}
	for _, action := range scene.Frame.Actions {
		if action.Menu.IsZero() {
			offers = append(offers, mention(action.Label, action.Move))
		}
	}
	if len(offers) > 0 {
		offers[len(offers)-1].suggested = true
	}
	return offers
}
