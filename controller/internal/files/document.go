package files

import (
	"context"
	"slices"
	"time"

	"doubloon/model"
	"doubloon/model/session"
)

// The kinds of file that belong to no one game.
const (
	SaveKind   model.FileKind = "save"
	CodeKind   model.FileKind = "code"
	ConfigKind model.FileKind = "config"
)

// Document is the parsed content of a file, a share code or pasted text.
type Document struct {
	Name       string
	Kind       model.FileKind
	Rules      model.Rules      // nil for a config
	Session    *session.Session // of a save
	Collection model.Collection // of anything else; a share code is one level
	Warnings   []error
}

// Setup prepares a level, counted from 1, to be started. The level's settings
// override the player's own, and changes override both.
func (d Document) Setup(number int, own, changes model.Settings) (model.Setup, error) {
	if count := len(d.Collection.Levels); number < 1 || number > count {
		return model.Setup{}, model.InFile(d.Name,
			model.Error("the level must be from 1 to {0}, not {1}", model.Int(count), model.Int(number)))
	}
	if fault := d.Fault(number); fault != nil {
		return model.Setup{}, fault
	}
	setup := d.Collection.Levels[number-1].Setup
	given := d.Rules.Describe().BoardIn(setup.Settings) // Take only the settings that define the board.
	settings, err := d.Rules.Adjust(own, given.With(changes))
	setup.Settings = settings
	return setup, err
}

// longestPreparation bounds the solving that a player waits for when a level opens.
const longestPreparation = 5 * time.Second

// Prepare is the document with those settings of one level that take a solver to find. It is slow.
func (d Document) Prepare(ctx context.Context, number int) (Document, error) {
	levels := d.Collection.Levels
	if number < 1 || number > len(levels) || levels[number-1].Prepare == nil {
		return d, nil
	}
	level := levels[number-1]
	limited, cancel := context.WithTimeout(ctx, longestPreparation)
	defer cancel()
	found := level.Prepare(limited)
	level.Setup.Settings, level.Prepare = level.Setup.Settings.With(found), nil
	d.Collection.Levels = slices.Replace(slices.Clone(levels), number-1, number, level)
	return d, ctx.Err()
}

// Fault returns why a level cannot be played, with its file, line and number. It is nil for a good level.
func (d Document) Fault(number int) error {
	fault := d.Collection.Levels[number-1].Fault
	if fault == nil {
		return nil
	}
	problem := model.AsProblem(fault)
	problem.File, problem.Cause = d.Name, model.Text("level {0}: {1}", model.Int(number), problem.Cause)
	return &problem
}
