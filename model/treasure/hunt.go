package treasure

import (
	"slices"
	"strings"

	"doubloon/model"
	"doubloon/model/internal/deduce"
	"doubloon/model/treasure/internal/island"
)

const (
	dig       model.Verb = "dig"
	clearCell model.Verb = "clear"
	note      model.Verb = "note"
	chord     model.Verb = "chord"
	readClue  model.Verb = "clue"
)

// hunt is one game of Treasure Hunt. It applies moves to its board, counts what
// they cost, and decides when the game is over. Views see it only through frames.
type hunt struct {
	board
	sketch
	settings         model.Settings
	startsWithClues  bool
	treasures, tries int // to find, and for finding them; the survey rules count no tries
	total            int // the treasures, with those that were open from the start

	found, mistakes int
	moves           int // all that had an effect, notes included
	latest          int // the number of the last of them that was no sketch
	attempts        []attempt

	puzzle   func() deduce.Puzzle // of the island; nil unless the third star needs proof
	referee  *deduce.Referee      // of the puzzle; made when it is first needed, and never shared with a clone
	refereed model.Table          // what the referee last saw
	guessed  bool                 // a right move could not be proved
}

// attempt is a dig or a clear: a move that can be right or wrong.
type attempt struct {
	verb   model.Verb
	at     model.Position
	number int // its place among all moves, from 1
}

func newHunt(land *island.Island, settings model.Settings) *hunt {
	return &hunt{
		board: newBoard(land, settings.On(cluesKey)), settings: settings, startsWithClues: land.StartsWithClues(),
		treasures: settings[treasuresKey], tries: settings[triesKey], total: land.Total(),
	}
}

func (h *hunt) Clone() model.Game {
	clone := *h
	clone.board, clone.attempts = h.clone(), slices.Clip(h.attempts)
	clone.referee = nil
	return &clone
}

func (h *hunt) Play(move model.Move) (model.Outcome, error) {
	play, err := h.parse(move)
	if err != nil || h.state() != model.Playing {
		return model.Outcome{}, err
	}
	outcome := play()
	if outcome.Move != "" {
		h.moves++
	}
	if outcome.Move != "" && !described().Command(move.Verb()).Sketch {
		h.latest = h.moves
	}
	if h.state() != model.Playing {
		h.showTreasures()
	}
	return outcome, nil
}

// parse gives the function that makes a move.
func (h *hunt) parse(move model.Move) (func() model.Outcome, error) {
	if play, err := h.parseSketch(move); play != nil {
		return play, err
	}
	var play func(model.Position) model.Outcome
	switch move.Verb() {
	case dig:
		if h.withClues {
			cells, err := move.Targets(h.island.Size)
			return func() model.Outcome { return h.digAll(cells) }, err
		}
		play = h.dig
	case clearCell:
		if !h.island.Survey {
			return nil, model.Error(`only the survey rules let you clear a cell; "note" marks it as empty`)
		}
		play = h.clear
	case note:
		cells, err := move.Targets(h.island.Size)
		return func() model.Outcome { return h.note(cells) }, err
	case chord:
		if clue, named := h.outsideClue(move); named {
			return func() model.Outcome { return h.chord(clue) }, nil
		}
		play = h.chordCell
	case readClue:
		if clue, named := h.outsideClue(move); named {
			return func() model.Outcome { return say(h.explain(clue)) }, nil
		}
		play = h.explainCell
	case "review": // with clues it is a command, and never gets here
		return nil, model.Error("without clues every dig is as good as any other, so there is nothing to review")
	default:
		return nil, move.Unknown()
	}
	target, err := move.Target(h.island.Size)
	return func() model.Outcome { return play(target) }, err
}

func say(sentence model.Message) model.Outcome { return model.Outcome{Say: []model.Message{sentence}} }

func (h *hunt) dig(p model.Position) model.Outcome {
	sound := model.OpenSound
	switch {
	case !h.isCovered(p):
		return model.Outcome{}
	case h.table.At(p).Tile == notedEmptyTile:
		return say(model.Text("That cell is noted as empty. Change the note if you want to dig there."))
	case h.island.Holds(p):
		h.noteGuess(p)
		h.found++
		sound = model.FindSound
	case h.island.Survey:
		return h.mistake(dig, p, model.Text("A mistake: there is no treasure at {0}.", p.Name()))
	}
	h.setCover(p, dug)
	return h.log(dig, p, sound)
}

