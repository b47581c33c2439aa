package blox

import (
	"os"
	"strings"
	"testing"
	"time"

	"doubloon/model"
	"doubloon/model/session"
)

// The first release made these saves, of levels that are now read differently.
func TestSavesOfTheFirstReleaseReplayAsTheyDid(t *testing.T) {
	for name, want := range map[string]struct {
		picture, notation, notice string
		state                     model.State
	}{
		"ornament": {"XXXXXX  XXXX|X   @X  XO*X|X P  X  XXXX|XXXXXX      ", "RRdl", "no longer be won", model.Playing},
		"flag":     {"XXXXXX|X  P@X|XXXXXX", "rR", "You win", model.Won},
	} {
		save := string(must(os.ReadFile("testdata/release/" + name + ".doubloon")))
		loaded := must(session.Load(t.Context(), save,
			func(model.GameID) (model.Rules, bool) { return Rules(), true }, time.Now, nil))
		g := loaded.Session.Game().(*game)
		if frame := g.Frame(); picture(frame) != want.picture || g.Notation() != want.notation ||
			frame.State != want.state || !strings.Contains(frame.Notice.String(), want.notice) {
			t.Errorf("%s: got %s after %s: %s, %q", name, picture(frame), g.Notation(), frame.State, frame.Notice)
		}
	}
}

func TestOrnamentsDoNotCount(t *testing.T) {
	const file = "######  ####\n#@$ .#  #.$#\n#    #  ####\n######\n"
	level := must(rules{}.Formats()[0].Read(strings.NewReader(file))).Levels[0]
	frame := begin(level.Setup, "rr").Frame()
	if frame.State != model.Won || !strings.Contains(picture(frame), "XO*X") || level.Pieces != 1 {
		t.Errorf("got %s, %s", frame.State, picture(frame))
	}
}
