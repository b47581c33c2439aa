package terminal

import (
	"io"
	"os"
	"strings"

	"golang.org/x/term"
)

// keyboard reads a terminal a key at a time, for a game that is steered. Some
// keys act at once, and the others begin a line.
type keyboard struct {
	in     io.Reader
	editor *term.Terminal
	unread []byte // a key that is to be read again, such as the one that began a line
}

// keystroke is what a key or a line amounts to.
type keystroke struct {
	line  string
	typed bool // it is a line, which stays on the screen
}

const (
	escape         = 0x1b
	controlC       = 'c' & 0x1f
	controlD       = 'd' & 0x1f
	controlH       = 'h' & 0x1f
	controlZ       = 'z' & 0x1f
	backspace      = 0x7f
	firstPrintable = ' '
)

// No command begins with z or y, so those keys cost no typed line an extra Enter.
var (
	keyLines = map[byte]string{
		'w': "up", 'a': "left", 's': "down", 'd': "right", 'z': "undo",
		backspace: "undo", controlH: "undo", 'y': "redo", '?': "hint",
	}
	arrowLines = map[byte]string{'A': "up", 'B': "down", 'C': "right", 'D': "left"}
)

func newKeyboard(streams Streams, complete func(line string) []string) *keyboard {
	k := &keyboard{in: streams.In}
	k.editor = term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{k, streams.Out}, "")
	k.editor.AutoCompleteCallback = func(line string, _ int, key rune) (string, int, bool) {
		if key != '\t' {
			return "", 0, false
		}
		if matches := complete(line); len(matches) == 1 {
			line = matches[0]
		}
		return line, len(line), true
	}
	return k
}

// Read gives the editor one byte at a time, so that it keeps none of the keys that follow its line.
func (k *keyboard) Read(into []byte) (int, error) {
	if len(k.unread) > 0 {
		into[0], k.unread = k.unread[0], nil
		return 1, nil
	}
	return k.in.Read(into[:1])
}

func (k *keyboard) next() (byte, error) {
	var key [1]byte
	_, err := io.ReadFull(k, key[:])
	return key[0], err
}

// stroke waits for a key that means something. Enter stands for onEnter, or opens the prompt if that is empty.
func (k *keyboard) stroke(onEnter string) (keystroke, error) {
	for {
		key, err := k.next()
		line := keyLines[strings.ToLower(string(key))[0]]
		if key == escape {
			line, err = k.arrow()
		}
		isEnter := key == '\r' || key == '\n'
		switch {
		case err != nil:
			return keystroke{}, err
		case key == controlC || key == controlD:
			return keystroke{}, io.EOF
		case line != "":
			return keystroke{line: line}, nil
		case isEnter && onEnter != "":
			return keystroke{line: onEnter}, nil
		case isEnter || key >= firstPrintable:
			if !isEnter && key != ':' {
				k.unread = []byte{key}
			}
			line, err = k.line("> ")
			return keystroke{line: line, typed: true}, err
		}
	}
}

// arrow reads the rest of an escape sequence. Any key but an arrow gives no line.
// After the Escape key itself, the next key is left to be read as usual.
func (k *keyboard) arrow() (line string, err error) {
	const firstFinalByte = '@'
	key, err := k.next()
	if err == nil && key != '[' && key != 'O' {
		k.unread = []byte{key}
		return "", nil
	}
	for key = 0; key < firstFinalByte && err == nil; {
		key, err = k.next()
	}
	return arrowLines[key], err
}

func (k *keyboard) line(prompt string) (string, error) {
	k.editor.SetPrompt(prompt)
	return k.editor.ReadLine()
}

// inRawMode runs read with the terminal passing every key on unchanged.
func (k *keyboard) inRawMode(read func() error) error {
	before, err := term.MakeRaw(int(os.Stdin.Fd()))
	if err != nil {
		return err
	}
	defer term.Restore(int(os.Stdin.Fd()), before) //nolint:errcheck // the terminal has gone
	if err := k.editor.SetSize(screenSize().Columns, screenSize().Rows); err != nil {
		return err
	}
	return read()
}
