package rig

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"time"
)

// timeout is how long anything may take on a busy machine before it counts as not happening.
const timeout = 20 * time.Second

// App is a running program. Any GTK warning ends it, and fails the test.
type App struct {
	*User
	Process        *os.Process
	IgnoreWarnings bool // set for a program of another project
	exited         chan struct{}
	status         int
	log            string
}

// Launch starts Doubloon and waits until its window has the keyboard.
func (u *User) Launch(arguments ...string) *App {
	u.Helper()
	u.MoveTo(Away)
	command := u.Command(u.Desktop.Program, arguments...)
	command.Env = append(command.Env, "G_DEBUG=fatal-warnings")
	app := u.Run(command)
	app.Wait("the window to have the keyboard", func(widgets []Widget) bool {
		return slices.ContainsFunc(widgets, func(w Widget) bool { return w.Is("active") })
	})
	return app
}

// Run starts any program, without waiting for it.
func (u *User) Run(command *exec.Cmd) *App {
	log, err := os.CreateTemp(u.Desktop.folder, "log")
	u.Must(err)
	defer log.Close()
	command.Stdout, command.Stderr = log, log
	u.Must(command.Start())
	app := &App{User: u, Process: command.Process, exited: make(chan struct{}), log: log.Name()}
	go func() {
		_ = command.Wait() // the exit status is read below
		app.status = command.ProcessState.ExitCode()
		close(app.exited)
	}()
	u.Cleanup(app.Stop)
	return app
}

// Output is the start of what the program has printed.
func (a *App) Output() string {
	output, _ := os.ReadFile(a.log)
	return string(output[:min(len(output), 3000)])
}

// Exit waits for the program to end, and returns its status.
func (a *App) Exit() int {
	a.Helper()
	select {
	case <-a.exited:
	case <-time.After(timeout):
		_ = a.Process.Kill()
		a.Fatalf("the program did not end\n%s", a.Output())
	}
	return a.status
}

// HasQuit reports whether the program has ended in good order.
func (a *App) HasQuit() bool {
	select {
	case <-a.exited:
		return a.status == 0
	default:
		return false
	}
}

// Stop asks the program to end, and fails the test if it has complained.
func (a *App) Stop() {
	a.Helper()
	_ = a.Process.Signal(syscall.SIGTERM) // it may have ended already
	a.Exit()
	for _, sign := range []string{"-WARNING", "-CRITICAL", "goroutine "} {
		if strings.Contains(a.Output(), sign) && !a.IgnoreWarnings {
			a.Fatalf("the program complained:\n%s", a.Output())
		}
	}
}

// Widgets is everything on show now.
func (a *App) Widgets() []Widget {
	a.Helper()
	select {
	case <-a.exited:
		a.Fatalf("the program has ended with status %d\n%s", a.status, a.Output())
	default:
	}
	widgets, err := a.Desktop.reader.read(readRequest{Process: a.Process.Pid})
	a.Must(err)
	return widgets
}

// Wait reads the window until it is as wanted, and returns it.
func (a *App) Wait(what string, wanted func([]Widget) bool) []Widget {
	a.Helper()
	var widgets []Widget
	for deadline := time.Now().Add(timeout); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		widgets = a.Widgets()
		if len(widgets) > 1 && wanted(widgets) {
			return widgets
		}
	}
	var seen strings.Builder
	for _, w := range widgets {
		if w.Name+w.Text != "" {
			fmt.Fprintf(&seen, "[%s %q %q] ", w.Role, w.Name, w.Text)
		}
	}
	a.Fatalf("timed out waiting for %s; on show: %s\n%s", what, seen.String(), a.Output())
	return nil
}

// Named picks the widgets with that name; or, if it ends in "*", with that start to their name.
func Named(widgets []Widget, name string) []Widget {
	start, open := strings.CutSuffix(name, "*")
	return slices.DeleteFunc(slices.Clone(widgets), func(w Widget) bool {
		return w.Name != name && (!open || !strings.HasPrefix(w.Name, start))
	})
}

// See waits for a widget with a name, as for [Named], and with any given states.
// Of several it returns the last, which is in the newest window, and a control rather than its label.
func (a *App) See(name string, states ...string) (found Widget) {
	a.Helper()
	a.Wait(fmt.Sprintf("%q %v", name, states), func(widgets []Widget) bool {
		matches := slices.DeleteFunc(Named(widgets, name), func(w Widget) bool {
			return slices.ContainsFunc(states, func(state string) bool { return !w.Is(state) })
		})
		for i, match := range matches {
			if i == 0 || match.Role != "label" || found.Role == "label" {
				found = match
			}
		}
		return len(matches) > 0
	})
	return found
}

// Count waits until so many widgets have a name.
func (a *App) Count(name string, count int) []Widget {
	a.Helper()
	return Named(a.Wait(fmt.Sprintf("%d of %q", count, name), func(widgets []Widget) bool {
		return len(Named(widgets, name)) == count
	}), name)
}

// SeeText waits for a label, an entry or a text view that contains the text.
func (a *App) SeeText(text string) {
	a.Helper()
	a.Wait(fmt.Sprintf("the text %q", text), func(widgets []Widget) bool {
		return slices.ContainsFunc(widgets, func(w Widget) bool { return strings.Contains(w.Text, text) })
	})
}

// Act does a widget's default action, as a screen reader would.
func (a *App) Act(name string) {
	a.Helper()
	_, err := a.Desktop.reader.read(readRequest{a.Process.Pid, a.See(name).Name})
	a.Must(err)
}
