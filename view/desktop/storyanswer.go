//go:build cgo

package desktop

import (
	"doubloon/model"
	"doubloon/view"
)

// storyAnswer remembers a story's latest answer, so that a window shows it exactly
// once: in the transcript if there is one, and otherwise in the [banner].
type storyAnswer struct{ text model.Message }

// forBanner is the scene and the answer that the banner is to show.
func (s *storyAnswer) forBanner(scene view.Scene, hasTranscript bool) (view.Scene, model.Message) {
	switch {
	case isStoryAnswer(scene):
		s.text = model.Join(" · ", scene.Reply.Say...)
	case scene.Reply != nil && scene.Reply.ShowGame:
		s.text = model.Message{}
	}
	switch {
	case scene.Frame.Board.Exists():
	case hasTranscript:
		scene.Coach.Hint = nil
	default:
		return scene, s.text
	}
	return scene, model.Message{}
}

func isStoryAnswer(scene view.Scene) bool {
	return scene.Frame.Story.Exists() && scene.Reply != nil && scene.Reply.Input != "" && len(scene.Reply.Say) > 0
}
