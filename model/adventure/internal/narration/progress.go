package narration

import (
	"cmp"
	"slices"

	"doubloon/model"
	"doubloon/model/adventure/internal/world"
)

// Opening is the title, the credit and the introduction.
func Opening(p *world.Playthrough) []model.Message {
	return slices.Concat(heading(p.World), p.World.Intro.In(p))
}

// About is the title, the credit and what the author has to say about the story.
func About(p *world.Playthrough) []model.Message {
	engine := model.Text(`This is an adventure for Doubloon. "help" lists the commands, and "hint" gives a nudge.`)
	return slices.Concat(heading(p.World), p.World.About.In(p), []model.Message{engine})
}

func heading(w *world.World) []model.Message {
	if w.Author == "" {
		return []model.Message{model.Literal(w.Title)}
	}
	return []model.Message{model.Literal(w.Title), Sentence("By {0}.", model.Literal(w.Author))}
}

// Ending is the author's last words and the score.
func Ending(p *world.Playthrough) []model.Message { return append(p.World.Ending.In(p), Score(p)) }

// Inventory lists what the player carries.
func Inventory(p *world.Playthrough) model.Message {
	carried := p.ItemsAt(world.InHand)
	if len(carried) == 0 {
		return Sentence("You are carrying nothing.")
	}
	names := Names(p.World, carried)
	for i, id := range carried {
		if p.IsWorn(id) {
			names[i] = Sentence("{0} (worn)", names[i])
		}
	}
	count, limit, list := model.Int(len(carried)), model.Int(p.World.CarryLimit), model.Join(", ", names...)
	sentences := []model.Message{Sentence("You are carrying ({0} of {1}): {2}.", count, limit, list)}
	for _, id := range carried {
		sentences = append(sentences, Contents(p, id)...)
	}
	return model.Join(" ", sentences...)
}

// Score gives the turns, and the points if the world has any.
func Score(p *world.Playthrough) model.Message {
	if p.World.MaxScore == 0 {
		return model.Plural(p.Turns, "You have taken {0} turn.", "You have taken {0} turns.")
	}
	return model.Plural(p.Turns, "You have scored {1} out of {2}, in {0} turn.",
		"You have scored {1} out of {2}, in {0} turns.", model.Int(p.Score()), model.Int(p.World.MaxScore))
}

// FullScore also says what each of the points was for.
func FullScore(p *world.Playthrough) []model.Message {
	var lines []model.Message
	for id, puzzle := range p.World.Puzzles {
		if p.Solved[id] && puzzle.Points > 0 {
			deed := cmp.Or(puzzle.Deed, "what came of it all")
			if puzzle.Deed == "" && !puzzle.IsEvent {
				deed = `"` + string(p.World.PuzzleMove(world.PuzzleID(id))) + `"`
			}
			lines = append(lines, Sentence("{0} for {1}", model.Int(puzzle.Points), model.Literal(deed)))
		}
	}
	for _, id := range p.VisitedPlaces() {
		if place := &p.World.Places[id]; place.Points > 0 {
			lines = append(lines, Sentence("{0} for finding {1}", model.Int(place.Points), The(place.Name)))
		}
	}
	if len(lines) == 0 {
		return []model.Message{Score(p)}
	}
	return []model.Message{Score(p), model.Join("\n", lines...)}
}
