package adventure

import (
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"doubloon/model"
	"doubloon/model/adventure/internal/narration"
	"doubloon/model/adventure/internal/world"
)

// inEveryScene visits each known place after each step of the walkthrough, once for each way that it reads.
func inEveryScene(t *testing.T, visit func(g *game, prose string)) {
	g, seen := start(t, story), map[string]bool{}
	for _, line := range walkthrough(t) {
		for _, place := range g.VisitedPlaces() {
			there := g.Clone().(*game)
			there.Place = place
			situation := narration.Situation(there.Playthrough)
			prose := model.Join(" ", situation[:len(situation)-1]...).String()
			if !seen[prose] && !there.InDarkness() {
				seen[prose] = true
				visit(there, prose)
			}
		}
		play(t, g, line)
	}
}

// Every word of the prose must name something with a text, or be listed as no noun.
func TestEveryNounOfTheProseCanBeExamined(t *testing.T) {
	list, err := os.ReadFile("testdata/not-nouns.list")
	if err != nil {
		t.Fatal(err)
	}
	_, words, _ := strings.Cut(string(list), "\n\n")
	notNouns, lacking := strings.Fields(words), map[string][]string{}
	inEveryScene(t, func(g *game, prose string) {
		for _, word := range world.Words(prose) {
			outcome, err := g.Clone().Play(model.Move("examine " + word))
			hasText := err == nil && !strings.Contains(model.Join("", outcome.Say...).String(), "nothing special")
			place := g.Here().Name.Shown
			if !hasText && !slices.Contains(notNouns, word) && !slices.Contains(lacking[place], word) {
				lacking[place] = append(lacking[place], word)
			}
		}
	})
	for _, place := range slices.Sorted(maps.Keys(lacking)) {
		t.Errorf("%s: %s", place, strings.Join(lacking[place], " "))
	}
}

func TestNoTwoThingsInSightShareAText(t *testing.T) {
	inEveryScene(t, func(g *game, _ string) {
		owners := map[string]string{}
		for _, id := range g.InSight() {
			thing := g.Thing(id)
			text := model.Join(" ", thing.Text.In(g.Playthrough)...).String()
			if other, taken := owners[text]; taken || text == "" {
				t.Errorf("in %s, %q has the text of %q: %q", g.Here().Name.Shown, thing.Name.Shown, other, text)
			}
			owners[text] = thing.Name.Shown
		}
	})
}
