package controller

import (
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/adrg/xdg"

	"doubloon/controller/internal/config"
	"doubloon/controller/internal/files"
	"doubloon/controller/internal/store"
	"doubloon/controller/internal/tally"
	"doubloon/model"
	"doubloon/view"
)

// folders are where the user's files live.
type folders struct{ config, data, state string }

func userFolders() folders {
	const own = "doubloon"
	xdg.Reload()
	return folders{filepath.Join(xdg.ConfigHome, own), filepath.Join(xdg.DataHome, own), filepath.Join(xdg.StateHome, own)}
}

// configPath is the file named on the command line, or else the user's own.
func (f folders) configPath(named string) string {
	return cmp.Or(named, filepath.Join(f.config, "config.toml"))
}

// readConfig is empty for a file that does not exist.
func readConfig(path string) ([]byte, error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return files.Read(path, config.Largest)
}

// loadConfig lays the user's config over the defaults, which it returns after
// an error. Only a file that was asked for by name has to exist.
func (a assembly) loadConfig(named string) (config.Config, []error, error) {
	read, path := readConfig, a.folders.configPath(named)
	if named != "" {
		read = func(path string) ([]byte, error) { return files.Read(path, config.Largest) }
	}
	file, err := read(path)
	if err != nil {
		return a.opener.Defaults, nil, err
	}
	return a.opener.Defaults.With(path, file)
}

// stampOf changes whenever a board setting of the config does.
func stampOf(c config.Config, games []model.Rules) store.Stamp {
	digest := crc32.NewIEEE()
	for _, rules := range games {
		// Only what differs from the game's own defaults, so that a new game changes nothing.
		if game := rules.Describe(); !game.SameBoard(c.Settings[game.ID], game.Defaults()) {
			fmt.Fprint(digest, game.ID, tally.Board(game, c.Settings[game.ID]))
		}
	}
	return store.Stamp(fmt.Sprintf("%08x", digest.Sum32()))
}

// Prefer implements [view.Steward].
func (w *workbench) Prefer(preferences view.Preferences) error {
	before := w.config.Preferences
	if preferences == before {
		return nil
	}
	w.config.Preferences = preferences
	w.refresh()
	unlock, err := store.Lock(filepath.Dir(w.configPath))
	if err != nil {
		return err
	}
	defer unlock()
	file, err := readConfig(w.configPath)
	if err == nil {
		file, err = w.opener.Defaults.WithPreferences(file, before, preferences)
	}
	if err != nil {
		return model.InFile(w.configPath, err)
	}
	return store.ReplaceWith(w.configPath, file)
}
