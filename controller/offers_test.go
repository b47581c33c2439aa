package controller

import (
	"testing"

	"doubloon/model"
)

func TestTheEditorDoesNotOfferToShowATip(t *testing.T) {
	s := launch(t, t.TempDir())
	s.enterLines("edit new")
	for _, offer := range s.screen.Offers {
		if offer.Move == "tip" {
			t.Errorf("%q is offered, which here would remove the tip", offer.Label)
		}
	}
}

func TestNoButtonTakesThePlaceOfNextStepAtTheEndOfAHint(t *testing.T) {
	s := launch(t, t.TempDir())
	s.enterLines("campaign 1", "hint", "hint")
	if hint := s.screen.Coach.Hint; hint == nil || hint.More || len(s.screen.Offers) > 0 {
		t.Errorf("the hint %v comes with the offers %v", hint, s.screen.Offers)
	}
}

func TestStartingADailyHuntAfreshStaysOnItsDay(t *testing.T) {
	s := launch(t, t.TempDir())
	s.enterLines("daily " + lastMonday)
	for len(s.screen.Offers) == 0 || s.screen.Offers[0].Label.String() != "Start Afresh" {
		if !s.screen.Playing() {
			t.Fatal("the hunt has ended without the offer")
		}
		s.enterLines(string(model.Verb("dig").At(s.coveredCells(1)[0])))
	}
	s.enterLines(string(s.screen.Offers[0].Move))
	if !s.screen.Level.Daily || s.screen.History.Shown != 0 {
		t.Errorf("the game is now %q, after %d moves", s.screen.Difficulty, s.screen.History.Shown)
	}
}
