package commands

import (
	"strings"

	"doubloon/controller/internal/jobs"
	"doubloon/controller/internal/library"
	"doubloon/model"
	"doubloon/model/session"
	"doubloon/view"
)

// Command is one row of the table from which the dispatch, the help and the menus are made.
type Command struct {
	Usage   string // it begins with the command's word, and goes on if that takes an argument
	Help    model.Message
	Aliases []string // other words for it
	Run     func(argument string, answer jobs.Answer)

	// Applies says whether the game takes the command. Where it does not, the
	// word is refused with Refusal or, if there is none, is left to the game.
	Applies bool
	Refusal error
	// Ready, if it is set, says whether the command is worth offering in a scene.
	Ready func(view.Scene) bool
	// TakesSettings allows an argument that the usage does not name.
	TakesSettings bool
}

// Words are all the words that call the command.
func (c Command) Words() []string {
	return append([]string{string(model.Move(c.Usage).Verb())}, c.Aliases...)
}

func (c Command) takesArgument() bool { return c.TakesSettings || strings.Contains(c.Usage, " ") }

// table is every command, in the order of the help. One whose help differs between games has a row for each wording.
func (in *Interpreter) table(game *session.Session) []Command {
	can, levels, kept := game.Abilities(), in.Library.Levels, in.Library.Kept
	inCollection, editing := game.Origin().InCollection(), can.Editor != nil
	hasPresets := len(game.Description().Presets) > 0
	hasBoard := game.Game().Frame().Board.Exists() // the session hides the board during a pause
	return []Command{{
		Usage: "level N", Help: model.Text("play another level of the collection"),
		Applies: inCollection, Run: in.opening(levels.Choose),
	}, {
		Usage: "next", Help: model.Text("play the next level"),
		Applies: inCollection, Ready: hasLaterLevel, Run: in.opening(levels.Next),
	}, {
		Usage: "previous", Help: model.Text("play the level before"),
		Applies: inCollection, Ready: hasEarlierLevel, Run: in.opening(levels.Previous),
	}, {
		Usage: "levels [N]", Help: model.Text("list the levels, or those from N on"),
		Applies: inCollection, Run: levels.List,
	}, {
		Usage: "library [WORDS]", Help: model.Text("list your collections, or search them and their levels"),
		Applies: can.Draft != nil, Run: replying(levels.Search),
	}, {
		Usage: "campaign [N]", Help: model.Text("play the built-in series of levels, or its level N"),
		Applies: can.Campaign != nil, Run: in.opening(levels.PlayCampaign),
	}, {
		Usage: "best [pushes]", Help: model.Text("bring back your best solution, to step through with redo"),
		Applies: inCollection && can.Solutions != nil, Ready: hasRecords, Run: in.Stored.LoadBest,
	}, {
		Usage: "daily [DATE]", Help: model.Text("play the hunt of today, or of a date such as 2026-12-31"),
		Applies: can.Daily != nil, Run: in.opening(levels.PlayDay),
	}, {
		Usage: "calendar [MONTH]", Help: model.Text("list the days won in this month, or in one such as 2026-12"),
		Applies: can.Daily != nil, Run: levels.ListMonth,
	}, {
		Usage: "review [worst|N]", Help: model.Text("after the end, grade every move, or show the worst one or number N"),
		Applies: can.GradesMoves, Ready: hasReview, Run: in.Coach.Review,
	}, {
		Usage: "result", Help: model.Text("after the end, give a few lines for a chat that spoil nothing"),
		Applies: can.GradesMoves, Ready: isOver, Run: in.Coach.Share,
	}, {
		Usage: "takeover [N]", Help: model.Text("play on in this replay from the moment shown, or from move N"),
		Applies: game.Recording() != nil, Run: in.Replayer.TakeOver,
	}, {
		Usage: "watch", Help: model.Text("go back to the replay as it was recorded"),
		Applies: game.Recording() != nil, Run: in.Replayer.WatchAgain,
	}, {
		Usage: "solution", Help: model.Text("give the moves so far, as other programs read them"),
		Applies: can.Notation != nil, Run: in.solution,
	}, {
		Usage: "solutions [N]", Help: model.Text("list the level's solutions and snapshots, or open number N"),
		Applies: can.Notation != nil, Run: in.Stored.Show,
	}, {
		Usage: "snapshot [NAME]", Help: model.Text("keep the present position in that list"),
		Applies: can.Notation != nil, Ready: hasMoves, Run: in.Stored.Keep,
	}, {
		Usage: "rename N NAME", Help: model.Text("give a solution or a snapshot of yours another name"),
		Applies: can.Notation != nil, Run: in.Stored.Rename,
	}, {
		Usage: "delete N", Help: model.Text("delete a solution or a snapshot of yours"),
		Applies: can.Notation != nil, Run: in.Stored.Delete,
	}, {
		Usage: "solve", Help: model.Text("have the solver win the level, to step through with redo"),
		Applies: can.Notation != nil, Run: in.Stored.Solve,
	}, {
		Usage: "tip", Help: model.Text("show the idea of this level"),
		Applies: can.Notation != nil && inCollection, Ready: hasWaitingTip, Run: showing(levels.AskForTip),
	}, {
		Usage: "copy", Help: model.Text("give the level as text, as other programs read it"),
		Applies: can.Notation != nil, Run: replying(in.Library.Saver.CopyLevel),
	}, {
		Usage: "shorten", Help: model.Text("after a win, look for a shorter solution"),
		Applies: can.Notation != nil, Ready: view.Scene.Won, Run: in.Stored.Shorten,
	}, {
		Usage: "edit [new]", Help: model.Text("change this level in the editor, or draw a new one"),
		Applies: can.Draft != nil, Run: showing(in.Editors.Edit),
	}, {
		Usage: "brush NAME", Help: model.Text("choose what a click paints"),
		Applies: len(game.Game().Frame().Board.Brushes) > 0, Run: showing(in.Editors.ChooseBrush),
	}, {
		Usage: "play", Help: model.Text("play the level that you have drawn"),
		Applies: editing, Run: in.Editors.Play,
	}, {
		Usage: "title [TEXT]", Help: model.Text("give the level a title"),
		Applies: editing, Run: in.Editors.SetTitle,
	}, {
		Usage: "author [TEXT]", Help: model.Text("name the level's author"),
		Applies: editing, Run: in.Editors.SetAuthor,
	}, {
		Usage: "tip [TEXT]", Help: model.Text(`give the player a tip; begin with "after 3:" for one that waits for three finds`),
		Applies: editing && can.Tip != nil, Run: in.Editors.SetTip,
	}, {
		Usage: "collect FILE", Help: model.Text("save the level into a collection, new or existing"),
		Applies: editing, Run: in.Editors.CollectInto,
	}, {
		Usage: "new [PRESET]", Help: model.Text("start this level afresh, or leave the collection for a preset"),
		Applies: inCollection, Run: in.newLevel,
	}, {
		Usage: "new [PRESET]", Help: model.Text("start a new game"),
		Applies: !inCollection && hasPresets, Run: kept.Again,
	}, {
		Usage: "new", Help: model.Text("start a new game"), TakesSettings: true,
		Applies: !inCollection && !hasPresets, Run: kept.Again,
	}, {
		Usage: "restart", Help: model.Text("start the same game again"),
		Applies: true, Run: showing(func(string) error { return game.Restart() }),
	}, {
		Usage: "discard", Help: model.Text("give this game up"),
		Applies: true, Ready: isUnderWay, Run: func(_ string, answer jobs.Answer) { kept.Discard(answer) },
	}, {
		Usage: "undo [N]", Help: model.Text("take a move back, or N moves"),
		Applies: true, Ready: canUndo, Run: in.undo,
	}, {
		Usage: "redo [N]", Help: model.Text("make an undone move again, or N moves"),
		Applies: true, Ready: canRedo, Run: in.redo,
	}, {
		Usage: "hint", Help: model.Text("suggest a move, and say why"), Refusal: model.Error("this game has no hints"),
		Applies: !editing && hasBoard, Ready: isRunning, Run: in.Coach.Hint,
	}, {
		Usage: "hint", Help: model.Text("get a nudge; ask again for more"),
		Applies: !editing && !hasBoard, Ready: isRunning, Run: in.Coach.Hint,
	}, {
		Usage: "follow", Help: model.Text("play the hint: take the next piece all its way"),
		Applies: can.Pieces != nil, Run: in.Coach.Follow,
	}, {
		Usage: "show [ROW COLUMN]", Help: model.Text("show the game again, or the part around a cell"),
		Applies: hasBoard, Run: in.show,
	}, {
		Usage: "show", Help: model.Text("show the game again"),
		Applies: !hasBoard, Run: in.show,
	}, {
		Usage: "code", Help: model.Text("give a share code for this game"),
		Applies: !editing, Run: in.code,
	}, {
		Usage: "code", Help: model.Text("give a share code for this level"),
		Applies: editing, Run: in.Editors.Code,
	}, {
		Usage: "save [FILE]", Help: model.Text("save the game"),
		Applies: true, Run: replying(in.Library.Saver.Save),
	}, {
		Usage: "load [FILE]", Help: model.Text("open a save, a share code or another file"),
		Aliases: []string{"restore"},
		Applies: true, Run: in.opening(in.Library.Load),
	}, {
		Usage: "recent [N]", Help: model.Text("list the games that are kept, or open number N"),
		Applies: true, Run: in.recent,
	}, {
		Usage: "forget N", Help: model.Text("delete the kept game that has the number N"),
		Applies: true, Run: in.forget,
	}, {
		Usage: "script [FILE]", Help: model.Text(`write the story to a text file as you play, until "script off"`),
		Applies: can.Grammar != nil, Run: replying(in.Scenes.Story.Script),
	}, {
		Usage: "export FILE", Help: model.Text("write the board for another program"),
		Refusal: model.Error("this game has nothing to export"),
		Applies: len(library.WritableFormats(game.Rules())) > 0, Run: in.Library.Saver.ExportTo,
	}, {
		Usage: "pause", Help: model.Text("stop the clock and hide the game"),
		Applies: true, Ready: canPause, Run: in.pause(true),
	}, {
		Usage: "resume", Help: model.Text("go on after a pause"),
		Applies: true, Run: in.pause(false),
	}, {
		// "?" has no word once punctuation is trimmed
		Usage: "help", Help: model.Text("list these moves"), Aliases: []string{""},
		Applies: true, Run: in.help,
	}, {
		Usage: "quit", Help: model.Text("leave the game"), Aliases: []string{"q", "exit"},
		Applies: true, Run: in.quit,
	}}
}

