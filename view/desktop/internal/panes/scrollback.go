//go:build cgo

package panes

import (
	"doubloon/model"
	"doubloon/view"
	"doubloon/view/internal/narration"
)

// Scrollback is what the closed transcripts of stories had told. A board shows how
// its game stands, but a story's clues are only in what has been read.
type Scrollback map[model.GameID]telling

type telling struct {
	answers   [][]narration.Passage
	situation []narration.Passage // when the transcript closed
}

func (t *telling) add(answer []narration.Passage) {
	const mostAnswers = 100
	t.answers = append(t.answers[max(0, len(t.answers)-mostAnswers):], answer)
}

func situationIn(scene view.Scene) []narration.Passage {
	return narration.Tell(scene, view.Reply{Retell: true})
}
