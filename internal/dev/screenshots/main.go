// Screenshots plays each game in a real window, and writes the pictures of the
// manual. Run it from the top of the project.
package main

import (
	"flag"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"time"

	"doubloon/internal/dev/rig"
)

// shot is one picture: a game, played by some lines, then for so many hints, and then in the window.
type shot struct {
	name      string
	game      []string
	islands   int // how many are won first
	lines     []string
	hints     int
	views     string
	play      func(*rig.App)
	config    string
	variables []string
}

func shots() []shot {
	dark := []string{"GTK_THEME=Adwaita:dark"}
	keys := func(keys ...string) func(*rig.App) { return func(app *rig.App) { app.Keys(keys...) } }
	return []shot{
		{
			name: "treasure", game: []string{"treasure", "--campaign", "--level", "138"},
			hints: 29, play: keys("ctrl+h", "sleep", "0.5", "key", "ctrl+h"),
		},
		{
			name: "editor", game: []string{"treasure", "--preset", "groves-hard", "--seed", "5"},
			lines: []string{"edit"}, variables: dark,
		},
		{name: "sea-chart", game: []string{"treasure", "--campaign", "--level", "46"},
			islands: 45, play: func(app *rig.App) {
				app.Keys("ctrl+l")
				app.See("Level 46: *", "focused")
			}},
		{
			name: "review", game: []string{"treasure", "--preset", "easy", "--seed", "2"},
			lines: []string{"dig 1 1", "dig 1 2", "dig 8 8", "dig 7 7"},
			hints: untilTheEnd, play: func(app *rig.App) { app.Choose("Main Menu", "Review") },
		},
		{
			name: "mines", game: []string{"mines", "--preset", "intermediate", "--seed", "3"},
			hints: 40, views: "buttons,odds", play: keys("ctrl+h"), variables: dark,
		},
		{
			name: "mines-classic", game: []string{"mines", "--preset", "expert", "--seed", "4", "--no-guess"},
			hints: 110, config: "[preferences]\nlook = 'classic'",
		},
		{
			name: "views", game: []string{"treasure", "--preset", "easy", "--seed", "2"},
			hints: 12, views: "canvas,table,history",
		},
		{name: "blox", game: []string{"blox", "--campaign", "--level", "30"}, play: keys("ctrl+h")},
		{name: "adventure", game: []string{"adventure"}, hints: 24, play: func(app *rig.App) {
			app.Enter("x boathouse")
			app.Enter("s. ask pettifer about aunt")
		}},
	}
}

func main() {
	folder := flag.String("to", "docs/images", "where the pictures go")
	flag.Parse()
	rig.RunScript(func(desktop *rig.Desktop, script *rig.Script) {
		for _, s := range shots() {
			if flag.NArg() == 0 || slices.Contains(flag.Args(), s.name) {
				s.take(desktop.NewUser(script), filepath.Join(*folder, s.name+".png"))
			}
		}
	})
}

func (s shot) take(user *rig.User, path string) {
	user.Environment = s.variables
	user.Write(".config/doubloon/config.toml", s.config)
	winIslands(user, s.islands)
	arguments := []string{followHints(user, s.game, s.lines, s.hints).save}
	if s.views != "" {
		arguments = append(arguments, "--view", s.views)
	}
	app := user.Launch(arguments...)
	if s.play != nil {
		s.play(app)
	}
	time.Sleep(time.Second) // for animations to end
	file, err := os.Create(path)
	user.Must(err)
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	const frame = 4 // without a compositor GTK draws a plain border in place of a shadow
	widgets := app.Widgets()
	front := widgets[max(0, slices.IndexFunc(widgets, func(w rig.Widget) bool { return w.Is("active") }))]
	user.Must(encoder.Encode(file, app.Grab(front.Bounds().Inset(frame))))
	user.Must(file.Close())
	app.Stop()
	fmt.Println(path)
}
