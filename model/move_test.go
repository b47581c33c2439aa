package model

import (
	"strings"
	"testing"
)

func TestTarget(t *testing.T) {
	board := Size{Rows: 3, Columns: 5}
	for line, want := range map[string]string{
		"dig 3 5":                    "row 3, column 5",
		" \tDIG  1,2\r":              "row 1, column 2",
		"dig 01, +2":                 "row 1, column 2",
		"dig":                        `dig needs a row and a column, as in "dig 1 2"`,
		"dig 1 2 3":                  `dig needs a row and a column, as in "dig 1 2"`,
		"dig 0 1":                    `the row must be from 1 to 3, not "0"`,
		"dig 4 1":                    `the row must be from 1 to 3, not "4"`,
		"dig 1 6":                    `the column must be from 1 to 5, not "6"`,
		"dig 1 1.5":                  `the column must be from 1 to 5, not "1.5"`,
		"dig 18446744073709551617 1": `the row must be from 1 to 3, not "18446744073709551617"`,
	} {
		target, err := ParseMove(line).Target(board)
		got := target.Name()
		if err != nil {
			got = Explain(err)
		}
		if got.String() != want {
			t.Errorf("%q gives %q, want %q", line, got, want)
		}
	}
}

func FuzzMove(f *testing.F) {
	for _, seed := range []string{"dig 3 4", "FLAG 1,1", "", "walk -1 9", "a\u2028b\xff 1 2", "İ 1 1"} {
		f.Add(seed)
	}
	board := Size{Rows: 9, Columns: 4}
	f.Fuzz(func(t *testing.T, line string) {
		move := ParseMove(line)
		if ParseMove(string(move)) != move || strings.ContainsAny(string(move), "\r\n") {
			t.Fatalf("%q would not survive a line of a save", move)
		}
		if target, err := move.Target(board); err == nil {
			if again, _ := move.Verb().At(target).Target(board); !board.Contains(target) || again != target {
				t.Fatalf("%q names %v, and spelt plainly %v", move, target, again)
			}
		}
	})
}
