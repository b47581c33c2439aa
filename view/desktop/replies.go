//go:build cgo

package desktop

import (
	"errors"
	"slices"
	"time"

	"github.com/gotk3/gotk3/gdk"
	"github.com/gotk3/gotk3/gtk"

	"doubloon/model"
	"doubloon/view"
	"doubloon/view/desktop/internal/kit"
)

const partingTime = 1500 * time.Millisecond // to read a game's last words

// handleReply acts on the part of a reply that no pane shows.
func (w *window) handleReply(reply view.Reply) {
	if (reply.Changed || reply.Hint != nil) && w == w.app.activeWindow() {
		w.banner.announce(w.scene)
	}
	if w.scene.Preferences.Sound && w == w.app.activeWindow() {
		w.app.speaker.Play(reply.Sound)
	}
	if w.replayOnOpening {
		w.replayOnOpening = false
		if reply.Err == nil {
			w.app.Post(w.replay) // once every view has seen the game
		}
	}
	wantsCode := w.wantsCode && reply.Input == "code" // an earlier input may be answered first
	w.wantsCode = w.wantsCode && !wantsCode
	switch {
	case reply.Quit && !w.scene.Frame.Story.Parting.IsZero():
		w.app.After(partingTime, w.app.Quit)
	case reply.Quit:
		w.app.Quit()
	case reply.Code != "" && wantsCode:
		clipboard().SetText(reply.Code)
		w.toast().say(model.Text("The share code has been copied: {0}", shortened(reply.Code)))
	case w != w.app.activeWindow(), errors.Is(reply.Err, view.ErrCancelled):
	case reply.Shared:
		lines := append(slices.Clone(reply.Say), model.Literal(reply.CodeToShow(w.scene)))
		clipboard().SetText(view.Translate(model.JoinPresent("\n", lines...)))
		w.toast().say(model.Text("The result has been copied. It gives nothing away."))
	case reply.Review != nil: // the banner and the history show it
	case reply.LevelText != "":
		clipboard().SetText(reply.LevelText)
		w.toast().say(model.Text("The level has been copied as text."))
	case reply.Notation != "":
		clipboard().SetText(reply.Notation)
		w.toast().say(model.Text("The solution has been copied: {0}", shortened(reply.Notation)))
	case reply.Input != "" && w.dock.holds(model.TranscriptView): // the transcript shows the reply
	case isStoryAnswer(w.scene): // the banner shows it
	case errors.Is(reply.Err, model.ErrGaveUp):
		w.banner.announce(w.scene)
	case reply.Err != nil:
		w.toast().say(view.Sentence(model.Explain(reply.Err)))
	case len(reply.Say) > 0 && (!reply.Changed || w.scene.Coach.Hint == nil): // the banner shows a lost game's review
		w.toast().say(model.Join("\n", reply.Say...))
	case (reply.Changed || reply.Hint != nil) && w.currentToast != nil:
		w.currentToast.expire()
	}
}

func clipboard() *gtk.Clipboard { return kit.Must(gtk.ClipboardGet(gdk.SELECTION_CLIPBOARD)) }

func shortened(code string) model.Message {
	const longest = 120
	if len(code) > longest {
		code = code[:longest] + "…"
	}
	return model.Literal(code)
}

func (w *window) toast() *toast {
	if w.currentToast == nil {
		w.currentToast = newToast(w.app)
		w.banner.cover(w.currentToast)
	}
	return w.currentToast
}
