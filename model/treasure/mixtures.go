package treasure

import (
	"slices"
	"strings"

	"doubloon/model"
	"doubloon/model/grid"
	"doubloon/model/internal/deal"
	"doubloon/model/treasure/internal/dealer"
	"doubloon/model/treasure/internal/island"
)

// mixture is a shape, rules and kinds of clue that play well together.
type mixture struct {
	name          string // begins the names of its presets; without one it has none
	label, detail model.Message
	shape         grid.Shape
	survey        bool
	kinds         dealer.Kinds
	percent       int    // of the cells hold treasures
	picture       string // a drawing for [picture], and after each | a further line of its layout
}

// The survey rules show a clue for every cell that is proved, so their islands
// are best with blank cells and with more treasures.
var (
	lowTide = mixture{
		label: model.Text("Low Tide"), shape: grid.Squares, kinds: dealer.Near | dealer.Line, percent: 22,
	}
	honeycomb = mixture{
		name: "honeycomb", label: model.Text("Honeycomb"), detail: model.Text("Together or apart"),
		shape: grid.Hexagons, survey: true,
		kinds: dealer.Near | dealer.Line | dealer.Pattern | dealer.Blank, percent: 28,
		picture: "~.*.~ .*o.* ~o.$~|Clues:|~...~|..p..|~..?~",
	}
	groves = mixture{
		name: "groves", label: model.Text("Groves"), detail: model.Text("Regions and lines"),
		shape: grid.Squares, survey: true, kinds: dealer.Near | dealer.Line | dealer.Region | dealer.Blank, percent: 28,
		picture: "~*.o. .*o$* *..*~|Ground:|~pp..|pp..r|..rr~",
	}
	lookouts = mixture{
		name: "lookouts", label: model.Text("Lookouts"), detail: model.Text("Clues that see far"),
		shape: grid.Hexagons, kinds: dealer.Near | dealer.Wide | dealer.Line, percent: 24,
		picture: "~*.*~ o.o.$ ~*..~|Clues:|~...~|..w..|~...~",
	}
	smugglers = mixture{
		name: "smugglers", label: model.Text("Smugglers"), detail: model.Text("Clues that lie"),
		shape: grid.Squares, survey: true, kinds: dealer.Near | dealer.Liar | dealer.Blank, percent: 28,
		picture: "~.*o. *o.$* .*o.~|Clues:|~..-.|.+.?.|....~",
	}
	labyrinth = mixture{
		label: model.Text("Labyrinth"), shape: grid.Squares, survey: true, percent: 30,
		kinds: dealer.Near | dealer.Line | dealer.Region | dealer.Pattern | dealer.Blank,
	}
	grandTour = mixture{
		label: model.Text("Grand Tour"), shape: grid.Hexagons, survey: true, kinds: dealer.AllKinds, percent: 28,
	}

	mixtures = []mixture{lowTide, honeycomb, groves, lookouts, smugglers, labyrinth, grandTour}
)

var usualSize = model.Size{Rows: 10, Columns: 10}

// style is the settings that make the mixture what it is, on a board of any size and grade.
func (m mixture) style() model.Settings {
	style := model.Settings{
		shapeKey: slices.Index(shapes, m.shape), surveyKey: 0, kindsKey: model.SetOfBits(int(m.kinds)),
	}
	if m.survey {
		style[surveyKey] = 1
	}
	return style
}

// board is the mixture's settings on a board of some size, but for the grade and the tries.
func (m mixture) board(size model.Size) model.Settings {
	return m.style().With(model.Settings{
		deal.Rows: size.Rows, deal.Columns: size.Columns, treasuresKey: size.Cells() * m.percent / 100, cluesKey: 1,
	})
}

func (m mixture) settings(size model.Size, logic int) model.Settings {
	board := m.board(size)
	return board.With(graded(board, logic))
}

func (m mixture) title(logic int) model.Message { return model.Join(", ", m.label, gradeLabels[logic]) }

// nameStyle names a logic hunt by its mixture and its grade, if it is one of the mixtures.
func nameStyle(settings model.Settings) model.Message {
	for _, m := range mixtures {
		if settings.On(logicKey) && settings.Includes(m.style()) {
			return m.title(settings[logicKey])
		}
	}
	return model.Message{}
}

func (m mixture) presets() (presets []model.Preset) {
	for logic := logicEasy; logic <= logicExpert && m.name != ""; logic++ {
		presets = append(presets, model.Preset{
			Name: m.name + "-" + logicChoices[logic].Name, Label: m.title(logic), Detail: gradeDetails[logic],
			Settings: m.settings(usualSize, logic), Submenu: m.label,
		})
	}
	return presets
}

// mixtureModes are the pictures of the mixtures that have presets, and then the surprise, which may be any.
func mixtureModes() (modes []model.Mode) {
	surprise := model.Mode{
		Label: model.Text("Surprise Me"), Detail: model.Text("Any mixture"),
		Picture: picture("~.?.~ .?*?. ~.?.~", true),
	}
	for _, m := range mixtures {
		surprise.Surprises = append(surprise.Surprises, m.board(usualSize))
		if m.name != "" {
			modes = append(modes, m.mode())
		}
	}
	return append(modes, surprise)
}

func (m mixture) mode() model.Mode {
	lines := strings.Split(m.picture, "|")
	if m.shape == grid.Hexagons {
		lines = append(lines, island.HexLine)
	}
	mode := model.Mode{Label: m.label, Detail: m.detail, Picture: picture(lines[0], true, lines[1:]...)}
	for _, preset := range m.presets() {
		mode.Presets = append(mode.Presets, preset.Name)
	}
	return mode
}
