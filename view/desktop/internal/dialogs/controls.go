//go:build cgo

package dialogs

import (
	"github.com/gotk3/gotk3/gtk"

	"doubloon/model"
	"doubloon/view"
	"doubloon/view/desktop/internal/kit"
)

// controls are the rows of New Game that set a game's options.
type controls struct {
	grid     *gtk.Grid
	changed  func(option model.Option, value int)
	setters  map[model.Key]func(value int)
	spinners []*gtk.SpinButton
}

func newControls(grid *gtk.Grid, options []model.Option, changed func(model.Option, int)) *controls {
	c := &controls{grid: grid, changed: changed, setters: map[model.Key]func(int){}}
	for row, option := range options {
		c.add(row, option)
	}
	return c
}

func (c *controls) show(settings model.Settings) {
	for key, set := range c.setters {
		set(settings[key])
	}
}

func (c *controls) add(row int, option model.Option) {
	control := c.control(option)
	kit.SetAccessibleName(control, view.Translate(option.Label))
	control.ToWidget().SetTooltipText(view.Translate(view.Sentence(option.Help)))
	control.ToWidget().ShowAll()
	if option.Kind == model.SetOption { // its choices have labels of their own, and need the room
		c.grid.Attach(control, 0, row, 2, 1)
		return
	}
	label := kit.Must(gtk.LabelNew(view.Translate(option.Label)))
	label.SetXAlign(0)
	label.SetMnemonicWidget(control)
	label.Show()
	c.grid.Attach(label, 0, row, 1, 1)
	c.grid.Attach(control, 1, row, 1, 1)
}

func (c *controls) control(option model.Option) gtk.IWidget {
	switch option.Kind {
	case model.SwitchOption:
		return c.toggle(option)
	case model.ChoiceOption:
		return c.list(option)
	case model.SetOption:
		return c.checks(option)
	default:
		return c.spinner(option)
	}
}

func (c *controls) toggle(option model.Option) gtk.IWidget {
	toggle := kit.Must(gtk.SwitchNew())
	toggle.SetHAlign(gtk.ALIGN_START)
	toggle.Connect("notify::active", func() {
		if toggle.GetActive() {
			c.changed(option, 1)
		} else {
			c.changed(option, 0)
		}
	})
	c.setters[option.Key] = func(value int) { toggle.SetActive(value != 0) }
	return toggle
}

func (c *controls) list(option model.Option) gtk.IWidget {
	list := kit.Must(gtk.ComboBoxTextNew())
	for _, choice := range option.Choices {
		list.AppendText(view.Translate(choice.Label))
	}
	list.Connect("changed", func() { c.changed(option, list.GetActive()) })
	c.setters[option.Key] = list.SetActive
	return list
}

func (c *controls) checks(option model.Option) gtk.IWidget {
	const columns, gap = 2, 12
	grid, checks := kit.Must(gtk.GridNew()), make([]*gtk.CheckButton, len(option.Choices))
	grid.SetColumnSpacing(gap)
	toggled := func() {
		bits := 0
		for i, check := range checks {
			if check.GetActive() {
				bits |= 1 << i
			}
		}
		c.changed(option, model.SetOfBits(bits))
	}
	for i, choice := range option.Choices {
		checks[i] = kit.Must(gtk.CheckButtonNewWithLabel(view.Translate(choice.Label)))
		checks[i].Connect("toggled", toggled)
		grid.Attach(checks[i], i%columns, i/columns, 1, 1)
	}
	c.setters[option.Key] = func(value int) {
		for i, check := range checks {
			check.SetActive(model.BitsOfSet(value)>>i&1 != 0)
		}
	}
	return grid
}

func (c *controls) spinner(option model.Option) gtk.IWidget {
	// A spinner would change a number outside its range in silence. This one takes any, and the dialog explains.
	const widest = 999_999_999
	spinner := kit.Must(gtk.SpinButtonNewWithRange(-widest, widest, 1))
	spinner.SetWidthChars(7)
	spinner.SetActivatesDefault(true)
	spinner.Connect("value-changed", func() { c.changed(option, spinner.GetValueAsInt()) })
	c.setters[option.Key] = func(value int) {
		spinner.SetValue(float64(value))
		kit.SetClass(spinner, "error", option.Check(value) != nil)
	}
	c.spinners = append(c.spinners, spinner)
	return spinner
}
