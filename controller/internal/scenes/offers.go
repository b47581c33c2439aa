package scenes

import (
	"math"

	"doubloon/model"
	"doubloon/view"
)

// usualOffers is how many offers a scene makes, unless one more matters.
const usualOffers = 2

// offers decides what the player is offered to do next.
func offers(scene view.Scene) []view.Offer {
	if only, found := soleOffer(scene); found {
		return []view.Offer{only}
	}
	if scene.Replay.Watched {
		return watchingOffers(scene)
	}
	list := nextSteps(scene)
	add := func(applies bool, room int, offer view.Offer) {
		if applies && len(list) < room {
			list = append(list, offer)
		}
	}
	review, placing := scene.Coach.Review, scene.Score.Placing
	redoAll, canRedoAll := scene.RedoAll()
	unsigned := isUnsignedRecord(scene)
	add(scene.Level.FromEditor, math.MaxInt, view.Offer{Label: model.Text("Back to the Editor"), Move: "edit"})
	add(review != nil && review.Worst != nil, math.MaxInt,
		view.Offer{Label: model.Text("Review"), Action: view.OpenReview})
	add(unsigned, usualOffers+1, view.Offer{Label: model.Text("Add Your Name…"), Action: view.OpenScores})
	add(placing != nil && !unsigned, usualOffers, view.Offer{Label: model.Text("Scores"), Action: view.OpenScores})
	add(scene.Can("watch") && !scene.Playing(),
		usualOffers+1, view.Offer{Label: model.Text("Watch Again"), Move: "watch"})
	add(scene.CanTakeBack, usualOffers+1, view.Offer{Label: model.Text("Last Game"), Move: "undo"})
	add(canRedoAll, usualOffers+1, view.Offer{Label: redoAll.Label, Move: redoAll.Move})
	add(scene.Level.TipWaits, usualOffers, view.Offer{Label: model.Text("Show the Tip"), Move: "tip"})
	// At the end of a hint this would take the place of Next Step, and catch one click too many.
	add(scene.Level.Count > 1 && scene.Coach.Hint == nil,
		usualOffers, view.Offer{Label: model.Text("Levels…"), Action: view.OpenLevels})
	add(scene.Can("shorten"), usualOffers+1, view.Offer{Label: model.Text("Shorten"), Move: "shorten"})
	return list
}

// soleOffer is the way on from a state that leaves no other choice worth offering.
func soleOffer(scene view.Scene) (offer view.Offer, found bool) {
	switch hint := scene.Coach.Hint; {
	case scene.Paused:
		return view.Offer{Label: model.Text("Resume"), Move: "resume", Suggested: true}, true
	case scene.Coach.AutoPlaying:
		return view.Offer{Label: model.Text("Stop"), Action: view.CancelWork}, true
	case scene.ShowsWork():
		return view.Offer{Label: model.Text("Cancel"), Action: view.CancelWork}, true
	case scene.Replay.Watched:
		return offer, false
	case scene.InPast() && scene.CanTakeBack: // a best solution is being watched
		return view.Offer{Label: model.Text("Back to the Game"), Move: "undo", Suggested: true}, true
	case scene.InPast():
		return view.Offer{Label: model.Text("Back to the Game"), Action: view.ShowPresent, Suggested: true}, true
	case scene.Coach.GaveUp:
		return view.Offer{Label: model.Text("Think Longer"), Move: "hint", Suggested: true}, true
	case hint != nil && hint.More:
		return view.Offer{Label: model.Text("Next Step"), Move: "hint", Suggested: true}, true
	case hint != nil && hint.WholeMove != "":
		return view.Offer{Label: model.Text("Play the Hint"), Move: "follow", Suggested: true}, true
	default:
		return offer, false
	}
}

func watchingOffers(scene view.Scene) []view.Offer {
	board := view.Offer{Label: model.Text("Play This Board"), Move: "restart"}
	if scene.Playing() {
		return []view.Offer{board, {Label: model.Text("Take Over"), Move: "takeover", Suggested: true}}
	}
	return []view.Offer{board, {Label: model.Text("Watch Again"), Move: "watch", Suggested: true}}
}

// isUnsignedRecord is true of a fast win by a player who has not said who they are.
func isUnsignedRecord(scene view.Scene) bool {
	placing := scene.Score.Placing
	return placing != nil && placing.Place > 0 && placing.Table.Ranking.IsTimed() && scene.Preferences.Name == ""
}

// nextSteps lists the next game and then the frame's own actions. The last is suggested.
func nextSteps(scene view.Scene) []view.Offer {
	list := nextGame(scene)
	for _, action := range scene.Frame.Actions {
		if scene.Level.Daily && action.Move == "new" { // which would leave the day for another board
			action.Move = "restart"
		}
		if action.Menu.IsZero() {
			list = append(list, view.Offer{Label: action.Label, Move: action.Move})
		}
	}
	if review := scene.Coach.Review; review != nil && review.Next.Move != "" && !scene.Level.FromEditor {
		list = append(list, view.Offer{Label: review.Next.Label, Move: review.Next.Move})
	}
	if invitation := scene.Invitation; invitation.Move != "" {
		list = append(list, view.Offer{Label: invitation.Label, Move: invitation.Move})
	}
	if len(list) > 0 {
		list[len(list)-1].Suggested = true
	}
	return list
}

func nextGame(scene view.Scene) []view.Offer {
	copyResult := view.Offer{Label: model.Text("Copy Result"), Move: "result"}
	restart := view.Offer{Label: model.Text("Play Again"), Move: "restart"}
	switch {
	case scene.Playing():
		return nil
	case scene.Level.Daily && scene.Won():
		return []view.Offer{{Label: model.Text("Calendar…"), Action: view.OpenCalendar}, copyResult}
	case scene.Level.Daily:
		return []view.Offer{copyResult, restart}
	case scene.Won() && scene.Can("next"):
		return []view.Offer{{Label: model.Text("Next Level"), Move: "next"}}
	case scene.Level.Number > 0 || scene.Level.FromEditor:
		return []view.Offer{restart}
	default:
		return []view.Offer{{Label: model.Text("Play Again"), Move: "new"}}
	}
}
