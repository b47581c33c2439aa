// Package dates names months and weekdays, and lays a month out, for the calendar of daily levels.
package dates

import (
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
