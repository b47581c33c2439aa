package terminal

import (
	"fmt"
	"os"
	"strings"

	"golang.org/x/term"

	"doubloon/model"
	"doubloon/view"
	"doubloon/view/internal/narration"
)

// text is the front end for a person at a terminal. It prints the game after
// each line, and asks a game's [model.Lobby] question between games.
type text struct {
	*loop
	player   view.Player
	lines    lineSource
	keyboard *keyboard
	panel    panel
	pager    pager
	width    int // of the screen; 0 on a pipe
}

// Text is the front end that plays in words.
func Text(streams Streams) view.FrontEnd { return &text{loop: newLoop(streams)} }

func (t *text) Run(controller view.Controller, launch view.Launch) error {
	defer t.Quit()
	defer controller.Player.Attach(t)()
	t.player, t.lines, t.width = controller.Player, newPipe(t.Streams), screenWidth(t.Streams)
	var prompted view.Scene // the editor runs off the loop, so it reads a copy
	if t.width > 0 {
		if err := t.openKeyboard(&prompted); err != nil {
			return err
		}
	}
	defer t.lines.Close()

	t.print(narration.Introduction(t.scene))
	if t.scene.History.Cursor > 0 && t.scene.Playing() {
		t.print([]narration.Passage{{
			Style: narration.Prose,
			Text:  view.Translate(model.Text(`This game goes on where it was left. Type "new" for a fresh one.`)),
		}})
	}
	if t.scene.Lobby == nil || launch.Chosen {
		t.tell(view.Reply{ShowGame: true})
	}
	for betweenGames := !launch.Chosen; ; {
		prompted = t.scene
		inLobby := betweenGames && t.scene.Lobby != nil
		reply, err := t.turn(inLobby)
		if parting := t.scene.Frame.Story.Parting; err != nil && !parting.IsZero() { // Ctrl+D is a way to quit too
			t.print([]narration.Passage{{Style: narration.Prose, Text: view.Translate(parting)}})
		}
		// Quitting a game that has a lobby only leads back to the lobby.
		if err != nil || reply.Quit && (inLobby || t.scene.Lobby == nil) {
			return ended(err)
		}
		betweenGames = reply.Quit || !t.scene.Playing()
	}
}

// openKeyboard prepares for a person at a terminal. Words are completed from the scene at the prompt.
func (t *text) openKeyboard(prompted *view.Scene) error {
	shellMode, err := term.GetState(int(os.Stdin.Fd()))
	if err != nil {
		return err
	}
	keys, err := withoutSuspendKey(t.In, func() {
		t.Post(func() {
			if err := t.suspend(shellMode); err != nil {
				t.Warn(model.Explain(err))
			}
		})
	})
	if err != nil {
		return err
	}
	complete := func(line string) []string { return narration.Completions(*prompted, line) }
	list := func(line string) []string {
		if prompted.Frame.Story.Exists() && t.isOnScreen() { // the choices may be printed where the status line is
			fmt.Fprint(t.Out, eraseBelow)
		}
		return complete(line)
	}
	t.lines, t.keyboard = newEditor(keys, list, t.pager.prompted), newKeyboard(Streams{In: keys, Out: t.Out}, complete)
	return nil
}

func (t *text) turn(inLobby bool) (view.Reply, error) {
	next := t.readMove
	if inLobby {
		next = t.readLobby
	}
	line, err := next()
	if err != nil || inLobby && line == "quit" {
		return view.Reply{Quit: true}, err
	}
	reported := ""
	reply, err := t.ask(t.player, line, func() {
		if status := view.Translate(t.scene.Working); t.width > 0 && status != reported {
			reported = status
			fmt.Fprint(t.Err, "\r\x1b[K", status)
		}
	})
	if reported != "" {
		fmt.Fprint(t.Err, "\r\x1b[K")
	}
	if err == nil {
		t.tell(reply)
	}
	return reply, err
}

func (t *text) read(prompt string) (string, error) {
	read := t.lines.Line
	if t.steering() {
		t.panel.keep()
		read = t.readRawLine
	}
	if t.tellsStory() {
		t.showStatus()
		defer fmt.Fprint(t.Out, "\r\x1b[J")
	}
	line, err := t.await(func() (string, error) { return read(prompt) })
	if t.width == 0 || err != nil {
		fmt.Fprintln(t.Out) // nothing echoed the end of the line
	}
	if len(line) > view.LongestLine {
		return line, err // trimmed, its start could pass for a move
	}
	return strings.TrimSpace(line), err
}

func (t *text) readMove() (line string, err error) {
	for line == "" && err == nil {
		if t.steering() {
			line, err = t.readKey()
		} else {
			line, err = t.read("> ")
		}
	}
	return line, err
}

// readLobby asks the game's question until the game understands the answer.
func (t *text) readLobby() (string, error) {
	for lobby := t.scene.Lobby; ; {
		typed, err := t.read(view.Translate(lobby.Question))
		if line, understood := lobby.Answer(typed, t.scene.Frame, view.Translate); understood || err != nil {
			return line, err
		}
	}
}

func (t *text) print(passages []narration.Passage) {
	page := pageOf(t.Streams) // anew each time, as the terminal may have been resized
	for _, passage := range passages {
		if output := page.format(passage) + "\n\n"; t.tellsStory() {
			t.printPaged(output)
		} else {
			fmt.Fprint(t.Out, output)
		}
	}
}
