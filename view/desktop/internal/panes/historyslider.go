//go:build cgo

package panes

import (
	"math"
	"time"

	"github.com/gotk3/gotk3/gtk"

	"doubloon/view"
)

// sliderTick is one step of a slider that goes by time.
const sliderTick = 100 * time.Millisecond

// historySlider seeks in the past. It goes through a recording by time, like that of a film. It goes
// through the player's own game by move, because there a long thought would take up all its length.
type historySlider struct {
	replays  view.Replays
	position *gtk.Adjustment
	byTime   bool
	updating bool // it is being moved by the game, not by the player
}

func (s *historySlider) show(scene view.Scene) {
	log := scene.History
	end, now := float64(log.Len()), float64(log.Shown)
	s.byTime = scene.Replay.Watched && log.Len() > 0 && log.Time(log.Len()-1) > 0
	if s.byTime {
		end, now = ticksIn(log.Time(log.Len()-1)), ticksIn(max(scene.Replay.Clock, log.Clock()))
	}
	s.updating = true
	s.position.SetUpper(end)
	s.position.SetValue(now)
	s.updating = false
}

// ticksIn rounds up, so that the slider's end lies after the last move.
func ticksIn(clock time.Duration) float64 { return math.Ceil(float64(clock) / float64(sliderTick)) }

func (s *historySlider) onSlide() {
	switch value := math.Round(s.position.GetValue()); {
	case s.updating:
	case s.byTime:
		s.replays.ShowMoment(time.Duration(value) * sliderTick)
	default:
		s.replays.ShowHistory(int(value))
	}
}
