package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"doubloon/view/desktop/internal/rig"
)

// megabytes is a program's resident memory, shared libraries included.
func megabytes(app *rig.App) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", app.Process.Pid))
	app.Must(err)
	_, after, _ := strings.Cut(string(status), "VmRSS:")
	var kilobytes float64
	_, err = fmt.Sscan(after, &kilobytes)
	app.Must(err)
	return kilobytes / 1024
}

// processorTime is what all of a program's threads have used so far.
func processorTime(app *rig.App) (total time.Duration) {
	threads, err := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", app.Process.Pid))
	app.Must(err)
	for _, thread := range threads {
		var used time.Duration
		if figures, err := os.ReadFile(thread); err == nil { // a thread may have just ended
			_, err = fmt.Sscan(string(figures), &used)
			app.Must(err)
		}
		total += used
	}
	return total
}
