//go:build cgo

package desktop_test

import (
	"flag"
	"image"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"doubloon/internal/dev/fakereplay"
	"doubloon/internal/dev/rig"
)

var (
	randomRounds = flag.Int("monkey.rounds", 60, "rounds of random input")
	randomSeed   = flag.Uint64("monkey.seed", 1, "the seed of the random input")
)

// randomPlayer uses whatever is on show, at random. It keeps away from what would end
// the program, and only opens and closes the file choosers, which reach beyond its home folder.
type randomPlayer struct {
	*rig.App
	random *rand.Rand
	seen   map[string]int // how many rounds each window was in front
}

var (
	randomKeys = strings.Fields(`Up Down Left Right Up Down Left Right space space space Return f c w a s d Home End Page_Up Page_Down
		plus minus 0 Escape F2 F6 ctrl+z ctrl+z ctrl+y ctrl+r ctrl+h ctrl+h ctrl+p ctrl+p ctrl+f ctrl+shift+c ctrl+v
		z r p p e o 2 ctrl+k ctrl+plus ctrl+minus ctrl+Page_Down ctrl+Page_Up`)
	randomLines = []string{
		"hint", "undo", "new", "show 2 2", "dig 1 1", "reveal 2 2",
		"up", "north", "take all", "help", "code", "save", "load", "%s <b>",
		"note 1 1", "review", "campaign 9", "daily", "edit", "follow", "best", "shorten", "discard",
		"solve", "snapshot", "solutions 1", "takeover", "watch", "play", "collect mine.hunt", "result", "forget 2",
		"n. w. ask pettifer about aunt",
	}
	// The gallery, the calendar, the levels or the sea chart, New Game, Recent Games, Help, the
	// library, a level's solutions, its title and author, Preferences and the shortcuts.
	dialogKeys = strings.Fields(
		"ctrl+g ctrl+d ctrl+l ctrl+n ctrl+e F1 ctrl+shift+l ctrl+j ctrl+t ctrl+comma ctrl+question")
	// What random clicks seldom reach.
	randomStarts = []randomStart{
		{"alt+1", "campaign"}, {"alt+1", "campaign 58"}, {"alt+1", "campaign 140"}, {"alt+1", "daily"},
		{"alt+1", "new easy"}, {"alt+1", "new honeycomb-hard"}, {"alt+1", "new groves-medium"},
		{"alt+1", "edit"}, {"alt+1", "edit new"}, {"alt+1", "load cove.hexcells"}, {"alt+2", "load game.rmv"},
		{"alt+3", "campaign"}, {"alt+3", "edit"}, {"alt+4", "new night-porter"},
	}
	avoidedNames = []string{
		"Quit", "Close", "Minimize", "Open…", "Add Files…",
		"Add a Folder…", "Save As…", "Export", "Import", "Save into",
	}
)

// randomStart is the key of a game, and a line to type in it.
type randomStart struct{ key, line string }

func TestRandomInputBreaksNothing(t *testing.T) {
	user := newUser(t)
	user.Write("game.rmv", string(fakereplay.Sample().RMV(2)))
	user.Write("cove.hexcells", "Hexcells level v1\nCove\n\n\n\n..|+....\nO+..x...\n..o+..x+\nx...oc..\n")
	m := randomPlayer{user.Launch(), rand.New(rand.NewPCG(*randomSeed, 0)), map[string]int{}}
	began, lastPlayed := time.Now(), 0
	for round := range *randomRounds {
		if m.HasQuit() { // a menu that moved under the pointer can bring Quit there
			t.Logf("round %d: starting again", round+1)
			m.App = m.Launch()
		}
		if m.act(m.Widgets()) {
			lastPlayed = round
		} else if round-lastPlayed > 100 {
			t.Fatalf("round %d: no way back to the game from %v", round+1, m.Widgets())
		}
		if round%200 == 199 {
			t.Logf("round %d, after %v: %.1f MB resident, %.1f MB its own",
				round+1, time.Since(began).Round(time.Second), m.Megabytes(), m.OwnMegabytes())
		}
	}
	t.Log("rounds in each window:", m.seen)
	m.Keys("Escape", "Escape", "Escape")
	if m.HasQuit() {
		return
	}
	m.Wait("the game to be there still", func(widgets []rig.Widget) bool {
		return len(rig.Named(widgets, "Switch Game*")) > 0
	})
}

func pick[Item any](m randomPlayer, items []Item) Item { return items[m.random.IntN(len(items))] }

