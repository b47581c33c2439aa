package narration

import (
	"fmt"
	"strings"
	"testing"

	"doubloon/model"
	"doubloon/view"
)

func TestTheEndOfAVoyageIsTold(t *testing.T) {
	voyage := model.Voyage{Title: model.Literal("North"), Ending: model.Literal("Home at last."), First: 3, Last: 5}
	voyage.Unfinished = func(left int) model.Message { return model.Literal(fmt.Sprint(left, " islands still wait")) }
	for solved, want := range map[int][]string{
		3: {"North is complete!", "Home at last.", "3 of 3 levels solved, 7 of 9 stars"},
		1: {"North ends here", "2 islands still wait"},
	} {
		var scene view.Scene
		scene.Frame.State, scene.Level.Finale = model.Won, &view.Voyage{Voyage: voyage, Solved: solved, Stars: 7}
		told := fmt.Sprint(Tell(scene, view.Reply{Changed: true}))
		for _, words := range want {
			if !strings.Contains(told, words) {
				t.Errorf("%q is missing from %s", words, told)
			}
		}
	}
}
