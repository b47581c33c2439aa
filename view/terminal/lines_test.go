package terminal

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"doubloon/view"
)

func linesOf(in io.Reader) (lines []string) {
	source := newPipe(Streams{In: in, Out: io.Discard})
	for line, err := source.Line(""); err == nil; line, err = source.Line("") {
		lines = append(lines, line)
	}
	return lines
}

func TestLinesAsProgramsSendThem(t *testing.T) {
	for _, input := range []string{"a\n\nb\n", "a\r\n\r\nb", "\uFEFFa\n\nb", "\xff\xfea\x00\n\x00\n\x00b\x00"} {
		if got := linesOf(iotest.OneByteReader(strings.NewReader(input))); !slices.Equal(got, []string{"a", "", "b"}) {
			t.Errorf("%q gives %q", input, got)
		}
	}
}

func TestAnOverlongLineIsStillOneLine(t *testing.T) {
	for _, length := range []int{
		view.LongestLine, view.LongestLine + 1, view.LongestLine + 4096, 20 * view.LongestLine,
	} {
		long := strings.Repeat("x", length)
		got := linesOf(strings.NewReader(long + "\r\nnext\n" + long))
		if len(got) != 3 || got[1] != "next" || (len(got[0]) > view.LongestLine) != (length > view.LongestLine) {
			t.Errorf("with %d bytes there are %d lines, the first of %d bytes", length, len(got), len(got[0]))
		}
	}
}

type stalled struct{ t *testing.T }

func (s stalled) Read([]byte) (int, error) {
	s.t.Error("the pipe waits for more input than it needs")
	return 0, errors.ErrUnsupported
}

func TestAnEndlessLineIsHandedOverAtOnce(t *testing.T) {
	in := io.MultiReader(strings.NewReader(strings.Repeat("x", 2*view.LongestLine)), stalled{t})
	if line, err := newPipe(Streams{In: in, Out: io.Discard}).Line(""); err != nil || len(line) <= view.LongestLine {
		t.Errorf("%d bytes, %v", len(line), err)
	}
}

func TestAShortFirstLineIsAnsweredAtOnce(t *testing.T) {
	for input, want := range map[string]string{"\n": "", "n\n": "n", "é\n": "é", "caf\xe9\n": "café"} {
		in := io.MultiReader(strings.NewReader(input), stalled{t})
		if line, err := newPipe(Streams{In: in, Out: io.Discard}).Line(""); err != nil || line != want {
			t.Errorf("%q gives %q, %v", input, line, err)
		}
	}
}
