package mines

import (
	"time"

	"doubloon/model"
	"doubloon/model/mines/internal/replayfile"
)

// rerun plays the events of a replay on its board, to find out what they did.
type rerun struct {
	replay *replayfile.Replay
	game   *game
	log    model.Log
	trail  model.Trail

	idleRight  model.Position          // where the right button last went down to no effect
	marked     map[model.Position]bool // the cells with a flag or a question mark, before the first reveal
	first      *model.Position         // the cell whose reveal started the clock
	start, end time.Duration           // by the clock of the events
}

func newRerun(replay *replayfile.Replay) *rerun {
	settings := classic.settings(replay.Field.Size, replay.Mines)
	if replay.QuestionMarks {
		settings[questionMarksKey] = 1
	}
	if replay.Mode.IsNoGuess() {
		settings[noGuessKey] = 1
	}
	setup := model.Setup{Settings: rules{}.Describe().Defaults().With(settings), Layout: replay.Field.Layout()}
	return &rerun{
		replay: replay, game: newGame(setup, replay.Field),
		trail: make(model.Trail, 0, len(replay.Events)), marked: map[model.Position]bool{},
	}
}

func (r *rerun) run() {
	mouse := replayfile.NewMouse(r.replay.Events)
	for _, event := range r.replay.Events {
		if r.game.state != model.Playing {
			return
		}
		r.end = event.Time
		if event.Action != replayfile.Motion {
			r.press(mouse, event)
		}
		r.follow(event, mouse.Press())
	}
}

func (r *rerun) press(mouse *replayfile.Mouse, event replayfile.Event) {
	cell := r.replay.CellOf(event)
	onCover := r.replay.Field.Contains(cell) && !isUncovered(r.game.board.tileAt(cell))
	if event.Action == replayfile.RightDown && !onCover {
		r.idleRight = cell
	}
	switch mouse.Do(event.Action, onCover) {
	case replayfile.Left:
		r.click(reveal, cell)
	case replayfile.Right:
		r.click(flag, cell)
	case replayfile.IdleRight:
		r.click(flag, r.idleRight)
	case replayfile.Double:
		r.click(chord, cell)
	}
}

// click counts as the rankings do: one button counts even beside the board, but a chord does not.
func (r *rerun) click(verb model.Verb, cell model.Position) {
	move, outcome := model.Move(verb), model.Outcome{}
	if r.replay.Field.Contains(cell) {
		move = verb.At(cell)
		outcome, _ = r.game.Play(move) // no click on a board that has mines is an error
	} else if verb == chord {
		return
	}
	if outcome.Move == "" {
		r.log.Idle = append(r.log.Idle, model.IdleClick{Move: move, Time: r.end, After: len(r.log.Moves)})
	} else {
		r.log.Moves, r.log.Times = append(r.log.Moves, move), append(r.log.Times, r.end)
	}
	switch {
	case r.first != nil:
	case verb == reveal && outcome.Move != "":
		r.first, r.start = &cell, r.end
	default:
		if outcome.Move != "" {
			r.noteMark(cell)
		}
		if len(r.marked) == 0 { // nothing counts while the board is untouched
			r.log, r.game.tally = model.Log{}, tally{}
		}
	}
}

func (r *rerun) noteMark(cell model.Position) {
	if r.marked[cell] = true; r.game.board.tileAt(cell) == coveredTile {
		delete(r.marked, cell)
	}
}

// follow extends the trail. Metasweeper puts a pointer that has left the board on its far corner.
func (r *rerun) follow(event replayfile.Event, press model.Press) {
	size, board := float32(r.replay.CellSize), r.replay.Field.Size
	pointer := model.Pointer{Time: event.Time, X: float32(event.X) / size, Y: float32(event.Y) / size, Press: press}
	isAway := pointer.X == float32(board.Columns) && pointer.Y == float32(board.Rows)
	if isAway && len(r.trail) > 0 {
		pointer = r.trail[len(r.trail)-1]
		pointer.Time, pointer.Press = event.Time, model.NoPress
	}
	r.trail = append(r.trail, pointer)
}

// check finds damage that has left the file readable.
func (r *rerun) check() error {
	said, found := r.replay.SaysThreeBV, r.game.measure().total
	switch {
	case r.first == nil:
		return model.Error("the replay holds no game: no cell is uncovered in it")
	case said != 0 && said != found:
		return model.Error("the replay is damaged: it gives a 3BV of {0}, but its board has {1}",
			model.Int(said), model.Int(found))
	case !r.replay.SaysWon || r.game.state == model.Won:
		return nil
	case r.replay.Mode.Helps():
		return model.Error("the replay was played by rules that Doubloon does not have: its clicks do not clear the board")
	default:
		return model.Error("the replay is damaged: it claims a win, but its clicks do not clear the board")
	}
}

// recording has its times from the first reveal on.
func (r *rerun) recording() *model.Recording {
	clock := func(at time.Duration) time.Duration { return max(0, at-r.start) }
	for i := range r.log.Times {
		r.log.Times[i] = clock(r.log.Times[i])
	}
	for i := range r.log.Idle {
		r.log.Idle[i].Time = clock(r.log.Idle[i].Time)
	}
	for i := range r.trail {
		r.trail[i].Time -= r.start
	}
	field := r.replay.Field
	if !field.Holds(*r.first) {
		field.Start = r.first
	}
	r.log.Setup = model.Setup{Settings: r.game.setup.Settings, Layout: field.Layout()}
	return &model.Recording{
		Program: r.replay.Program, Player: r.replay.Player, When: r.replay.When, Helped: r.replay.Mode.Helps(),
		Log: r.log, State: r.game.state, Summary: model.Timed(r.game.summary(r.log.Idle), clock(r.end)), Trail: r.trail,
	}
}

func (r *rerun) ending() model.Message {
	elapsed := model.Seconds(r.end - r.start)
	switch r.game.state {
	case model.Won:
		return model.Text("won in {0}", elapsed)
	case model.Lost:
		return model.Text("lost after {0}", elapsed)
	default:
		return model.Text("broken off after {0}", elapsed)
	}
}
