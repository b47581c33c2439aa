package blox

import "doubloon/model"

func (rules) Abilities() model.Abilities {
	return model.Abilities{
		Campaign: campaignCollection, Draft: newDraft, Lobby: lobby,
		Solutions: &model.Solutions{Steps: stepsOf, Pushes: pushesOf, Shorten: shorten},
	}
}

func (g *game) AddAbilities(to *model.Abilities) {
	to.Notation, to.Pieces = g, g
}

func (e *editor) AddAbilities(to *model.Abilities) {
	to.Editor = e
}

func (*editor) Coach() model.Coach { return nil }
