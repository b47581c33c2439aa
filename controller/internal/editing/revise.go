package editing

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"doubloon/controller/internal/files"
	"doubloon/controller/internal/store"
	"doubloon/model"
	"doubloon/model/reading"
)

// revise puts the level in the place of its earlier version. It declines where the file
// has no such level or several, or where anything else in it would then read differently.
func (a addition) revise(ctx context.Context, text string, contents []byte, before model.Collection) (enlarged, bool) {
	held := before.Levels
	at := slices.IndexFunc(held, a.isEarlier)
	if at < 0 || slices.ContainsFunc(held[at+1:], a.isEarlier) {
		return enlarged{}, false
	}
	earlier := strings.Trim(held[at].Text, "\n")
	if strings.Count(text, earlier) != 1 {
		return enlarged{}, false
	}
	above, below, _ := strings.Cut(text, earlier)
	spelt, err := a.format.Append(above, a.level)
	if err != nil {
		return enlarged{}, false
	}
	result := enlarged{contents: reading.Encode(above+strings.Trim(spelt, "\n")+below, contents), replaced: earlier}
	after, err := a.opener.Parse(ctx, a.path, result.contents, nil)
	levels := after.Collection.Levels
	if err != nil || len(result.contents) > files.LargestCollection || len(levels) != len(held) {
		return enlarged{}, false
	}
	keepsOthers := slices.EqualFunc(held[:at], levels[:at], isSame) && slices.EqualFunc(held[at+1:], levels[at+1:], isSame)
	if !keepsOthers || after.Collection.Title != before.Title || !a.isCopy(levels[at]) {
		return enlarged{}, false
	}
	kept := model.Text("Its earlier version is now in {0}.", model.Literal(filepath.Base(a.earlierPath())))
	result.say = []model.Message{a.saved(at + 1), kept}
	return result, true
}

// isEarlier reports whether a level of the file has the drawing's title and author.
// A number is no title: files give one to each level that has none.
func (a addition) isEarlier(held model.Level) bool {
	isNamed := strings.Trim(a.level.Title, "0123456789") != ""
	return isNamed && held.Title == a.level.Title && (a.level.Author == "" || held.Author == a.level.Author)
}

// earlierPath is the file that gathers the levels which were replaced in the collection.
func (a addition) earlierPath() string {
	return store.Beside(a.path, "old", filepath.Ext(a.path), 1)
}

// keepEarlier adds a level's text, with any notes and solutions, to the file at [addition.earlierPath].
func (a addition) keepEarlier(level string) error {
	a.path = a.earlierPath()
	info, _ := os.Stat(a.path) // if it cannot be seen, it cannot be written either
	contents, text, err := a.read(info)
	if err != nil {
		return model.InFile(a.path, err)
	}
	if text != "" {
		text += "\n"
	}
	return store.ReplaceWith(a.path, reading.Encode(text+level+"\n", contents))
}
