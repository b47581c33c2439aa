package controller

import (
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"doubloon/controller/internal/files"
	"doubloon/model"
	"doubloon/view"
)

type checkReport struct {
	File   string         `json:"file"`
	Kind   model.FileKind `json:"kind,omitempty"`
	Game   model.GameID   `json:"game,omitempty"`
	Levels []levelReport  `json:"levels,omitempty"`
	Error  string         `json:"error,omitempty"`
}

type levelReport struct {
	Title   string `json:"title"`
	Rows    int    `json:"rows"`
	Columns int    `json:"columns"`
	Boxes   int    `json:"boxes"`
	Error   string `json:"error,omitempty"`
}

func (a *app) checkCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "check FILE...",
		Short: view.Translate(model.Text("Say what each file holds, or what is wrong with it")),
		Args:  arguments(cobra.MinimumNArgs(1)),
		RunE:  func(_ *cobra.Command, names []string) error { return a.eachFile(names, a.check) },
	}
}

// eachFile goes on to the next file after one that cannot be used.
func (a *app) eachFile(names []string, use func(files.Document) error) (failed error) {
	for _, name := range names {
		document, err := a.opener.Open(name)
		if a.warn(document.Warnings); err == nil {
			document.Name = name
			err = use(document)
		}
		if err != nil && err != errReported { //nolint:errorlint // it is never wrapped
			a.complain(err)
			if a.json {
				a.emit(checkReport{File: name, Error: model.Explain(err).String()})
			}
		}
		if err != nil {
			failed = errReported
		}
	}
	return failed
}

func (a *app) check(document files.Document) (failed error) {
	report := checkReport{File: document.Name, Kind: document.Kind}
	if document.Rules != nil {
		report.Game = document.Rules.Describe().ID
	}
	for i, level := range document.Collection.Levels {
		entry := levelReport{Title: level.Title, Rows: level.Size.Rows, Columns: level.Size.Columns, Boxes: level.Pieces}
		if fault := document.Fault(i + 1); fault != nil {
			a.complain(fault)
			entry.Error, failed = model.Explain(level.Fault).String(), errReported
		}
		if document.Collection.Numbered {
			report.Levels = append(report.Levels, entry)
		}
	}
	if a.json {
		a.emit(report)
	} else {
		a.print(model.Join(": ", model.Literal(document.Name), describe(document)))
	}
	return failed
}

func describe(document files.Document) model.Message {
	switch document.Kind {
	case files.ConfigKind:
		return model.Text("a valid config")
	case files.CodeKind:
		game := document.Rules.Describe()
		return model.Text("a share code for {0}", titled(game, difficulty(game, document.Collection.Levels[0].Setup.Settings)))
	case files.SaveKind:
		saved := document.Session
		return model.Plural(saved.History().Cursor, "a save of {1}: {2} after {0} move", "a save of {1}: {2} after {0} moves",
			titled(saved.Description(), caption(saved)), view.StateName(saved.State()))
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

func (a *app) print(line model.Message) { fmt.Fprintln(a.streams.Out, view.Translate(line)) }

// emit prints one line of JSON.
func (a *app) emit(report any) {
	out := json.NewEncoder(a.streams.Out)
	out.SetEscapeHTML(false)
	if err := out.Encode(report); err != nil {
		a.complain(err)
	}
}
