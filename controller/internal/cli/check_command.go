package cli

import (
	"context"
	"time"

	"github.com/spf13/cobra"

	"doubloon/controller/internal/caption"
	"doubloon/controller/internal/files"
	"doubloon/model"
	"doubloon/view"
	"doubloon/view/terminal"
)

type checkReport struct {
	File    string         `json:"file"`
	Kind    model.FileKind `json:"kind"`
	Game    model.GameID   `json:"game,omitempty"`
	Title   *string        `json:"title,omitempty"` // of a collection, even if it is empty
	Levels  []levelReport  `json:"levels,omitempty"`
	Remarks []string       `json:"remarks,omitempty"`
	*replayReport
}

type replayReport struct {
	Program string    `json:"program"`
	Player  string    `json:"player"`
	When    time.Time `json:"when,omitzero"`
	Rows    int       `json:"rows"`
	Columns int       `json:"columns"`
	Mines   int       `json:"mines"`
	Won     bool      `json:"won"`
	Time    float64   `json:"time"`
	ThreeBV int       `json:"3bv"`
	Left    int       `json:"left"`
	Right   int       `json:"right"`
	Double  int       `json:"double"`
}

func reportReplay(recording *model.Recording, board model.Level) *replayReport {
	figures := model.FiguresOf(recording.Summary)
	return &replayReport{
		Program: recording.Program, Player: recording.Player, When: recording.When,
		Rows: board.Size.Rows, Columns: board.Size.Columns, Mines: board.Pieces,
		Won: recording.State == model.Won, Time: float64(recording.Length().Milliseconds()) / 1000,
		ThreeBV: figures["3bv"], Left: figures["left"], Right: figures["right"], Double: figures["double"],
	}
}

type levelReport struct {
	Title     string           `json:"title"`
	Rows      int              `json:"rows"`
	Columns   int              `json:"columns"`
	Boxes     int              `json:"boxes"`
	Solutions int              `json:"solutions"`
	Snapshots int              `json:"snapshots"`
	Grade     string           `json:"grade,omitempty"`
	Width     *int             `json:"width,omitzero"`
	Stuck     []terminal.Place `json:"stuck,omitempty"`
	Author    string           `json:"author,omitempty"` // of an island
	Error     string           `json:"error,omitempty"`
}

func (a *App) checkCommand() *cobra.Command {
	limit := limitFlag(10 * time.Second)
	command := &cobra.Command{
		Use:   "check FILE...",
		Short: view.Translate(model.Text("Say what each file holds, or what is wrong with it")),
		Args:  arguments(cobra.MinimumNArgs(1)),
		RunE: func(_ *cobra.Command, names []string) error {
			return a.eachFile(names, func(document files.Document) error { return a.check(document, limit) })
		},
	}
	command.Flags().Var(&limit, "limit", view.Translate(model.Text("the time for grading one island")))
	return command
}

func (a *App) check(document files.Document, limit limitFlag) (failed error) {
	if err := checkPosition(document); err != nil {
		return err
	}
	report := checkReport{File: document.Name, Kind: document.Kind}
	if document.Rules != nil {
		report.Game = document.Rules.Describe().ID
	}
	lines := []model.Message{labelled(model.Literal(document.Name), describe(document))}
	if remarks := document.Collection.Remarks; remarks != nil {
		for _, remark := range remarks() {
			lines, report.Remarks = append(lines, indented(remark)), append(report.Remarks, remark.String())
		}
	}
	if recording := document.Collection.Recording; recording != nil {
		report.replayReport = reportReplay(recording, document.Collection.Levels[0])
		lines = append(lines, indented(view.Figures(recording.Summary, ", ")))
	}
	if document.Collection.Numbered {
		report.Title = &document.Collection.Title
	}
	for i, level := range document.Collection.Levels {
		entry := levelReport{
			Title: level.Title, Rows: level.Size.Rows, Columns: level.Size.Columns, Boxes: level.Pieces,
			Solutions: len(level.Solutions()), Snapshots: len(level.Games) - len(level.Solutions()),
		}
		if level.Assess != nil {
			ctx, cancel := limit.withTimeout(context.Background())
			assessment := level.Assess(ctx)
			cancel()
			entry.add(assessment)
			entry.Author = level.Author
			verdict := model.JoinPresent("; ", assessment.Grade.Label, whereStuck(assessment.Stuck))
			lines = append(lines, indented(labelled(caption.Level(i+1, level.Title), verdict)))
		}
		if fault := document.Fault(i + 1); fault != nil {
			a.printError(fault)
			entry.Error, failed = model.Explain(level.Fault).String(), errReported
		}
		if document.Collection.Numbered {
			report.Levels = append(report.Levels, entry)
		}
	}
	if a.json {
		printJSON(a, report)
	} else {
		a.print(model.Join("\n", lines...))
	}
	return failed
}

func (r *levelReport) add(assessment model.Assessment) {
	r.Grade, r.Stuck = assessment.Grade.Name, terminal.PlacesOf(assessment.Stuck)
	if assessment.Decided {
		r.Width = &assessment.Width
	}
}

func whereStuck(cells []model.Position) model.Message {
	if len(cells) == 0 {
		return model.Message{}
	}
	return model.Plural(len(cells),
		"{0} cell stays undecided, at {1}", "{0} cells stay undecided, the first at {1}", cells[0].Name())
}

// checkPosition finds the contradictions that show only when the odds of a position are computed.
func checkPosition(document files.Document) error {
	if document.Collection.Frame == nil {
		return nil
	}
	const timeLimit = 2 * time.Second
	ctx, cancel := context.WithTimeout(context.Background(), timeLimit)
	defer cancel()
	_, err := oddsIn(ctx, document)
	return err
}

func describe(document files.Document) model.Message {
	switch document.Kind {
	case files.ConfigKind:
		return model.Text("a valid config")
	case files.CodeKind:
		game := document.Rules.Describe()
		level := document.Collection.Levels[0]
		detail := caption.Difficulty(game, level.Setup.Settings)
		if level.Title != "" {
			detail = model.Literal(level.Title)
		}
		return model.Text("a share code for {0}", titled(game, detail))
	case files.SaveKind:
		saved := document.Session
		return model.Plural(saved.History().Cursor,
			"a save of {1}: {2} after {0} move", "a save of {1}: {2} after {0} moves",
			titled(saved.Description(), caption.Game(saved)), view.StateName(saved.State()))
	default:
		return document.Collection.Summary
	}
}

func titled(game model.Description, detail model.Message) model.Message {
	if detail.IsZero() {
		return game.Title
	}
	return model.Text("{0} ({1})", game.Title, detail)
}
