package narration

import (
	"doubloon/model"
	"doubloon/view"
)

// Subtitle says what is being played: "Microban, 3 of 155" in a collection, and else the difficulty.
func Subtitle(scene view.Scene) model.Message {
	if scene.Level.Count == 0 {
		return scene.Difficulty
	}
	place := model.Text("Level {0} of {1}", model.Int(scene.Level.Number), model.Int(scene.Level.Count))
	if scene.Level.Collection != "" {
		place = model.Text("{0}, {1} of {2}", model.Literal(scene.Level.Collection),
			model.Int(scene.Level.Number), model.Int(scene.Level.Count))
	}
	if scene.Level.Title != scene.Level.Collection { // a file of one level is named after it
		place = model.JoinPresent(" · ", place, model.Literal(scene.Level.Title))
	}
	return model.JoinPresent(" · ", place, Byline(scene.Level.About.Author))
}

// Byline names an author, if there is one.
func Byline(author string) model.Message {
	if author == "" {
		return model.Message{}
	}
	return model.Text("by {0}", model.Literal(author))
}

// NewBest says which records a win has set, if any.
func NewBest(scene view.Scene) model.Message {
	if len(scene.Level.NewRecords) == 0 {
		return model.Message{}
	}
	var labels []model.Message
	for _, measure := range scene.Level.NewRecords {
		labels = append(labels, measure.Label)
	}
	return model.Text("A new best! ({0})", model.Join(", ", labels...))
}
