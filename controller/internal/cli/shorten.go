package cli

import (
	"cmp"
	"context"
	"slices"

	"doubloon/model"
)

// solveShortest shortens the best solution that the file holds for a level, or else the solver's.
func solveShortest(
	ctx context.Context, rules model.Rules, puzzle model.SolveRequest, stored []string,
) (model.Solution, error) {
	solutions := rules.Abilities().Solutions
	if solutions == nil {
		return rules.Solve(ctx, puzzle)
	}
	if len(stored) > 0 {
		best := slices.MinFunc(stored, func(a, b string) int { return cmp.Compare(len(a), len(b)) })
		// Under other rules than the file's, its solution may not work.
		if solution, err := solutions.Shorten(ctx, puzzle, best); err == nil {
			return solution, nil
		}
	}
	solution, err := rules.Solve(ctx, puzzle)
	if err != nil || solution.Verdict != model.Solved {
		return solution, err
	}
	return solutions.Shorten(ctx, puzzle, solution.Notation)
}
