package model

// Odds is, for each cell in reading order, the chance that it hides something,
// or NaN where the cell is open.
type Odds struct {
	Chances []float64
	Exact   bool
	Sought  bool // the player wants what is hidden, so a high chance is good
}

// ChanceOrEstimate is [Chance], called an estimate unless it is exact.
func ChanceOrEstimate(chance float64, exact bool) Message {
	if exact {
		return Chance(chance)
	}
	return Text("{0} (an estimate)", Chance(chance))
}
