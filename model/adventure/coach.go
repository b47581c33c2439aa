package adventure

import (
	"context"
	"slices"

	"doubloon/model"
	"doubloon/model/adventure/internal/narration"
	"doubloon/model/adventure/internal/plan"
	"doubloon/model/adventure/internal/world"
)

// coach gives hints from a snapshot of a game. The planner finds the next step;
// the coach picks the words for it, from the author's nudges to the move itself.
type coach struct{ *world.Playthrough }

func (g *game) Coach() model.Coach { return coach{g.Playthrough.Clone()}.hint }

func (c coach) hint(ctx context.Context, question model.HintRequest) (model.Hint, error) {
	if c.Won() {
		return model.Hint{}, model.Error("the story is over")
	}
	if c.IsOver() {
		return takeBack(), nil
	}
	steps, verdict := plan.Next(ctx, c.State, question.Effort())
	switch {
	case verdict == model.Solved:
		move := steps[0].Move(c.World)
		grades := append(c.nudges(steps), model.Text("Your next step is: {0}", model.Literal(string(move))))
		return model.Hint{Move: move, Why: grades[min(max(question.Repeats, 0), len(grades)-1)], Certain: true}, nil
	case ctx.Err() != nil:
		return model.Hint{}, ctx.Err()
	case verdict == model.Unsolvable && c.canBeWonAtAll(ctx):
		return takeBack(), nil
	case verdict == model.GaveUp:
		return model.Hint{}, model.ErrGaveUp
	default:
		return model.Hint{}, model.Error("no way to win this world was found")
	}
}

func takeBack() model.Hint {
	why := model.Text("The story cannot be won from here. Take back a move.")
	return model.Hint{Move: "undo", Why: why, Certain: true}
}

func (c coach) canBeWonAtAll(ctx context.Context) bool {
	_, verdict := plan.Find(ctx, c.World.Begin())
	return verdict == model.Solved
}

// nudges are the hints for the first obstacle in the plan: an unexplored exit,
// a barred exit, a puzzle or an event.
func (c coach) nudges(steps []plan.Step) []model.Message {
	w, state := c.World, c.State
	var opening, reminders []model.Message
	var hints []string
	met := true // the player has been where the hints apply
	for _, step := range steps {
		place, before := state.Place, state
		step.Apply(&state)
		reminder := c.reminder(step, place)
		if !reminder.IsZero() && !slices.ContainsFunc(reminders, sameAs(reminder)) {
			reminders = append(reminders, reminder)
		}
		if step.Action == plan.Go && !c.CanPassFrom(place, step.Exit) && c.Visited[place] && len(step.Exit.Hints) > 0 {
			hints = step.Exit.Hints
			break
		}
		if step.Action == plan.Go && !c.Visited[step.Exit.To] && opening == nil {
			way, from := model.Literal(step.Exit.Direction.String()), w.Places[place].Name.Message()
			opening = append(opening,
				narration.Sentence("There is more to explore. Have you been {0} from {1}?", way, from))
		}
		if puzzle := reached(step, &before, &state); puzzle != nil {
			hints, met = puzzle.Hints, c.Visited[place]
			break
		}
	}
	written := make([]model.Message, len(hints))
	for i, hint := range hints {
		written[i] = model.Literal(hint)
	}
	if !met {
		written = nil // they would tell of what the player has yet to see
	} else if len(written) > 0 {
		opening = nil // the player has met the puzzle, so its own nudge is the better one
	}
	if nudges := slices.Concat(opening, written, reminders); len(nudges) > 0 {
		return nudges
	}
	return []model.Message{narration.Sentence("Look closely at what is around you, and at what you carry.")}
}

func sameAs(message model.Message) func(model.Message) bool {
	return func(other model.Message) bool { return other.String() == message.String() }
}

// reached is the puzzle that a step solves, or an event with hints that follows it. It is nil if there is neither.
func reached(step plan.Step, before, after *world.State) *world.Puzzle {
	w := before.World
	if step.Action == plan.Solve {
		return &w.Puzzles[step.Puzzle]
	}
	for _, id := range w.Events {
		if after.Solved[id] && !before.Solved[id] && len(w.Puzzles[id].Hints) > 0 {
			return &w.Puzzles[id]
		}
	}
	return nil
}

// reminder is a nudge towards a step that no author's hint may cover.
// It speaks only of places that the player has seen.
func (c coach) reminder(step plan.Step, place world.PlaceID) model.Message {
	the := func() model.Message { return narration.The(c.Thing(step.Thing).Name) }
	switch {
	case step.Action == plan.Take && c.Taken[step.Thing]:
		where := c.World.Places[place].Name.Message()
		return narration.Sentence("You will need {0}, which you put down earlier ({1}).", the(), where)
	case !c.Visited[place]:
		return model.Message{}
	case step.Action == plan.Wait:
		return narration.Sentence("Some things happen only if you wait.")
	case step.Action == plan.Open && c.Thing(step.Thing).Holder == world.Container:
		return narration.Sentence("Have you looked inside {0}?", the())
	case step.Action == plan.Examine && c.IsKnown(step.Thing):
		return narration.Sentence("Have you looked closely at {0}?", the())
	case step.Action == plan.Choose && c.IsKnown(step.Thing):
		return narration.Sentence("Something can be done with {0}.", the())
	default:
		return model.Message{}
	}
}
