package cli

import (
	"context"
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"doubloon/controller/internal/files"
	"doubloon/model"
	"doubloon/view"
)

type oddsReport struct {
	File    string       `json:"file"`
	Exact   bool         `json:"exact"`
	Chances [][]*float64 `json:"mine_probability"` // nil where the cell is uncovered
}

func (a *App) oddsCommand() *cobra.Command {
	limit := limitFlag(time.Minute)
	command := &cobra.Command{
		Use:   "odds FILE...",
		Short: view.Translate(model.Text("Print the mine chance of every covered cell of a .mine position")),
		Args:  arguments(cobra.MinimumNArgs(1)),
		RunE: func(command *cobra.Command, names []string) error {
			return a.eachFile(names, func(document files.Document) error {
				ctx, cancel := limit.withTimeout(command.Context())
				defer cancel()
				return a.odds(ctx, document)
			})
		},
	}
	command.Flags().Var(&limit, "limit",
		view.Translate(model.Text("the time for one position, after which its odds are estimated")))
	return command
}

func (a *App) odds(ctx context.Context, document files.Document) error {
	odds, err := oddsIn(ctx, document)
	if err != nil {
		return err
	}
	frame := *document.Collection.Frame
	if !odds.Exact {
		a.Warn([]error{
			model.InFile(document.Name, model.Error("the position is too tangled to count exactly, so these odds are an estimate")),
		})
	}
	if a.json {
		printJSON(a, reportOdds(document.Name, frame.Board.Size(), odds))
		return nil
	}
	a.print(labelled(model.Literal(document.Name), document.Collection.Summary))
	for row := range frame.Board.Table.Rows() {
		a.print(model.Literal(formatOdds(frame, odds, row)))
	}
	if !odds.Exact {
		a.print(model.Text("These odds are an estimate."))
	}
	return nil
}

func oddsIn(ctx context.Context, document files.Document) (model.Odds, error) {
	if document.Collection.Frame == nil {
		return model.Odds{}, model.InFile(document.Name,
			model.Error(`this holds no position; in a game, "export NAME.mine" writes one`))
	}
	odds, err := document.Rules.Abilities().Odds(ctx, *document.Collection.Frame)
	if err != nil {
		return model.Odds{}, model.InFile(document.Name, err)
	}
	return odds, nil
}

func reportOdds(name string, size model.Size, odds model.Odds) oddsReport {
	report := oddsReport{name, odds.Exact, make([][]*float64, size.Rows)}
	for p := range size.Positions() {
		chance := &odds.Chances[size.Index(p)]
		if math.IsNaN(*chance) {
			chance = nil
		}
		report.Chances[p.Row] = append(report.Chances[p.Row], chance)
	}
	return report
}

// formatOdds writes one row of the board: a percentage on a covered cell, and the clue on an open one.
func formatOdds(frame model.Frame, odds model.Odds, row int) string {
	var line strings.Builder
	for column := range frame.Board.Table.Columns() {
		if chance := odds.Chances[row*frame.Board.Table.Columns()+column]; math.IsNaN(chance) {
			fmt.Fprintf(&line, "%4d ", frame.Board.Table.At(row, column).Clue)
		} else {
			fmt.Fprintf(&line, "%4s%%", wholePercent(chance))
		}
	}
	return strings.TrimRight(line.String(), " ")
}

// wholePercent rounds a chance, but gives 0 or 100 only for a certainty.
func wholePercent(chance float64) string {
	switch percent := math.Round(100 * chance); {
	case percent == 0 && chance > 0:
		return "<1"
	case percent == 100 && chance < 1:
		return ">99"
	default:
		return fmt.Sprint(percent)
	}
}