// digAll digs cells in turn, as one move. It stops at a miss, so that one wrong note costs only one try.
func (h *hunt) digAll(cells []model.Position) (all model.Outcome) {
	for _, p := range cells[min(1, len(cells)):] { // the player chose them before any showed its clue
		if h.isCovered(p) && h.island.Holds(p) && h.table.At(p).Tile != notedEmptyTile {
			h.noteGuess(p)
		}
	}
	var dug []model.Position
	for _, p := range cells {
		outcome := h.dig(p)
		if outcome.Say != nil {
			all.Say = outcome.Say
		}
		if outcome.Move == "" {
			continue
		}
		all.Sound = outcome.Sound
		if dug = append(dug, p); !h.island.Holds(p) || h.state() != model.Playing {
			break
		}
	}
	if dug != nil {
		all.Move = dig.Over(dug)
	}
	return all
}

// hasDugAtOnce reports whether some move has dug several cells.
func (h *hunt) hasDugAtOnce() bool {
	for i := 1; i < len(h.attempts); i++ {
		if h.attempts[i].number == h.attempts[i-1].number {
			return true
		}
	}
	return false
}

func (h *hunt) clear(p model.Position) model.Outcome {
	switch {
	case !h.isCovered(p):
		return model.Outcome{}
	case h.table.At(p).Tile == notedTreasureTile:
		return say(model.Text("That cell is noted as a treasure. Change the note if you want to clear it."))
	case h.island.Holds(p):
		return h.mistake(clearCell, p, model.Text("A mistake: there is a treasure at {0}.", p.Name()))
	}
	h.noteGuess(p)
	h.setCover(p, open)
	return h.log(clearCell, p, model.OpenSound)
}

func (h *hunt) mistake(verb model.Verb, p model.Position, sentence model.Message) model.Outcome {
	h.mistakes++
	h.setCover(p, mistaken)
	outcome := h.log(verb, p, model.MistakeSound)
	outcome.Say = []model.Message{sentence}
	return outcome
}

func (h *hunt) log(verb model.Verb, p model.Position, sound model.Sound) model.Outcome {
	h.attempts = append(h.attempts, attempt{verb, p, h.moves + 1})
	return model.Outcome{Move: verb.At(p), Sound: sound}
}

// isRight reports whether an attempt found what it expected.
func (h *hunt) isRight(a attempt) bool { return h.island.Holds(a.at) == (a.verb == dig) }

// note gives each cell its next note.
func (h *hunt) note(cells []model.Position) model.Outcome {
	cells = slices.DeleteFunc(cells, func(p model.Position) bool {
		return !h.isCovered(p) || h.covers.At(p) == mistaken
	})
	if len(cells) == 0 {
		return model.Outcome{}
	}
	for _, p := range cells {
		h.setNote(p, (h.notes.At(p)+1)%noteCount)
	}
	return model.Outcome{Move: note.Over(cells), Sound: model.MarkSound}
}

// outsideClue finds the line or the region that a move names.
func (h *hunt) outsideClue(move model.Move) (island.Clue, bool) {
	named := model.ParseMove(strings.ReplaceAll(string(move), ",", " ")).Argument()
	for _, clue := range h.outside {
		if chordOf(clue).Argument() == named {
			return clue, true
		}
	}
	return island.Clue{}, false
}

func (h *hunt) chordCell(p model.Position) model.Outcome {
	if !h.table.At(p).HasClue {
		return model.Outcome{}
	}
	clue, _ := h.island.ClueAt(p)
	return h.chord(clue)
}

// chord settles the covered cells of a finished clue: under the survey rules it
// clears them, and otherwise it notes them as empty. If the clue needs all its cells,
// it digs them, and is logged as those digs, which are not free to undo.
func (h *hunt) chord(clue island.Clue) (outcome model.Outcome) {
	cells := h.island.Counted(clue.Kind, clue.At)
	if !h.tally(cells).finishes(clue.Counts(len(cells))) {
		return h.digAll(needed(h.island.Show(clue), h.tileAt))
	}
	for _, p := range cells {
		switch {
		case !h.isCovered(p):
			continue
		case h.island.Survey:
			h.setCover(p, open)
			outcome.Sound = model.OpenSound
		case h.notes.At(p) != notedEmpty:
			h.setNote(p, notedEmpty)
			outcome.Sound = model.MarkSound
		default:
			continue
		}
		outcome.Move = chordOf(clue)
	}
	return outcome
}

func (h *hunt) state() model.State {
	switch {
	case h.found == h.treasures:
		return model.Won
	case len(h.attempts) == h.tries && !h.island.Survey:
		return model.Lost
	default:
		return model.Playing
	}
}

// slips counts the attempts that were wrong: mistakes under the survey rules, and otherwise misses.
func (h *hunt) slips() int {
	if h.island.Survey {
		return h.mistakes
	}
	return len(h.attempts) - h.found
}

// outOfReach reports whether fewer tries are left than treasures.
func (h *hunt) outOfReach() bool { return !h.island.Survey && h.slips() > h.tries-h.treasures }
