package library

import (
	"errors"
	"time"

	"doubloon/controller/internal/cli"
	"doubloon/controller/internal/config"
	"doubloon/controller/internal/files"
	"doubloon/controller/internal/jobs"
	"doubloon/controller/internal/store"
	"doubloon/model"
	"doubloon/view"
)

// windowPatience is how long the window waits for its first game. After that it
// shows a fresh board while the game opens.
const windowPatience = 150 * time.Millisecond

// Launch starts the first game, and reports whether the player chose or continued it.
func (l *Library) Launch(request cli.Request) (chosen bool, err error) {
	patience := jobs.Forever
	if l.autoResume {
		patience = windowPatience
	}
	var launched, late bool
	chosen = true
	l.jobs.Handle("", func(answer jobs.Answer) {
		done := func(result error) {
			launched, err = true, result
			if result == nil && leavesTheChoice(request) {
				l.Levels.inviteToToday()
			}
			if late {
				l.finishLate(result, answer)
			}
		}
		l.jobs.WithPatience(patience, func() {
			l.launch(request, done, func() {
				chosen, err = l.startNew(request)
				done(err)
			})
		})
	})
	if launched {
		return chosen, err
	}
	late, l.Saver.skipNext = true, true
	rules := l.likelyRules(request)
	return true, l.sessions.DealFirst(rules, l.configured(rules))
}

// leavesTheChoice reports whether a person has launched without asking for a board.
func leavesTheChoice(request cli.Request) bool {
	namesLevel := request.Open != "" || request.Daily != "" || request.Campaign
	return !namesLevel && !request.Flags.Used() && !request.Seeded && !request.JSON
}

func (l *Library) finishLate(err error, answer jobs.Answer) {
	if err != nil && !errors.Is(err, view.ErrCancelled) {
		l.home.Warn(model.Explain(err)) // there may be no view yet to take a reply
		err = view.ErrCancelled
	}
	if l.Saver.skipNext = err != nil; err == nil {
		game := l.sessions.Current()
		l.Saver.observe(game, game.Current())
	}
	answer.ShowGame(err)
}

// likelyRules are those of the game that is being opened.
func (l *Library) likelyRules(request cli.Request) model.Rules {
	path := request.Open
	if unfinished := l.home.Autosaves.Unfinished(); path == "" && request.Game == nil && len(unfinished) > 0 {
		path = unfinished[0].Path
	}
	if head, err := store.ReadHead(path, l.reader.Find); err == nil {
		return head.Rules
	}
	return l.rulesFor(request)
}

// launch opens or continues what the request asks for, or else calls deal.
func (l *Library) launch(request cli.Request, done func(error), deal func()) {
	var game model.GameID
	if request.Game != nil {
		game = request.Game.Describe().ID
	}
	unspecified := game == "" && !request.Fresh && leavesTheChoice(request)
	switch {
	case request.Open != "":
		l.reader.open(request.Open, func(document files.Document, err error) {
			l.playRequested(inFile(document, document.Name), err, request, done)
		})
	case request.Daily != "":
		l.Levels.playDay(l.rulesFor(request), request.Daily, !request.Fresh, done)
	case request.Campaign:
		campaign, err := campaignOf(l.rulesFor(request))
		l.playRequested(campaign, err, request, done)
	case request.Resume || unspecified:
		l.Kept.resumeNewest(game, request.Resume, orElse(done, func() {
			if l.autoResume {
				l.startAsLastTime(game, done)
				return
			}
			if request.Resume {
				l.home.Warn(model.Text("there is no unfinished game to continue, so this is a new one"))
			}
			deal()
		}))
	default:
		deal()
	}
}

// mayResume reports whether a level that the request names goes on from an unfinished attempt.
func (l *Library) mayResume(request cli.Request) bool { return l.autoResume && !request.Fresh }

// startAsLastTime starts a game like the last one played: of the given kind, or else of any.
func (l *Library) startAsLastTime(game model.GameID, done func(error)) {
	if last, found := l.home.Autosaves.LastPlayed(game); found {
		game = last.Game
	}
	rules, known := l.reader.Find(game)
	if !known {
		rules = l.reader.Games[0]
	}
	if l.Levels.wasLastAndIsDue(rules.Describe().ID) {
		l.Levels.playDay(rules, "", true, done)
		return
	}
	l.Levels.continueLast(rules.Describe().ID, orElse(done, func() {
		err := l.sessions.DealFirst(rules, l.lastSettings(rules))
		if err != nil { // a board that can only sometimes be dealt must not stop the launch
			err = l.sessions.DealFirst(rules, l.configured(rules))
		}
		done(err)
	}))
}

func (l *Library) startNew(request cli.Request) (chosen bool, err error) {
	rules := l.rulesFor(request)
	layer, err := request.Flags.Layer(rules.Describe())
	if err != nil {
		return false, err
	}
	settings, err := layer.Over(rules, l.configured(rules))
	if err != nil {
		return false, err
	}
	return layer.Preset != "", l.sessions.DealFirst(rules, settings)
}

func (l *Library) rulesFor(request cli.Request) model.Rules {
	if request.Game != nil {
		return request.Game
	}
	return request.Flags.ImpliedGame(l.reader.Games)
}

// playRequested plays a document with the flags of the command line, unless opening it has failed.
func (l *Library) playRequested(document *series, err error, request cli.Request, done func(error)) {
	var flags config.Layer
	if err == nil && document.Rules != nil {
		flags, err = request.Flags.Layer(document.Rules.Describe())
	}
	if err != nil {
		done(err)
		return
	}
	if document.Kind == files.SaveKind && request.Flags.Used() {
		l.home.Warn(model.Text("a save keeps its own settings, so those on the command line are ignored"))
	}
	l.play(document, choice{number: request.Level, changes: flags.Given, resume: l.mayResume(request)}, done)
}
