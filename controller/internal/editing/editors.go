// Package editing opens a game's editor, judges what is drawn in it, plays that, and saves it into collections.
package editing

import (
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"doubloon/controller/internal/files"
	"doubloon/controller/internal/jobs"
	"doubloon/controller/internal/play"
	"doubloon/controller/internal/scenes"
	"doubloon/model"
	"doubloon/model/session"
	"doubloon/view"
)

// gradingBudget bounds the solving that an author waits for before playing or sharing a level.
const gradingBudget = 5 * time.Second

// Editors goes back and forth between a level and the editor. Each is a session
// of its own, so editing a level leaves the attempt at it alone.
type Editors struct {
	*Judge

	sessions  *play.Sessions
	scenes    *scenes.Publisher
	opener    files.Opener
	collected map[model.GameID]string // the collection last saved into, or edited from
	played    struct {                // the drawing that was last played, which is taken up again with its undo history
		drawing *session.Session
		level   session.ID
	}
}

// New edits the games of the sessions.
func New(sessions *play.Sessions, opener files.Opener) *Editors {
	e := &Editors{
		Judge: newJudge(sessions), sessions: sessions, scenes: sessions.Scenes, opener: opener,
		collected: map[model.GameID]string{},
	}
	sessions.Observe(keepTitle)
	return e
}

// keepTitle keeps a drawing's title in its origin, where captions and lists look for it.
func keepTitle(game *session.Session, update session.Update) {
	editor, origin := game.Abilities().Editor, game.Origin()
	if editor == nil || update.History.Shown != update.History.Cursor {
		return
	}
	if title := editor.About().Title; title != origin.Title || origin.Source != session.InEditor {
		origin.Title, origin.Source = title, session.InEditor
		game.SetOrigin(origin)
	}
}

func (e *Editors) editor() model.Editor { return e.sessions.Current().Abilities().Editor }

// Edit opens the editor on the current level, or for "new" on a fresh sheet.
func (e *Editors) Edit(argument string) error {
	game, editor := e.sessions.Current(), e.editor()
	level, about := game.Setup(), e.scenes.Scene().Level.About
	switch {
	case model.ParseMove(argument) == "new":
		if editor == nil {
			about.Author = "" // only the author of a drawing is the one who goes on drawing
		} else {
			level.Settings = level.Settings.With(editor.Level().Setup.Settings)
		}
		level.Layout, about = "", model.About{Author: about.Author}
	case argument != "":
		return model.Error(`edit takes only "new" after it`)
	case editor != nil:
		return nil
	case e.played.drawing != nil && e.played.level == game.Origin().ID:
		e.sessions.Enter(e.played.drawing)
		return nil
	}
	about, _ = about.Tidy() // the editor keeps as much
	draft, err := game.Abilities().Draft(level, about)
	if err != nil {
		return err
	}
	if level.Layout != "" && game.Game().Frame().Board.Total > 0 {
		game.Assist() // the editor shows what the board hides
	}
	if file := game.Origin().File; level.Layout != "" && isCollection(game.Rules(), file) {
		e.collected[game.Description().ID] = file
	}
	return e.sessions.Start(game.Rules(), draft, session.Origin{Source: session.InEditor, Title: about.Title})
}

// Play starts the level in the editor.
func (e *Editors) Play(_ string, answer jobs.Answer) {
	drawing := e.sessions.Current()
	e.withLevel(answer, func(level *session.Session) {
		e.played.drawing, e.played.level = drawing, level.Origin().ID
		e.sessions.Enter(level)
		answer.ShowGame(nil)
	})
}

// Code answers with the share code of the level, not of the drawing.
func (e *Editors) Code(_ string, answer jobs.Answer) {
	e.withLevel(answer, func(level *session.Session) {
		code, err := level.Code(level.Origin().About())
		answer(view.Reply{Code: code, Err: err})
	})
}

// withLevel acts on an unplayed game of the level in the editor, or else fails.
func (e *Editors) withLevel(answer jobs.Answer, act func(*session.Session)) {
	rules, level := e.sessions.Current().Rules(), e.editor().Level()
	start := func(found model.Settings, err error) {
		var game *session.Session
		if err == nil {
			level.Setup.Settings, err = rules.Adjust(rules.Describe().Defaults(), level.Setup.Settings.With(found))
		}
		if err == nil {
			origin := session.Origin{ID: session.NewID(), Source: session.FromEditor}.Named(level.About())
			game, err = session.New(rules, level.Setup, origin, e.sessions.Dealer.Now)
		}
		if err != nil {
			answer.Fail(err)
			return
		}
		act(game)
	}
	if level.Fault != nil || level.Prepare == nil {
		start(nil, level.Fault)
		return
	}
	prepare := func(ctx context.Context, _ model.Progress) (model.Settings, error) { return level.Prepare(ctx), nil }
	jobs.Run(e.sessions.Jobs, model.Text("Thinking…"), jobs.Within(gradingBudget, prepare), start)
}

// SetTitle names the level. Unlike a move, a command keeps its capitals.
func (e *Editors) SetTitle(title string, answer jobs.Answer) {
	e.describe(answer, func(about *model.About) { about.Title = title })
}

// SetAuthor names the level's author.
func (e *Editors) SetAuthor(author string, answer jobs.Answer) {
	e.describe(answer, func(about *model.About) { about.Author = author })
}

var tipMoment = regexp.MustCompile(`^(?i)after\s+([0-9]{1,5})\s*:`)

// SetTip sets the first tip or, for "after 3: text", a later one. Without text it removes that tip.
func (e *Editors) SetTip(typed string, answer jobs.Answer) {
	tip := model.Tip{Text: typed}
	if match := tipMoment.FindStringSubmatch(typed); match != nil {
		tip.Found, _ = strconv.Atoi(match[1]) // the pattern allows only digits
		tip.Text = typed[len(match[0]):]
	}
	e.describe(answer, func(about *model.About) {
		sameMoment := func(other model.Tip) bool { return other.Found == tip.Found }
		about.Tips = append(slices.DeleteFunc(slices.Clone(about.Tips), sameMoment), tip)
	})
}

func (e *Editors) describe(answer jobs.Answer, change func(*model.About)) {
	about := e.editor().About()
	change(&about)
	about, err := about.Tidy()
	if err != nil {
		answer.Fail(err)
		return
	}
	e.sessions.Play(model.ByPlayer, about.Move(), answer)
}

// ChooseBrush chooses what the primary button paints: by name, or as the next or the previous brush.
func (e *Editors) ChooseBrush(name string) error {
	board := e.scenes.Scene().Frame.Board
	indexOf := func(verb model.Verb) int {
		return slices.IndexFunc(board.Brushes, func(brush model.Brush) bool { return brush.Verb == verb })
	}
	name, count := strings.ToLower(name), len(board.Brushes)
	at := indexOf(model.Verb(name))
	if step, steps := map[string]int{"next": 1, "previous": count - 1}[name]; steps && count > 0 {
		at = (indexOf(board.Controls.Primary) + step) % count
	}
	if at >= 0 {
		e.scenes.SetBrush(board.Brushes[at].Verb)
		return nil
	}
	var names []model.Message
	for _, brush := range board.Brushes {
		names = append(names, model.Literal(string(brush.Verb)))
	}
	return model.Error("the brushes are {0}", model.Join(", ", names...))
}
