// Package transcript keeps the text of stories, and writes it to a file on request.
package transcript

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"doubloon/controller/internal/store"
	"doubloon/model"
	"doubloon/model/session"
	"doubloon/view"
)

// Transcriber keeps all that a story has said and been told, so that it outlasts
// a relaunch. A board shows the state of its game, but a story's clues are only in its text.
type Transcriber struct {
	Home *store.Home

	game       *session.Session // the latest story
	current    bool             // it is the game in play
	began      bool             // since the last reply
	paragraphs []string
	stored     int    // how many of them are on the disk
	script     string // the file of the "script" command, if one is being written

	// earlier holds the transcripts of the stories that were left. Giving a
	// story up removes its file, and an undo may yet bring it back.
	earlier map[session.ID][]string
}

// Update takes up the transcript of each story that becomes current.
func (t *Transcriber) Update(game *session.Session, update session.Update) {
	if update.Cause != session.Began {
		return
	}
	t.current, t.began = game.Abilities().Grammar != nil, true
	if !t.current || game == t.game {
		return
	}
	if t.game == nil {
		t.earlier = map[session.ID][]string{}
	} else {
		t.earlier[t.game.Origin().ID] = t.paragraphs
	}
	t.game, t.paragraphs, t.script = game, t.Home.Transcripts.Read(game.Origin().ID), ""
	t.stored = len(t.paragraphs)
	if t.stored == 0 {
		t.paragraphs = t.earlier[game.Origin().ID]
	}
	if len(t.paragraphs) == 0 {
		t.add(update.Frame.Story.Prose...)
	}
}

// Record adds an input and its answer.
func (t *Transcriber) Record(reply view.Reply) {
	began := t.began
	t.began = false
	if !t.current || reply.Input == "" || began && reply.ShowGame {
		return
	}
	before := len(t.paragraphs)
	t.add(view.TranscriptEntry(reply, t.game.Frame())...)
	if t.script != "" {
		t.Home.Report(store.AppendParagraphs(t.script, t.paragraphs[before:]))
	}
	if t.game.History().Len() > 0 { // until then there is no autosave for it to belong to
		t.Home.Report(t.Home.Transcripts.Write(t.game.Origin().ID, t.paragraphs, len(t.paragraphs)-t.stored))
		t.stored = len(t.paragraphs)
	}
}

func (t *Transcriber) add(paragraphs ...model.Message) {
	for _, paragraph := range paragraphs {
		if text := strings.TrimSpace(view.Translate(paragraph)); text != "" {
			t.paragraphs = append(t.paragraphs, text)
		}
	}
}

// Transcript is the paragraphs of the current story.
func (t *Transcriber) Transcript() []string {
	if !t.current {
		return nil
	}
	return slices.Clip(t.paragraphs)
}

// Script writes the transcript so far to a new file, and adds all that follows until "script off".
func (t *Transcriber) Script(name string) view.Reply {
	switch strings.ToLower(name) {
	case "off":
		t.script = ""
		return view.Say(model.Text("No script is being written now."))
	case "on":
		name = ""
	}
	path := t.scriptPath(name)
	if err := store.CheckNew(path); err != nil {
		return view.Reply{Err: err}
	}
	if err := store.ReplaceWith(path, []byte(store.JoinParagraphs(t.paragraphs))); err != nil {
		return view.Reply{Err: err}
	}
	t.script = path
	return view.Say(model.Text(`The story so far is in {0}, and the rest will follow until you type "script off".`,
		model.Literal(path)))
}

// scriptPath puts a bare name into the data folder. Without a name it takes the first that is free.
func (t *Transcriber) scriptPath(name string) string {
	if name != "" {
		return store.TypedPath(name, t.Home.Data, ".txt")
	}
	for number := 1; ; number++ {
		if path := filepath.Join(t.Home.Data, fmt.Sprintf("script-%d.txt", number)); !store.Exists(path) {
			return path
		}
	}
}
