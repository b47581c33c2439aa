package terminal

import (
	"io"
	"slices"
	"strings"
	"testing"
)

func TestKeysActAtOnceOrBeginALine(t *testing.T) {
	const typed = "wasD\x1b[A\x1bOB\x1b[1;5C\x1b[3~z\x7fy?level 3\rw:save\r\rshow\rhel\t\r\x03d"
	k := newKeyboard(Streams{In: strings.NewReader(typed), Out: io.Discard}, func(string) []string {
		return []string{"help"}
	})
	var got []string
	for stroke, err := k.stroke(""); err == nil; stroke, err = k.stroke("") {
		got = append(got, stroke.line)
	}
	want := []string{
		"up", "left", "down", "right", "up", "down", "right",
		"undo", "undo", "redo", "hint", "level 3", "up", "save", "show", "help",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEscapeCostsNoKey(t *testing.T) {
	const typed = "\x1b\x1b[C\x1b\x1b\x1bOA\x1bz\x1blevel 2\r\x1b\x03d"
	k := newKeyboard(Streams{In: strings.NewReader(typed), Out: io.Discard}, nil)
	var got []string
	for stroke, err := k.stroke(""); err == nil; stroke, err = k.stroke("") {
		got = append(got, stroke.line)
	}
	if want := []string{"right", "up", "undo", "level 2"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEnterCanStandForALine(t *testing.T) {
	k := newKeyboard(Streams{In: strings.NewReader("\r"), Out: io.Discard}, nil)
	if got, err := k.stroke("next"); got != (keystroke{line: "next"}) || err != nil {
		t.Errorf("got %v, %v", got, err)
	}
}
