package records

import (
	"slices"

	"doubloon/controller/internal/store"
	"doubloon/model"
)

// Stored is a solution or a snapshot of the current level.
type Stored struct {
	model.StoredGame
	Figures  []model.Counter // by the measures of the level's records
	Assisted bool

	line store.LevelGame // in the records, unless the game is the file's
}

// SetFileGames offers the games that the current level came with. They stay in their file, and count for nothing.
func (r *Records) SetFileGames(games []model.StoredGame) {
	if r.game.Abilities().Solutions == nil || len(games) == 0 {
		return
	}
	for _, game := range games {
		r.fromFile = append(r.fromFile, r.checked(game))
	}
	r.showRecords()
}

// checked plays a file's game under the present rules, which need not be those that it was made for.
func (r *Records) checked(game model.StoredGame) Stored {
	if game.Fault != nil {
		return Stored{StoredGame: game}
	}
	last, err := lastFrame(r.game.Rules(),
		model.Log{Setup: r.game.Setup(), Moves: r.game.Abilities().Solutions.Pushes(game.Notation)})
	if err != nil {
		game.Wins, game.Fault = false, model.Error("its moves do not fit these rules")
		return Stored{StoredGame: game}
	}
	game.Wins = last.State == model.Won
	line := store.LevelGame{By: model.ByFile, Figures: r.measure(last), Notation: game.Notation}
	return Stored{StoredGame: game, Figures: countersOf(r.measures(), line.Figures), line: line}
}

func (r *Records) measures() []model.Measure {
	return r.game.Rules().Ranking(r.game.Setup().Settings).By
}

// measure is the figures by which wins rank, at any point of a game.
func (r *Records) measure(frame model.Frame) model.Figures {
	figures := model.Figures{}
	for _, counter := range frame.Counters {
		if slices.ContainsFunc(r.measures(), func(m model.Measure) bool { return m.Key == counter.Key }) {
			figures[counter.Key] = counter.Number
		}
	}
	return figures
}

func countersOf(measures []model.Measure, figures model.Figures) (counters []model.Counter) {
	for _, measure := range measures {
		counters = append(counters, model.Counter{Key: measure.Key, Label: measure.Label, Number: figures[measure.Key]})
	}
	return counters
}

// Stored lists the games of the current level: those of its file, and then those in the records,
// the oldest first. One that has been exported under its name is listed only as the player's.
func (r *Records) Stored() []Stored {
	var own []Stored
	level := r.RecordsIn(r.game.Rules())(r.game.Setup())
	for _, line := range level.all {
		if line.Notation != "" {
			own = append(own, Stored{line.Stored(), countersOf(level.Measures, line.Figures), line.Assisted, line})
		}
	}
	fromFile := slices.DeleteFunc(slices.Clone(r.fromFile), func(game Stored) bool {
		return game.Name != "" && slices.ContainsFunc(own, func(o Stored) bool {
			return o.Name == game.Name && o.Notation == game.Notation
		})
	})
	return append(fromFile, own...)
}

// Keep stores the current game, as far as it is shown, under a name that may be empty.
func (r *Records) Keep(name string) error {
	line := r.lineOfGame()
	line.Name, line.Snapshot = name, r.game.Frame().State != model.Won
	if line.Snapshot {
		line.Figures = r.measure(r.game.Frame())
	}
	if line.Notation == "" {
		return model.Error("a snapshot needs at least one move")
	}
	for _, known := range r.Stored() {
		switch isSame := !known.InFile && known.Notation == line.Notation; {
		case isSame && (name == "" || known.Name == name):
			return nil
		case isSame && known.Name == "":
			return r.Rename(known, name)
		}
	}
	if slices.ContainsFunc(r.fromFile, func(game Stored) bool {
		return line.Assisted && game.Notation == line.Notation
	}) {
		line.By = model.ByFile // a game that has been continued no longer knows whose help it had
	}
	return r.store(line)
}

// KeepSolvers stores a solution that the solver has found, unless it is there already.
func (r *Records) KeepSolvers(notation string) Stored {
	solution := r.checked(model.StoredGame{By: model.BySolver, Notation: notation})
	line := r.lineOfGame()
	line.By, line.Assisted, line.Notation, line.Figures = model.BySolver, true, notation, solution.line.Figures
	if !slices.ContainsFunc(r.Stored(), func(known Stored) bool {
		return known.By == line.By && known.Notation == notation
	}) {
		r.home.Report(r.store(line))
	}
	return solution
}

// Rename gives one of the games in the records another name.
func (r *Records) Rename(game Stored, name string) error {
	if game.InFile {
		return errInFile
	}
	game.line.Name = name
	return r.store(game.line)
}

// Delete takes a game out of the records. A level that has been solved stays solved.
func (r *Records) Delete(game Stored) error {
	if game.InFile {
		return errInFile
	}
	game.line.Withdrawn = true
	return r.store(game.line)
}

var errInFile = model.Error("that one belongs to the level's file, which is left as it is")

func (r *Records) store(line store.LevelGame) error {
	err := r.home.Bests.Add(line)
	if r.game.Origin().Level > 0 {
		r.showRecords()
	}
	return err
}
