//go:build cgo

package panes

import (
	"errors"
	"slices"
	"strings"

	"github.com/gotk3/gotk3/gdk"
	"github.com/gotk3/gotk3/gtk"

	"doubloon/model"
	"doubloon/view"
	"doubloon/view/desktop/internal/kit"
	"doubloon/view/terminal"
)

const (
	transcriptLines = 1000 // older ones are dropped, so memory stays flat
	rememberedLines = 200

	inputStyle terminal.Style = "input"
	gapStyle   terminal.Style = "gap"
)

// transcript is the terminal's game inside the window. It prints what the
// terminal would, and has an entry with history and completion for typed moves.
type transcript struct {
	Host
	root   *gtk.Box
	text   *gtk.TextView
	buffer *gtk.TextBuffer
	end    *gtk.TextMark
	entry  *gtk.Entry

	scene    view.Scene
	last     []terminal.Passage
	typed    []string
	recalled int // an index into typed; its length while a new line is typed
}

func newTranscript(host Host) Pane {
	t := &transcript{Host: host}
	glade := kit.Build("transcript", kit.Handlers{"on_activate": t.onActivate, "on_key_press": t.onKeyPress})
	t.root, t.text, t.entry = kit.Get[*gtk.Box](glade, "column"), kit.Get[*gtk.TextView](glade, "text"), kit.Get[*gtk.Entry](glade, "entry")
	t.buffer = kit.Get[*gtk.TextBuffer](glade, "buffer")
	t.end = t.buffer.CreateMark("end", t.buffer.GetEndIter(), false)
	return t
}

func (t *transcript) Root() gtk.IWidget { return t.root }

func (t *transcript) Focus() { t.entry.GrabFocusWithoutSelecting() }

func (t *transcript) Show(scene view.Scene) {
	reply := scene.Reply
	if t.scene.Game.ID == "" {
		t.print(terminal.Introduction(scene))
		reply = &view.Reply{Retell: true}
	}
	if t.scene = scene; reply == nil || errors.Is(reply.Err, view.ErrCancelled) {
		return
	}
	passages := terminal.Narrate(scene, *reply)
	if reply.Input != "" {
		t.print([]terminal.Passage{{Style: inputStyle, Text: "> " + view.Translate(model.Literal(reply.Input))}})
	} else if slices.Equal(passages, t.last) {
		return
	}
	t.last = passages
	t.print(passages)
}

func (t *transcript) print(passages []terminal.Passage) {
	for _, passage := range passages {
		t.buffer.InsertWithTagByName(t.buffer.GetEndIter(), passage.Text+"\n", string(passage.Style))
		t.buffer.InsertWithTagByName(t.buffer.GetEndIter(), " \n", string(gapStyle))
	}
	if lines := t.buffer.GetLineCount(); lines > transcriptLines {
		t.buffer.Delete(t.buffer.GetStartIter(), t.buffer.GetIterAtLine(lines-transcriptLines*3/4))
	}
	t.text.ScrollToMark(t.end, 0, true, 0, 1)
}

func (t *transcript) onActivate() {
	line := strings.TrimSpace(kit.Must(t.entry.GetText()))
	if t.entry.SetText(""); line != "" {
		t.typed = append(t.typed[max(0, len(t.typed)-rememberedLines):], line)
		t.recalled = len(t.typed)
		t.Player.Type(line)
	}
}

func (t *transcript) onKeyPress(_ *gtk.Entry, event *gdk.Event) bool {
	line := kit.Must(t.entry.GetText())
	switch key := keyOf(event); {
	case key == gdk.KEY_Up:
		t.recall(-1)
	case key == gdk.KEY_Down:
		t.recall(1)
	case key == gdk.KEY_Tab && line != "": // in an empty entry Tab moves on, so the keyboard is never trapped
		t.complete(line)
	default:
		return gdk.GDK_EVENT_PROPAGATE
	}
	return gdk.GDK_EVENT_STOP
}

func (t *transcript) recall(step int) {
	if t.recalled = min(max(t.recalled+step, 0), len(t.typed)); t.recalled < len(t.typed) {
		t.setLine(t.typed[t.recalled])
	} else {
		t.setLine("")
	}
}

// complete finishes the last word as far as it is certain, and lists the choices if it is not.
func (t *transcript) complete(line string) {
	lines := view.Complete(line, view.Vocabulary(t.scene))
	if len(lines) == 0 {
		return
	}
	common := []rune(lines[0] + " ")
	for !strings.HasPrefix(lines[len(lines)-1]+" ", string(common)) { // they are sorted
		common = common[:len(common)-1]
	}
	if t.setLine(string(common)); len(lines) > 1 {
		t.print([]terminal.Passage{{Style: terminal.Trouble, Text: view.Translate(model.Literal(strings.Join(lines, " · ")))}})
	}
}

func (t *transcript) setLine(line string) {
	t.entry.SetText(line)
	t.entry.SetPosition(-1)
}
