package mines

import (
	"slices"

	"doubloon/model"
	"doubloon/model/internal/deal"
)

const (
	minesKey         model.Key = "mines"
	rulesKey         model.Key = "rules"
	questionMarksKey model.Key = "question_marks"
	debugKey         model.Key = "debug"
	noGuessKey       model.Key = "no_guess"
)

// ruleSet is a value of the rules option.
type ruleSet int

const (
	classic ruleSet = iota
	marking
)

func ruleSetIn(settings model.Settings) ruleSet { return ruleSet(settings[rulesKey]) }

func options() []model.Option {
	return slices.Concat(deal.SizeOptions(), []model.Option{
		{
			Key: minesKey, Label: model.Text("Mines"), Help: model.Text("how many mines are hidden"),
			Min: 1, Max: deal.LongestSide*deal.LongestSide - 1, Board: true,
		},
		{Key: rulesKey, Label: model.Text("Rules"),
			Help: model.Text("win by uncovering the safe cells, or by marking the mines as well"),
			Kind: model.ChoiceOption, Board: true, Choices: []model.Choice{
				classic: {Name: "classic", Label: model.Text("Classic")},
				marking: {Name: "marking", Label: model.Text("Marking")},
			}},
		{
			Key: questionMarksKey, Label: model.Text("Question Marks"),
			Help: model.Text("flagging a flag leaves a question mark"), Kind: model.SwitchOption,
		},
		{
			Key: debugKey, Label: model.Text("Debug"),
			Help: model.Text("offer the debug menu and the board editor; such games never rank"),
			Kind: model.SwitchOption, OneGame: true, Unlisted: true,
		},
		{
			Key: noGuessKey, Label: model.Text("No Guessing"),
			Help: model.Text("deal a board that logic alone can finish"), Kind: model.SwitchOption, Board: true,
		},
	})
}

func presets() []model.Preset {
	return []model.Preset{
		classic.preset("beginner", model.Text("Beginner"), 8, 8, 10),
		classic.preset("intermediate", model.Text("Intermediate"), 16, 16, 40),
		classic.preset("expert", model.Text("Expert"), 16, 30, 99),
		marking.preset("easy", model.Text("Easy"), 9, 9, 10),
		marking.preset("medium", model.Text("Medium"), 16, 16, 40),
		marking.preset("hard", model.Text("Hard"), 24, 24, 99),
	}
}

func (r ruleSet) preset(name string, label model.Message, rows, columns, mines int) model.Preset {
	size := model.Size{Rows: rows, Columns: columns}
	preset := model.Preset{
		Name: name, Label: label, Detail: describeBoard(size, mines), Settings: r.settings(size, mines),
	}
	if r == marking {
		preset.Detail = model.Plural(mines,
			"{1}×{1}, {0} mine, marking rules", "{1}×{1}, {0} mines, marking rules", model.Int(rows))
		preset.Group = model.PresetGroup{
			Title:  model.Text("Marking Rules"),
			Detail: model.Text("A left click marks a mine and a right click uncovers. You must mark every mine, and the first click may hit one."),
		}
	}
	return preset
}

// describeBoard puts the width first, as Minesweeper players do.
func describeBoard(size model.Size, mines int) model.Message {
	return model.Plural(mines, "{1}×{2}, {0} mine", "{1}×{2}, {0} mines", model.Int(size.Columns), model.Int(size.Rows))
}

func (r ruleSet) settings(size model.Size, mines int) model.Settings {
	return model.Settings{deal.Rows: size.Rows, deal.Columns: size.Columns, minesKey: mines, rulesKey: int(r)}
}

func (r ruleSet) presets() []model.Preset {
	return slices.DeleteFunc(presets(), func(p model.Preset) bool { return ruleSetIn(p.Settings) != r })
}

// equivalentPreset returns the preset of this rule set that has the same rank as
// a preset of the other set. For a custom board it returns the first.
func (r ruleSet) equivalentPreset(other model.Settings) model.Preset {
	rank := slices.IndexFunc(ruleSetIn(other).presets(), func(p model.Preset) bool {
		return deal.SizeIn(p.Settings) == deal.SizeIn(other) && p.Settings[minesKey] == other[minesKey]
	})
	return r.presets()[max(0, rank)]
}

// defaultMines is the mine count of the preset of that size. Other sizes get Beginner's density.
func (r ruleSet) defaultMines(size model.Size) int {
	for _, preset := range r.presets() {
		if deal.SizeIn(preset.Settings) == size {
			return preset.Settings[minesKey]
		}
	}
	return max(1, size.Cells()*10/64)
}

func (r rules) Adjust(base, given model.Settings) (model.Settings, error) {
	// Check first, so that an error names a given setting and not one derived from it.
	if err := r.Describe().Check(base.With(given)); err != nil {
		return nil, err
	}
	set := ruleSetIn(base.With(given))
	if set != ruleSetIn(base) {
		base = base.With(set.equivalentPreset(base).Settings)
	}
	settings := base.With(given)
	if set == marking {
		if err := makeSquare(settings, given); err != nil {
			return nil, err
		}
	}
	if size := deal.SizeIn(settings); size != deal.SizeIn(base) && !given.Has(minesKey) {
		settings[minesKey] = set.defaultMines(size)
	}
	if err := deal.CheckCount(settings, minesKey); err != nil {
		return nil, err
	}
	return settings, nil
}

func makeSquare(settings, given model.Settings) error {
	switch size := deal.SizeIn(settings); {
	case !given.Has(deal.Columns):
		settings[deal.Columns] = size.Rows
	case !given.Has(deal.Rows):
		settings[deal.Rows] = size.Columns
	case size.Rows != size.Columns:
		return model.ForSetting(deal.Columns,
			model.Error("the marking rules need a square board, not {0} rows and {1} columns",
				model.Int(size.Rows), model.Int(size.Columns)))
	}
	return nil
}

// checkBoard reports a board from a file that lies outside the game's limits.
func checkBoard(size model.Size, mines int) error {
	if min(size.Rows, size.Columns) < deal.ShortestSide || max(size.Rows, size.Columns) > deal.LongestSide {
		return model.Error("the board is {0}×{1}, but a side must be from {2} to {3}",
			model.Int(size.Columns), model.Int(size.Rows), model.Int(deal.ShortestSide), model.Int(deal.LongestSide))
	}
	if mines < 1 || mines >= size.Cells() {
		return model.Error("the number of mines on a board of {0}×{1} must be from 1 to {2}, not {3}",
			model.Int(size.Columns), model.Int(size.Rows), model.Int(size.Cells()-1), model.Int(mines))
	}
	return nil
}
