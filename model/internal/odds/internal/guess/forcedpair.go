package guess

import (
	"slices"

	"doubloon/model/internal/odds/internal/logic"
)

// forcedPair finds one of two cells that hide one mine between them, and that no
// clue can ever tell apart. That guess has to be made some time, and making it
// first may spare another. The result is 0 if there is no such pair.
func forcedPair(board *logic.Board) logic.Cell {
	for _, clue := range board.Frontier() {
		if board.UnknownAround(clue) == 2 && board.Need(clue) == 1 {
			var pair [2]logic.Cell
			for cell := range board.UnknownNeighbours(clue) {
				pair[0], pair[1] = pair[1], cell
			}
			if !distinguishable(board, pair[0], pair[1]) && !distinguishable(board, pair[1], pair[0]) {
				return pair[0]
			}
		}
	}
	return 0
}

// distinguishable reports whether a clue could touch a cell without touching the other.
func distinguishable(board *logic.Board, cell, other logic.Cell) bool {
	for _, offset := range board.Around() {
		near := cell + offset
		if state := board.State(near); near != other && (state == logic.Unknown || state == logic.Empty) &&
			!slices.Contains(board.Around()[:], near-other) {
			return true
		}
	}
	return false
}
