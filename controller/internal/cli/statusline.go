package cli

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/mattn/go-runewidth"
	"golang.org/x/term"

	"doubloon/model"
	"doubloon/view"
)

// statusLine shows how slow work is getting on, in one line of a terminal that
// it writes over and over. In a pipe or a file it writes nothing.
type statusLine struct {
	screen io.Writer
	width  int // 0 where there is no terminal
	shown  time.Time
}

const (
	eraseLine      = "\r\x1b[K"
	redrawInterval = 100 * time.Millisecond
)

func newStatusLine(screen io.Writer) *statusLine {
	s := &statusLine{screen: screen}
	if file, ok := screen.(*os.File); ok && os.Getenv("TERM") != "dumb" {
		s.width, _, _ = term.GetSize(int(file.Fd()))
	}
	return s
}

// progress puts each status after the name of the work.
func (s *statusLine) progress(subject model.Message) model.Progress {
	return func(status model.Message) {
		if s.width > 0 && time.Since(s.shown) >= redrawInterval {
			s.shown = time.Now()
			// A line that wrapped could not be erased.
			fmt.Fprint(s.screen, eraseLine, runewidth.Truncate(view.Translate(about(subject, status)), s.width-1, "…"))
		}
	}
}

func (s *statusLine) clear() {
	if !s.shown.IsZero() {
		s.shown = time.Time{}
		fmt.Fprint(s.screen, eraseLine)
	}
}
