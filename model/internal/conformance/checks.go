package conformance

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"doubloon/model"
	"doubloon/model/session"
)

// printFrame spells out all that a frame holds, pointers followed.
func printFrame(frame model.Frame) string {
	var text strings.Builder
	for p := range frame.Board.Size().Positions() {
		fmt.Fprint(&text, frame.Board.At(p), frame.Board.TileAt(p).Symbol)
	}
	if frame.Board.Clues != nil {
		for clue := range frame.Board.Clues.All() {
			if clue.Kind == model.NearClue && clue.Pattern == model.NoPattern { // too many to print in full
				fmt.Fprint(&text, clue.ID, clue.Text, clue.TextLeft,
					len(clue.Cells), clue.Found, clue.Status, clue.Chord)
			} else {
				fmt.Fprint(&text, clue)
			}
		}
		frame.Board.Clues = nil
	}
	focus, _ := json.Marshal([]*model.Position{frame.Board.Focus, frame.Board.Mistake})
	frame.Board.Table, frame.Board.Focus, frame.Board.Mistake = nil, nil, nil
	fmt.Fprintf(&text, "%s %#v", focus, frame)
	return text.String()
}

// expect compares a frame with the one first seen after so many moves.
func (p *playthrough) expect(when string, frame model.Frame, moves int) {
	p.t.Helper()
	// Once dealt, a board may show its safe start, which the undealt one could not.
	if got := printFrame(frame); moves >= p.dealtAt && got != p.printed[moves] {
		p.t.Fatalf("seed %d, move %d: the frame differs %s\n got %s\nwant %s",
			p.seed, moves, when, got, p.printed[moves])
	}
}

// expectOf is expect for a game's own frame, which lacks the idle clicks that the session counts.
func (p *playthrough) expectOf(when string, game model.Game, moves int) {
	p.t.Helper()
	frame := game.Frame()
	var own model.Abilities
	game.AddAbilities(&own)
	if summary := own.Summary; summary != nil && frame.State != model.Playing {
		frame.Summary = summary(p.session.History().IdleClicks())
	}
	p.expect(when, frame, moves)
}

func (p *playthrough) checkFramesKept() {
	for moves, frame := range p.frames {
		p.expect("from what it was when made", frame, moves)
	}
}

func (p *playthrough) checkUndoAndRedo() {
	last := len(p.frames) - 1
	for moves := last - 1; moves >= 0; moves-- {
		p.must(p.session.Undo(1))
		p.expect("after undo", p.session.Frame(), moves)
	}
	p.checkSaves()
	for moves := 1; moves <= last; moves++ {
		p.must(p.session.Redo(1))
		p.expect("after redo", p.session.Frame(), moves)
	}
}

// checkClones copies the game before each move, and plays every copy to the end afterwards.
func (p *playthrough) checkClones() {
	game, err := p.rules.Start(p.session.Setup())
	p.must(err)
	history := p.session.History()
	var clones []model.Game
	for moves := range history.Len() {
		clones = append(clones, game.Clone())
		_, err = game.Play(history.Move(moves))
		p.must(err)
	}
	for start, clone := range clones {
		p.expectOf("in a clone", clone, start)
		for moves := start; moves < history.Len(); moves++ {
			_, err = clone.Play(history.Move(moves))
			p.must(err)
			p.expectOf("in a clone that was played on", clone, moves+1)
		}
	}
}

func (p *playthrough) checkSaves() {
	var whole strings.Builder
	p.must(p.session.Save(&whole))
	for _, save := range []string{whole.String(), p.journal.String()} {
		loaded, err := session.Load(context.Background(), save, p.games, stillClock, nil)
		p.must(err)
		p.must(loaded.Warning)
		p.expect("after save and load", loaded.Session.Frame(), p.session.History().Cursor)
		if !loaded.Session.Equal(p.session) {
			p.t.Fatalf("seed %d: the log differs after loading\n%s", p.seed, save)
		}
	}
}

func (p *playthrough) checkCode() {
	want := p.session.Setup()
	if editedBoard := p.session.Abilities().Edited; editedBoard != nil {
		if _, edited := editedBoard(); edited {
			return
		}
	}
	if want.Layout == "" {
		return
	}
	code, err := p.session.Code(model.About{})
	p.must(err)
	_, level, err := session.ReadCode(code, p.games)
	got := level.Setup
	p.must(err)
	if got.Layout != want.Layout || !p.session.Description().SameBoard(got.Settings, want.Settings) {
		p.t.Fatalf("seed %d: the code %s gives another board", p.seed, code)
	}
}

// checkTwins replays each unfinished part of the game on a layout in which two
// cells that the player has learnt nothing about are swapped.
func (p *playthrough) checkTwins() (checked int) {
	setup := p.session.Setup()
	for moves := p.dealtAt; moves < len(p.frames) &&
		p.frames[moves].State == model.Playing && setup.Layout != ""; moves++ {
		if layout, found := p.twin(moves); found {
			twin := p.open(model.Setup{Settings: setup.Settings, Layout: layout})
			for i := range moves {
				_, err := twin.Play(p.session.History().Move(i))
				p.must(err)
			}
			p.expect("on a layout that gave the same answers", twin.Frame(), moves)
			checked++
		}
	}
	return checked
}

func (p *playthrough) twin(moves int) (model.Layout, bool) {
	layout := []byte(p.session.Setup().Layout)
	size := model.SizeOf(p.frames[0].Board.Table)
	touched := func(at model.Position) bool {
		return slices.ContainsFunc(p.frames[:moves+1], func(frame model.Frame) bool {
			return frame.Board.At(at).HasClue || frame.Board.At(at) != p.frames[0].Board.At(at)
		})
	}
	told := toldBy(p.frames[moves].Board)
	type alike struct {
		told string
		mark byte
	}
	unknown, hidden := map[alike][]int{}, []alike(nil)
	for at := range size.Positions() {
		besideTouched := p.frames[0].Board.Clues == nil &&
			slices.ContainsFunc(slices.Collect(size.Neighbours(at)), touched)
		if offset := at.Row*(size.Columns+1) + at.Column; !touched(at) && !besideTouched {
			kind := alike{told[at], layout[offset]}
			if unknown[kind] = append(unknown[kind], offset); kind.mark == '*' {
				hidden = append(hidden, kind)
			}
		}
	}
	hidden = slices.DeleteFunc(hidden, func(kind alike) bool { return len(unknown[alike{kind.told, '.'}]) == 0 })
	if len(hidden) == 0 {
		return "", false
	}
	kind := hidden[p.random.IntN(len(hidden))]
	full, empty := unknown[kind], unknown[alike{kind.told, '.'}]
	layout[full[p.random.IntN(len(full))]], layout[empty[p.random.IntN(len(empty))]] = '.', '*'
	return model.Layout(layout), true
}

// toldBy spells what the clues on show tell of each cell. Two cells that are
// spelt alike can swap what they hide, and no clue changes.
func toldBy(board model.Board) map[model.Position]string {
	told := map[model.Position]string{}
	if board.Clues == nil {
		return told
	}
	for clue := range board.Clues.All() {
		for place, at := range clue.Cells {
			if clue.Pattern == model.NoPattern {
				place = 0
			}
			told[at] += fmt.Sprintln(clue.ID, place)
		}
	}
	return told
}
