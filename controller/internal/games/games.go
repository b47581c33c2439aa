// Package games is the one place that names the games.
package games

import (
	"doubloon/model"
	"doubloon/model/adventure"
	"doubloon/model/blox"
	"doubloon/model/mines"
	"doubloon/model/treasure"
)

// All lists every game. The first is what a first launch shows.
func All() []model.Rules {
	return []model.Rules{
		treasure.Rules(),
		mines.Rules(),
		blox.Rules(),
		adventure.Rules(),
	}
}
