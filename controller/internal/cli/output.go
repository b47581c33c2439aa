package cli

import (
	"cmp"
	"encoding/json"
	"fmt"

	"doubloon/model"
	"doubloon/view"
)

// jsonLine is all that the commands print under --json.
type jsonLine interface {
	failureReport | checkReport | oddsReport | attemptReport | benchReport | scoresReport
}

// failureReport stands in for the line of a file that cannot be used.
type failureReport struct {
	File  string `json:"file"`
	Error string `json:"error"`
}

func emit[Line jsonLine](a *App, line Line) {
	out := json.NewEncoder(a.Streams.Out)
	out.SetEscapeHTML(false)
	a.unwritten = cmp.Or(a.unwritten, out.Encode(line))
}

func (a *App) print(line model.Message) {
	_, err := fmt.Fprintln(a.Streams.Out, view.Translate(line))
	a.unwritten = cmp.Or(a.unwritten, err)
}

// about is a remark after the name of its subject.
func about(subject, remark model.Message) model.Message { return model.Join(": ", subject, remark) }

func indented(line model.Message) model.Message { return model.Join("", model.Literal("  "), line) }
