package library

import (
	"cmp"
	"context"
	"io/fs"
	"strconv"

	"doubloon/controller/internal/caption"
	"doubloon/controller/internal/jobs"
	"doubloon/controller/internal/play"
	"doubloon/controller/internal/records"
	"doubloon/controller/internal/scenes"
	"doubloon/controller/internal/store"
	"doubloon/model"
	"doubloon/model/session"
	"doubloon/view"
)

// Kept is the games that are kept without being asked. It lists, continues and gives them up.
type Kept struct {
	reader   *reader
	jobs     *jobs.Runner
	sessions *play.Sessions
	records  *records.Records
	scenes   *scenes.Publisher
	home     *store.Home

	left      *session.Session // the game that has just been given up or set aside
	successor session.ID       // the game in which that can be taken back
}

// Recent implements [view.KeptGames]. It reads only names and dates, and a game's summary when a view asks for it.
func (k *Kept) Recent() []view.RecentGame {
	kinds := map[model.GameID]*model.Description{}
	for _, game := range k.reader.Descriptions() {
		kinds[game.ID] = &game
	}
	type ending struct {
		id    session.ID
		state model.State
	}
	entries := k.home.Autosaves.All()
	games, listed := make([]view.RecentGame, 0, len(entries)), make(map[ending]bool, len(entries))
	for _, entry := range entries { // a damaged one is listed all the same: opening it says what is wrong
		kind, end := kinds[entry.Game], ending{entry.ID, entry.State}
		if kind == nil || listed[end] && entry.IsCopy {
			continue
		}
		listed[end] = true
		games = append(games, view.RecentGame{
			Path: entry.Path, Game: kind, State: entry.State, Played: entry.Played,
			Details: func() view.GameDetails { return k.details(kind, entry) },
		})
	}
	return games
}

func (k *Kept) details(game *model.Description, entry store.Entry) view.GameDetails {
	summary := k.home.Autosaves.Summary(entry)
	// its file is brought up to date only now and then
	if open := k.sessions.Find(entry.ID); open != nil && !entry.IsCopy {
		summary = store.Summarise(open)
	}
	return view.GameDetails{
		Name:  model.JoinPresent(" · ", game.Title, caption.InFull(*game, summary.Origin(), summary.Settings)),
		State: entry.State, Moves: cmp.Or(summary.Steps, summary.Progress.Moves),
		GivenUp: summary.GivenUp, By: summary.By,
		Picture: summary.Picture.Frame,
	}
}

// Delete implements [view.KeptGames]. Only deleting the game in play is an input, so no other deletion cancels that.
func (k *Kept) Delete(path string) (err error) {
	if entry, _ := k.home.Autosaves.At(path); entry.ID == k.sessions.Current().Origin().ID && !entry.IsCopy {
		k.jobs.Handle("", func(answer jobs.Answer) { k.Remove(path, answer) })
		return nil
	}
	k.Remove(path, func(reply view.Reply) { err = reply.Err })
	return err
}

// Remove deletes a kept game. If it is the one in play, another like it takes its place.
func (k *Kept) Remove(path string, answer jobs.Answer) {
	entry, found := k.home.Autosaves.At(path)
	rules, known := k.reader.Find(entry.Game)
	if !found || !known {
		answer.Fail(store.Blame(path, fs.ErrNotExist))
		return
	}
	remove := func() error {
		summary := k.home.Autosaves.Summary(entry)
		if err := k.home.Autosaves.Remove(entry); err != nil {
			return err
		}
		if entry.State == model.Playing {
			k.records.Abandon(rules.Describe(), summary)
		}
		if k.left != nil && k.left.Origin().ID == entry.ID {
			k.offer(nil)
		}
		return nil
	}
	switch open := k.sessions.Find(entry.ID); {
	case open == nil || entry.IsCopy:
		answer.Fail(remove())
	case open != k.sessions.Current():
		k.sessions.Drop(open)
		answer.Fail(remove())
	default:
		k.startAnother(func(err error) {
			if err == nil {
				err = remove()
			}
			answer.ShowGame(err)
		})
	}
}

// List numbers the kept games, for the terminal: all of them, or only the newest.
func (k *Kept) List(all bool, answer jobs.Answer) {
	k.withRecent(answer, func(games []view.RecentGame) { answer(listOf(games, all)) })
}

// withRecent acts on the kept games, which it lists off the loop.
func (k *Kept) withRecent(answer jobs.Answer, act func([]view.RecentGame)) {
	list := func(context.Context, model.Progress) ([]view.RecentGame, error) { return k.Recent(), nil }
	jobs.Run(k.jobs, model.Text("Opening…"), list, func(games []view.RecentGame, err error) {
		if err != nil {
			answer.Fail(err)
			return
		}
		act(games)
	})
}

func listOf(games []view.RecentGame, all bool) view.Reply {
	const page = 50
	if len(games) == 0 {
		return view.Say(model.Text("Games appear here after their first move."))
	}
	var lines []model.Message
	for i, game := range games {
		if i == page && !all {
			lines = append(lines, model.Plural(len(games)-page,
				`{0} older game is kept too; "recent all" lists it.`,
				`{0} older games are kept too; "recent all" lists them.`))
			break
		}
		details := game.Details()
		lines = append(lines,
			model.Join("  ", model.Literal(strconv.Itoa(i+1)+"."), model.Join(" · ", details.Name, details.Progress())))
	}
	return view.Say(model.Join("\n", lines...))
}

// WithNumbered acts on the game that has the typed number in the list, or else answers with an error.
func (k *Kept) WithNumbered(typed string, answer jobs.Answer, act func(view.RecentGame)) {
	k.withRecent(answer, func(games []view.RecentGame) {
		number, err := strconv.Atoi(typed)
		if err != nil || number < 1 || number > len(games) {
			answer.Fail(model.Error(`there is no game {0}; "recent" lists them`, model.Quote(typed)))
			return
		}
		act(games[number-1])
	})
}
