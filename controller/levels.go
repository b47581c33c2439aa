package controller

import (
	"strconv"

	"doubloon/controller/internal/store"
	"doubloon/model"
	"doubloon/model/session"
	"doubloon/view"
)

// startLevel plays a level, counted from 1, with changes to its settings.
func (w *workbench) startLevel(c collection, number int, changes model.Settings) error {
	setup, err := c.Setup(number, w.config.Settings[c.Rules.Describe().ID], changes)
	if err != nil {
		return err
	}
	origin := session.Origin{ID: newID(), Title: c.Collection.Levels[number-1].Title}
	if c.Collection.Numbered {
		origin.Level, origin.File, w.collection = number, c.path, c
	}
	return store.Blame(c.Name, w.start(c.Rules, setup, origin))
}

func (w *workbench) goToLevel(c collection, number int) error {
	if w.resumeLevel(c, number, w.scene.Settings) {
		return nil
	}
	return w.startLevel(c, number, w.scene.Settings)
}

func (w *workbench) chooseLevel(argument string, answer answerer) {
	c, err := w.collectionOf(w.session())
	number := 0
	if err == nil {
		number, err = levelNumber(argument, len(c.Collection.Levels))
	}
	if err == nil {
		err = w.goToLevel(c, number)
	}
	answer(retold(err))
}

func levelNumber(text string, count int) (int, error) {
	number, err := strconv.Atoi(text)
	switch {
	case text == "":
		return 0, model.Error("which level? Give a number from 1 to {0}", model.Int(count))
	case err != nil || number < 1 || number > count:
		return 0, model.Error("the level must be from 1 to {0}, not {1}", model.Int(count), model.Quote(text))
	default:
		return number, nil
	}
}

// nextLevel passes over levels that cannot be played.
func (w *workbench) nextLevel(_ string, answer answerer) {
	c, err := w.collectionOf(w.session())
	if err != nil {
		answer(view.Reply{Err: err})
		return
	}
	for number := w.scene.Level + 1; number <= len(c.Collection.Levels); number++ {
		if _, err := w.setOut(c, number); err == nil {
			answer(retold(w.goToLevel(c, number)))
			return
		}
	}
	answer(view.Reply{Err: model.Error("there is no later level to play")})
}

// listLevels lists a screenful: by default, the one that holds the present level.
func (w *workbench) listLevels(argument string, answer answerer) {
	const screenful = 20
	shown, err := w.Collection()
	first := (min(w.scene.Level, shown.Count)-1)/screenful*screenful + 1
	if err == nil && argument != "" {
		first, err = levelNumber(argument, shown.Count)
	}
	if err != nil {
		answer(view.Reply{Err: err})
		return
	}
	var lines []model.Message
	for number := first; number < first+screenful && number <= shown.Count; number++ {
		lines = append(lines, shown.Level(number).Caption())
	}
	answer(view.Reply{Say: []model.Message{shown.Progress(), model.Join("\n", lines...)}})
}
