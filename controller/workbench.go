package controller

import (
	"slices"
	"time"

	"doubloon/controller/internal/config"
	"doubloon/controller/internal/files"
	"doubloon/controller/internal/store"
	"doubloon/model"
	"doubloon/model/session"
	"doubloon/view"
)

// workbench is the controller of play. It turns input into moves for the
// current session, and turns the session's updates into scenes for the views.
// It runs on the one loop that its host supplies, so it needs no locks.
type workbench struct {
	host       view.Host
	opener     files.Opener
	config     config.Config
	configPath string
	folders    folders
	autosaves  *store.Autosaves // nil where nothing is written unasked
	scores     *store.Scores    // likewise
	solved     *store.Solved    // likewise
	savePath   string           // kept up to date after every move
	picksUp    bool             // a launch or a file goes on where the player was; the terminal does only as it is told
	warned     map[string]bool

	dealer     dealer
	current    *playthrough
	parked     map[model.GameID]*playthrough
	collection collection

	views    []*watcher
	scene    view.Scene
	job      *job // slow work that an input is waiting for
	forecast forecaster
	ticker   timer
	stepper  timer // paces a replay or the auto-player
}

type watcher struct{ view view.View }

// Watch implements [view.Player].
func (w *workbench) Watch(watching view.View) (stop func()) {
	added := &watcher{watching}
	w.views = append(w.views, added)
	watching.Show(w.sceneOf(w.session().Current()))
	return func() {
		added.view = nil // it may be stopped in the middle of a scene
		w.views = slices.DeleteFunc(slices.Clone(w.views), func(other *watcher) bool { return other == added })
	}
}

func (w *workbench) session() *session.Session { return w.current.session }

// observe is the session's observer. The disk comes before the views, so that
// whatever a player has seen is already kept.
func (w *workbench) observe(update session.Update) {
	if update.Cause != session.Noted {
		w.scene.Hint, w.current.hintsGiven = nil, 0
		w.score(update)
		w.noteSolved(update)
	}
	w.warnOnce(w.current.record(update))
	if update.Cause != session.Noted || update.Paused != w.scene.Paused {
		w.updateForecast(update.Frame)
	}
	w.scheduleTick(update.Frame)
	w.publish(w.sceneOf(update))
}

func (w *workbench) sceneOf(update session.Update) view.Scene {
	scene := &w.scene
	scene.Frame, scene.History, scene.Paused = update.Frame, update.History, update.Paused
	scene.Assisted = w.session().Assisted()
	scene.Preferences = w.config.Preferences
	if update.Frame.Focus != nil && update.Cause != session.Noted {
		scene.Cursor = *update.Frame.Focus
	}
	shown := *scene
	shown.Cause, shown.Change = update.Cause, update.Change
	return shown
}

// still is the scene when only the controller's own part of it has changed.
func (w *workbench) still() view.Scene {
	update := w.session().Current()
	update.Cause, update.Change = session.Noted, model.Change{}
	return w.sceneOf(update)
}

func (w *workbench) refresh() { w.publish(w.still()) }

func (w *workbench) answer(reply view.Reply) {
	scene := w.still()
	scene.Reply = &reply
	w.publish(scene)
}

func (w *workbench) publish(scene view.Scene) {
	for _, watching := range w.views {
		if watching.view != nil {
			watching.view.Show(scene)
		}
	}
}

// scheduleTick wakes the loop only when a clock on display is about to change.
func (w *workbench) scheduleTick(frame model.Frame) {
	w.ticker.stop()
	elapsed, running := w.session().Elapsed()
	if running && frame.ShowsClock() {
		w.ticker.start(w.host, time.Second-elapsed%time.Second, w.session().Tick)
	}
}

// warnOnce reports each cause of failed writing once, however many files and moves it hits.
func (w *workbench) warnOnce(err error) {
	if err == nil {
		return
	}
	if cause := model.AsProblem(err).Cause.String(); !w.warned[cause] {
		w.warned[cause] = true
		w.host.Warn(model.Text("{0}. The game goes on, but it is not being saved.", model.Explain(err)))
	}
}

// close stops all work and writes the clock down.
func (w *workbench) close() {
	w.views = nil
	w.interrupt()
	w.leave()
	w.current.close()
	for _, parked := range w.parked {
		parked.close()
	}
}
