package view

import (
	"time"

	"doubloon/model"
)

// Calendar knows the days whose level the player has won.
type Calendar struct {
	Today  time.Time // at noon in UTC, so that adding days is exact
	Won    func(day time.Time) bool
	Result func(day time.Time) DayResult
}

// Streak counts the days won in a row up to today. Today does not break it until it is over.
func (c Calendar) Streak() (days int) {
	day := c.Today
	if !c.Won(day) {
		day = day.AddDate(0, 0, -1)
	}
	for ; c.Won(day); day = day.AddDate(0, 0, -1) {
		days++
	}
	return days
}

// Progress words the streak.
func (c Calendar) Progress() model.Message {
	if c.Streak() == 0 {
		return model.Text("Win today's hunt to begin a streak")
	}
	return model.Plural(c.Streak(), "A streak of {0} day", "A streak of {0} days")
}

// DayResult is how a day's level was won. It is zero if that is not known.
type DayResult struct {
	Stars int
	Time  time.Duration
}

// DayResultOf reads the figures of a win.
func DayResultOf(figures model.Figures) DayResult {
	return DayResult{figures[model.StarsCounter], time.Duration(figures[model.TimeCounter]) * time.Millisecond}
}

// Words is the result in one line: "★★☆ 4:07".
func (r DayResult) Words() model.Message {
	if r.Stars == 0 {
		return model.Message{}
	}
	return model.Join(" ", stars(r.Stars), Duration(r.Time))
}

// IsDue reports whether today's level is still to win, for a player who has won one in the last week.
func (c Calendar) IsDue() bool {
	const week = 7
	for ago := 1; ago <= week && !c.Won(c.Today); ago++ {
		if c.Won(c.Today.AddDate(0, 0, -ago)) {
			return true
		}
	}
	return false
}
