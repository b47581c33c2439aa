//go:build cgo

package desktop_test

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"doubloon/internal/dev/rig"
)

// withResults stores Beginner wins of 50, 40, 30, 20 and 10 seconds, as the first release did.
func withResults(user *rig.User) *rig.User {
	lines := []string{`{"doubloon_scores":1}`}
	for i, name := range []string{"Ann", "Bob", "=Cy", "Dee", "Eve"} {
		lines = append(lines, fmt.Sprintf(`{"deal":"%d","game":"mines","board":{"columns":"8","mines":"10","rows":"8"},"won":true,`+
			`"figures":{"3bv":10,"clicks":%d,"time":%d},"name":%q,"when":"2026-01-0%dT12:00:00Z"}`, i, 20+i, 50000-10000*i, name, i+1))
	}
	user.Write(".local/share/doubloon/scores.jsonl", strings.Join(lines, "\n")+"\n")
	return user
}

func seeAbove(app *rig.App, upper, lower string) {
	app.Wait(upper+" above "+lower, func(widgets []rig.Widget) bool {
		first, second := rig.Named(widgets, upper), rig.Named(widgets, lower)
		return len(first) > 0 && len(second) > 0 && first[0].Y < second[0].Y
	})
}

func TestScoresSortByAnyFigureAndChartIt(t *testing.T) {
	app := withResults(newUser(t)).Launch("mines")
	app.Choose("Main Menu", "Scores")
	seeAbove(app, "Eve", "Ann")
	app.Click("Clicks")
	seeAbove(app, "Ann", "Eve")
	app.Click("Clicks")
	seeAbove(app, "Eve", "Ann")

	app.Click("Progress")
	app.See("Time: the average of 5 games is 30.00 s.*")
	app.See("The median is 30.00 s*")
}

func TestScoresExportAndPutTheBestTimeBesideTheClock(t *testing.T) {
	user := withResults(newUser(t))
	app := user.Launch("mines")
	app.Count("Best: *", 0)
	app.Choose("Main Menu", "Scores")
	app.Click("Show the best time beside the clock")
	app.See("Best: 10.00 s")

	app.Click("Export…")
	app.See("Export", "active")
	app.Keys("ctrl+a")
	app.Enter(filepath.Join(user.Home, "all.csv"))
	app.SeeText("Saved as")
	if written := user.Read("all.csv"); !strings.Contains(written, ",'=Cy,won,30,") {
		t.Errorf("the export is:\n%s", written)
	}
}

func TestARowOfTheScoresReplaysItsGame(t *testing.T) {
	app := newUser(t).Launch("mines", "--rows", "2", "--columns", "2", "--mines", "3")
	app.Click(rig.Cell(1, 1))
	app.See("Add Your Name…")
	app.Keys("F2")
	app.See("Row 1, column 1: covered")
	app.Choose("Main Menu", "Scores")
	app.MoveTo(app.Place("▸ 1").Centre(), "click", "--repeat", "2", "--delay", "40", rig.Left)
	app.See("reveal 1 1")
	app.SeeText("You win!")
	app.Choose("Main Menu", "Scores")
	app.SeeText("Played 1, won 1")
}

// recordedLoss has a pause of a minute before its last move.
func recordedLoss(user *rig.User) string {
	path := smallField(user)
	return user.Write(filepath.Base(path),
		user.Read(filepath.Base(path))+"reveal 1 2 @0.000s\nflag 3 4 @0.420s\nreveal 1 1 @61.230s\n")
}

func TestAReplayKeepsThePaceUnlessPausesAreSkipped(t *testing.T) {
	user := newUser(t)
	app := user.Launch(recordedLoss(user))
	app.Choose("Main Menu", "Replay")
	app.See("0.42")
	app.See("61.23")
	app.See("Seconds: 1")
	app.SeeText("Move 2 of 3")
	app.Click("Skip pauses")
	app.SeeText("Move 3 of 3")
	app.See("Seconds: 61")
}

func TestAClickWithoutEffectIsCounted(t *testing.T) {
	user := newUser(t)
	app := user.Launch(smallField(user))
	app.Click(rig.Cell(1, 2))
	app.Click(rig.Cell(1, 2))
	app.ClickWith(rig.Right, rig.Cell(1, 2))
	app.Click(rig.Cell(1, 1))
	app.SeeText("Clicks:\u00a04")
	app.SeeText("Efficiency:\u00a00%")
	// The count of flags, which has no label, does not follow.
	split := regexp.MustCompile(`Left.Clicks:.3\D+Right.Clicks:.1\D+Double.Clicks:.0\D+Openings:.\d+(\n|$)`)
	app.Wait("the clicks of each button", func(widgets []rig.Widget) bool {
		return slices.ContainsFunc(widgets, func(w rig.Widget) bool { return split.MatchString(w.Text) })
	})
}