// opening is a command that leads to another game, which may be over already.
func (in *Interpreter) opening(open func(argument string, done func(error))) func(string, jobs.Answer) {
	return func(argument string, answer jobs.Answer) { open(argument, in.Coach.Reviewed(answer).ShowGame) }
}

// showing is a command after which the game is shown.
func showing(run func(argument string) error) func(string, jobs.Answer) {
	return func(argument string, answer jobs.Answer) { answer.ShowGame(run(argument)) }
}

func replying(run func(argument string) view.Reply) func(string, jobs.Answer) {
	return func(argument string, answer jobs.Answer) { answer(run(argument)) }
}

func hasLaterLevel(s view.Scene) bool   { return s.Level.Number < s.Level.Count }
func hasEarlierLevel(s view.Scene) bool { return s.Level.Number > 1 && s.Level.Count > 0 }
func hasRecords(s view.Scene) bool      { return len(s.Level.Records)+len(s.Level.Others) > 0 }
func hasMoves(s view.Scene) bool        { return s.History.Shown > 0 }
func hasWaitingTip(s view.Scene) bool   { return s.Level.TipWaits }
func hasReview(s view.Scene) bool       { return isOver(s) || s.Coach.Review != nil || s.Replay.Watched }
func isOver(s view.Scene) bool          { return !s.Playing() }
func isUnderWay(s view.Scene) bool      { return s.Playing() && s.History.Len() > 0 }
func isRunning(s view.Scene) bool       { return s.Playing() && !s.Paused }
func canPause(s view.Scene) bool        { return s.Playing() || s.Paused }
func canUndo(s view.Scene) bool         { return (s.History.Shown > 0 || s.CanTakeBack) && !s.Paused }
func canRedo(s view.Scene) bool         { return s.History.Shown < s.History.Len() && !s.Paused }
