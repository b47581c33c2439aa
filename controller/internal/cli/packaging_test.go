package cli

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"doubloon/controller/internal/files"
	"doubloon/controller/internal/games"
	"doubloon/internal/reserved"
	"doubloon/model"
)

// packagedMatches returns the first group of every match in a file of packaging/.
func packagedMatches(t *testing.T, name, pattern string) (found []string) {
	t.Helper()
	file, err := os.ReadFile("../../../packaging/" + name)
	if err != nil {
		t.Fatal(err)
	}
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(string(file), -1) {
		found = append(found, strings.ReplaceAll(match[1], `\-`, "-"))
	}
	return found
}

// flagsUnder lists the flags that --help shows for a command and for those below it.
func flagsUnder(command *cobra.Command) (names []string) {
	command.InitDefaultHelpFlag()
	command.InitDefaultVersionFlag()
	command.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		if !flag.Hidden {
			names = append(names, "--"+flag.Name)
		}
	})
	for _, child := range command.Commands() {
		names = append(names, flagsUnder(child)...)
	}
	return names
}

func TestManPageHasAnEntryForEveryGameCommandAndFlag(t *testing.T) {
	a := &App{Opener: files.Opener{Games: games.All()}}
	root := a.rootCommand()
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	names := append(a.gameNames(), flagsUnder(root)...)
	for _, command := range root.Commands() {
		if !command.Hidden {
			names = append(names, command.Name())
		}
	}

	entries := packagedMatches(t, "doubloon.6", `\.TP\n\.B[IR]? (?:\\-\w ", " )?(\S+)`)
	for _, name := range names {
		if !slices.Contains(entries, name) {
			t.Errorf("packaging/doubloon.6 has no entry for %s", name)
		}
	}
}

func TestDesktopFileHasAnActionForEveryGame(t *testing.T) {
	want := (&App{Opener: files.Opener{Games: games.All()}}).gameNames()
	got := packagedMatches(t, "games.Doubloon.desktop", `(?m)^Exec=doubloon (\w+) --continue$`)
	if !slices.Equal(got, want) {
		t.Errorf("the actions start %q, want %q", got, want)
	}
}

func TestTheProgramsOwnFlagsAndCommandsAreReserved(t *testing.T) {
	root := (&App{}).rootCommand()
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, flag := range flagsUnder(root) {
		if key := model.Key(strings.ReplaceAll(flag[len("--"):], "-", "_")); !slices.Contains(reserved.Options, key) {
			t.Errorf("reserved.Options lacks %q", key)
		}
	}
	for _, command := range root.Commands() {
		if !slices.Contains(reserved.IDs, model.GameID(command.Name())) {
			t.Errorf("reserved.IDs lacks %q", command.Name())
		}
	}
}

func TestFileManagersKnowEveryFormat(t *testing.T) {
	// those two belong to other programs
	known := append(packagedMatches(t, "games.Doubloon.mime.xml", `<glob pattern="\*(\.\w+)"`), ".txt", ".toml")
	for _, rules := range games.All() {
		for _, format := range rules.Formats() {
			for _, extension := range format.Extensions {
				if format.IsOffered() && !slices.Contains(known, extension) {
					t.Errorf("packaging/games.Doubloon.mime.xml lacks %s", extension)
				}
			}
		}
	}
}
