package treasure

import (
	"sync"

	"doubloon/model"
	"doubloon/model/internal/deal"
)

var toIslands = model.Action{Label: model.Text("Sail to the Islands"), Move: "campaign"}

// classicActions lead from a hunt without clues to the hunts that take skill.
func (h *hunt) classicActions() []model.Action {
	withClues := model.Action{Label: model.Text("Play with Clues"), Move: "new clues=on"}
	if presetName(h.settings) == "classic" {
		withClues.Move = "new medium" // the same board
	}
	return []model.Action{withClues, toIslands}
}

// suggestion is what to play after a hunt with clues: a step up after a good
// win, and after a loss the islands, which teach.
func (h *hunt) suggestion() model.Action {
	grade, preset := h.settings[logicKey], presetName(h.settings)
	switch {
	case h.state() == model.Lost:
		return toIslands
	case !h.plain:
		return model.Action{}
	case grade == logicOff && preset == "easy":
		return model.Action{Label: model.Text("Try Medium"), Move: "new medium"}
	case grade == logicOff && preset == "medium":
		return model.Action{Label: model.Text("Try Hard"), Move: "new hard"}
	case grade == logicOff:
		return model.Action{Label: model.Text("Try a Logic Hunt"), Move: "new logic-easy"}
	case h.slips() > 0:
		return toIslands
	case grade == logicExpert || deal.SizeIn(h.settings).Cells() < smallestAtEveryGrade:
		return model.Action{Label: model.Text("Try the Daily Hunt"), Move: "daily"}
	default:
		return model.Action{
			Label: model.Text("Try Harder Logic"), Move: model.Move("new logic=" + logicChoices[grade+1].Name),
		}
	}
}

// smallestAtEveryGrade is the number of cells from which a board has room for any grade.
const smallestAtEveryGrade = 25

// described is made once, because every frame of a Classic hunt looks for its preset.
var described = sync.OnceValue(rules{}.Describe)

func presetName(settings model.Settings) string {
	preset, _ := described().PresetOf(settings)
	return preset.Name
}
