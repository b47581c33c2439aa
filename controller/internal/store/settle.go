package store

import (
	"slices"
	"time"

	"doubloon/model/session"
)

// dealLines follows the lines of one deal through a file of scores.
type dealLines struct {
	standing   int         // the index of the line that counts, or -1
	last       time.Time   // of the line read last, which the next one may replace
	superseded []time.Time // of the results that have been replaced or withdrawn
}

// settleScores leaves one result for each deal, the oldest first. Files that have been joined
// repeat lines, and may hold two endings of one game: then the one that came first counts.
func settleScores(lines []Score, settled int) []Score {
	corrects := func(line Score) bool { return line.Replaces || line.Withdrawn }
	if settled > 0 && !slices.ContainsFunc(lines[settled:], corrects) {
		return lines
	}
	deals := make(map[session.ID]dealLines, len(lines)-settled) // those that the new lines concern
	for _, line := range lines[settled:] {
		deals[line.Deal] = dealLines{standing: -1}
	}
	for i := range lines {
		if deal, open := deals[lines[i].Deal]; open {
			deal.read(lines, i)
			deals[lines[i].Deal] = deal
		}
	}
	const room = 256                             // for the results of a day, so that adding one copies nothing
	results := make([]Score, 0, len(lines)+room) // a new list, as others may hold the old one
	for i, line := range lines {
		if deal, open := deals[line.Deal]; !open || deal.standing == i {
			line.Replaces = false
			results = append(results, line)
		}
	}
	if byTime := func(a, b Score) int { return a.When.Compare(b.When) }; !slices.IsSortedFunc(results, byTime) {
		slices.SortStableFunc(results, byTime)
	}
	return results
}

func (d *dealLines) read(lines []Score, index int) {
	line, previous := lines[index], d.last
	d.last = line.When
	if d.standing < 0 {
		if !line.Withdrawn && !d.repeatsSuperseded(line) {
			d.standing = index
		}
		return
	}
	standing := lines[d.standing]
	switch {
	case line.Withdrawn && standing.IsAbandoned():
		d.standing, d.superseded = -1, append(d.superseded, standing.When)
	case line.Withdrawn, d.repeatsSuperseded(line):
	case line.Replaces && previous.Equal(standing.When), line.endedBefore(standing):
		d.standing, d.superseded = index, append(d.superseded, standing.When)
	}
}

func (d *dealLines) repeatsSuperseded(line Score) bool {
	return !line.Replaces && slices.ContainsFunc(d.superseded, line.When.Equal)
}

// endedBefore reports whether a game came to its end here, and there later or never.
func (r Score) endedBefore(there Score) bool {
	return !r.IsAbandoned() && (there.IsAbandoned() || r.When.Before(there.When))
}
