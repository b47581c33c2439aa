// Package commands takes the player's input. A typed line is either a command, which the
// controller carries out whatever the game, or a move of the game.
package commands

import (
	"errors"
	"slices"
	"strings"

	"doubloon/controller/internal/coach"
	"doubloon/controller/internal/editing"
	"doubloon/controller/internal/jobs"
	"doubloon/controller/internal/library"
	"doubloon/controller/internal/play"
	"doubloon/controller/internal/scenes"
	"doubloon/model"
	"doubloon/model/session"
	"doubloon/view"
)

// Interpreter takes the player's input. It runs the commands of its table, and plays all else as moves.
type Interpreter struct {
	Sessions *play.Sessions
	Library  *library.Library
	Coach    *coach.Coach
	Replayer *coach.Replayer
	Stored   *coach.StoredGames
	Editors  *editing.Editors
	Jobs     *jobs.Runner
	Scenes   *scenes.Publisher

	game     *session.Session
	commands []Command // the table, for that game
	previous string    // the last line typed in it
}

// Update makes the table for each game that becomes current, and shows the commands that apply.
func (in *Interpreter) Update(game *session.Session, update session.Update) {
	if update.Cause != session.Began {
		return
	}
	in.game, in.commands, in.previous = game, in.table(game), ""
	var shown []view.Command
	for _, command := range in.commands {
		if command.Applies {
			shown = append(shown,
				view.Command{Command: model.Command{Usage: command.Usage, Help: command.Help}, Ready: command.Ready})
		}
	}
	in.Scenes.SetCommands(shown)
}

// Type implements [view.Player].
func (in *Interpreter) Type(line string) {
	if len(line) > view.LongestLine {
		in.Jobs.Handle("", func(answer jobs.Answer) { answer.Fail(play.ErrLongLine) })
		return
	}
	line = strings.TrimSpace(line)
	in.Jobs.Handle(line, func(answer jobs.Answer) {
		in.previous = in.grammar().Expand(line, in.previous)
		in.run(in.previous, in.Editors.Judged(answer))
	})
}

func (in *Interpreter) run(line string, answer jobs.Answer) {
	if line == "" {
		answer.Fail(model.Error(`the line is empty; "help" lists the moves`))
		return
	}
	word := strings.Fields(line)[0]
	argument := strings.TrimSpace(line[len(word):])
	endsClause := strings.TrimRight(word, ".,;") != word // "save. north" names no file
	isSentence := argument != "" && endsClause && in.game.Abilities().Grammar != nil
	word = strings.ToLower(strings.Trim(word, ".,!?"))
	command, found := in.find(word)
	switch claim := in.grammar().Claim(model.Verb(word), argument); {
	case !found || claim == model.Claimed || isSentence:
		in.play(expandClick(model.ParseMove(line), in.Scenes.Scene().Frame.Board.Controls), answer)
	case argument != "" && !command.takesArgument():
		answer.Fail(model.Error("{0} takes nothing after it", model.Quote(word)))
	case claim == model.ClaimedUnlessSave:
		command.Run(argument, in.orAsMove(model.ParseMove(word+" "+argument), argument, answer))
	default:
		command.Run(argument, answer)
	}
}

func (in *Interpreter) find(word string) (command Command, found bool) {
	calls := func(c Command) bool { return slices.Contains(c.Words(), word) }
	if at := slices.IndexFunc(in.commands, func(c Command) bool { return calls(c) && c.Applies }); at >= 0 {
		return in.commands[at], true
	}
	if at := slices.IndexFunc(in.commands, func(c Command) bool { return calls(c) && c.Refusal != nil }); at >= 0 {
		command = in.commands[at]
		command.Run = func(_ string, answer jobs.Answer) { answer.Fail(command.Refusal) }
		return command, true
	}
	return Command{}, false
}

// orAsMove answers a command, but plays its line as a move if the save that it names does not exist.
func (in *Interpreter) orAsMove(move model.Move, name string, answer jobs.Answer) jobs.Answer {
	return func(asCommand view.Reply) {
		if _, missing := errors.AsType[library.NoSuchSave](asCommand.Err); !missing {
			answer(asCommand)
			return
		}
		in.play(move, func(reply view.Reply) {
			if reply.Err != nil && strings.Contains(name, " ") {
				reply.Err = model.Error("{0}, and there is no save called {1}",
					model.Explain(reply.Err), model.Quote(name))
			} else if reply.Err != nil {
				reply.Err = asCommand.Err
			}
			answer(reply)
		})
	}
}

func (in *Interpreter) grammar() model.Grammar {
	if grammar := in.game.Abilities().Grammar; grammar != nil {
		return grammar
	}
	return noGrammar{}
}

// noGrammar is the grammar of a game whose moves are not sentences.
type noGrammar struct{}

func (noGrammar) Expand(line, _ string) string         { return line }
func (noGrammar) Claim(model.Verb, string) model.Claim { return model.Unclaimed }

// expandClick expands the short ways to type a click: "3 4" for the left button,
// and a verb's initial, as in "f 3 4".
func expandClick(move model.Move, controls model.Controls) model.Move {
	word := string(move.Verb())
	onlyNumbers := strings.IndexAny(word, "0123456789") == 0 && strings.Trim(string(move), "0123456789, ") == ""
	if onlyNumbers && controls.Primary != "" {
		return model.ParseMove(string(controls.Primary) + " " + string(move))
	}
	for _, verb := range []model.Verb{controls.Primary, controls.Secondary, controls.Middle} {
		if len(word) == 1 && move.Argument() != "" && strings.HasPrefix(string(verb), word) {
			return model.ParseMove(string(verb) + " " + move.Argument())
		}
	}
	return move
}
