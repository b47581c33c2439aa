package controller

import "testing"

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
