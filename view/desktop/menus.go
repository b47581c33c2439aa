//go:build cgo

package desktop

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gotk3/gotk3/glib"
	"github.com/gotk3/gotk3/gtk"

	"doubloon/model"
	"doubloon/view"
	"doubloon/view/desktop/internal/dialogs"
	"doubloon/view/desktop/internal/kit"
	"doubloon/view/desktop/internal/panes"
)

// menus fills in the parts of a window's menus that the game describes: its
// presets, its views, its formats and its own actions.
type menus struct {
	window  *window
	glade   kit.Glade
	game    model.GameID
	offered []model.Action // the frame's actions that have a menu
	records []menuItem
}

func newMenus(w *window) *menus {
	m := &menus{window: w, glade: kit.Build("menus", nil)}
	games := kit.Adopt(glib.MenuNew(), nil)
	for _, game := range w.app.controller.Games {
		appendItem(games, game.Title, actionName("game").with(string(game.ID)))
	}
	for id, menu := range map[string]*glib.Menu{"main_menu": m.part("main"), "view_menu": m.part("views"), "switcher": games} {
		kit.SetMenu(kit.Get[*gtk.MenuButton](w.glade, id), menu)
	}
	kit.SetMenu(w.palette.menu, m.part("tools"))
	return m
}

// part is a GMenu, which the binding hands out only as its model.
func (m *menus) part(id string) *glib.Menu {
	return &glib.Menu{MenuModel: *kit.Get[*glib.MenuModel](m.glade, id)}
}

func (m *menus) clearedPart(id string) *glib.Menu {
	m.part(id).RemoveAll()
	return m.part(id)
}

func appendItem(menu *glib.Menu, label model.Message, action actionName) {
	menu.Append(strings.ReplaceAll(view.Translate(label), "_", "__"), "win."+string(action))
}

func (m *menus) show(scene view.Scene) {
	switched := scene.Game.ID != m.game
	if switched {
		m.game = scene.Game.ID
		m.fillFor(scene.Game)
	}
	m.showRecords(scene.Level)
	offered := slices.DeleteFunc(slices.Clone(scene.Frame.Actions), func(a model.Action) bool { return a.Menu.IsZero() })
	// A finished game offers nothing; its items stay, greyed.
	over := len(offered) == 0 && !scene.Playing() && !switched
	if !over {
		if !slices.EqualFunc(offered, m.offered, func(a, b model.Action) bool { return a.Label.String() == b.Label.String() }) {
			m.fillActions(offered)
		}
		m.offered = offered
	}
	for i, action := range m.offered {
		m.window.actions.enable(gameAction(i), !over && !scene.Paused)
		if action.Toggle {
			m.window.actions.check(gameAction(i), action.Checked)
		}
	}
}

func (m *menus) showRecords(level view.LevelScene) {
	var items []menuItem
	for _, record := range level.Records {
		items = append(items, menuItem{view.Translate(view.CounterName(record)), string(record.Key)})
	}
	for _, other := range level.Others {
		items = append(items, menuItem{view.Translate(other.Name()), string(other.By)})
	}
	if slices.Equal(items, m.records) {
		return
	}
	m.records = items
	menu := m.clearedPart("bests")
	for _, item := range items {
		appendItem(menu, model.Literal(item.label), actionName("best").with(item.target))
	}
}

type menuItem struct{ label, target string }

func (m *menus) fillFor(game model.Description) {
	w := m.window
	m.fillDifficulties(game)
	addView, newWindowMenu := m.clearedPart("add_view"), m.clearedPart("new_window")
	for _, name := range game.Views {
		title := panes.KindOf(name, model.Size{}).Title
		appendItem(addView, title, actionName("add-view").with(string(name)))
		appendItem(newWindowMenu, title, actionName("new-window").with(string(name)))
	}
	editing := m.clearedPart("editing")
	for i, label := range []model.Message{game.EditLabel, game.DrawLabel} {
		if !label.IsZero() {
			appendItem(editing, label, []actionName{"edit", "draw"}[i])
		}
	}
	exports := m.clearedPart("exports")
	_, writable := w.app.controller.Saves.FileTypes()
	for i, fileType := range writable {
		name := actionName(fmt.Sprint("export-", i))
		w.actions.add(name, func() { dialogs.Export(w.ApplicationWindow, w.app.controller.Saves, fileType) })
		appendItem(exports, model.Text("Export as {0}…", model.Literal(fileType.Extensions[0])), name)
	}
}

// fillDifficulties gives each group of presets a section of its own.
func (m *menus) fillDifficulties(game model.Description) {
	menu := m.clearedPart("difficulty")
	section, group, submenus := menu, "", map[string]*glib.Menu{}
	for _, preset := range game.Presets {
		if title := view.Translate(preset.Group.Title); title != group {
			section, group = kit.Adopt(glib.MenuNew(), nil), title
			menu.AppendSection(title, &section.MenuModel)
		}
		place := section
		if title := view.Translate(preset.Submenu); title != "" {
			if submenus[title] == nil {
				submenus[title] = kit.Adopt(glib.MenuNew(), nil)
				section.AppendSubmenu(title, &submenus[title].MenuModel)
			}
			place = submenus[title]
		}
		appendItem(place, preset.Label, actionName("difficulty").with(preset.Name))
	}
	if slices.ContainsFunc(game.Options, func(o model.Option) bool { return o.Kind == model.NumberOption }) {
		section = kit.Adopt(glib.MenuNew(), nil)
		menu.AppendSectionWithoutLabel(&section.MenuModel)
		appendItem(section, model.Text("Custom…"), actionName("difficulty").with(customDifficulty))
	}
}

func gameAction(index int) actionName { return actionName(fmt.Sprint("game-action-", index)) }

// fillActions puts the frame's menus into the main menu, and into the palette's, which shows the first one unfolded.
func (m *menus) fillActions(offered []model.Action) {
	section, tools := m.clearedPart("game_actions"), m.clearedPart("tools")
	defer tools.AppendSectionWithoutLabel(&m.part("drawing").MenuModel)
	submenus := map[string]*glib.Menu{}
	for i, action := range offered {
		title := view.Translate(action.Menu)
		if submenus[title] == nil {
			submenus[title] = kit.Adopt(glib.MenuNew(), nil)
			section.AppendSubmenu(title, &submenus[title].MenuModel)
			if i == 0 {
				tools.AppendSectionWithoutLabel(&submenus[title].MenuModel)
			} else {
				tools.AppendSubmenu(title, &submenus[title].MenuModel)
			}
		}
		add := m.window.actions.add
		if action.Toggle {
			add = m.window.actions.addToggle
		}
		add(gameAction(i), func() { m.window.app.controller.Player.Type(string(m.offered[i].Move)) })
		appendItem(submenus[title], action.Label, gameAction(i))
	}
}
