package statistics

import "doubloon/model"

// Totals count the games of one difficulty.
type Totals struct {
	Played, Won, Abandoned int
	Streak, BestStreak     int
	Helped                 int // further games, which were not the player's alone
}

func (t *Totals) add(won, abandoned bool) {
	t.Played++
	if won {
		t.Won, t.Streak = t.Won+1, t.Streak+1
	} else {
		t.Streak = 0
	}
	if abandoned {
		t.Abandoned++
	}
	t.BestStreak = max(t.BestStreak, t.Streak)
}

// Totals counts the table's games.
func (t Table) Totals() (totals Totals) {
	for _, result := range t.Results {
		if result.By == model.ByPlayer {
			totals.add(result.Won, result.Abandoned)
		} else {
			totals.Helped++
		}
	}
	return totals
}

// Describe puts the totals into one line.
func (t Totals) Describe() model.Message {
	line := model.Text("Played {0}, won {1} ({2}%). Streak {3}, best streak {4}.",
		model.Int(t.Played), model.Int(t.Won),
		model.Int(WinRate{t.Won, t.Played}.Percent()), model.Int(t.Streak), model.Int(t.BestStreak))
	if t.Abandoned > 0 {
		line = model.Join(" ", line, model.Text("Abandoned {0}.", model.Int(t.Abandoned)))
	}
	if t.Helped > 0 {
		helped := model.Plural(t.Helped,
			"{0} more game had help, and does not count.", "{0} more games had help, and do not count.")
		line = model.Join(" ", line, helped)
	}
	return line
}
