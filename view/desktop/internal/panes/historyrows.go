//go:build cgo

package panes

import (
	"slices"
	"time"

	"doubloon/model"
	"doubloon/model/session"
)

// historyRow is a move or, once the game has been reviewed, a click without effect.
type historyRow struct {
	number  int // of the move, or of the last one before the click
	move    model.Move
	idle    bool
	inForce bool
	timed   bool
	time    time.Duration
	graded  *model.GradedMove
}

// mostIdleRows bounds the clicks that are listed between two moves.
const mostIdleRows = 20

// historyRows has the moves with the numbers from first to last. Number 0 is the start.
func historyRows(log session.History, first, last int, timed bool, review *model.Review) (rows []historyRow) {
	watched := log.Cursor == 0 && log.Shown > 0 // such as a best solution, which must not look cancelled
	for number := first; number <= last; number++ {
		row := historyRow{number: number, inForce: watched || number <= log.Cursor}
		if number > 0 {
			row.move, row.timed, row.time = log.Move(number-1), timed, log.Time(number-1)
		}
		if review == nil {
			rows = append(rows, row)
			continue
		}
		row.graded = review.Move(number)
		rows = append(append(rows, row), idleRows(log, number, *review)...)
	}
	return rows
}

// idleRows are the clicks without effect after so many moves. The review has them in the order of the log.
func idleRows(log session.History, after int, review model.Review) (rows []historyRow) {
	clicks := log.IdleClicks()
	at, _ := slices.BinarySearchFunc(clicks, after, func(click model.IdleClick, after int) int {
		return click.After - after
	})
	grades := review.MovesAt(after + 1)
	for i := 0; i < min(len(grades), mostIdleRows) && grades[i].Idle; i++ {
		rows = append(rows, historyRow{
			number: after, move: grades[i].Move, idle: true, inForce: true,
			timed: true, time: clicks[at+i].Time, graded: &grades[i],
		})
	}
	return rows
}
