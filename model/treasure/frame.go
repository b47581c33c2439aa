package treasure

import "doubloon/model"

const (
	leftCounter      model.CounterKey = "treasures_left"
	foundCounter     model.CounterKey = "treasures_found"
	triesLeftCounter model.CounterKey = "tries_left"
	mistakesCounter  model.CounterKey = "mistakes"
	lastMoveCounter  model.CounterKey = "last_move"
	triesUsedCounter model.CounterKey = "tries_used"
	timeCounter                       = model.TimeCounter
)

func (h *hunt) Frame() model.Frame {
	found := model.Counter{Key: foundCounter, Label: model.Text("Treasures Found"), Art: "coin", Number: h.found}
	frame := model.Frame{
		State: h.state(),
		Counters: []model.Counter{
			{Key: leftCounter, Label: model.Text("Treasures Left"), Art: "chest", Number: h.treasures - h.found},
			found,
			h.cost(),
			{Key: lastMoveCounter, Label: model.Text("Last Move"), Kind: model.TextCounter, Text: h.lastMove()},
		},
		Notice:  h.notice(),
		Aim:     h.aim(),
		Actions: append(h.actions(), h.sketchActions()...),
		Board:   h.visible().Board,
		Timing:  (len(h.attempts) > 0 || h.startsWithClues) && h.state() == model.Playing,
	}
	if h.withClues {
		frame.Board.Brushes, frame.Board.Sketch = brushes, h.sketched(frame.Board.Table)
	}
	if frame.State != model.Playing {
		frame.Summary = h.summary(found)
	}
	return frame
}

// visible is the board with all that the player may know of it, and how to play on it.
func (h *hunt) visible() sight {
	board := h.shown()
	board.Total, board.Clicker = h.total, clueClicker{}
	if h.mistakes > 0 {
		if last := h.attempts[len(h.attempts)-1]; last.number == h.latest && !h.isRight(last) {
			board.Mistake = &last.at
		}
	}
	switch {
	case !h.withClues:
		board.Controls, board.Clicker = model.Controls{Primary: dig}, nil
	case h.island.Survey:
		board.Controls = model.Controls{
			Primary: dig, Secondary: clearCell, Middle: note,
			Help: model.Text("Click a treasure to dig it, and right-click an empty cell to clear it. A middle click makes a note."),
		}
	default:
		board.Controls = model.Controls{Primary: dig, Secondary: note, Middle: chord}
		if !h.plain {
			board.Controls.Help = model.Text("Point at a clue to see what it counts. A right click notes a cell as empty.")
		}
	}
	return sight{board}
}

// cost is the counter that wrong moves change.
func (h *hunt) cost() model.Counter {
	if h.island.Survey {
		return model.Counter{Key: mistakesCounter, Label: model.Text("Mistakes"), Art: "spade", Number: h.mistakes}
	}
	return model.Counter{
		Key: triesLeftCounter, Label: model.Text("Tries Left"), Art: "spade", Number: h.tries - len(h.attempts),
	}
}

func (h *hunt) aim() model.Message {
	proved := model.Message{}
	if h.settings.On(logicKey) {
		proved = model.Text("Every treasure here can be proved, so you never need to guess.")
	}
	switch {
	case !h.withClues:
		return model.Text("This hunt is pure luck: no dig tells you anything about the next. Find as many treasures as you can.")
	case h.island.Survey:
		rule := model.Text("Under the survey rules a cleared cell shows its clue, and a wrong move is only a mistake.")
		return model.JoinPresent(" ", rule, proved)
	case h.plain && h.settings.On(logicKey):
		return model.Join(" ", model.Text("Each number counts the treasures around it."), proved)
	default:
		return proved
	}
}

func (h *hunt) actions() []model.Action {
	switch {
	case !h.withClues:
		return h.classicActions()
	case h.startsWithClues && h.outOfReach() && h.state() == model.Playing:
		return []model.Action{{Label: model.Text("Start Afresh"), Move: "new"}}
	default:
		return nil
	}
}

func (h *hunt) summary(found model.Counter) []model.Counter {
	summary := []model.Counter{found, {Key: triesUsedCounter, Label: model.Text("Tries Used"), Number: len(h.attempts)}}
	if h.island.Survey {
		summary[1] = h.cost()
	}
	if h.settings.On(logicKey) || h.island.Survey {
		summary = append(summary,
			model.Counter{Key: timeCounter, Label: model.Text("Time"), Kind: model.StopwatchCounter})
	}
	if h.isRated() && h.state() == model.Won {
		summary = append(summary,
			model.Counter{Key: model.StarsCounter, Label: model.Text("Stars"), Number: h.stars(), Most: model.MaxStars})
	}
	return summary
}

// counterIn is the number of one of a frame's counters.
func counterIn(frame model.Frame, key model.CounterKey) int {
	for _, counter := range frame.Counters {
		if counter.Key == key {
			return counter.Number
		}
	}
	return 0
}

func (h *hunt) lastMove() model.Message {
	switch {
	case h.state() == model.Won:
		return model.Text("Game Over - You win")
	case h.state() == model.Lost:
		return model.Text("Game Over - You lose")
	case len(h.attempts) == 0:
		return model.Message{}
	}
	switch last := h.attempts[len(h.attempts)-1]; {
	case h.isRight(last) && last.verb == dig:
		return model.Text("Treasure")
	case h.isRight(last):
		return model.Text("Cleared")
	case h.island.Survey:
		return model.Text("Mistake")
	default:
		return model.Text("Miss")
	}
}

func (h *hunt) notice() model.Message {
	switch {
	case h.state() == model.Won:
		return model.Text("Every treasure is yours!")
	case h.state() == model.Lost:
		return model.Plural(h.treasures-h.found,
			"Out of tries, with {0} treasure still buried", "Out of tries, with {0} treasures still buried")
	case h.outOfReach():
		return model.Text("A win is out of reach: more treasures are left than tries")
	case h.mayNeedAGuess() && len(h.attempts) == 0:
		return model.Text("No way was found to finish this island by logic alone, so expect to guess")
	default:
		return model.Message{}
	}
}

// mayNeedAGuess reports whether the hunt looks like a logic hunt, and is none.
func (h *hunt) mayNeedAGuess() bool {
	return h.withClues && h.startsWithClues && !h.settings.On(logicKey)
}