// act reports whether it played on the views, rather than in a menu or a dialog.
func (m randomPlayer) act(widgets []rig.Widget) (played bool) {
	front := frontWindow(widgets)
	items := slices.Concat(withRole(widgets, "menu item"), withRole(widgets, "menu"),
		withRole(widgets, "radio menu item"), withRole(widgets, "check menu item"))
	inGame := len(rig.Named(front, "Switch Game*")) > 0
	crowded := len(rig.Named(front, "Close View")) > 2 || inGame && len(rig.Named(widgets, "Switch Game*")) > 2
	if len(front) > 0 {
		m.seen[front[0].Name]++
	}
	switch chance := m.random.IntN(30); {
	case len(items) > 0:
		m.clickOne(items)
	case len(front) == 0 && chance < 5: // a burst may have clicked beside a window that shrank
		m.Keys("Escape")
		m.clickOne(rig.Named(widgets, "Switch Game*"))
	case len(front) == 0, !inGame && chance < 5:
		m.Keys("Escape")
	case crowded:
		m.Keys("ctrl+w")
	case !inGame || chance < 7:
		m.clickOne(slices.DeleteFunc(front, func(w rig.Widget) bool {
			return !w.Is("focusable") || w.Role == "label" || strings.HasPrefix(w.Name, "Row ")
		}))
	case chance < 9:
		m.Keys("alt+" + strconv.Itoa(1+m.random.IntN(4)))
	case chance < 11:
		m.Keys("ctrl+" + strconv.Itoa(1+m.random.IntN(7)))
	case chance < 12:
		m.Resize(500+m.random.IntN(700), 400+m.random.IntN(500))
	case chance < 14 && len(rig.Named(front, "Your Move")) > 0:
		m.MoveTo(rig.Named(front, "Your Move")[0].Centre(), "click", rig.Left)
		m.Enter(pick(m, randomLines))
	case chance == 20:
		m.Copy("6#|#@ $.#|6#\n\n7#|#@ $. #|#  $. #|7#\n\n5#|#@$.#|4#")
		m.MoveTo(rig.Away, "key", "Escape", "alt+3", "ctrl+v", "sleep", "0.3", "key", "ctrl+l", "sleep", "0.3")
	case chance == 21 && m.random.IntN(3) == 0:
		m.openAndCloseChooser()
	case chance >= 22 && chance <= 24:
		m.Keys(pick(m, dialogKeys))
	case chance == 25 || chance == 26:
		start := pick(m, randomStarts)
		m.MoveTo(rig.Away, "key", "Escape", start.key, "sleep", "0.3", "key", "ctrl+5", "sleep", "0.3")
		if prompts := rig.Named(frontWindow(m.Widgets()), "Your Move"); len(prompts) > 0 {
			m.MoveTo(prompts[0].Centre(), "click", rig.Left)
			m.Enter(start.line)
		}
	default:
		m.playBurst(front[0].Bounds())
		return true
	}
	return false
}

// frontWindow is the window that has the keyboard, followed by its widgets.
func frontWindow(widgets []rig.Widget) []rig.Widget {
	isWindow := func(w rig.Widget) bool {
		return slices.Contains([]string{"frame", "dialog", "window", "alert"}, w.Role)
	}
	start := slices.IndexFunc(widgets, func(w rig.Widget) bool { return isWindow(w) && w.Is("active") })
	if start < 0 {
		return nil
	}
	if length := slices.IndexFunc(widgets[start+1:], isWindow); length >= 0 {
		return slices.Clone(widgets[start : start+1+length])
	}
	return slices.Clone(widgets[start:])
}

func (m randomPlayer) clickOne(widgets []rig.Widget) {
	widgets = slices.DeleteFunc(widgets, func(w rig.Widget) bool {
		return w.X < 0 || w.Y < 0 || (w.Name != "Close View" || w.Role != "push button") &&
			slices.ContainsFunc(avoidedNames, func(avoided string) bool { return strings.HasPrefix(w.Name, avoided) })
	})
	if len(widgets) == 0 {
		m.Keys("Escape")
		return
	}
	m.MoveTo(pick(m, widgets).Centre(), "click", rig.Left, "sleep", "0.2")
}

func (m randomPlayer) openAndCloseChooser() {
	isOpen := func(widgets []rig.Widget) bool { return len(withRole(widgets, "file chooser")) > 0 }
	m.Keys(pick(m, []string{"ctrl+o", "ctrl+s"}))
	for range 10 { // a dialog that was still opening may have had the key instead
		if isOpen(m.Widgets()) {
			m.Wait("the chooser to close", func(widgets []rig.Widget) bool {
				m.Keys("Escape")
				return !isOpen(widgets)
			})
			return
		}
		time.Sleep(200 * time.Millisecond)
	}
}

// playBurst is quick input on the views, without looking in between.
func (m randomPlayer) playBurst(window image.Rectangle) {
	const aboveViews, belowViews = 170, 110
	for range 12 {
		at := window.Min.Add(image.Pt(20+m.random.IntN(max(1, window.Dx()-40)),
			aboveViews+m.random.IntN(max(1, window.Dy()-aboveViews-belowViews))))
		button := pick(m, []string{rig.Left, rig.Left, rig.Left, rig.Middle, "4", "5"})
		m.MoveTo(at, "click", button, "key", pick(m, randomKeys))
		if m.random.IntN(4) == 0 {
			held := pick(m, []string{rig.Left, rig.Right})
			to := at.Add(image.Pt(m.random.IntN(40)-20, m.random.IntN(40)-20))
			m.MoveTo(at, "mousedown", held, "mousemove", strconv.Itoa(to.X),
				strconv.Itoa(to.Y), "mouseup", held, "key", "Escape")
		}
	}
}
