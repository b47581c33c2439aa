package main

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/sys/unix"

	"doubloon/internal/dev/rig"
)

// starter is a program whose start is measured.
type starter struct {
	name      string
	command   []string
	isForeign bool

	user                     *rig.User
	times, resident, private []float64
}

// startUp takes turns between the programs, so that noise falls on all alike.
func (b *bench) startUp() {
	doubloon := b.desktop.Program
	programs := []*starter{
		{name: "GNOME Mines (`--small`)", command: []string{"/usr/games/gnome-mines", "--small"}, isForeign: true},
		{name: "Tatham's Mines", command: []string{"/usr/games/sgt-mines"}, isForeign: true},
		{name: "Doubloon", command: []string{doubloon}},
		{name: "Doubloon, 1000×1000", command: []string{doubloon, "--rows", "1000", "--columns", "1000"}},
	}
	for _, other := range b.others {
		programs = append(programs, &starter{name: filepath.Base(other), command: []string{other}})
	}
	for _, p := range programs {
		p.user = b.user()
		evict(p.user, p.command[0])
		b.start(p) // to fill the caches
	}
	for range b.runs {
		for _, p := range programs {
			took, resident, private := b.start(p)
			p.times, p.resident, p.private = append(p.times, took), append(p.resident, resident), append(p.private, private)
		}
	}
	heading("Start to a painted board", "Time", "Against GNOME Mines", "Resident memory", "Of that, its own")
	for _, p := range programs {
		row(p.name, fmt.Sprintf("%.0f ms", median(p.times)), fmt.Sprintf("%.2f", median(p.times)/median(programs[0].times)),
			fmt.Sprintf("%.1f MB", median(p.resident)), fmt.Sprintf("%.1f MB", median(p.private)))
	}
}

// evict takes a program out of the page cache, as a reboot would. How much of a file the
// kernel maps at a fault depends on how it came into the cache, so all must come alike.
func evict(user *rig.User, program string) {
	file, err := os.Open(program)
	user.Must(err)
	defer file.Close()
	user.Must(file.Sync())
	user.Must(unix.Fadvise(int(file.Fd()), 0, 0, unix.FADV_DONTNEED))
}

// start runs a program once, and gives its milliseconds and megabytes.
func (b *bench) start(p *starter) (took, resident, private float64) {
	middle := image.Rect(-40, -40, 40, 40).Add(image.Pt(rig.ScreenWidth/2, rig.ScreenHeight/2))
	p.user.MoveTo(rig.Away)
	b.screen.settle()
	start := time.Now()
	app := p.user.Run(p.user.Command(p.command[0], p.command[1:]...))
	defer app.Stop()
	app.IgnoreWarnings = p.isForeign
	took = b.screen.until(start, middle, showsBoard)
	time.Sleep(700 * time.Millisecond) // for what it does after the first frame
	return took, app.Megabytes(), app.OwnMegabytes()
}

// showsBoard tells a board from the bare screen and from a window not yet painted.
func showsBoard(picture *image.RGBA) bool {
	colours := map[[4]byte]bool{}
	for at := 0; at < len(picture.Pix); at += 4 {
		colours[[4]byte(picture.Pix[at:])] = true
	}
	return len(colours) >= 3
}
