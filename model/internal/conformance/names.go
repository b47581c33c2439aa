package conformance

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"doubloon/internal/reserved"
	"doubloon/model"
)

var (
	validID  = regexp.MustCompile(`^[a-z]+$`)
	validKey = regexp.MustCompile(`^[a-z][a-z0-9_]*$`)
)

// checkNames finds the names in a description that the rest of the program would misread or shadow.
func checkNames(t testing.TB, rules model.Rules) {
	t.Helper()
	game := rules.Describe()
	if !validID.MatchString(string(game.ID)) {
		t.Fatalf("the ID %q must be lower-case letters only, or its saves and share codes cannot be read", game.ID)
	}
	if slices.Contains(reserved.IDs, game.ID) {
		t.Fatalf("the ID %q is shadowed by the command or the config table of that name", game.ID)
	}
	for _, option := range game.Options {
		if !validKey.MatchString(string(option.Key)) {
			t.Fatalf("the option %q must be lower-case letters, digits and underscores, or saves cannot be read", option.Key)
		}
		if slices.Contains(reserved.Options, option.Key) {
			t.Fatalf("the option %q is shadowed by the flag of that name", option.Key)
		}
	}
	for _, command := range game.Commands {
		for form := range strings.SplitSeq(command.Usage, ", ") {
			checkVerb(t, rules, model.Move(form))
		}
	}
}

// checkVerb fails if the controller would take a move for one of its own commands.
func checkVerb(t testing.TB, rules model.Rules, move model.Move) {
	t.Helper()
	grammar := rules.Abilities().Grammar
	if grammar != nil && grammar.Claim(move.Verb(), move.Argument()) != model.Unclaimed {
		return
	}
	if rules.Abilities().Draft == nil && slices.Contains(reserved.EditorVerbs, move.Verb()) {
		return
	}
	if slices.Contains(reserved.Verbs, move.Verb()) {
		t.Fatalf("the verb %q is swallowed by the command of that name", move.Verb())
	}
}
