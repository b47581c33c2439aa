// Package dealer makes islands that logic alone wins, and adds clues to any
// island or takes them away. All of it follows the solver's easiest steps.
//
// Its work is counted and never timed, so a random source gives the same island
// on every machine.
package dealer

import (
	"context"
	"math/rand/v2"
	"slices"

	"doubloon/model"
	"doubloon/model/grid"
	"doubloon/model/internal/deduce"
	"doubloon/model/treasure/internal/island"
)

// Recipe is what an island is dealt from.
type Recipe struct {
	Size      model.Size
	Treasures int
	Shape     grid.Shape
	Survey    bool
	Kinds     Kinds
	Grade     deduce.Grade

	// Effort multiplies the work that goes into making the island better than it must be. Zero is 1.
	Effort   int
	Progress model.Progress
}

// Deal makes an island that the recipe's grade solves, and that needs that grade
// several times and each of the recipe's kinds. Little of it is open.
func (r Recipe) Deal(ctx context.Context, random *rand.Rand) (*island.Island, error) {
	if err := r.Check(); err != nil {
		return nil, err
	}
	s := newSearch(ctx, r, random)
	for attempt := 0; attempt < minAttempts || s.work() < s.goal.hopeless; attempt++ {
		s.run(r.sketch(attempt, random))
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if s.best != nil {
			return &s.best.Island, nil
		}
	}
	return nil, &model.Problem{Cause: model.Plural(r.Treasures,
		"no {1}×{2} island with {0} treasure was found that needs this grade and these clues; change the size, the treasures, the grade or the kinds",
		"no {1}×{2} island with {0} treasures was found that needs this grade and these clues; change the size, the treasures, the grade or the kinds",
		model.Int(r.Size.Columns), model.Int(r.Size.Rows))}
}

const minAttempts = 2

// Check reports kinds of clue of which no island can be made.
func (r Recipe) Check() error {
	switch {
	case r.Kinds.Has(Pattern) && !r.Kinds.Has(Near|Line):
		return model.Error("a pattern is added to near clues or to lines, so the kinds need one of those too")
	case !r.Kinds.Has(speaking | Line):
		return model.Error("logic cannot win an island without one of the kinds near, wide, liar and line")
	case r.Grade == deduce.Medium && !r.Kinds.Has(speaking|Region):
		return model.Error("two lines share one cell at most, so lines alone make no island of the grade medium")
	default:
		return nil
	}
}

// sketch is an island with a coast, treasures and signs, but no thought in them.
func (r Recipe) sketch(attempt int, random *rand.Rand) *draft {
	land := island.New(r.Shape, r.Size)
	land.Survey = r.Survey
	cells := r.Size.Cells()
	seaCells := min(cells*(22+random.IntN(8))/100, (cells-r.Treasures)/3)
	if attempt >= minAttempts && cells < smallIsland { // it may have no room for a coast
		seaCells = random.IntN(seaCells + 1)
	}
	drawCoast(land.Terrain, seaCells, random)
	bury(land, r.Treasures, random)
	signs := r.Kinds.signs()
	for cell := range land.Cells() {
		if land.Sea[cell] {
			continue
		}
		if land.Signs[cell] = blankSign; len(signs) > 0 && random.IntN(100) >= r.blankPercent() {
			land.Signs[cell] = pick(random, signs)
		}
	}
	d := newDraft(land)
	d.dropIdlePatterns()
	return d
}

// smallIsland is the number of cells below which less is asked of an island.
const smallIsland = 64

// blankPercent is how many cells start blank. The survey rules uncover far more clues, so they can spare more.
func (r Recipe) blankPercent() int {
	switch {
	case !r.Kinds.Has(Blank):
		return 0
	case r.Survey:
		return 80
	default:
		return 20
	}
}

const clusterPercent = 60

// bury lays many of the treasures beside others. Each shows a clue when it is
// found, so one leads to the next, and fewer cells have to be open.
func bury(land *island.Island, treasures int, random *rand.Rand) {
	free := slices.DeleteFunc(random.Perm(land.Cells()), func(cell int) bool { return land.Sea[cell] })
	var buried []int
	for len(buried) < treasures {
		cell := free[0]
		if len(buried) > 0 && !land.Survey && random.IntN(100) < clusterPercent {
			cell = around(land.Terrain, pick(random, buried), random)
		} else {
			free = free[1:]
		}
		if !land.Treasures[cell] {
			land.Treasures[cell], buried = true, append(buried, cell)
		}
	}
}
