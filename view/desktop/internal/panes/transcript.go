//go:build cgo

package panes

import (
	"errors"
	"slices"
	"unicode"

	"github.com/gotk3/gotk3/gdk"
	"github.com/gotk3/gotk3/glib"
	"github.com/gotk3/gotk3/gtk"
	"github.com/gotk3/gotk3/pango"

	"doubloon/model"
	"doubloon/view"
	"doubloon/view/desktop/internal/art"
	"doubloon/view/desktop/internal/kit"
	"doubloon/view/internal/narration"
)

const (
	transcriptLines = 1000 // older ones are dropped, so memory stays flat
	widestLine      = 720  // pixels; longer lines are hard to read
	leastMargin     = 18

	gapStyle  narration.Style = "gap"
	termStyle narration.Style = "term"
)

// inputColour is that of what the player typed.
func inputColour(dark bool) string {
	if dark {
		return "#6fcbe0"
	}
	return "#0f6f88"
}

// transcript is the terminal's game inside the window. It prints what the
// terminal would, above a [prompt] for typed moves.
type transcript struct {
	prompt
	root         *gtk.Box
	text         *gtk.TextView
	buffer       *gtk.TextBuffer
	columns      *gtk.TextTag
	scroll       *gtk.Adjustment
	answer       *gtk.TextMark // where the latest answer starts
	painter      *art.Painter
	colouredTags []*gtk.TextTag
	dark         bool
	scrolling    bool // a scroll to the answer is due
	last         []narration.Passage
}

func newTranscript(host Host) Pane {
	t := &transcript{prompt: prompt{player: host.Player}, painter: host.Painter}
	glade := kit.Build("transcript", kit.Handlers{
		"on_activate": t.onActivate, "on_changed": t.onChanged, "on_key_press": t.onKeyPress,
		"on_text_key_press": t.onTextKeyPress, "on_resize": t.onResize,
		"on_draw": t.onDraw, "on_reflow": whenResized(t.showAnswer),
	})
	t.root, t.text = kit.Get[*gtk.Box](glade, "column"), kit.Get[*gtk.TextView](glade, "text")
	t.buffer = kit.Get[*gtk.TextBuffer](glade, "buffer")
	t.entry, t.choices = kit.Get[*gtk.Entry](glade, "entry"), kit.Get[*gtk.Label](glade, "choices")
	t.columns, t.scroll = kit.Get[*gtk.TextTag](glade, "columns_tag"), kit.Get[*gtk.Adjustment](glade, "scroll")
	t.colouredTags = []*gtk.TextTag{kit.Get[*gtk.TextTag](glade, "input_tag"), kit.Get[*gtk.TextTag](glade, "term_tag")}
	t.answer = t.buffer.CreateMark("answer", t.buffer.GetEndIter(), true)
	return t
}

func (t *transcript) Root() gtk.IWidget { return t.root }

func (t *transcript) Focus() { t.entry.GrabFocusWithoutSelecting() }

func (t *transcript) Show(scene view.Scene) {
	first := t.scene.Game.ID == ""
	t.scene = scene
	switch reply := scene.Reply; {
	case first:
		t.open(scene)
	case reply == nil, errors.Is(reply.Err, view.ErrCancelled):
	case reply.Input != "":
		t.last = narration.Tell(scene, *reply)
		t.print(slices.Insert(slices.Clone(t.last), 0, narration.Passage{
			Style: narration.Input, Text: view.InputMark + view.Translate(model.Literal(reply.Input)),
		}))
	default:
		if passages := narration.Tell(scene, *reply); !slices.Equal(passages, t.last) {
			t.last = passages
			t.print(passages)
		}
	}
}

// open prints the state of the game. A story has an introduction of its own.
func (t *transcript) open(scene view.Scene) {
	t.last = narration.Tell(scene, view.Reply{ShowGame: true})
	isStory := scene.Frame.Story.Exists()
	kit.SetClass(t.root, "story", isStory)
	if isStory {
		t.entry.SetPlaceholderText(view.Translate(model.Text("What do you do?")))
		t.restore(scene.Frame)
	} else {
		t.print(slices.Concat(narration.Introduction(scene), t.last))
	}
}

