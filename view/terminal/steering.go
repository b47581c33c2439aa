package terminal

import (
	"fmt"
	"strings"

	"doubloon/model"
	"doubloon/view"
	"doubloon/view/internal/narration"
)

// steering reports whether keys move at once: the game is steered, and a person
// plays it on a terminal that can move its cursor.
func (t *text) steering() bool {
	return t.isOnScreen() && t.scene.Frame.Board.Controls.Steered
}

// readKey waits for a key that acts at once, or for the line that another key begins.
func (t *text) readKey() (string, error) {
	var stroke keystroke
	onEnter := enterLine(t.scene)
	_, err := t.await(func() (string, error) {
		return "", t.keyboard.inRawMode(func() (err error) {
			stroke, err = t.keyboard.stroke(onEnter)
			return err
		})
	})
	if err != nil {
		fmt.Fprintln(t.Out)
		return "", err
	}
	if stroke.typed { // the panel takes the echo with it when it is erased
		t.panel.height += 1 + len("> "+stroke.line)/screenSize().Columns
	}
	if stroke.typed && strings.TrimSpace(stroke.line) == "" {
		t.tell(view.Reply{})
	}
	return strings.TrimSpace(stroke.line), nil
}

// readRawLine reads a line without taking the keys that are typed ahead of the next map.
func (t *text) readRawLine(prompt string) (line string, err error) {
	err = t.keyboard.inRawMode(func() (err error) {
		line, err = t.keyboard.line(prompt)
		return err
	})
	return line, err
}

// tell prints a reply. While steering, the game is redrawn in place below whatever else the reply says.
func (t *text) tell(reply view.Reply) {
	if !t.steering() {
		fmt.Fprint(t.Out, t.panel.erase())
		t.print(narration.Tell(t.scene, reply))
		return
	}
	var output strings.Builder // one write, so that nothing flickers
	output.WriteString(t.panel.erase())
	page := pageOf(t.Streams)
	if len(reply.Say) > 0 || !reply.Listing.IsZero() || reply.Code+reply.Notation+reply.LevelText != "" {
		words := view.Reply{
			Say: reply.Say, Listing: reply.Listing, Code: reply.Code, Notation: reply.Notation, LevelText: reply.LevelText,
		}
		said := narration.Tell(view.Scene{}, words)
		for _, passage := range said {
			output.WriteString(page.format(passage) + "\n\n")
		}
	}
	output.WriteString(t.panel.draw(t.scene, reply, screenSize(), page))
	fmt.Fprint(t.Out, output.String())
}

// Warn leaves the panel where it is, so that erasing it cannot take the warning away.
func (t *text) Warn(warning model.Message) {
	t.panel.keep()
	t.loop.Warn(warning)
}
