// Package dates reads a typed day, names months and weekdays, and lays a month out, for the calendar of daily levels.
package dates

import (
	"strings"
	"time"

	"doubloon/model"
)

// MonthName names the month of a day, with its year.
func MonthName(day time.Time) model.Message {
	year := model.Int(day.Year())
	return [...]model.Message{
		model.Text("January {0}", year), model.Text("February {0}", year),
		model.Text("March {0}", year), model.Text("April {0}", year),
		model.Text("May {0}", year), model.Text("June {0}", year),
		model.Text("July {0}", year), model.Text("August {0}", year),
		model.Text("September {0}", year), model.Text("October {0}", year),
		model.Text("November {0}", year), model.Text("December {0}", year),
	}[day.Month()-1]
}

// WeekdayNames head a calendar's columns. Its weeks start on Monday, the easiest day.
func WeekdayNames() [7]model.Message {
	return [...]model.Message{
		model.Text("Mon"), model.Text("Tue"), model.Text("Wed"), model.Text("Thu"),
		model.Text("Fri"), model.Text("Sat"), model.Text("Sun"),
	}
}

// DaysOfMonth lists the days of a day's month, and gives the column of the first.
func DaysOfMonth(day time.Time) (days []time.Time, firstColumn int) {
	first := day.AddDate(0, 0, 1-day.Day())
	for next := first; next.Month() == first.Month(); next = next.AddDate(0, 0, 1) {
		days = append(days, next)
	}
	return days, (int(first.Weekday()) + 6) % 7
}

// ParseDay reads a date as players type it. No date means today.
func ParseDay(typed string, today time.Time) (time.Time, error) {
	switch strings.ToLower(typed) {
	case "", "today":
		return today, nil
	case "yesterday":
		return today.AddDate(0, 0, -1), nil
	}
	day, err := time.Parse("2006-1-2", typed)
	if err != nil {
		return day, model.Error("expected a date such as 2026-12-31, not {0}", model.Quote(typed))
	}
	return day, nil
}
