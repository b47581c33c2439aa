//go:build cgo

package desktop

import (
	"fmt"
	"slices"
	"time"

	"github.com/gotk3/gotk3/gtk"

	"doubloon/model"
	"doubloon/view"
	"doubloon/view/desktop/internal/dialogs"
	"doubloon/view/desktop/internal/kit"
)

// actionName names an action of a window, as the Glade files do after "win.".
type actionName string

// with is the action together with the value that a menu item gives it.
func (a actionName) with(target string) actionName { return a + "::" + actionName(target) }

// customDifficulty is the difficulty that no preset describes.
const customDifficulty = "custom"

// accelerators lists no plain letter, because text entries would then never receive it.
func accelerators(games []model.Description) map[actionName][]string {
	keys := map[actionName][]string{
		"choose-game": {"<Primary>n"}, "new": {"F2"}, "restart": {"<Primary>r"},
		"undo": {"<Primary>z"}, "redo": {"<Primary><Shift>z", "<Primary>y"}, "hint": {"<Primary>h"},
		"pause": {"<Primary>p", "Pause"}, "flag-mode": {"<Primary>f"}, "cancel": {"Escape"},
		"open": {"<Primary>o"}, "recent": {"<Primary>e"}, "save": {"<Primary>s"},
		"code": {"<Primary><Shift>c"}, "paste": {"<Primary>v"},
		"next-view": {"F6"}, "close-view": {"<Primary>w"}, "main-menu": {"F10"}, "help": {"F1"},
		"levels": {"<Primary>l"}, "library": {"<Primary><Shift>l"},
		"next": {"<Primary>Page_Down"}, "previous": {"<Primary>Page_Up"},
		"solution": {"<Primary><Shift>s"}, "solutions": {"<Primary>j"}, "snapshot": {"<Primary>k"},
		"larger-text":  {"<Primary>plus", "<Primary>equal", "<Primary>KP_Add"},
		"smaller-text": {"<Primary>minus", "<Primary>KP_Subtract"},
		"normal-text":  {"<Primary>0", "<Primary>KP_0"},
		"authorship":   {"<Primary>t"}, "next-brush": {"<Primary>b"}, "previous-brush": {"<Primary><Shift>b"},
		"gallery": {"<Primary>g"}, "calendar": {"<Primary>d"},
		"preferences": {"<Primary>comma"}, "shortcuts": {"<Primary>question"}, "quit": {"<Primary>q"},
	}
	for i, name := range []model.ViewName{
		model.ButtonsView, model.CanvasView, model.TableView,
		model.HistoryView, model.TranscriptView, model.OddsView, model.MapView,
	} {
		keys[actionName("add-view").with(string(name))] = []string{fmt.Sprintf("<Primary>%d", i+1)}
	}
	for i, game := range games {
		keys[actionName("game").with(string(game.ID))] = []string{fmt.Sprintf("<Alt>%d", i+1)}
	}
	return keys
}

// actions are what a window's menus, buttons and accelerators can do. Whatever
// changes the game is reported in the same words that a player could type.
type actions struct {
	window *window
	byName map[actionName]*action
}

// typedActions only type the command of their name.
var typedActions = []model.Verb{
	"new", "restart", "discard", "undo", "redo", "hint", "next", "previous", "solution", "shorten", "edit", "result",
	"snapshot", "solve", "copy",
}

// commandOfAction names the command that each of the other actions is available with.
var commandOfAction = map[actionName]model.Verb{
	"auto-play": "hint", "pause": "pause", "bests": "best", "draw": "edit",
	"campaign": "campaign", "calendar": "calendar", "review": "review",
	"solutions": "solutions", "library": "library",
	"authorship": "title", "collect": "collect", "next-brush": "brush", "previous-brush": "brush",
}

// levelCommands are those that give a game the Levels submenu.
var levelCommands = []model.Verb{"campaign", "calendar", "levels", "edit"}

