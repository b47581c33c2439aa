package mines

import (
	"strings"
	"testing"

	"doubloon/model"
)

func TestTheLosingMoveIsJudged(t *testing.T) {
	for _, c := range []struct {
		player        *player
		fatal, better model.Move
		why           string
	}{
		{
			onBoard(t, "*. ..", nil).play("reveal 2 2"), "reveal 1 1", "",
			"That was a forced guess: no cell was certain to be safe. Its chance of a mine was 33.3%, so you were unlucky.",
		},
		{
			onBoard(t, "*... ....", nil).play("reveal 1 2"), "reveal 1 1", "reveal 1 4",
			"That was not a forced guess: there was a safe move. The cell at row 1, column 4 is safe.",
		},
		{
			onBoard(t, "*... ....", nil).play("reveal 1 2", "flag 2 1"), "chord 1 2", "reveal 1 4",
			"The chord relied on a wrong flag. That was not a forced guess",
		},
		{onBoard(t, "*.. ..+", nil), "reveal 1 1", "reveal 2 3", "It is the starting cell."},
		{
			onBoard(t, ".*.... *....*", nil).play("reveal 1 1"), "reveal 1 2", "reveal 1 3",
			"was 66.7%, against 12.5% at row 1, column 3.",
		},
		{
			onBoard(t, ".*.. **.*", nil).play("reveal 1 1"), "reveal 1 2", "reveal 1 3",
			"that move was certain to hit a mine",
		},
	} {
		before := c.player.Frame()
		want(t, "state", c.player.play(c.fatal).Frame().State, model.Lost)
		hint, err := judgeLoss(t.Context(), before, c.fatal)
		must(t, err)
		if hint.Move != c.better || !strings.Contains(hint.Why.String(), c.why) ||
			hint.Certain != strings.Contains(hint.Why.String(), "not a forced") {
			t.Errorf("on %s: got %q and %q; want %q and %q", printed(before), hint.Move, hint.Why, c.better, c.why)
		}
	}
	_, err := judgeLoss(t.Context(), onBoard(t, "*. ..", nil).Frame(), "flag 1 1")
	wantError(t, err, "nothing to review")
}
