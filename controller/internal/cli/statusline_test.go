package cli

import (
	"strings"
	"testing"

	"doubloon/model"
)

func TestStatusLineFitsItsTerminalAndLeavesNothingBehind(t *testing.T) {
	for width, want := range map[int]string{
		0:  "",
		80: eraseLine + "levels.sok: Searching" + eraseLine,
		16: eraseLine + "levels.sok: Se…" + eraseLine,
	} {
		var screen strings.Builder
		status := newStatusLine(&screen)
		status.width = width
		status.progress(model.Literal("levels.sok")).Report(model.Literal("Searching"))
		status.clear()
		status.clear()
		if screen.String() != want {
			t.Errorf("%d wide: got %q, want %q", width, screen.String(), want)
		}
	}
}