func newActions(w *window) *actions {
	a := &actions{window: w, byName: map[actionName]*action{}}
	controller, parent := w.app.controller, w.ApplicationWindow
	for _, word := range typedActions {
		a.add(actionName(word), func() { controller.Player.Type(string(word)) })
	}
	a.add("draw", func() { controller.Player.Type("edit new") })
	a.add("authorship", func() { dialogs.Authorship(parent, w.scene, controller.Player) })
	a.add("collect", func() { dialogs.Collect(parent, controller) })
	a.add("next-brush", func() { controller.Player.Type("brush next") })
	a.add("previous-brush", func() { controller.Player.Type("brush previous") })
	a.add("choose-game", func() { w.showNewGame(false) })
	a.add("cancel", a.cancel)
	a.add("open", func() { dialogs.Open(parent, controller) })
	a.add("recent", func() { dialogs.Recent(parent, controller, w.app.painter, w.app.Warn) })
	a.add("save", func() { dialogs.SaveAs(parent, controller.Saves) })
	a.add("code", a.copyCode)
	a.add("enter-code", func() { dialogs.EnterCode(parent, controller.Library) })
	a.add("levels", w.showLevels)
	a.add("library", func() { dialogs.Library(parent, controller, w.scene.Game.ID) })
	a.add("solutions", func() { dialogs.Solutions(parent, controller, w.scene) })
	a.add("gallery", w.showGallery)
	a.add("campaign", w.showCampaign)
	a.add("calendar", w.showCalendar)
	a.add("review", w.showReview)
	a.add("paste", a.paste)
	a.add("next-view", func() { w.dock.focusNext() })
	a.add("close-view", func() { w.dock.remove(w.dock.active) })
	a.add("main-menu", func() { kit.Get[*gtk.MenuButton](w.glade, "main_menu").Clicked() })
	a.add("scores", w.showScores)
	a.add("replay", w.replay)
	a.add("present", func() { controller.Replays.ShowHistory(w.scene.History.Cursor) })
	a.add("hide-rules", func() { w.prefer(func(p *view.Preferences) { p.ShowRules = false }) })
	a.add("preferences", func() { dialogs.Preferences(parent, controller.Preferences, w.scene.Preferences) })
	a.add("shortcuts", func() { dialogs.Shortcuts(parent, w.scene.Preferences.Keys) })
	a.add("help", func() { dialogs.Help(parent, controller.Games, w.scene, w.app.controller.Levels, w.app.painter) })
	a.add("about", func() { dialogs.About(parent, w.app.version) })
	a.add("larger-text", func() { a.scaleText(w.scene.Preferences.TextScale + textScaleStep) })
	a.add("smaller-text", func() { a.scaleText(w.scene.Preferences.TextScale - textScaleStep) })
	a.add("normal-text", func() { a.scaleText(100) })
	a.add("quit", w.app.Quit)
	a.addToggle("pause", a.togglePause)
	a.addToggle("flag-mode", func() { controller.Player.SetFlagMode(!w.scene.Board.FlagMode) })
	a.addToggle("sound", func() { w.prefer(func(p *view.Preferences) { p.Sound = !p.Sound }) })
	a.addChoice("auto-play", a.autoPlay)
	a.addChoice("game", func(id string) { controller.Library.Switch(model.GameID(id)) })
	a.add("difficulties", func() {}) // its submenu hides while it is disabled
	a.add("bests", func() {})
	a.add("level-menu", func() {})
	a.addWithTarget("best", w.replayBest)
	a.addChoice("difficulty", a.chooseDifficulty)
	a.addWithTarget("add-view", func(name string) {
		if slices.Contains(w.scene.Game.Views, model.ViewName(name)) { // its accelerator is there in every game
			w.dock.add(model.ViewName(name))
		}
	})
	a.addWithTarget("new-window", func(name string) { w.app.openInNewWindow(model.ViewName(name)) })
	return a
}

func (a *actions) show(scene view.Scene) {
	for _, word := range typedActions {
		a.enable(actionName(word), scene.Can(word) && (word != "edit" || !scene.Can("play")))
	}
	for action, word := range commandOfAction {
		a.enable(action, scene.Can(word))
	}
	a.enable("replay", !scene.Playing() && scene.History.Len() > 0)
	a.enable("flag-mode", scene.Frame.Board.Controls.Swappable())
	a.enable("difficulties", len(scene.Game.Presets) > 0 && !scene.Frame.Story.Exists()) // stories are no difficulties
	a.enable("levels", scene.Can("levels") || scene.Level.Daily)
	a.enable("level-menu", slices.ContainsFunc(levelCommands, scene.Can))
	if !scene.Coach.AutoPlaying {
		a.choose("auto-play", stopped)
	}
	a.check("sound", scene.Preferences.Sound)
	a.check("pause", scene.Paused)
	a.check("flag-mode", scene.Board.FlagMode)
	a.choose("game", string(scene.Game.ID))
	difficulty := customDifficulty
	if preset, ok := scene.Game.PresetOf(scene.Settings); ok {
		difficulty = preset.Name
	}
	a.choose("difficulty", difficulty)
}

func (a *actions) chooseDifficulty(name string) {
	if w := a.window; name == customDifficulty {
		w.showNewGame(true)
	} else {
		w.app.controller.Player.Type("new " + name)
	}
}

// stopped is the auto-player's speed while it does not play.
const stopped = "off"

// autoPlay takes the time between moves, as the Glade file spells it.
func (a *actions) autoPlay(speed string) {
	if speed == stopped {
		a.window.app.controller.Player.Cancel()
		return
	}
	a.window.app.controller.Coach.AutoPlay(kit.Must(time.ParseDuration(speed)))
	if a.window.scene.Coach.AutoPlaying {
		a.choose("auto-play", speed)
	}
}

const textScaleStep = 10

func (a *actions) scaleText(percent int) {
	a.window.prefer(func(p *view.Preferences) {
		p.TextScale = min(max(percent, view.SmallestTextScale), view.LargestTextScale)
	})
}

func (a *actions) togglePause() {
	if a.window.scene.Paused {
		a.window.app.controller.Player.Type("resume")
	} else {
		a.window.app.controller.Player.Type("pause")
	}
}

func (a *actions) cancel() {
	a.window.app.controller.Player.Cancel()
	if a.window.currentToast != nil {
		a.window.currentToast.dismiss()
	}
}

func (a *actions) copyCode() {
	a.window.wantsCode = true
	a.window.app.controller.Player.Type("code")
}

func (a *actions) paste() {
	if text, err := clipboard().WaitForText(); err == nil {
		a.window.app.controller.Library.Paste(text)
	} else if a.window.stop != nil { // waiting ran the main loop, in which the window may have closed
		a.window.toast().say(model.Text("The clipboard holds no text."))
	}
}
