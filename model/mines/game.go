package mines

import (
	"doubloon/model"
	"doubloon/model/internal/deal"
)

const (
	reveal   model.Verb = "reveal"
	flag     model.Verb = "flag"
	chord    model.Verb = "chord"
	surround model.Verb = "surround"
	marks    model.Verb = "marks"
)

// game is one game of Minesweeper. It turns moves into changes to its [board],
// and decides by its rule set when the game is over. A session applies moves to
// it; views see it only through frames.
type game struct {
	setup   model.Setup
	ruleSet ruleSet
	board   *board
	state   model.State

	questionMarks bool
	debug         debugState

	tally
	hit     *model.Position // the first mine that was uncovered
	threeBV threeBV         // see [game.measure]
}

func newGame(setup model.Setup, field deal.Field) *game {
	set := ruleSetIn(setup.Settings)
	return &game{
		setup:         setup,
		ruleSet:       set,
		board:         newBoard(newMinefield(field)),
		state:         model.Playing,
		questionMarks: set == classic && setup.Settings.On(questionMarksKey),
	}
}

// gameOf returns the concrete type of a Minesweeper game, or an error for any other game.
func gameOf(played model.Game) (*game, error) {
	if g, ok := played.(*game); ok {
		return g, nil
	}
	return nil, model.Error("only a game of Minesweeper can be written in this format")
}

func (g *game) dealt() bool { return g.setup.Layout != "" }

// mines is the number on the board, or the number to come before the deal.
func (g *game) mines() int {
	if !g.dealt() {
		return g.setup.Settings[minesKey]
	}
	return g.board.field.mines
}

// sounds go by the verb alone, so that a wrong flag sounds like a right one.
var sounds = map[model.Verb]model.Sound{
	reveal: model.OpenSound, chord: model.OpenSound, flag: model.MarkSound, surround: model.MarkSound,
}

func (g *game) Play(move model.Move) (model.Outcome, error) {
	played, err := g.apply(move)
	if played != "" {
		g.updateState()
	}
	return model.Outcome{Move: played, Sound: sounds[played.Verb()]}, err
}

// apply returns the move in its canonical form, or none if it changed nothing.
func (g *game) apply(move model.Move) (model.Move, error) {
	switch move.Verb() {
	case reveal:
		return g.click(move, g.reveal)
	case flag:
		return g.click(move, g.flag)
	case chord:
		return g.click(move, g.chord)
	case surround:
		return g.click(move, g.surround)
	case marks:
		return g.switchMarks(move)
	case peek, covers, edit, mine, clearBoard:
		return g.applyDebug(move)
	default:
		return "", move.Unknown()
	}
}

// cellAction is what a verb does to a cell.
type cellAction func(model.Position) (changed bool, err error)

func (g *game) atCell(move model.Move, act cellAction) (model.Move, error) {
	target, err := move.Target(g.board.field.Size)
	if err != nil || g.state != model.Playing {
		return "", err
	}
	if changed, err := act(target); !changed {
		return "", err
	}
	return move.Verb().At(target), nil
}

func (g *game) click(move model.Move, act cellAction) (model.Move, error) {
	played, err := g.atCell(move, act)
	if played != "" {
		g.count(move.Verb())
	}
	return played, err
}

func (g *game) reveal(p model.Position) (bool, error) {
	switch {
	case !g.board.canUncover(p):
		return false, nil
	case !g.dealt():
		return false, model.ErrUndealt
	case g.mines() == 0:
		return false, errNoMines()
	}
	g.uncover(p)
	return true, nil
}

func (g *game) chord(p model.Position) (bool, error) {
	if cell := g.board.cells.At(p); !isUncovered(cell.Tile) || g.board.flagsAround(p) != cell.Clue {
		return false, nil
	}
	changed := false
	for near := range g.board.field.Neighbours(p) {
		if g.board.canUncover(near) {
			g.uncover(near)
			changed = true
		}
	}
	return changed, nil
}

func (g *game) uncover(p model.Position) {
	if !g.board.field.Holds(p) {
		g.board.uncoverArea(p)
		return
	}
	g.board.show(p, hitTile)
	if g.hit == nil {
		g.hit = new(p)
	}
}

func (g *game) flag(p model.Position) (bool, error) {
	switch tile := g.board.tileAt(p); {
	case isUncovered(tile):
		return false, nil
	case tile == coveredTile:
		g.board.cover(p, flagTile)
		g.flagsSet++
		if !g.board.field.Holds(p) {
			g.wrongMarks++
		}
	case tile == flagTile && g.questionMarks:
		g.board.cover(p, questionTile)
	default:
		g.board.cover(p, coveredTile)
	}
	return true, nil
}

// surround flags the covered neighbours of a number that has only as many of them as mines.
func (g *game) surround(p model.Position) (bool, error) {
	var unflagged []model.Position
	for near := range g.board.field.Neighbours(p) {
		if g.board.canUncover(near) {
			unflagged = append(unflagged, near)
		}
	}
	cell := g.board.cells.At(p)
	if !isUncovered(cell.Tile) || len(unflagged)+int(g.board.flagsAround(p)) != int(cell.Clue) {
		return false, nil
	}
	for _, near := range unflagged {
		g.board.cover(near, flagTile)
	}
	g.flagsSet += len(unflagged)
	return len(unflagged) > 0, nil
}

func (g *game) switchMarks(move model.Move) (model.Move, error) {
	on, err := switchedOn(move)
	switch {
	case err != nil:
		return "", err
	case g.ruleSet == marking:
		return "", model.Error("the marking rules have no question marks")
	case on == g.questionMarks || g.state != model.Playing:
		return "", nil
	}
	g.questionMarks = on
	return move, nil
}

func (g *game) tuned() model.Settings {
	switch {
	case g.ruleSet == marking: // Leave the setting as it is for the next classic game.
		return nil
	case g.questionMarks:
		return model.Settings{questionMarksKey: 1}
	default:
		return model.Settings{questionMarksKey: 0}
	}
}

func (g *game) updateState() {
	switch {
	case g.hit != nil:
		g.state = model.Lost
		g.board.showMistakes()
	case g.cleared() && !g.debug.editing:
		g.state = model.Won
		g.board.flagAllMines()
	}
}

func (g *game) cleared() bool {
	marked := g.ruleSet == classic || g.board.rightFlags == g.mines()
	return marked && g.board.uncovered == g.board.field.safeCells()
}

// switchedOn reads a move such as "marks on".
func switchedOn(move model.Move) (bool, error) {
	word := move.Argument()
	if word != "on" && word != "off" {
		return false, model.Error(`say "{0} on" or "{0} off"`, model.Literal(string(move.Verb())))
	}
	return word == "on", nil
}
