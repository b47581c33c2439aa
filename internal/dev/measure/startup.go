package main

import (
	"fmt"
	"image"
	"time"

	"doubloon/internal/dev/rig"
)

// startUp takes turns between the programs, so that noise falls on all alike.
func (b *bench) startUp() {
	programs := []struct {
		name      string
		command   []string
		times     []float64
		memory    []float64
		user      *rig.User
		isForeign bool
	}{
		{name: "GNOME Mines (`--small`)", command: []string{"/usr/games/gnome-mines", "--small"}, isForeign: true},
		{name: "Tatham's Mines", command: []string{"/usr/games/sgt-mines"}, isForeign: true},
		{name: "Doubloon", command: []string{b.desktop.Program}},
		{name: "Doubloon, 1000×1000", command: []string{b.desktop.Program, "--rows", "1000", "--columns", "1000"}},
	}
	middle := image.Rect(-40, -40, 40, 40).Add(image.Pt(rig.ScreenWidth/2, rig.ScreenHeight/2))
	for run := range b.runs + 1 {
		for i := range programs {
			p := &programs[i]
			if run == 0 {
				p.user = b.user()
			}
			p.user.MoveTo(rig.Away)
			b.screen.settle()
			start := time.Now()
			app := p.user.Run(p.user.Command(p.command[0], p.command[1:]...))
			app.IgnoreWarnings = p.isForeign
			took := b.screen.until(start, middle, showsBoard)
			time.Sleep(700 * time.Millisecond) // for what it does after the first frame
			if run > 0 {                       // the first run fills the caches
				p.times, p.memory = append(p.times, took), append(p.memory, app.Megabytes())
			}
			app.Stop()
		}
	}
	heading("Start to a painted board", "Time", "Against GNOME Mines", "Memory")
	for _, p := range programs {
		row(p.name, fmt.Sprintf("%.0f ms", median(p.times)),
			fmt.Sprintf("%.2f", median(p.times)/median(programs[0].times)), fmt.Sprintf("%.1f MB", median(p.memory)))
	}
}

// showsBoard tells a board from the bare screen and from a window not yet painted.
func showsBoard(picture *image.RGBA) bool {
	colours := map[[4]byte]bool{}
	for at := 0; at < len(picture.Pix); at += 4 {
		colours[[4]byte(picture.Pix[at:])] = true
	}
	return len(colours) >= 3
}
