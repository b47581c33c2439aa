//go:build cgo

package dialogs

import (
	"math/rand/v2"
	"slices"

	"github.com/gotk3/gotk3/gtk"

	"doubloon/model"
	"doubloon/view"
	"doubloon/view/desktop/internal/kit"
)

// newGame offers a game's presets beside its options. Choosing a preset sets
// the options, and changing an option chooses the preset that fits, or Custom.
// A game with modes shows their pictures, and its options only behind Custom.
type newGame struct {
	dialog
	dealer   view.Library
	game     model.Description
	settings model.Settings
	edited   model.Settings // options that the player has set; the others follow from them

	choices  []*gtk.RadioButton // one for each preset, and perhaps Custom
	controls *controls
	modes    modeCards
	updating bool
}

// NewGame asks which game to deal next. With custom it starts on the board's size.
func NewGame(parent gtk.IWindow, controller view.Controller, scene view.Scene, modes Modes, custom bool) {
	dealer := controller.Library
	settings := dealer.NextSettings()
	if len(scene.Game.Options) == 0 {
		dealer.Deal(settings)
		return
	}
	isLevel := scene.Level.Number > 0 || scene.Level.Daily
	if isLevel && len(scene.Game.Presets) > 0 { // the player did not choose a level's size
		settings = settings.With(nearestPreset(scene.Game, settings).Settings)
	}
	d := &newGame{dealer: dealer, game: scene.Game, settings: settings, edited: model.Settings{}, updating: true}
	d.build("new_game", kit.Handlers{"on_start": d.start})
	listed := slices.DeleteFunc(slices.Clone(d.game.Options), func(option model.Option) bool {
		return option.Unlisted && (option.Kind != model.SwitchOption || !settings.On(option.Key))
	})
	d.controls = newControls(kit.Get[*gtk.Grid](d.Glade, "options"), listed, d.change)
	d.addChoices()
	room, _ := kit.RoomOnScreen()
	narrow := room < sideBySideWidth
	if narrow {
		kit.Get[*gtk.Box](d.Glade, "choices").SetOrientation(gtk.ORIENTATION_VERTICAL)
		kit.SetClass(d.window, "narrow", true)
	}
	d.modes.fill(kit.Get[*gtk.Grid](d.Glade, "modes"), modes, narrow, func(mode model.Mode) {
		d.chooseMode(mode, modes.Open)
	})
	d.addCollections(newCollectionList(parent,
		controller, scene, scene.Can("campaign") && len(modes.List) == 0, d.close))
	d.reserveRoom()
	d.update()
	d.showOptions(custom)
	if custom && len(d.controls.spinners) > 0 {
		d.choices[len(d.choices)-1].SetActive(true)
		d.controls.spinners[0].GrabFocus()
	} else {
		d.choices[slices.IndexFunc(d.choices, (*gtk.RadioButton).GetActive)].GrabFocus()
	}
	d.present(parent)
}

// sideBySideWidth is the narrowest screen on which the options stand beside the presets, and not below them.
const sideBySideWidth = 760

// addCollections puts the list, if there is one, where there is room: with modes, in the place of the options.
func (d *newGame) addCollections(list *gtk.Box) {
	switch {
	case list == nil:
	case len(d.modes.cards) == 0:
		kit.Get[*gtk.Box](d.Glade, "content").Add(list)
	default:
		kit.Get[*gtk.Box](d.Glade, "choices").PackEnd(list, true, true, 0)
		modes := kit.Get[*gtk.Grid](d.Glade, "modes")
		modes.Connect("notify::visible", func() { list.SetVisible(modes.GetVisible()) })
		list.Hide()
	}
}

// reserveRoom makes the list of presets as tall as that of any mode, so that choosing one does not resize the dialog.
func (d *newGame) reserveRoom() {
	list := kit.Get[*gtk.Box](d.Glade, "presets")
	if most := d.modes.mostPresets(); most > 0 {
		_, row := d.choices[0].GetPreferredHeight()
		list.SetSizeRequest(-1, (most+1)*(row+list.GetSpacing())) // with Custom
	}
}

// showOptions shows the options in the place of the modes, if the game has modes.
func (d *newGame) showOptions(shown bool) {
	shown = shown || len(d.modes.cards) == 0
	kit.Get[*gtk.Grid](d.Glade, "modes").SetVisible(!shown)
	kit.Get[*gtk.Separator](d.Glade, "divider").SetVisible(shown && len(d.controls.setters) > 0)
	d.controls.grid.SetVisible(shown)
}

