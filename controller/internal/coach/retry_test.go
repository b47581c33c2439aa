package coach

import (
	"context"
	"errors"
	"slices"
	"testing"

	"doubloon/controller/internal/controllertest"
	"doubloon/controller/internal/jobs"
	"doubloon/model"
	"doubloon/model/treasure"
)

// stubbornRules have a coach that gives up unless it may work sixteen times as hard.
type stubbornRules struct {
	model.Rules
	efforts *[]int
}

type stubbornGame struct {
	model.Game
	efforts *[]int
}

func (r stubbornRules) Start(setup model.Setup) (model.Game, error) {
	game, err := r.Rules.Start(setup)
	return stubbornGame{game, r.efforts}, err
}

func (g stubbornGame) Coach() model.Coach {
	return func(_ context.Context, question model.HintRequest) (model.Hint, error) {
		*g.efforts = append(*g.efforts, question.Effort())
		if question.Effort() < 16 {
			return model.Hint{}, model.ErrGaveUp
		}
		return model.Hint{Move: "dig 1 1"}, nil
	}
}

func TestAHintThatGivesUpOffersToThinkLonger(t *testing.T) {
	b, efforts := controllertest.NewBase(t), []int{}
	adviser := New(b.Sessions)
	b.Deal(stubbornRules{treasure.Rules(), &efforts}, nil)
	ask := func(wantOffer bool) {
		t.Helper()
		b.Jobs.Handle("hint", func(answer jobs.Answer) { adviser.Hint("", answer) })
		b.Settle()
		if s := b.Screen; s.Coach.GaveUp != wantOffer ||
			errors.Is(s.Reply.Err, model.ErrGaveUp) != wantOffer || (s.Coach.Hint == nil) != wantOffer {
			t.Fatalf("after the efforts %v, the scene is %+v", efforts, s.Scene)
		}
	}
	ask(true)
	b.Play("dig 1 1")
	if b.Screen.Coach.GaveUp {
		t.Error("the offer outlasts the move")
	}
	ask(true)
	ask(true)
	ask(false)
	if want := []int{1, 1, 4, 16}; !slices.Equal(efforts, want) {
		t.Errorf("the efforts were %v, want %v", efforts, want)
	}
}
