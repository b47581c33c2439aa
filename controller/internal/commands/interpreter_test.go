package commands

import (
	"slices"
	"testing"

	"doubloon/controller/internal/coach"
	"doubloon/controller/internal/controllertest"
	"doubloon/controller/internal/editing"
	"doubloon/controller/internal/jobs"
	"doubloon/controller/internal/library"
	"doubloon/internal/reserved"
	"doubloon/model"
	"doubloon/model/adventure"
	"doubloon/model/treasure"
	"doubloon/view"
)

func newInterpreter(b *controllertest.Base) *Interpreter {
	in := &Interpreter{
		Sessions: b.Sessions, Library: library.New(b.Sessions, b.Opener, library.Options{}),
		Coach:   coach.New(b.Sessions),
		Editors: editing.New(b.Sessions, b.Opener), Jobs: b.Jobs, Scenes: b.Scenes,
	}
	b.Sessions.Observe(in.Update)
	return in
}

// interpret types lines into a game, with the real table but no real commands,
// and returns the command that the last line ran, or its error.
func interpret(t *testing.T, rules model.Rules, lines ...string) (result string) {
	b := controllertest.NewBase(t)
	in := newInterpreter(b)
	b.Deal(rules, nil)
	for i, command := range in.commands {
		in.commands[i].Run = func(argument string, answer jobs.Answer) {
			result = command.Words()[0] + "(" + argument + ")"
			answer(view.Reply{})
		}
	}
	for _, line := range lines {
		result = "move"
		in.Type(line)
	}
	if err := b.Screen.LastReply().Err; err != nil && rules.Describe().ID != "adventure" {
		return err.Error()
	}
	return result
}

func TestLinesAreCommandsOrMoves(t *testing.T) {
	hunt, story := treasure.Rules(), adventure.Rules()
	for _, c := range []struct {
		rules model.Rules
		lines []string
		want  string
	}{
		{hunt, []string{" Save  My Trip "}, "save(My Trip)"},
		{hunt, []string{"?"}, "help()"},
		{hunt, []string{"exit"}, "quit()"},
		{hunt, []string{"1 1"}, "move"},
		{hunt, []string{"pause now"}, `"pause" takes nothing after it`},
		{hunt, []string{"export a.hunt"}, "export(a.hunt)"},
		{story, []string{"export a.mbf"}, "move"},
		{hunt, []string{"level 2"}, `there is no move "level"; "help" lists the moves`},
		{story, []string{"exit"}, "move"},
		{story, []string{"show the parrot the biscuit"}, "move"},
		{story, []string{"undo the knot"}, "move"},
		{story, []string{"undo 2"}, "undo(2)"},
		{story, []string{"hint", "g", "Again."}, "hint()"},
		{story, []string{"hint", "look", "again"}, "move"},
	} {
		if got := interpret(t, c.rules, c.lines...); got != c.want {
			t.Errorf("%q gives %q, want %q", c.lines, got, c.want)
		}
	}
}

func TestEveryCommandIsReserved(t *testing.T) {
	b := controllertest.NewBase(t)
	for _, command := range newInterpreter(b).table(b.Deal(treasure.Rules(), nil)) {
		for _, word := range command.Words() {
			if word != "" && !slices.Contains(reserved.Verbs, model.Verb(word)) {
				t.Errorf("reserved.Verbs lacks %q", word)
			}
		}
	}
}
