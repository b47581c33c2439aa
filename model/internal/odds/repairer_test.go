package odds

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"doubloon/model"
	"doubloon/model/internal/conformance"
	"doubloon/model/internal/deal"
)

func opening(size model.Size, start model.Position) []model.Position {
	return slices.AppendSeq([]model.Position{start}, size.Neighbours(start))
}

// clearsByOdds plays a field by its exact odds alone, which shares nothing with
// the order in which the repairer solved it.
func clearsByOdds(field deal.Field, start model.Position) bool {
	open := map[model.Position]bool{start: true}
	for before := 0; len(open) > before; {
		before = len(open)
		odds, _ := partlyOpen(field, func(p model.Position) bool { return open[p] }).Odds(context.Background())
		for index, chance := range odds.Chances {
			if chance == 0 {
				open[field.Position(index)] = true
			}
		}
	}
	return len(open) == field.Cells()-countHidden(field)
}

func TestRepairedFieldsNeedNoGuess(t *testing.T) {
	conformance.SeedProperties(t)
	repaired := 0
	rapid.Check(t, func(t *rapid.T) {
		random := seeded(rapid.Int().Draw(t, "seed"))
		size := model.Size{Rows: 6 + random.IntN(14), Columns: 6 + random.IntN(26)}
		mines, start := size.Cells()*(10+random.IntN(40))/100, size.Position(random.IntN(size.Cells()))
		spared := opening(size, start)
		field := deal.Scatter(size, mines, random, spared...)
		if !clearsByOdds(field, start) {
			repaired++
		}
		if err := RemoveGuesses(context.Background(), field, spared, random, nil); err != nil {
			t.Fatalf("%v with %d mines: %v", size, mines, err)
		}
		if countHidden(field) != mines || slices.ContainsFunc(spared, field.Holds) || !clearsByOdds(field, start) {
			t.Fatalf("from %v, with %d mines wanted:\n%s", start, mines, field.Layout())
		}
	})
	if repaired < 50 {
		t.Errorf("only %d fields needed any repair", repaired)
	}
}

func TestRemoveGuessesReportsFailure(t *testing.T) {
	size, centre := model.Size{Rows: 3, Columns: 3}, []model.Position{{Row: 1, Column: 1}}
	field := deal.Scatter(size, 2, seeded(1), centre...)
	before := field.Layout()
	err := RemoveGuesses(t.Context(), field, centre, seeded(1), nil)
	if err == nil || !strings.Contains(err.Error(), "no 3×3 board with 2 mines") || field.Layout() != before {
		t.Errorf("got the error %v and the field\n%s", err, field.Layout())
	}
}

func TestRemoveGuessesReportsProgressAndStops(t *testing.T) {
	size := model.Size{Rows: 500, Columns: 500}
	spared := opening(size, model.Position{})
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var reports []string
	err := RemoveGuesses(ctx, deal.Scatter(size, 100_000, seeded(1), spared...),
		spared, seeded(1), func(status model.Message) {
			reports = append(reports, status.String())
			if len(reports) == 2 {
				cancel()
			}
		})
	if !errors.Is(err, context.Canceled) || len(reports) != 2 || reports[0] == reports[1] {
		t.Errorf("got the error %v after the reports %q", err, reports)
	}
}
