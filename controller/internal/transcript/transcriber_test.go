package transcript_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"doubloon/controller/internal/controllertest"
	"doubloon/controller/internal/transcript"
	"doubloon/model"
	"doubloon/model/adventure"
	"doubloon/view"
)

type story struct {
	*controllertest.Base
	*transcript.Transcriber
}

func newStory(t *testing.T) story {
	s := story{Base: controllertest.NewBase(t)}
	s.Transcriber = s.Scenes.Story
	s.Deal(adventure.Rules(), nil)
	return s
}

func (s story) tell(input, answer string) {
	s.Record(view.Reply{Input: input, Say: []model.Message{model.Literal(answer)}})
}

func TestTheTranscriptIsStoredFromTheFirstMoveOn(t *testing.T) {
	s := newStory(t)
	id := s.Sessions.Current().Origin().ID
	s.tell("listen", "Gulls.")
	if stored := s.Base.Home.Transcripts.Read(id); len(stored) > 0 {
		t.Errorf("a story with no move has stored %q", stored)
	}
	s.Play("brief")
	s.tell("smell", "Tar.")
	if stored := s.Base.Home.Transcripts.Read(id); !slices.Equal(stored, s.Transcript()) ||
		!slices.Contains(stored, "Gulls.") || !slices.Contains(stored, "Tar.") {
		t.Errorf("it has stored %q", stored)
	}
}

func TestAScriptHoldsAllUntilItIsTurnedOff(t *testing.T) {
	s := newStory(t)
	s.tell("listen", "Gulls.")
	s.Script("trip")
	s.tell("smell", "Tar.")
	s.Script("off")
	s.tell("taste", "Salt.")
	written, err := os.ReadFile(filepath.Join(s.Base.Home.Data, "trip.txt"))
	text := string(written)
	if err != nil || !strings.Contains(text, "Gulls.") || !strings.HasSuffix(text, "Tar.\n\n") {
		t.Errorf("the script is %q (%v)", text, err)
	}
	if s.Script("trip").Err == nil {
		t.Error("a second script replaces the first")
	}
}
