package controller

import (
	"context"
	"sync"
	"time"

	"doubloon/model"
	"doubloon/view"
)

const oddsBudget = 2 * time.Second

// forecaster keeps the odds up to date while any view wants them. Unlike a job
// it holds no input up, and a result for an older frame is dropped.
type forecaster struct {
	wanted int
	cancel context.CancelFunc
}

func (f *forecaster) stop() {
	if f.cancel != nil {
		f.cancel()
		f.cancel = nil
	}
}

// WantOdds implements [view.Projectionist].
func (w *workbench) WantOdds() (release func()) {
	if w.forecast.wanted++; w.forecast.wanted == 1 {
		w.updateForecast(w.scene.Frame)
	}
	return sync.OnceFunc(func() {
		if w.forecast.wanted--; w.forecast.wanted == 0 {
			w.updateForecast(w.scene.Frame)
		}
	})
}

func (w *workbench) updateForecast(frame model.Frame) {
	w.forecast.stop()
	w.scene.Forecast = nil
	rules, ok := w.session().Rules().(model.Forecaster)
	if !ok || w.forecast.wanted == 0 || frame.Table == nil || frame.State != model.Playing {
		return
	}
	current, cancel := context.WithCancel(context.Background())
	w.forecast.cancel = cancel
	view.Go(w.host, func() {
		budget, release := context.WithTimeout(current, oddsBudget)
		defer release()
		odds, err := rules.Odds(budget, frame)
		w.host.Post(func() {
			if current.Err() == nil {
				if err == nil { // no odds are no help
					w.session().Assist()
				}
				w.scene.Forecast = &view.Forecast{Odds: odds, Err: err}
				w.refresh()
			}
		})
	})
}
