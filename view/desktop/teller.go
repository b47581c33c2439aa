//go:build cgo

package desktop

import (
	"doubloon/model"
	"doubloon/view"
)

// teller sees to it that a window says what a story has to say exactly once: in
// the transcript if there is one, and otherwise in the [banner].
type teller struct{ answer model.Message }

func (t *teller) forBanner(scene view.Scene, hasTranscript bool) view.Scene {
	switch {
	case isStoryAnswer(scene):
		t.answer = model.Join(" · ", scene.Reply.Say...)
	case scene.Reply != nil && scene.Reply.Retell:
		t.answer = model.Message{}
	}
	switch {
	case scene.Frame.Table != nil:
	case hasTranscript:
		scene.Hint = nil
	case !t.answer.IsZero():
		scene.Game.Goal = t.answer
	}
	return scene
}

func isStoryAnswer(scene view.Scene) bool {
	return len(scene.Frame.Prose) > 0 && scene.Reply != nil && scene.Reply.Input != "" && len(scene.Reply.Say) > 0
}
