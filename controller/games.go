package controller

import (
	"doubloon/model"
	"doubloon/model/adventure"
	"doubloon/model/blox"
	"doubloon/model/mines"
	"doubloon/model/treasure"
)

// games lists every game. The first is what a first launch shows.
func games() []model.Rules {
	return []model.Rules{
		treasure.Rules(),
		mines.Rules(),
		blox.Rules(),
		adventure.Rules(),
	}
}
