package e2e

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// codeBlocks is the contents of a page's code blocks in one language.
func codeBlocks(t *testing.T, page, language string) (blocks []string) {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(projectRoot, "docs", page))
	if err != nil {
		t.Fatal(err)
	}
	for _, match := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(string(text), -1) {
		blocks = append(blocks, match[1])
	}
	return blocks
}

type storyReply struct {
	State, Text, Error, Code string
	Status                   struct {
		Location string
		Score    int
		Carrying []string
	}
	Hint struct{ Move, Why string }
}

// storyProcess is the real program, playing an adventure by the line protocol.
type storyProcess struct {
	*testing.T
	in  io.Writer
	out *json.Decoder
}

func startStory(t *testing.T, arguments ...string) storyProcess {
	t.Helper()
	command := exec.CommandContext(t.Context(), "doubloon", append(arguments, "--json")...)
	command.Env = append(os.Environ(), isolated(t.TempDir())...)
	in, _ := command.StdinPipe() // these fail only after Start
	out, _ := command.StdoutPipe()
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = command.Wait() }) // the test's context has ended it
	story := storyProcess{t, in, json.NewDecoder(bufio.NewReader(out))}
	story.readReplies()
	return story
}

func (s storyProcess) readReplies() (reply storyReply) {
	s.Helper()
	if err := s.out.Decode(&reply); err != nil {
		s.Fatal(err)
	}
	return reply
}

func (s storyProcess) try(line string) storyReply {
	fmt.Fprintln(s.in, line)
	return s.readReplies()
}

// say returns the reply to the last line, and fails the test if any is refused.
func (s storyProcess) say(lines ...string) (reply storyReply) {
	s.Helper()
	for _, line := range lines {
		reply = s.try(line)
		if reply.Error != "" {
			s.Fatalf("%q: %s", line, reply.Error)
		}
	}
	return reply
}

func walkthroughLines(t *testing.T) []string {
	return strings.Split(strings.TrimSpace(strings.Join(codeBlocks(t, "walkthrough.md", "text"), "")), "\n")
}

func worldFile(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "world.toml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestTheWalkthroughWinsInJSON(t *testing.T) {
	if end := startStory(t, "adventure").say(walkthroughLines(t)...); end.State != "won" || end.Status.Score != 100 {
		t.Errorf("it ends with %+v", end)
	}
}

func TestTheWalkthroughWinsInText(t *testing.T) {
	command := exec.CommandContext(t.Context(), "doubloon", "adventure", "--text")
	command.Env = append(os.Environ(), isolated(t.TempDir())...)
	command.Stdin = strings.NewReader(strings.Join(walkthroughLines(t), "\n"))
	out, err := command.CombinedOutput()
	if err != nil || strings.Count(string(out), "Same time Thursday") != 1 ||
		!strings.Contains(string(out), "You have won, with 100 out of 100!") {
		t.Errorf("%v:\n%s", err, out)
	}
}

func TestFollowingHintsWinsTheStory(t *testing.T) {
	lines := walkthroughLines(t)
	for _, played := range []int{0, len(lines) / 2, len(lines) - 8} {
		story := startStory(t, "adventure")
		story.say(lines[:played]...)
		reply := story.try("drop all")
		for moves := 0; reply.State != "won"; moves++ {
			if moves == 400 {
				t.Fatalf("after %d lines the hints go round in circles", played)
			}
			reply = story.say(story.say("hint").Hint.Move)
		}
	}
}

func TestAgainRepeatsHintsAndUndosToo(t *testing.T) {
	story := startStory(t, "adventure")
	if first, second := story.say("hint").Hint, story.say("again").Hint; second.Why == "" || second.Why == first.Why {
		t.Errorf("the hint %q is followed by %q", first.Why, second.Why)
	}
	for _, step := range [][2]string{
		{"n", "Shingle Beach"}, {"again", "Green"}, {"undo", "Shingle Beach"}, {"G", "Jetty"},
	} {
		if place := story.say(step[0]).Status.Location; place != step[1] {
			t.Fatalf("%q leads to %s, not %s", step[0], place, step[1])
		}
	}
}

func TestTheStoryIsSavedAndLoaded(t *testing.T) {
	status := startStory(t, "adventure").say("n", "w", "take rope", "save", "drop rope", "e", "load").Status
	if status.Location != "Boathouse" || !slices.Equal(status.Carrying, []string{"coil of rope"}) {
		t.Errorf("it loads as %+v", status)
	}
}

func TestTheStoryHasAShortCodeForGood(t *testing.T) {
	const code, codeOfRelease2 = "adventure-9dgnp19", "adventure-9d0a73y"
	if got := startStory(t, "adventure").say("n", "code").Code; got != code {
		t.Errorf("the code is %.40s", got)
	}
	for _, code := range []string{code, codeOfRelease2} {
		if place := startStory(t, "--open", code).say("look").Status.Location; place != "Jetty" {
			t.Errorf("%s opens at %s", code, place)
		}
	}
}

func TestAnotherWorldSurvivesNewAndCode(t *testing.T) {
	tiny := codeBlocks(t, "worlds.md", "toml")[0]
	story := startStory(t, worldFile(t, tiny))
	shared := startStory(t, "--open", story.say("code").Code)
	for _, story := range []storyProcess{story, shared} {
		if status := story.say("s", "take key", "new").Status; status.Location != "Hall" || len(status.Carrying) > 0 {
			t.Errorf("new leads to %+v", status)
		}
		if story.try("redo").Error == "" {
			t.Error("the new game has the old one's moves")
		}
	}
	for _, padding := range []string{strings.Repeat("the quick brown fox ", 10_000), strings.Repeat(" ", 3<<20)} {
		refusal := startStory(t, worldFile(t, "#"+padding+"\n"+tiny)).try("code").Error
		if !strings.Contains(refusal, "too large for a share code") {
			t.Errorf("a world of %d bytes gets %q", len(padding), refusal)
		}
	}
}
