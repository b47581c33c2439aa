package mines

import (
	"slices"
	"testing"

	"doubloon/model"
)

func TestSolutionsReplay(t *testing.T) {
	solver, verdicts := Rules(), map[model.Verdict]int{}
	for _, preset := range presets() {
		for seed := range uint64(10) {
			p := onSeed(t, seed, preset.Settings)
			p.deal("reveal 2 3")
			puzzle := model.SolveRequest{Setup: p.setup, Start: model.Position{Row: 1, Column: 2}}
			solution, err := solver.Solve(t.Context(), puzzle)
			must(t, err)
			again, _ := solver.Solve(t.Context(), puzzle)
			want(t, "the same moves twice", slices.Equal(solution.Moves, again.Moves), true)
			want(t, "first move", solution.Moves[0], "reveal 2 3")
			want(t, "moves with an effect", len(p.play(solution.Moves...).log), len(solution.Moves))
			want(t, "state", p.Frame().State,
				map[model.Verdict]model.State{model.Solved: model.Won, model.Unlucky: model.Lost}[solution.Verdict])
			verdicts[solution.Verdict]++
		}
	}
	want(t, "both verdicts came up", len(verdicts), 2)
}

func TestSolveRefusesAStartOffTheBoard(t *testing.T) {
	_, err := rules{}.Solve(t.Context(),
		model.SolveRequest{Setup: onBoard(t, "*. ..", nil).setup, Start: model.Position{Row: 2}})
	wantError(t, err, "the start, row 3, column 1, is not on a board of 2 rows and 2 columns")
}