// restore prints the end of the story so far, and then where it stands, unless that is how it ends.
func (t *transcript) restore(frame model.Frame) {
	paragraphs := t.scene.Story.Transcript
	told := narration.Recall(paragraphs[max(0, len(paragraphs)-transcriptLines/4):], frame)
	if last := len(told) - 1; last >= 0 &&
		told[last].Text == view.Translate(frame.Story.Prose[len(frame.Story.Prose)-1]) {
		start := max(0, len(told)-len(frame.Story.Prose))
		t.print(told[:start])
		t.print(told[start:])
		return
	}
	t.print(told)
	t.print(t.last)
}

// print adds an answer, and shows as much of it as fits from its start.
func (t *transcript) print(passages []narration.Passage) {
	if len(passages) == 0 {
		return
	}
	if lines := t.buffer.GetLineCount(); lines > transcriptLines {
		t.buffer.Delete(t.buffer.GetStartIter(), t.buffer.GetIterAtLine(lines-transcriptLines*3/4))
	}
	t.buffer.DeleteMark(t.answer)
	t.answer = t.buffer.CreateMark("answer", t.buffer.GetEndIter(), true)
	for _, passage := range passages {
		if passage.Style == narration.Columns {
			t.printColumns(passage.Rows())
		} else {
			t.insert(passage.Text+"\n", passage.Style)
		}
		t.insert(" \n", gapStyle)
	}
	t.showAnswer()
}

// showAnswer waits for the lines to be measured. GTK's own scrolling to a mark
// goes by estimates, and stops short after a long answer.
func (t *transcript) showAnswer() {
	if t.scrolling {
		return
	}
	t.scrolling = true
	glib.IdleAdd(func() {
		t.scrolling = false
		if t.text.GetRealized() {
			top, _ := t.text.GetLineYrange(t.buffer.GetIterAtMark(t.answer))
			t.scroll.SetValue(float64(top))
		}
	})
}

func (t *transcript) insert(text string, style narration.Style) {
	t.buffer.InsertWithTagByName(t.buffer.GetEndIter(), text, string(style))
}

// printColumns hangs each meaning from a tab stop, so that it wraps in its own column.
func (t *transcript) printColumns(rows []narration.Row) {
	const gutter = 14
	measurer, indent := kit.Must(gtk.LabelNew("")), 0
	defer measurer.Destroy()
	measurer.Show()
	for _, row := range rows {
		measurer.SetText(row.Term)
		_, width := measurer.GetPreferredWidth()
		indent = max(indent, width+gutter)
		start := t.buffer.GetCharCount()
		t.insert(row.Term, termStyle)
		t.buffer.Insert(t.buffer.GetEndIter(), "\t"+row.Meaning+"\n")
		t.buffer.ApplyTag(t.columns, t.buffer.GetIterAtOffset(start), t.buffer.GetEndIter())
	}
	tabs := pango.TabArrayNew(1, true)
	tabs.SetTab(0, pango.TAB_LEFT, indent)
	t.text.SetTabs(tabs)
	kit.Check(t.columns.SetProperty("indent", -indent))
}

func (t *transcript) onResize() {
	if margin := max(leastMargin, (t.root.GetAllocatedWidth()-widestLine)/2); margin != t.text.GetLeftMargin() {
		t.text.SetLeftMargin(margin)
		t.text.SetRightMargin(margin)
	}
}

// onDraw recolours the tags for the theme, because style sheets do not apply to them.
func (t *transcript) onDraw() {
	if dark := t.painter.Style.Dark; dark != t.dark {
		t.dark = dark
		for _, tag := range t.colouredTags {
			kit.Check(tag.SetProperty("foreground", inputColour(dark)))
		}
	}
}

func (t *transcript) onKeyPress(event *gdk.Event) bool {
	switch key := keyOf(event); key {
	case gdk.KEY_Page_Up:
		t.scroll.SetValue(t.scroll.GetValue() - t.scroll.GetPageIncrement())
	case gdk.KEY_Page_Down:
		t.scroll.SetValue(t.scroll.GetValue() + t.scroll.GetPageIncrement())
	default:
		return t.handleKey(key)
	}
	return gdk.GDK_EVENT_STOP
}

// onTextKeyPress sends typing to the prompt, after a click has put the focus in the text.
func (t *transcript) onTextKeyPress(event *gdk.Event) bool {
	if !unicode.IsLetter(gdk.KeyvalToUnicode(keyOf(event))) {
		return gdk.GDK_EVENT_PROPAGATE
	}
	t.Focus()
	return t.entry.Event(event)
}
