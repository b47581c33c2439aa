package cli

import (
	"context"
	"testing"

	"doubloon/model"
)

// trimmer solves with "solved", and shortens by dropping the last letter of anything but "bad".
type trimmer struct{ model.Rules }

func (trimmer) Abilities() model.Abilities {
	return model.Abilities{Solutions: &model.Solutions{Shorten: trim}}
}

func (trimmer) Solve(context.Context, model.SolveRequest) (model.Solution, error) {
	return model.Solution{Notation: "solved"}, nil
}

func trim(_ context.Context, _ model.SolveRequest, notation string) (model.Solution, error) {
	if notation == "bad" {
		return model.Solution{}, model.Error("these moves do not solve the level")
	}
	return model.Solution{Notation: notation[:len(notation)-1]}, nil
}

func TestOptimizingStartsFromTheBestSolutionThatWorks(t *testing.T) {
	for _, c := range []struct {
		stored []string
		want   string
	}{{nil, "solve"}, {[]string{"longer", "short"}, "shor"}, {[]string{"bad"}, "solve"}} {
		got, err := solveShortest(t.Context(), trimmer{}, model.SolveRequest{}, c.stored)
		if err != nil || got.Notation != c.want {
			t.Errorf("%q: got %q, %v; want %q", c.stored, got.Notation, err, c.want)
		}
	}
}
