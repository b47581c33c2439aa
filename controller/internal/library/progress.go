package library

import (
	"cmp"
	"slices"
	"strconv"

	"doubloon/controller/internal/caption"
	"doubloon/controller/internal/jobs"
	"doubloon/model"
	"doubloon/view"
)

// Current implements [view.Levels].
func (l *Levels) Current() (view.LevelList, error) {
	game := l.sessions.Current().Outline()
	in, err := l.reader.seriesOf(game)
	if err != nil {
		return view.LevelList{}, err
	}
	return l.describe(in, game.Setup.Settings, in.changesIn(game)), nil
}

// Campaign implements [view.Levels].
func (l *Levels) Campaign(game model.GameID) (campaign view.LevelList, exists bool) {
	rules, _ := l.reader.Find(game)
	in, err := campaignOf(rules)
	if err != nil {
		return campaign, false
	}
	return l.describe(in, rules.Describe().Defaults(), nil), true
}

// Illustrations implements [view.Levels].
func (l *Levels) Illustrations(game model.GameID) (pictures model.Illustrations) {
	rules, _ := l.reader.Find(game)
	if illustrations := rules.Abilities().Illustrations; illustrations != nil {
		return illustrations()
	}
	if campaign, exists := l.Campaign(game); exists {
		pictures.Cover = campaign.Level(min(campaign.Solved+1, campaign.Count)).Preview
	}
	return pictures
}

// describe shows a collection as it would be played with the player's own settings and changes to the levels'.
func (l *Levels) describe(levels *series, own, changes model.Settings) view.LevelList {
	solved, recordsOf := l.records.SolvedIn(levels.Rules.Describe().ID), l.records.RecordsIn(levels.Rules)
	hasSolutions := levels.Rules.Abilities().Solutions != nil
	shown := view.LevelList{
		Title: levels.title(), Count: len(levels.Collection.Levels), Level: func(number int) view.LevelCard {
			level := levels.Collection.Levels[number-1]
			game, err := levels.preview(number, own, changes)
			listed := view.LevelCard{
				Name:  caption.Level(number, level.Title),
				Title: caption.Title(number, level.Title), Chapter: level.Chapter,
				Solved: solved(level), Stars: recordsOf(level.Setup).Stars(),
				Fault: cmp.Or(level.Fault, err), Author: level.Author, Notes: level.Notes,
			}
			if setup, err := levels.Setup(number, own, changes); err == nil && hasSolutions {
				listed.Records = recordsOf(setup).By(model.ByPlayer).Figures()
			}
			if listed.Fault == nil {
				listed.Preview = game.Frame()
			}
			return listed
		},
	}
	shown.Solved, shown.Stars = l.tally(levels.Rules, levels.Collection.Levels)
	shown.Voyages = l.voyages(levels)
	shown.Author, shown.Notes = levels.Collection.Author, levels.Collection.Notes
	shown.Charted = levels.Collection.Charted
	return shown
}

// firstUnsolved searches from the level after the given one, and then from the
// start. If every playable level is solved, it gives the first playable one.
func (l *Levels) firstUnsolved(in *series, after int) (number int, found bool) {
	levels, solved := in.Collection.Levels, l.records.SolvedIn(in.Rules.Describe().ID)
	for step := range levels {
		if at := (after + step) % len(levels); levels[at].Fault == nil && !solved(levels[at]) {
			return at + 1, true
		}
	}
	return 1 + max(0, slices.IndexFunc(levels, func(level model.Level) bool { return level.Fault == nil })), false
}

// List lists a page of levels from the typed number on, or else the page that holds the current level.
func (l *Levels) List(typed string, answer jobs.Answer) {
	const page = 20
	game := l.sessions.Current().Outline()
	l.within(game, answer.Fail, func(in *series) {
		shown := l.describe(in, game.Setup.Settings, in.changesIn(game))
		currentPage := (min(game.Origin.Level, shown.Count)-1)/page*page + 1
		first, err := levelNumber(cmp.Or(typed, strconv.Itoa(currentPage)), shown.Count)
		if err != nil {
			answer.Fail(err)
			return
		}
		answer(view.Say(shown.Progress(), listLevels(shown, first, min(first+page-1, shown.Count))))
	})
}

func listLevels(shown view.LevelList, first, last int) model.Message {
	var lines []model.Message
	var chapter string
	for number := first; number <= last; number++ {
		level := shown.Level(number)
		for _, voyage := range shown.Voyages {
			if voyage.First == number {
				lines = append(lines, model.Join(": ", voyage.Title, voyage.Progress()))
			}
		}
		if level.Chapter.String() != chapter {
			chapter = level.Chapter.String()
			lines = append(lines, model.Join(" ", model.Literal("=="), level.Chapter, model.Literal("==")))
		}
		lines = append(lines, level.Caption())
	}
	return model.Join("\n", lines...)
}

// withSolutions is a collection with the solutions and snapshots on record added to those that it came with.
// Any goroutine may call it.
func (l *Levels) withSolutions(in *series) model.Collection {
	whole, recordsOf, defaults := in.Collection, l.records.RecordsIn(in.Rules), in.Rules.Describe().Defaults()
	whole.Title, whole.Levels = in.title(), slices.Clone(whole.Levels)
	for i := range whole.Levels {
		if setup, err := in.Setup(i+1, defaults, nil); err == nil { // the file's own rules, whichever are being played
			whole.Levels[i].Games = recordsOf(setup).AddTo(whole.Levels[i].Games)
		}
	}
	return whole
}
