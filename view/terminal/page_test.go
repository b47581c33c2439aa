package terminal

import (
	"testing"

	"doubloon/view/internal/narration"
)

func TestAPageSetsPassagesToItsWidth(t *testing.T) {
	help := narration.Passage{
		Style: narration.Columns, Text: "look        describe this place all over again\ntake THING  pick it up",
	}
	for _, c := range []struct {
		page    page
		passage narration.Passage
		want    string
	}{
		{page{}, help, help.Text},
		{page{width: 38}, help, "look        describe this place all\n            over again\ntake THING  pick it up"},
		{page{width: 24}, help, "look\n    describe this place\n    all over again\ntake THING\n    pick it up"},
		{page{width: 8}, narration.Passage{Style: narration.Prose, Text: "one two three"}, "one two\nthree"},
		{page{width: 4}, narration.Passage{Style: narration.Board, Text: "# # # #"}, "# # # #"},
		{page{width: 40, bold: true}, narration.Passage{Style: narration.Heading, Text: "Jetty"}, "\x1b[1mJetty\x1b[m"},
		{page{width: 40}, narration.Passage{Style: narration.Heading, Text: "Jetty"}, "Jetty"},
	} {
		if got := c.page.format(c.passage); got != c.want {
			t.Errorf("%+v sets %q, not %q", c.page, got, c.want)
		}
	}
}
