package world

import (
	"slices"
	"strings"

	"doubloon/model"
)

// The first words of the moves that are logged. Saves hold these spellings.
const (
	GoVerb      model.Verb = "go"
	TakeVerb    model.Verb = "take"
	DropVerb    model.Verb = "drop"
	PutVerb     model.Verb = "put"
	OpenVerb    model.Verb = "open"
	CloseVerb   model.Verb = "close"
	ExamineVerb model.Verb = "examine"
	WaitVerb    model.Verb = "wait"
)

// What stands between the parts of a logged move. No typed name holds punctuation.
const (
	ListSeparator    = ", " // between names
	CommandSeparator = "; " // between the commands of one line
)

// Move is the move that goes this way.
func (d Direction) Move() model.Move { return model.Move(string(GoVerb) + " " + d.String()) }

// Walk is the move that walks to the place through known exits.
func (p *Place) Walk() model.Move { return model.Move(string(GoVerb) + " to " + p.Name.Typed) }

// ThingMove is the move that applies a verb to things.
func (w *World) ThingMove(verb model.Verb, things ...ThingID) model.Move {
	return model.Move(string(verb) + " " + w.typedNames(things, ListSeparator))
}

// PutMove is the move that puts an item in or on a thing.
func (w *World) PutMove(item, holder ThingID) model.Move {
	return model.Move(string(PutVerb) + " " + w.typedNames([]ThingID{item, holder},
		" "+w.Things[holder].Holder.Preposition()+" "))
}

// ModeMove is the move that puts a thing into a mode.
func (w *World) ModeMove(id ThingID, mode Mode) model.Move {
	switch thing := &w.Things[id]; {
	case mode == thing.WornMode():
		return w.ThingMove("wear", id)
	case mode == thing.UnwornMode():
		return w.ThingMove("remove", id)
	case mode == thing.OffMode():
		return w.ThingMove("switch off", id)
	case mode == thing.OnMode():
		return w.ThingMove("switch on", id)
	default:
		return w.ThingMove("set", id) + model.Move(" to "+thing.Modes[mode].Name.Typed)
	}
}

// PuzzleMove is the move that solves a puzzle. An event has none.
func (w *World) PuzzleMove(id PuzzleID) model.Move { return w.Puzzles[id].move }

// spellPuzzles gives each puzzle its move. From format 3 on, a move begins with
// the puzzle's own verb, unless "use" says it all.
func (w *World) spellPuzzles() {
	sharing := map[model.Move]int{}
	for i := range w.Puzzles {
		if puzzle := &w.Puzzles[i]; !puzzle.IsEvent {
			puzzle.move = w.plainMove(puzzle)
			sharing[puzzle.move]++
		}
	}
	w.byMove = map[model.Move][]PuzzleID{}
	for id := range PuzzleID(len(w.Puzzles)) {
		puzzle := &w.Puzzles[id]
		if puzzle.IsEvent {
			continue
		}
		needsVerb := len(puzzle.things) < 2 || sharing[puzzle.move] > 1
		if w.Format >= 3 && len(puzzle.Verbs) > 0 && (puzzle.IsEntered() || needsVerb && !puzzle.IsSpoken()) {
			puzzle.move = w.moveWithVerb(puzzle)
		}
		w.byMove[puzzle.move] = append(w.byMove[puzzle.move], id)
	}
}

func (w *World) plainMove(puzzle *Puzzle) model.Move {
	switch {
	case puzzle.Password != "":
		return model.Move("say " + puzzle.Password)
	case len(puzzle.Topic) > 0:
		return model.Move("ask " + w.Things[puzzle.Target].Name.Typed + " about " + strings.Join(puzzle.Topic[0], " "))
	case len(puzzle.Tools) > 0 && puzzle.Target != Nothing:
		return model.Move("use " + w.typedNames(puzzle.Tools, " and ") + " on " + w.Things[puzzle.Target].Name.Typed)
	default:
		return model.Move("use " + w.typedNames(puzzle.Things(), " and "))
	}
}

// reservedVerbs begin other lines of a save, or commands of every game.
var reservedVerbs = []string{"undo", "redo", "restart", "hint", "pause", "new", "save", "quit", "brief", "verbose"}

// toolPrepositions are for the verbs that are spelt with the tool before the target.
var toolPrepositions = map[string]string{
	"use": "on", "give": "to", "show": "to", "tie": "to",
	"throw": "at", "point": "at", "wave": "at", "pour": "on", "put": "on",
}

func (w *World) moveWithVerb(puzzle *Puzzle) model.Move {
	move, tools := string(puzzle.Verbs[0]), w.typedNames(puzzle.Tools, " and ")
	if slices.Contains(reservedVerbs, move) {
		move = "try to " + move
	}
	switch {
	case puzzle.Password != "" && puzzle.Target != Nothing && (move == "set" || move == "turn"):
		move += " " + w.Things[puzzle.Target].Name.Typed + " to " + puzzle.Password
	case puzzle.Password != "":
		move += " " + puzzle.Password
	case puzzle.Target == Nothing:
		move += " " + tools
	case tools == "":
		move += " " + w.Things[puzzle.Target].Name.Typed
	case toolPrepositions[move] != "":
		move += " " + tools + " " + toolPrepositions[move] + " " + w.Things[puzzle.Target].Name.Typed
	default:
		move += " " + w.Things[puzzle.Target].Name.Typed + " with " + tools
	}
	return model.Move(strings.TrimSpace(move))
}

func (w *World) typedNames(things []ThingID, separator string) string {
	names := make([]string, len(things))
	for i, id := range things {
		names[i] = w.Things[id].Name.Typed
	}
	return strings.Join(names, separator)
}

// Answered returns the puzzle that a move solves here and now. Where several share a
// move, such as a bell rung three times, the first in the file is meant.
func (s *State) Answered(move model.Move) PuzzleID {
	for _, id := range s.World.byMove[move] {
		if s.CanSolve(id) {
			return id
		}
	}
	return NoPuzzle
}
