package terminal

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/peterh/liner"
	"golang.org/x/term"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"doubloon/view"
)

// lineSource asks for one line after another, and returns io.EOF at the end.
type lineSource interface {
	Line(prompt string) (string, error)
	Close() error
}

// pipe reads lines that nobody is editing.
type pipe struct {
	in      *bufio.Reader
	out     io.Writer
	midLine bool // the rest of an overlong line is still to be skipped
}

func newPipe(streams Streams) *pipe {
	return &pipe{in: bufio.NewReader(&unmarked{raw: streams.In}), out: streams.Out}
}

// Line returns as soon as it has enough of an overlong line for the controller to refuse it.
func (p *pipe) Line(prompt string) (string, error) {
	fmt.Fprint(p.out, prompt)
	for p.midLine {
		_, p.midLine, _ = p.in.ReadLine() // an error comes again in the next read
	}
	var line []byte
	for {
		part, more, err := p.in.ReadLine()
		if line = append(line, part...); err != nil && len(line) == 0 {
			return "", err
		}
		if p.midLine = more; !more || len(line) > view.LongestLine {
			return string(line), nil
		}
	}
}

func (*pipe) Close() error { return nil }

// unmarked decodes input that opens with a byte order mark. It looks at one
// byte only: waiting for three would stall a short first line.
type unmarked struct {
	raw, decoded io.Reader
}

func (u *unmarked) Read(into []byte) (int, error) {
	if u.decoded == nil {
		buffered := bufio.NewReader(u.raw)
		u.decoded = buffered
		if first, err := buffered.Peek(1); err == nil && first[0] >= 0xEF {
			u.decoded = transform.NewReader(buffered, unicode.BOMOverride(encoding.Nop.NewDecoder()))
		}
	}
	return u.decoded.Read(into)
}

// editor reads lines from a person, with editing, history and completion.
type editor struct{ *liner.State }

func newEditor(complete liner.Completer) editor {
	state := liner.NewLiner()
	state.SetCtrlCAborts(true)
	state.SetTabCompletionStyle(liner.TabPrints)
	state.SetCompleter(complete)
	return editor{state}
}

func (e editor) Line(prompt string) (string, error) {
	line, err := e.Prompt(prompt)
	if errors.Is(err, liner.ErrPromptAborted) {
		return "", io.EOF
	}
	if strings.TrimSpace(line) != "" {
		e.AppendHistory(line)
	}
	return line, err
}

// screenWidth is the width of the terminal, or 0 if the streams are not one.
func screenWidth(streams Streams) int {
	if streams.In != os.Stdin || streams.Out != os.Stdout || !term.IsTerminal(int(os.Stdin.Fd())) {
		return 0
	}
	width, _, err := term.GetSize(int(os.Stdout.Fd()))
	if err != nil {
		return 0
	}
	return width
}
