// Package narration is a game in words, as the terminal and the window's transcript both tell it.
package narration

import (
	"slices"
	"strings"

	"doubloon/model"
	"doubloon/model/session"
	"doubloon/view"
	"doubloon/view/internal/cells"
)

type passages []Passage

func (n *passages) add(style Style, message model.Message) {
	if !message.IsZero() {
		*n = append(*n, Passage{style, view.Translate(message)})
	}
}

func (n *passages) offer(action model.Action) {
	n.add(Prose, model.Text(`{0}: type "{1}".`, action.Label, model.Literal(string(action.Move))))
}

// Introduction names the game and says how to play it.
func Introduction(scene view.Scene) []Passage {
	var n passages
	n.add(Heading, scene.Game.Title)
	if !scene.Frame.Story.Exists() {
		n.add(Prose, scene.Game.Goal)
		if scene.Game.ShowsAim {
			n.add(Prose, scene.Frame.Aim)
		}
		n.add(Prose, model.Text(`Type a move, such as "{0}". "help" lists them all.`,
			model.Literal(view.Synopsis(scene.Game.Commands[0].Usage))))
	}
	return n
}

// Tell tells what a reply says, and shows the game if it has changed.
func Tell(scene view.Scene, reply view.Reply) []Passage {
	var n passages
	frame := scene.Frame
	shown := reply.Changed || reply.ShowGame
	if shown && frame.Board.Exists() {
		if (scene.Level.Number > 0 || scene.Level.Daily) && reply.ShowGame {
			n.add(Heading, scene.Difficulty)
			n.add(Prose, Byline(scene.Level.About.Author))
		}
		n.add(Board, drawBoard(cells.AsPreferred(scene).Frame, scene.Board.Cursor))
		n.add(Prose, regions(frame.Board))
		n.add(Prose, brokenClues(frame, scene.Board.Cursor))
		n.add(Prose, sketch(frame.Board.Sketch))
		if reply.ShowGame {
			n.add(Prose, legend(frame.Board))
		}
		n.add(Prose, view.Figures(frame.Counters, "   "))
	}
	ending := shown && frame.Board.Exists() || scene.Paused
	if ending {
		n.addEnding(scene)
	}
	for _, paragraph := range Paragraphs(scene, reply) {
		n.add(styleOf(paragraph, frame), paragraph)
	}
	if shown && !ending {
		n.addEnding(scene)
	}
	if reply.Hint != nil {
		hint := reply.Hint.ForPlayer()
		n.add(Prose, hint.Why)
		// a story's hints are graded, and the move would spoil them
		if frame.Board.Exists() && hint.Move != "" && reply.Review == nil {
			n.add(Prose, model.Text("Suggested move: {0}", model.Literal(string(hint.Move))))
		}
	}
	if reply.LostRank || reply.ShowGame && scene.Cause == session.Began {
		n.add(Aside, scene.Score.Unranked)
	}
	n.add(Columns, reply.Listing)
	if reply.Review != nil && reply.Hint != nil {
		n.offer(model.Action{Label: model.Text("Back to the Game"), Move: "review"})
	} else if reply.Review != nil && reply.Review.Worst != nil {
		n.offer(model.Action{Label: model.Text("Show the Worst Move"), Move: "review worst"})
	}
	n.add(Code, model.Literal(reply.CodeToShow(scene)))
	n.add(Code, model.Literal(reply.Notation))
	n.add(Code, model.Literal(strings.TrimSuffix(reply.LevelText, "\n")))
	if reply.Err != nil {
		n.add(Trouble, view.Sentence(model.Explain(reply.Err)))
	}
	if len(n) == 0 && reply.Input != "" && !reply.Quit {
		n.add(Aside, noEffect(frame.State))
	}
	return n
}

func noEffect(state model.State) model.Message {
	if state == model.Playing {
		return model.Text("That changes nothing.")
	}
	return model.Text(`The game is over. Type "new" for another.`)
}

func styleOf(paragraph model.Message, frame model.Frame) Style {
	text := paragraph.String()
	switch {
	case slices.ContainsFunc(frame.Story.Titles, func(title model.Message) bool { return title.String() == text }),
		slices.ContainsFunc(frame.Story.Places, func(place model.Place) bool { return place.Name.String() == text }):
		return Heading
	case strings.HasPrefix(text, "(") && strings.IndexByte(text, ')') == len(text)-1:
		return Aside
	default:
		return Prose
	}
}

func (n *passages) addEnding(scene view.Scene) {
	n.add(Heading, scene.Frame.Notice)
	if scene.Playing() && !scene.Paused {
		n.add(Prose, scene.Level.Tip)
	}
	n.add(Prose, view.Figures(scene.Frame.Summary, "   "))
	n.add(Prose, NewBest(scene))
	if scene.Coach.Review != nil && !scene.Playing() {
		n.addReview(scene)
	}
	if scene.Score.Placing != nil {
		n.add(Prose, scene.Score.Placing.Summary())
	}
	if ended := scene.Level.Finale; ended != nil {
		heading, words := ended.Farewell()
		n.add(Heading, model.Join(" ", model.Literal("★ ★ ★"), heading, model.Literal("★ ★ ★")))
		n.add(Prose, words)
		n.add(Prose, ended.Progress())
	}
	if scene.Won() && scene.Can("next") {
		n.offer(model.Action{Label: model.Text("Next Level"), Move: "next"})
	}
	if scene.Invitation.Move != "" {
		n.offer(scene.Invitation)
	}
	if redo, onOffer := scene.RedoAll(); onOffer && !scene.Paused {
		n.offer(redo)
	}
	if scene.History.Shown == 0 || !scene.Playing() {
		if !scene.Score.Best.IsZero() {
			n.add(Prose, model.Text("Best: {0}", scene.Score.Best))
		}
		if len(scene.Level.Records) > 0 && len(scene.Level.NewRecords) < len(scene.Level.Records) {
			n.add(Prose, model.Text("Best: {0}", view.Figures(scene.Level.Records, "   ")))
		}
		if scene.Level.TipWaits {
			n.offer(model.Action{Label: model.Text("Show the Tip"), Move: "tip"})
		}
		for _, other := range scene.Level.Others {
			n.offer(model.Action{Label: other.Name(), Move: "best " + model.Move(other.By)})
		}
		for _, action := range scene.Frame.Actions {
			if action.Menu.IsZero() {
				n.offer(action)
			}
		}
	}
}

func (n *passages) addReview(scene view.Scene) {
	n.add(Prose, scene.Coach.Review.Comment)
	if scene.Coach.Review.Worst != nil {
		n.offer(model.Action{Label: model.Text("Review"), Move: "review"})
	}
	if scene.Level.Daily {
		n.offer(model.Action{Label: model.Text("Copy Result"), Move: "result"})
	}
	if scene.Coach.Review.Next.Move != "" {
		n.offer(scene.Coach.Review.Next)
	}
}

// Paragraphs is what the game itself says in a reply.
func Paragraphs(scene view.Scene, reply view.Reply) []model.Message {
	if reply.ShowGame {
		return slices.Concat(reply.Say, scene.Frame.Story.Prose)
	}
	return reply.Say
}

// Recall styles the paragraphs of a [view.StoryScene].
func Recall(paragraphs []string, frame model.Frame) []Passage {
	var n passages
	for _, text := range paragraphs {
		if paragraph := model.Literal(text); strings.HasPrefix(text, view.InputMark) {
			n.add(Input, paragraph)
		} else {
			n.add(styleOf(paragraph, frame), paragraph)
		}
	}
	return n
}
