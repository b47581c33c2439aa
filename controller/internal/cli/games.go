package cli

import (
	"slices"
	"strings"

	"doubloon/model"
)

// gamesNamed returns the games with these names, or every game if there are no names.
func (a *App) gamesNamed(names []string) (chosen []model.Rules, err error) {
	if len(names) == 0 {
		return slices.Clone(a.Opener.Games), nil
	}
	for _, name := range names {
		rules, known := a.Opener.Find(model.GameID(strings.ToLower(name)))
		if !known {
			return nil, model.Error("there is no game {0}; the games are {1}",
				model.Quote(name), model.Literal(strings.Join(a.gameNames(), ", ")))
		}
		chosen = append(chosen, rules)
	}
	return chosen, nil
}

func (a *App) gameNames() (names []string) {
	for _, rules := range a.Opener.Games {
		names = append(names, string(rules.Describe().ID))
	}
	return names
}

func (a *App) viewNames() (names []string) {
	for _, rules := range a.Opener.Games {
		for _, name := range rules.Describe().Views {
			if !slices.Contains(names, string(name)) {
				names = append(names, string(name))
			}
		}
	}
	return names
}
