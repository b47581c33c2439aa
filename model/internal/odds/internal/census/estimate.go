package census

import "context"

// estimate fills in the boxes that were not counted. Starting from the prior,
// it nudges the odds around each clue until they add up to what the clue needs.
func (w *web) estimate(ctx context.Context, prior float64) {
	const rounds, quick, doubt = 24, 2000, 1e-3
	bounded := func(chance float64) float64 { return min(max(chance, doubt), 1-doubt) }
	for i := range w.boxes {
		if !w.boxes[i].counted {
			w.boxes[i].chance = bounded(prior)
		}
	}
	for round := 0; round < rounds && (round == 0 || len(w.clues) < quick || ctx.Err() == nil); round++ {
		for i := range w.clues {
			c := &w.clues[i]
			if w.boxes[c.boxes.items[0]].counted {
				continue
			}
			var expected, cells float64
			for _, b := range c.boxes.all() {
				expected += float64(w.boxes[b].size) * w.boxes[b].chance
				cells += float64(w.boxes[b].size)
			}
			up, down := float64(c.need)/expected, (cells-float64(c.need))/(cells-expected)
			for _, b := range c.boxes.all() {
				chance := &w.boxes[b].chance
				*chance = bounded(*chance * up / (*chance*up + (1-*chance)*down))
			}
		}
	}
}
