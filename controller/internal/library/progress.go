package library

import (
	"cmp"
	"slices"
	"strconv"

	"doubloon/controller/internal/caption"
	"doubloon/controller/internal/jobs"
	"doubloon/model"
	"doubloon/model/session"
	"doubloon/view"
)

// observe shows the size of the current game's collection and the level's tip, and notes a win in the catalogue.
func (l *Levels) observe(game *session.Session, update session.Update) {
	if update.Cause == session.Began {
		l.begin(game)
	}
	if update.Cause == session.Played && game.State() == model.Won {
		if in, err := l.reader.seriesOf(game.Outline()); err == nil {
			l.noteProgress(in)
			l.showFinale(in, in.numberOf(game.Outline()))
		}
	} else if game.State() != model.Won {
		l.scenes.SetFinale(nil)
	}
	if update.Cause != session.Noted {
		l.showTip(update.Frame)
	}
}

func (l *Levels) showTip(frame model.Frame) {
	switch {
	case l.level.Tip == nil:
	case l.level.TipWaits && frame.State == model.Playing:
		l.scenes.SetTip(model.Message{}, true)
	default:
		l.scenes.SetTip(l.level.Tip(frame), false)
	}
}

// AskForTip shows the tip that waits, for the rest of this attempt.
func (l *Levels) AskForTip(string) error {
	if l.level.Tip == nil {
		return model.Error("this level has no tip")
	}
	l.level.TipWaits = false
	l.showTip(l.sessions.Current().Frame())
	return nil
}

func (l *Levels) begin(game *session.Session) {
	l.level = model.Level{Title: game.Origin().Title, Author: game.Origin().About().Author, Setup: game.Setup()}
	l.wasSolved = true
	origin := game.Origin()
	if tipFor, tips := game.Abilities().Tip, origin.About().Tips; tipFor != nil && len(tips) > 0 {
		l.level.Tip = func(frame model.Frame) model.Message { return model.Literal(tipFor(tips, frame)) }
	}
	if origin.Source == session.FromCalendar && game.History().Len() == 0 &&
		l.records.DaysWon(game.Description().ID)(origin.Title) {
		l.scenes.SetNotice(model.Text("You have already won on this day"))
	}
	in, err := l.reader.seriesOf(game.Outline())
	if err != nil { // asking for another level reports the error
		return
	}
	if origin.Source == session.FromFile {
		l.catalogue(in)
	}
	levels := in.Collection.Levels
	number := in.numberOf(game.Outline())
	l.scenes.SetCollection(in.title(), cmp.Or(number, origin.Level), len(levels), in.chapterOf(number))
	if number > 0 && levels[number-1].Setup.Layout == game.Setup().Layout {
		l.level = levels[number-1]
		l.records.SetFileGames(l.level.Games)
		l.scenes.SetAbout(l.level.About())
		l.wasSolved = l.records.SolvedIn(game.Description().ID)(l.level)
	}
}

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
		answer(view.Reply{Say: []model.Message{
			shown.Progress(), listLevels(shown, first, min(first+page-1, shown.Count)),
		}})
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
