package treasure

import (
	"doubloon/model"
	"doubloon/model/internal/deal"
)

func presets() []model.Preset {
	presets := []model.Preset{
		preset("classic", model.Text("Classic"), 10, 20, 50, 0),
		preset("easy", model.Text("Easy"), 8, 12, 34, 1),
		preset("medium", model.Text("Medium"), 10, 20, 50, 1),
		preset("hard", model.Text("Hard"), 14, 40, 82, 1),
	}
	for logic := logicEasy; logic <= logicExpert; logic++ {
		presets = append(presets, logicPreset(logic))
	}
	for _, m := range mixtures {
		presets = append(presets, m.presets()...)
	}
	return presets
}

var (
	gradeLabels = [...]model.Message{
		logicEasy: model.Text("Easy"), logicMedium: model.Text("Medium"),
		logicHard: model.Text("Hard"), logicExpert: model.Text("Expert"),
	}
	gradeDetails = [...]model.Message{
		logicEasy: model.Text("One clue at a time"), logicMedium: model.Text("Two clues at a time"),
		logicHard: model.Text("Three clues at a time"), logicExpert: model.Text("Four to six clues at a time"),
	}
)

// nameBoard leaves the tries out, because a counter shows them.
func nameBoard(settings model.Settings) model.Message {
	size := deal.SizeIn(settings)
	return model.Plural(settings[treasuresKey], "{1}×{2}, {0} treasure", "{1}×{2}, {0} treasures",
		model.Int(size.Columns), model.Int(size.Rows))
}

func preset(name string, label model.Message, side, treasures, tries, clues int) model.Preset {
	figures := []model.Message{model.Int(side), model.Int(treasures), model.Int(tries)}
	detail := model.Text("{0}×{0}, {1} treasures, {2} tries, no clues", figures...)
	if clues != 0 {
		detail = model.Text("{0}×{0}, {1} treasures, {2} tries, with clues", figures...)
	}
	return model.Preset{Name: name, Label: label, Detail: detail, Settings: model.Settings{
		deal.Rows: side, deal.Columns: side, treasuresKey: treasures,
		triesKey: tries, cluesKey: clues, logicKey: logicOff,
		shapeKey: 0, surveyKey: 0, kindsKey: 0,
	}}
}

func logicPreset(grade int) model.Preset {
	const side, treasures = 10, 20
	p := preset("logic-"+logicChoices[grade].Name, logicChoices[grade].Label, side, treasures, treasures+spareTries, 1)
	p.Detail, p.Settings[logicKey] = gradeDetails[grade], grade
	return p
}
