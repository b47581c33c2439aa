package library

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"time"

	"doubloon/controller/internal/files"
	"doubloon/controller/internal/jobs"
	"doubloon/controller/internal/records"
	"doubloon/internal/dates"
	"doubloon/model"
	"doubloon/model/session"
	"doubloon/view"
)

// Calendar implements [view.Levels].
func (l *Levels) Calendar(game model.GameID) (calendar view.Calendar, exists bool) {
	if rules, _ := l.reader.Find(game); rules.Abilities().Daily == nil {
		return view.Calendar{}, false
	}
	won := l.records.DaysWon(game)
	figures := sync.OnceValue(func() map[string]model.Figures { return records.Days(l.home, game) })
	return view.Calendar{
		Today:  l.today(),
		Won:    func(day time.Time) bool { return won(day.Format(time.DateOnly)) },
		Result: func(day time.Time) view.DayResult { return view.DayResultOf(figures()[day.Format(time.DateOnly)]) },
	}, true
}

// inviteToToday offers today's level to a player who does them, unless it is on the board.
func (l *Levels) inviteToToday() {
	game := l.sessions.Current()
	calendar, exists := l.Calendar(game.Description().ID)
	isToday := game.Origin().Source == session.FromCalendar && game.Origin().Title == l.today().Format(time.DateOnly)
	if exists && calendar.IsDue() && !isToday {
		l.scenes.Invite(model.Text("Today's hunt is waiting"),
			model.Action{Label: model.Text("Play Today's Hunt"), Move: "daily"})
	}
}

// wasLastAndIsDue reports whether the last game was a daily level, and today's is still to win.
func (l *Levels) wasLastAndIsDue(game model.GameID) bool {
	last, found := l.home.Autosaves.LastPlayed(game)
	if !found || l.home.Autosaves.Summary(last).Origin().Source != session.FromCalendar {
		return false
	}
	calendar, exists := l.Calendar(game)
	return exists && !calendar.Won(calendar.Today)
}

func (l *Levels) today() time.Time {
	year, month, day := l.reader.Now().Date()
	return time.Date(year, month, day, 12, 0, 0, 0, time.UTC)
}

// PlayDay plays the current game's level of the typed date, or else of today.
func (l *Levels) PlayDay(typed string, done func(error)) {
	l.playDay(l.sessions.Current().Rules(), typed, true, done)
}

// playDay plays a game's level of the typed date. Such a level has records like any other.
func (l *Levels) playDay(rules model.Rules, typed string, resume bool, done func(error)) {
	day, err := dates.ParseDay(typed, l.today())
	if rules.Abilities().Daily == nil {
		err = model.Error("{0} has no daily level", rules.Describe().Title)
	}
	if err != nil {
		done(err)
		return
	}
	if date := day.Format(time.DateOnly); date > l.today().Format(time.DateOnly) {
		done(model.Error("{0} has not come yet", model.Literal(date)))
	} else if resume {
		l.kept.resumeDay(rules.Describe().ID, date, orElse(done, func() { l.dealDay(rules, day, done) }))
	} else {
		l.dealDay(rules, day, done)
	}
}

func (l *Levels) dealDay(rules model.Rules, day time.Time, done func(error)) {
	work := func(ctx context.Context, progress model.Progress) (model.Level, error) {
		return rules.Abilities().Daily(ctx, day, progress)
	}
	jobs.Run(l.reader.jobs, model.Text("Dealing…"), work, func(level model.Level, err error) {
		if err != nil {
			done(err)
			return
		}
		level.Title = day.Format(time.DateOnly)
		document := files.Document{
			Rules: rules, Collection: model.Collection{Numbered: true, Levels: []model.Level{level}},
		}
		l.play(&series{Document: document, origin: session.Origin{Source: session.FromCalendar}},
			choice{number: 1}, done)
	})
}

// ListMonth draws the calendar of the typed month, or else of this one.
func (l *Levels) ListMonth(typed string, answer jobs.Answer) {
	calendar, _ := l.Calendar(l.sessions.Current().Description().ID)
	month, err := time.Parse("2006-1", typed)
	if typed == "" {
		month = calendar.Today
	} else if err != nil {
		answer.Fail(model.Error("expected a month such as 2026-12, not {0}", model.Quote(typed)))
		return
	}
	days, _ := dates.DaysOfMonth(month)
	var won []string
	var results []model.Message
	for _, day := range days {
		if calendar.Won(day) {
			won = append(won, fmt.Sprint(day.Day()))
		}
		if words := calendar.Result(day).Words(); !words.IsZero() {
			results = append(results, model.Join("  ", model.Literal(day.Format(time.DateOnly)), words))
		}
	}
	list := model.Text("{0}: no day won yet.", dates.MonthName(month))
	if len(won) > 0 {
		list = model.Plural(len(won), "{1}: {0} day won ({2}).", "{1}: {0} days won ({2}).",
			dates.MonthName(month), model.Literal(strings.Join(won, ", ")))
	}
	answer(view.Reply{Say: []model.Message{list, calendar.Progress()}, Listing: model.Join("\n", results...)})
}
