//go:build cgo

package desktop

import (
	"slices"

	"doubloon/model"
	"doubloon/view"
	"doubloon/view/internal/narration"
)

// bannerContent is what the [banner] says of a scene, and the buttons that go with it.
type bannerContent struct {
	headline, detail model.Message
	note             model.Message // how the game ranks, or why it does not
	figures          model.Message // of a finished game
	starsAsText      model.Message
	offers           []view.Offer
	icon             model.Art
	stars            int  // of a win that is rated; they take the icon's place
	working          bool // a spinner takes the icon's place
	explains         bool // the detail is a hint or a review, which may be long
	isRules          bool // the player may dismiss it for good
	plainHeadline    bool // the detail can be understood without the headline
}

func (b bannerContent) isEmpty() bool {
	return b.headline.IsZero() && b.detail.IsZero() && b.note.IsZero() && b.figures.IsZero()
}

// isBrief is true of a tip or a hint that fits the banner in full-sized letters.
func (b bannerContent) isBrief() bool {
	const longest = 190
	return b.explains && b.figures.IsZero() && len(view.Translate(b.detail)) <= longest
}

func bannerContentOf(scene view.Scene, storyAnswer model.Message) bannerContent {
	if scene.Level.FromEditor {
		scene.Score.Unranked = model.Message{} // nobody expects a trial to rank
	}
	b := bannerContent{
		offers: scene.Offers, icon: scene.Game.Icon,
		explains: scene.Coach.Hint != nil || scene.Coach.Review != nil && scene.Coach.Review.Worst != nil,
		working:  scene.ShowsWork(),
	}
	if scene.Won() {
		b.icon = "chest"
		if at := slices.IndexFunc(scene.Frame.Summary, isStars); at >= 0 {
			b.stars, b.starsAsText = scene.Frame.Summary[at].Number, view.CounterName(scene.Frame.Summary[at])
		}
	}
	b.headline, b.detail = bannerText(scene)
	switch {
	case !b.isEmpty():
	case !scene.Level.Tip.IsZero() && scene.Playing():
		b.headline = model.JoinPresent(" · ", model.Literal(scene.Level.Title),
			narration.Byline(scene.Level.About.Author))
		b.detail, b.explains = scene.Level.Tip, true
	case !storyAnswer.IsZero():
		b.detail = storyAnswer
	case scene.Preferences.ShowRules && scene.Playing():
		b.headline, b.detail = rulesText(scene)
		b.isRules = true
	}
	awaitsMove := scene.Playing() && !scene.Paused && !b.working
	b.plainHeadline = awaitsMove && (b.isRules || b.explains) && scene.Frame.Board.Controls.Help.IsZero()
	switch {
	case !scene.Playing() && !scene.Paused:
		b.figures, b.note = figuresOf(scene), scene.Score.Unranked
		if scene.Score.Placing != nil {
			b.note = scene.Score.Placing.Summary()
		}
	case len(scene.Replay.Figures) > 0 && scene.Coach.Hint == nil:
		b.figures = listFigures(scene.Replay.Figures)
	case b.isRules || b.isEmpty() || scene.History.Shown == 0 && scene.Coach.Hint == nil:
		b.note = scene.Score.Unranked
	}
	return b
}

func bannerText(scene view.Scene) (headline, detail model.Message) {
	frame := scene.Frame
	switch {
	case scene.Paused:
		return frame.Notice, model.Text("The clock has stopped.")
	case frame.State != model.Playing && scene.ShowsWork():
		return scene.Working, detail
	case frame.State != model.Playing && scene.Coach.Hint != nil:
		return frame.Notice, scene.Coach.Hint.Why
	case frame.State != model.Playing && scene.Coach.Review != nil:
		return frame.Notice, scene.Coach.Review.Comment
	case frame.State == model.Won:
		return frame.Notice, scene.Level.Tip
	case frame.State != model.Playing:
		return frame.Notice, detail
	case scene.Coach.AutoPlaying:
		return model.Text("The auto-player is playing"), scene.Working
	case !scene.Working.IsZero():
		return scene.Working, detail
	case scene.Coach.GaveUp:
		return model.Text("No hint yet"), model.Text("The solver gave up. There may still be a way to win.")
	case scene.Board.Selection != nil:
		return model.Text("Choose where it should go"), model.Text(
			"It can reach the cells that are lit, and no others.")
	case scene.Coach.Hint != nil:
		return hintHeadline(scene), scene.Coach.Hint.Brief()
	case scene.Replay.Watched:
		return frame.Notice, detail
	case scene.Replay.Running:
		return model.Text("Replay"), detail
	case scene.InPast():
		return model.Text("Move {0} of {1}", model.Int(scene.History.Shown),
			model.Int(scene.History.Len())), model.Text("Playing on from here undoes the later moves.")
	case !frame.Notice.IsZero() && (scene.History.Shown == 0 || frame.Board.Controls.Paints) &&
		scene.Preferences.ShowRules:
		return frame.Notice, frame.Aim
	default:
		return frame.Notice, detail
	}
}

func rulesText(scene view.Scene) (headline, detail model.Message) {
	const longestHeadline = 80
	switch frame := scene.Frame; {
	case frame.Aim.IsZero():
		return model.Text("How to Play"), scene.Game.Goal
	case !frame.Board.Controls.Help.IsZero() && len(view.Translate(frame.Aim)) > longestHeadline:
		return headline, model.Join(" ", frame.Aim, frame.Board.Controls.Help)
	case !frame.Board.Controls.Help.IsZero():
		return frame.Aim, frame.Board.Controls.Help
	default:
		return model.Text("How to Play"), frame.Aim
	}
}

func hintHeadline(scene view.Scene) model.Message {
	if title := scene.Coach.Hint.Title; !title.IsZero() {
		return title
	}
	if scene.Coach.Review != nil {
		return model.Text("What could have been known")
	}
	return model.Text("Hint")
}

func listFigures(figures []model.Counter) model.Message {
	var names []model.Message
	for _, figure := range figures {
		if !figure.Label.IsZero() {
			names = append(names, view.CounterName(figure))
		}
	}
	return joinItems(names)
}

func isStars(figure model.Counter) bool { return figure.Key == model.StarsCounter }

// figuresOf leaves out the stars, which have a place of their own.
func figuresOf(scene view.Scene) model.Message {
	figures := slices.DeleteFunc(slices.Clone(scene.Frame.Summary), isStars)
	return model.JoinPresent("  ·  ", listFigures(figures), narration.NewBest(scene))
}
