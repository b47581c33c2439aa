package treasure

import (
	"slices"
	"strconv"
	"strings"

	"doubloon/model"
)

const (
	maxOwnClues     = 100
	maxOwnClueCells = 100
)

// ownClue is a clue that the player has made. It may be wrong, so it is kept apart from
// the island's clues, where no solver finds it, and it is never compared with the treasures.
type ownClue struct {
	id     model.ClueID
	number int
	cells  []model.Position // in reading order; all were covered when it was made
}

func (h *hunt) parseOwnClue(move model.Move) (clue ownClue, err error) {
	words := move.Words()
	if len(words) > 0 {
		clue.number, err = strconv.Atoi(words[0])
	}
	if err != nil || len(words) < 3 || len(words)%2 == 0 {
		return clue, model.Error(`exactly needs a number and then some cells, as in "exactly 1 2 3 2 4"`)
	}
	cells := model.Move(string(exactly) + " " + strings.Join(words[1:], " "))
	if clue.cells, err = cells.Targets(h.island.Size); err != nil {
		return clue, err
	}
	slices.SortFunc(clue.cells, func(a, b model.Position) int { return h.island.Index(a) - h.island.Index(b) })
	return clue, h.checkOwnClue(clue)
}

func (h *hunt) checkOwnClue(clue ownClue) error {
	for _, p := range clue.cells {
		if !h.isCovered(p) {
			return model.Error("your own clue can count only covered cells, and {0} is none", p.Name())
		}
	}
	switch most := min(len(clue.cells), model.MaxOwnCount); {
	case len(clue.cells) > maxOwnClueCells:
		return model.Error("your own clue may count at most {0} cells, not {1}",
			model.Int(maxOwnClueCells), model.Int(len(clue.cells)))
	case clue.number < 1 || clue.number > most:
		return model.Error("the number of this clue must be from 1 to {0}, not {1}",
			model.Int(most), model.Int(clue.number))
	case len(h.own) >= maxOwnClues:
		return model.Error("a board holds at most {0} clues of your own, so erase some first", model.Int(maxOwnClues))
	default:
		return nil
	}
}

// addOwnClue takes the place of an earlier clue on the same cells.
func (h *hunt) addOwnClue(clue ownClue) model.Outcome {
	at := slices.IndexFunc(h.own, func(old ownClue) bool { return slices.Equal(old.cells, clue.cells) })
	if at >= 0 && h.own[at].number == clue.number {
		return model.Outcome{}
	}
	if at >= 0 {
		h.own = slices.Concat(h.own[:at], h.own[at+1:])
	}
	h.everMade++
	clue.id = model.ClueID(h.island.Cells() + len(h.outside) + h.everMade)
	h.own = append(slices.Clip(h.own), clue)
	return model.Outcome{Move: exactly.Counting(clue.number, clue.cells)}
}

// removeOwnClue removes the newest clue that counts one of the cells, and reports whether there was one.
func (h *hunt) removeOwnClue(cells []model.Position) bool {
	for at, clue := range slices.Backward(h.own) {
		if slices.ContainsFunc(clue.cells, func(p model.Position) bool { return slices.Contains(cells, p) }) {
			h.own = slices.Concat(h.own[:at], h.own[at+1:])
			return true
		}
	}
	return false
}

// show goes by the table alone, so it can leak nothing.
func (c ownClue) show(table model.Table) model.Clue {
	shown := model.Clue{
		ID: c.id, Kind: model.OwnClue, At: model.Anchor{Position: c.cells[0]}, Cells: c.cells, Counts: []int{c.number},
		Name: model.Text("your clue at {0}", c.cells[0].Name()),
		Says: model.Plural(c.number,
			"Your clue: {0} treasure lies in these cells.", "Your clue: {0} treasures lie in these cells."),
	}
	followProgress(&shown, tilesOf(table))
	shown.Text = strconv.Itoa(max(0, c.number-shown.Found))
	shown.TextLeft = shown.Text
	return shown
}