func (d *newGame) addChoices() {
	var group string
	for _, preset := range d.game.Presets {
		if title := preset.Group.Title.String(); title != group {
			group = title
			d.addGroup(preset.Group)
		}
		d.addChoice(preset.Label, preset.Detail, preset.Settings)
	}
	if len(d.controls.spinners) > 0 {
		if group != "" {
			d.addGroup(model.PresetGroup{})
		}
		d.addChoice(model.Text("Custom"), model.Text("A board of your own"), nil)
	}
}

func (d *newGame) addGroup(group model.PresetGroup) {
	glade := kit.Build("preset_group", nil)
	kit.ShowText(kit.Get[*gtk.Label](glade, "title"), group.Title)
	kit.ShowText(kit.Get[*gtk.Label](glade, "detail"), group.Detail)
	kit.Get[*gtk.Box](d.Glade, "presets").Add(kit.Get[*gtk.Box](glade, "group"))
}

// chooseMode chooses one of a mode's presets, or leaves the dialog for a mode that has none.
func (d *newGame) chooseMode(mode model.Mode, open func(model.Verb)) {
	switch {
	case mode.Command != "":
		d.close()
		open(mode.Command)
	case len(mode.Surprises) > 0:
		if surprise, err := d.dealer.Adjust(d.settings, mode.Surprises[rand.IntN(len(mode.Surprises))]); err == nil {
			d.settings = surprise
		}
		d.deal()
	default:
		choice := d.choiceOf(d.modes.counterpart(nearestPreset(d.game, d.settings).Name, mode))
		choice.SetActive(true)
		choice.GrabFocus()
	}
}

func (d *newGame) choiceOf(preset string) *gtk.RadioButton {
	return d.choices[slices.IndexFunc(d.game.Presets, func(p model.Preset) bool { return p.Name == preset })]
}

func (d *newGame) addChoice(name, detail model.Message, preset model.Settings) {
	var choice *gtk.RadioButton
	glade := kit.Build("preset", kit.Handlers{"on_clicked": func() {
		if !choice.GetActive() || d.updating {
			return
		}
		if d.showOptions(preset == nil); preset != nil {
			d.settings, d.edited = d.settings.With(preset), model.Settings{}
			d.update()
		}
	}})
	choice = kit.Get[*gtk.RadioButton](glade, "choice")
	kit.SetText(kit.Get[*gtk.Label](glade, "name"), name)
	kit.ShowText(kit.Get[*gtk.Label](glade, "detail"), detail)
	kit.SetAccessibleName(choice, view.Translate(model.Join(": ", name, detail)))
	if len(d.choices) > 0 {
		choice.JoinGroup(d.choices[0])
	}
	d.choices = append(d.choices, choice)
	kit.Get[*gtk.Box](d.Glade, "presets").Add(choice)
}

func (d *newGame) change(option model.Option, value int) {
	if d.updating {
		return
	}
	if option.Kind == model.ChoiceOption { // other rules bring other sizes
		d.edited = model.Settings{}
	}
	d.edited[option.Key] = value
	adjusted, err := d.dealer.Adjust(d.settings, d.edited)
	d.settings = d.settings.With(d.edited)
	if err == nil {
		d.settings = adjusted
	}
	d.update()
}

// update brings every control in line with the settings.
func (d *newGame) update() {
	d.updating = true
	defer func() { d.updating = false }()
	d.controls.show(d.settings)
	chosen := d.choices[len(d.choices)-1]
	if preset, ok := d.game.PresetOf(d.settings); ok {
		chosen = d.choiceOf(preset.Name)
	}
	d.modes.follow(d.game, d.settings, d.choices)
	chosen.SetActive(true)
	_, err := d.dealer.Adjust(d.settings, d.settings)
	kit.ShowProblem(d.label("problem"), err)
	if err != nil {
		kit.Announce(d.window, view.Sentence(model.Explain(err)))
	}
}

func (d *newGame) start() {
	for _, spinner := range d.controls.spinners {
		spinner.Update() // takes in a number that is still being typed
	}
	d.deal()
}

// deal leaves the dialog open while its settings cannot be played.
func (d *newGame) deal() {
	if _, err := d.dealer.Adjust(d.settings, d.settings); err == nil {
		d.close()
		d.dealer.Deal(d.settings)
	}
}
