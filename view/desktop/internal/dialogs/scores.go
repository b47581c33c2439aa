//go:build cgo

package dialogs

import (
	"path/filepath"
	"slices"

	"github.com/gotk3/gotk3/gtk"

	"doubloon/internal/statistics"
	"doubloon/model"
	"doubloon/view"
	"doubloon/view/desktop/internal/kit"
)

// scores shows one game and difficulty at a time, as a [resultList] and as
// [progressCharts], and takes the player's name after a result that has a place.
type scores struct {
	dialog
	controller view.Controller
	all        []statistics.Table // of the chosen game
	tables     []statistics.Table // as filtered
	game       *gtk.ComboBoxText
	difficulty *gtk.ComboBoxText
	list       resultList
	charts     progressCharts
	filter     scoreFilter
	importing  importBar
	levels     []model.Message // the progress in the chosen game

	loading, exporting *errand
}

// Scores opens on the game and difficulty being played. Watch opens the game of a row that the player chooses.
func Scores(parent gtk.IWindow, controller view.Controller, scene view.Scene, watch func(path string)) {
	d := &scores{controller: controller}
	d.list.open = func(path string) {
		d.close()
		watch(path)
	}
	preferences := scene.Preferences
	handlers := kit.Handlers{
		"on_game": d.showGame, "on_difficulty": d.showTable, "on_export": d.export, "on_filter": d.showFiltered,
		"on_sign": func() { preferences.Name = d.sign() },
		"on_show_best": func(check *gtk.CheckButton) {
			preferences.ShowBest = check.GetActive()
			d.showProblem(controller.Preferences.Prefer(preferences))
		},
	}
	d.list.addHandlers(handlers)
	d.charts.addHandlers(handlers)
	handlers["on_import"] = func() { d.importing.askForFolder(model.Text("Import a Folder of Replays")) }
	d.importing.addHandlers(handlers)
	d.build("scores", handlers)
	d.importing = importBar{glade: d.Glade, controller: controller, finished: d.showImported}
	d.filter.attach(d.Glade)
	d.loading, d.exporting = d.newErrand(), d.newErrand()
	d.list.attach(d.Glade, d.newErrand())
	d.charts.attach(d.Glade, d.newErrand())
	d.game = kit.Get[*gtk.ComboBoxText](d.Glade, "game")
	d.difficulty = kit.Get[*gtk.ComboBoxText](d.Glade, "difficulty")
	for _, game := range d.controller.Games {
		d.game.Append(string(game.ID), view.Translate(game.Title))
	}
	d.game.SetActiveID(string(scene.Game.ID))
	kit.Get[*gtk.CheckButton](d.Glade, "show_best").SetActive(preferences.ShowBest)
	if scene.Score.Placing != nil && scene.Score.Placing.Place > 0 {
		kit.Get[*gtk.Box](d.Glade, "signing").Show()
		name := kit.Get[*gtk.Entry](d.Glade, "name")
		name.SetText(view.Translate(model.Literal(scene.Preferences.Name)))
		name.GrabFocus()
	}
	d.present(parent)
}

func (d *scores) showGame() { d.load(statistics.Anywhere) }

func (d *scores) load(source statistics.Source) {
	game := d.controller.Games[d.game.GetActive()].ID
	d.loading.run(func() func() {
		all, err := d.controller.Scores.Statistics(game)
		opened := d.controller.Levels.Opened(game)
		return func() {
			d.levels = d.levelProgress(game, opened)
			d.all, d.tables = nil, nil // setting the filter up applies it
			d.filter.offer(all, source)
			d.all = all
			d.showFiltered()
			d.showProblem(err)
		}
	})
}

// showImported turns to the first game that has imported results.
func (d *scores) showImported() {
	d.loading.run(func() func() {
		at := slices.IndexFunc(d.controller.Games, func(game model.Description) bool {
			tables, _ := d.controller.Scores.Statistics(game.ID) // load reports an error
			return len(statistics.Sources(tables)) > 0
		})
		return func() {
			if at >= 0 {
				d.game.SetActive(at)
				d.load(statistics.AnyImport)
			}
		}
	})
}

// showFiltered stays with the difficulty that is shown, if that still has results.
func (d *scores) showFiltered() {
	isWanted := func(t statistics.Table) bool { return t.Current }
	if at := d.difficulty.GetActive(); at >= 0 && at < len(d.tables) {
		name := d.tables[at].Name().String()
		isWanted = func(t statistics.Table) bool { return t.Name().String() == name }
	}
	filter, err := d.filter.chosen()
	d.tables = nil
	d.difficulty.RemoveAll()
	d.tables = filter.Apply(d.all)
	for _, table := range d.tables {
		d.difficulty.AppendText(view.Translate(table.Name()))
	}
	d.difficulty.SetVisible(len(d.tables) > 0 && !d.tables[0].Name().IsZero())
	if len(d.tables) > 0 {
		d.difficulty.SetActive(max(0, slices.IndexFunc(d.tables, isWanted)))
	} else {
		d.showTable()
	}
	d.showProblem(err)
}

func (d *scores) showTable() {
	var table statistics.Table
	totals := model.Text("No game has been finished yet.")
	if index := d.difficulty.GetActive(); index >= 0 && index < len(d.tables) {
		table = d.tables[index]
		totals = table.DescribeTotals()
	} else if len(d.all) > 0 {
		totals = model.Text("No result passes the filter.")
	} else if len(d.levels) > 0 {
		totals = model.Text("Levels keep their own records. This page is for dealt games.")
	}
	totals = model.Join("\n", append(slices.Clip(d.levels), totals)...)
	kit.SetText(d.label("statistics"), totals)
	kit.Get[*gtk.CheckButton](d.Glade, "show_best").SetVisible(table.Ranking.IsTimed() && !table.Ranking.OnDisplay)
	d.list.show(table)
	d.charts.show(table)
}

// levelProgress has a line for the campaign, the daily levels and the collection last played, if any was won in them.
func (d *scores) levelProgress(game model.GameID, opened view.Collections) (lines []model.Message) {
	campaign, _ := d.controller.Levels.Campaign(game)
	collections := []view.LevelList{campaign}
	if len(opened) > 0 {
		collections = append(collections, opened[0].LevelList)
	}
	for _, collection := range collections {
		if collection.Solved > 0 {
			lines = append(lines, model.Join(": ", collection.Name(), collection.Progress()))
		}
	}
	if calendar, exists := d.controller.Levels.Calendar(game); exists && calendar.Streak() > 0 {
		lines = append(lines, calendar.Progress())
	}
	return lines
}

func (d *scores) showProblem(err error) {
	if err != nil {
		kit.ShowProblem(d.label("statistics"), err)
	}
}

func (d *scores) sign() (name string) {
	name = kit.Must(kit.Get[*gtk.Entry](d.Glade, "name").GetText())
	err := d.controller.Preferences.Sign(name)
	if d.showProblem(err); err == nil {
		d.showGame()
	}
	kit.Get[*gtk.Box](d.Glade, "signing").SetVisible(err != nil)
	return name
}

func (d *scores) export() {
	suggested := filepath.Join(filepath.Dir(d.controller.Saves.SavePath()), "doubloon-results.csv")
	askWhere(d.window, model.Text("Export"), suggested, func(path string) {
		d.exporting.run(func() func() {
			notice, err := d.controller.Scores.ExportResults(path)
			return func() {
				saved := model.Text("Saved as {0}", model.Literal(path))
				kit.SetText(d.label("statistics"), model.JoinPresent("\n", saved, notice))
				d.showProblem(err)
			}
		})
	})
}
