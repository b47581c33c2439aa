// Package huntfile reads and writes .hunt files, which hold islands as text.
// docs/treasure.md describes the format.
package huntfile

import (
	"regexp"
	"strings"

	"doubloon/model"
	"doubloon/model/treasure/internal/island"
)

// File is what a .hunt file holds.
type File struct {
	Title, Author string
	Islands       []Entry
}

// Entry is one island of a file.
type Entry struct {
	Name, Chapter string
	Author        string // if it is not the file's
	Tries         int    // 0 if the file does not say
	NoClues       bool   // it is hunted by luck alone
	Tips          []model.Tip
	Island        *island.Island
	Fault         error  // why it cannot be played; the others still can
	Text          string // as the file has it, from its first line to its last
}

var islandLine = regexp.MustCompile(`(?im)^[ \t]*(island[ \t]*:|shape[ \t]*:[ \t]*hex|rules[ \t]*:[ \t]*survey)`)

// Recognises reports whether text names an island, or is a bare map with a coast or an open cell.
func Recognises(text string) bool {
	isMap := strings.Trim(text, mapCharacters+"\n") == "" && !strings.ContainsRune(text, island.OpenTreasure)
	isIsland := strings.ContainsRune(text, island.Treasure) && strings.ContainsAny(text, "~o")
	return islandLine.MatchString(text) || isMap && isIsland
}
