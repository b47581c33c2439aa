package adventure

import (
	"errors"
	"slices"
	"strings"

	"doubloon/model"
	"doubloon/model/adventure/internal/action"
	"doubloon/model/adventure/internal/narration"
	"doubloon/model/adventure/internal/parser"
	"doubloon/model/adventure/internal/world"
)

// game is one playthrough of a story. Its parser reads each line into commands,
// and package action carries them out. All that a line changes is one logged move.
type game struct {
	*world.Playthrough
	parser parser.Parser
}

func newGame(w *world.World) *game { return &game{Playthrough: world.NewPlaythrough(w)} }

func (*game) AddAbilities(*model.Abilities) {}

func (g *game) Clone() model.Game { return &game{g.Playthrough.Clone(), g.parser} }

// report gathers what the commands of one line have said and logged.
type report struct {
	say    []model.Message
	moves  []string
	logged int  // the length of the moves together
	failed bool // the player did not get what a command asked for
	halted bool // the story is over or has moved the player, or the line has grown too long
}

func (r *report) isStopped() bool { return r.failed || r.halted }

// longestLog stops a line such as "take all. drop all. take all" before its move outgrows a save.
const longestLog = 64 << 10

func (g *game) Play(move model.Move) (model.Outcome, error) {
	switch {
	case parser.IsComment(string(move)):
		return model.Outcome{Say: []model.Message{model.Text("(Noted.)")}}, nil
	case g.Won():
		return model.Outcome{Say: []model.Message{
			model.Text(`The story is over. "new" begins it again.`), narration.Score(g.Playthrough),
		}}, nil
	case g.IsOver():
		return model.Outcome{Say: []model.Message{model.Join(" ", endedBadly(), afterDefeat())}}, nil
	}
	var r report
	var err error
	score, place := g.Score(), g.Place
	for part := range strings.SplitSeq(string(move), world.CommandSeparator) {
		if command, isLogged := g.parser.Logged(g.Playthrough, model.Move(part)); isLogged {
			g.perform(command, &r)
		} else {
			err = g.playTyped(part, &r)
		}
		if err != nil || r.isStopped() {
			break
		}
	}
	switch asked, isQuestion := errors.AsType[*parser.Question](err); {
	case isQuestion:
		r.say = append(r.say, asked.Wording)
	case err != nil && len(r.say) == 0:
		return model.Outcome{}, err
	case err != nil: // the commands before it stand
		r.say = append(r.say, model.Text("(The rest of the line was not done: {0}.)", model.Explain(err)))
	}
	outcome := model.Outcome{Move: model.Move(strings.Join(r.moves, world.CommandSeparator)), Say: r.say}
	if g.Score() > score {
		outcome.Sound = model.FindSound
	} else if g.Place != place {
		outcome.Sound = model.StepSound
	}
	return outcome, nil
}

func endedBadly() model.Message { return model.Text("The story has ended badly.") }

func afterDefeat() model.Message {
	return model.Text(`"undo" takes back your last move, and "new" begins again.`)
}

func (g *game) playTyped(text string, r *report) error {
	line, err := parser.NewLine(g.World, text)
	for err == nil && !line.IsDone() && !r.isStopped() {
		var commands []action.Command
		if commands, err = g.parser.Next(g.Playthrough, line); err == nil {
			g.performEach(commands, r)
		}
	}
	if err == nil && r.isStopped() && !line.IsDone() && !g.IsOver() {
		r.say = append(r.say, model.Text("(The rest of the line was not done.)"))
	}
	return err
}

// performEach carries out one verb for each of several things, and heads each answer with its thing.
// If it fails for one, the others are still tried.
func (g *game) performEach(commands []action.Command, r *report) {
	anyFailed := false
	for _, command := range commands {
		if r.halted || !action.IsStillInSight(g.Playthrough, command) {
			break
		}
		first := len(r.say)
		g.perform(command, r)
		if len(commands) > 1 && len(command.Objects) > 0 && first < len(r.say) {
			r.say[first] = model.Join(": ", command.Objects[0].Name.Message(), r.say[first])
		}
		anyFailed, r.failed = anyFailed || r.failed, false
	}
	r.failed = anyFailed
}

// perform carries out a command, after any obvious steps that it needs.
func (g *game) perform(command action.Command, r *report) {
	if !command.Notice.IsZero() {
		r.say = append(r.say, command.Notice)
	}
	// A world that undoes each step, or bars each way in turn, cannot hold the player for ever.
	for range len(g.World.Places) + len(command.Objects) + 1 {
		step, isNeeded := action.StepBefore(g.Playthrough, command)
		if !isNeeded {
			g.takeTurn(command, r)
			return
		}
		g.perform(step, r)
		if r.isStopped() || command.Place != nil && *command.Place == g.Place {
			return
		}
		if !action.IsStillInSight(g.Playthrough, command) {
			break
		}
	}
	r.failed = true
}

func (g *game) takeTurn(command action.Command, r *report) {
	before := g.Score()
	result := action.Perform(g.Playthrough, command)
	g.parser.Notice(g.World, result.Found)
	place := g.Place
	r.say = append(r.say, slices.Concat(result.Say, action.FollowUp(g.Playthrough, result))...)
	if result.Move != "" {
		r.moves, r.logged = append(r.moves, string(result.Move)), r.logged+len(result.Move)
	}
	switch gain := g.Score() - before; {
	case g.IsOver():
		r.say = append(r.say, g.ending()...)
	case gain > 0:
		r.say = append(r.say, model.Plural(gain, "(You gain {0} point.)", "(You gain {0} points.)"))
	}
	r.failed, r.halted = result.Failed, g.IsOver() || g.Place != place || r.logged > longestLog
}

func (g *game) ending() []model.Message {
	if g.Won() {
		return narration.Ending(g.Playthrough)
	}
	return append(narration.Ending(g.Playthrough), afterDefeat())
}
