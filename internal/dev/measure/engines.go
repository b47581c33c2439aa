package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strconv"
)

// engines prints the figures of "doubloon bench", and then Tatham's times for the same no-guess deals.
func (b *bench) engines() {
	user := b.user()
	output, err := user.Command(b.desktop.Program, "bench", "--json").Output()
	user.Must(err)
	heading("Work", "Figure", "Method")
	for lines := json.NewDecoder(bytes.NewReader(output)); lines.More(); {
		var figure struct {
			Label, Unit, Method string
			Value               float64
		}
		user.Must(lines.Decode(&figure))
		row(figure.Label, fmt.Sprintf("%.3g %s", figure.Value, figure.Unit), figure.Method)
	}
	for _, board := range []struct{ columns, rows, mines, deals int }{
		{30, 16, 99, 500}, {30, 16, 170, 100}, {100, 100, 2000, 20},
	} {
		command := user.Command("/usr/games/sgt-mines", "--generate", strconv.Itoa(board.deals),
			fmt.Sprintf("%dx%dn%d", board.columns, board.rows, board.mines))
		user.Must(command.Run())
		used := command.ProcessState.UserTime() + command.ProcessState.SystemTime()
		row(fmt.Sprintf("Tatham's no-guess deal (%d×%d, %d mines)", board.columns, board.rows, board.mines),
			fmt.Sprintf("%.3g ms", used.Seconds()*1000/float64(board.deals)),
			fmt.Sprintf("mean CPU time over %d deals of `sgt-mines --generate`", board.deals))
	}
}
