package model

// Odds is, for each cell in reading order, the chance that it hides something,
// or NaN where the cell is open.
type Odds struct {
	Chances []float64
	Exact   bool
	Sought  bool // the player wants what is hidden, so a high chance is good
}
