package main

import (
	"fmt"
	"strings"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// feature is something to do by keys, in a program that is started with some arguments.
type feature struct{ name, arguments, keys string }

var features = []feature{
	{"The main menu", "", "F10"},
	{"New Game", "", "ctrl+n"},
	{"All Games", "", "ctrl+g"},
	{"The calendar", "", "ctrl+d"},
	{"Help", "", "F1"},
	{"Preferences", "", "ctrl+comma"},
	{"The shortcuts", "", "ctrl+question"},
	{"The sea chart, from end to end", "--campaign", "ctrl+l Page_Down Page_Down End"},
	{"Each game in turn", "", "alt+2 alt+3 alt+4 alt+1"},
	{"The next island, and its hints", "--campaign --level 143", "ctrl+Page_Down ctrl+h ctrl+h ctrl+h"},
	{"An Expert deal", "--preset honeycomb-expert", "F2"},
	{"Every view of the richest island", "rich.hunt", "ctrl+2 ctrl+3 ctrl+4 ctrl+5 ctrl+6"},
	{"A second grid of 1,444 buttons", "--rows 38 --columns 38", "ctrl+1"},
	{"A logic hunt of 100×100, zoomed", "--logic easy --rows 100 --columns 100 --treasures 2000", "F2 ctrl+h plus plus 0"},
	{"Every view of a million cells", "mines --rows 1000 --columns 1000 --mines 150000", "space ctrl+3 ctrl+4 ctrl+5 ctrl+6"},
	{"The list of 1,000 Blox levels", "many.sok", "ctrl+l End"},
	{"The story and its map", "adventure", "n Return ctrl+7"},
}

// pauses measures the longest that a feature keeps the window from answering.
func (b *bench) pauses() {
	const runs = 3
	heading("The longest pause in", "Median")
	for _, f := range features {
		var samples []float64
		for range runs {
			samples = append(samples, b.longestPause(f))
		}
		row(f.name, fmt.Sprintf("%.0f ms", median(samples)))
	}
}

// longestPause pings the window as a window manager does, which GTK answers on its loop.
func (b *bench) longestPause(f feature) (longest float64) {
	user := b.user()
	user.Environment = []string{"NO_AT_BRIDGE=1"}
	richIsland(user, 1)
	user.Write("many.sok", manyLevels(1000))
	user.Await("the last window to go", func() bool { return b.screen.firstWindow() == 0 })
	app := user.Run(user.Command(b.desktop.Program, strings.Fields(f.arguments)...))
	defer app.Stop()
	user.Await("a window", func() bool { return b.screen.firstWindow() != 0 })
	window := b.screen.firstWindow()
	b.screen.settle()

	done := make(chan struct{})
	go func() {
		defer close(done)
		for key := range strings.FieldsSeq(f.keys) {
			user.Xdotool("key", key, "sleep", "0.8")
		}
	}()
	for {
		select {
		case <-done:
			return longest
		case <-time.After(2 * time.Millisecond):
			longest = max(longest, b.screen.ping(window))
		}
	}
}

// manyLevels is a collection of corridors, no two of which are alike.
func manyLevels(count int) string {
	var levels strings.Builder
	for level := range count {
		corridor := "#@" + strings.Repeat(" ", level%40) + "$" + strings.Repeat(" ", level/40) + ".#"
		wall := strings.Repeat("#", len(corridor))
		fmt.Fprintf(&levels, "%s\n%s\n%s\n\n", wall, corridor, wall)
	}
	return levels.String()
}

func (s *screen) atom(name string) xproto.Atom {
	reply, err := xproto.InternAtom(s.Desktop.X, false, uint16(len(name)), name).Reply()
	s.Must(err)
	return reply.Atom
}

// firstWindow is the oldest that the window manager has, or 0.
func (s *screen) firstWindow() xproto.Window {
	reply, err := xproto.GetProperty(s.Desktop.X, false, s.Desktop.Root, s.atom("_NET_CLIENT_LIST"), xproto.AtomWindow, 0, 1).Reply()
	if s.Must(err); reply.ValueLen == 0 {
		return 0
	}
	return xproto.Window(xgb.Get32(reply.Value))
}

// ping is the milliseconds that a window takes to answer.
func (s *screen) ping(window xproto.Window) float64 {
	message := xproto.ClientMessageEvent{
		Format: 32, Window: window, Type: s.atom("WM_PROTOCOLS"),
		Data: xproto.ClientMessageDataUnionData32New([]uint32{uint32(s.atom("_NET_WM_PING")), 0, uint32(window), 0, 0}),
	}
	start := time.Now()
	s.Must(xproto.SendEventChecked(s.Desktop.X, false, window, xproto.EventMaskNoEvent, string(message.Bytes())).Check())
	select {
	case <-s.answered:
	case <-time.After(20 * time.Second):
		s.Fatalf("the window does not answer")
	}
	return time.Since(start).Seconds() * 1000
}
