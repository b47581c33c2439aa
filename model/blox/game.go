package blox

import (
	"sync/atomic"

	"doubloon/model"
	"doubloon/model/blox/internal/board"
)

// maxSteps limits the memory that a log of long walks can use.
const maxSteps = 10_000_000

// game is one game of Blox. It turns moves into steps on its board, counts
// them, and decides when the game is over. A session applies moves to it;
// views see it only through frames.
type game struct {
	start  *board.Board
	board  *board.Board
	grid   *model.MutableTable // the tiles that frames show
	walker board.Walker

	steps          []step
	lastMove       int // the index in steps at which the last move began
	pushes, left   int // left counts the blocks that are not on a goal
	fell, resigned bool
	par            int // of a level of the campaign; otherwise 0

	checked *deadlock             // nil until a frame needs it
	plan    *atomic.Pointer[plan] // shared with the coaches
}

type step struct {
	toward board.Direction
	effect board.Effect
}

func (s step) pushes() bool { return s.effect.Pushes() }

func newGame(b *board.Board) *game {
	g := &game{
		start: b.Clone(), board: b, grid: model.NewMutableTable(b.Size, model.Cell{}),
		left: b.Stray(), plan: new(atomic.Pointer[plan]),
	}
	for square := range b.Squares {
		g.updateTile(square)
	}
	return g
}

func (g *game) Play(move model.Move) (model.Outcome, error) {
	if move == model.Move(resign) {
		return g.resign(), nil
	}
	route, logged, err := g.interpret(move)
	if err != nil || len(route) == 0 {
		return model.Outcome{}, err
	}
	pushes, left := g.pushes, g.left
	if err := g.take(route); err != nil {
		return model.Outcome{}, err
	}
	sound := model.StepSound
	if g.left < left {
		sound = model.FindSound
	} else if g.pushes > pushes {
		sound = model.PushSound
	}
	return model.Outcome{Move: logged, Sound: sound}, nil
}

// interpret returns the steps that a move would take, and the form in which it is logged.
func (g *game) interpret(move model.Move) (route []board.Direction, logged model.Move, err error) {
	if toward, ok := stepOf(move); ok {
		if g.state() != model.Playing || g.board.EffectOf(toward) == board.Blocked {
			return nil, "", nil
		}
		return board.Directions[toward : toward+1], stepMoves[toward], nil
	}
	switch move.Verb() {
	case walk:
		target, err := move.Target(g.board.Size)
		if err != nil || g.state() != model.Playing {
			return nil, "", err
		}
		route, _ = g.walker.Route(g.board, g.board.Index(target))
		return route, walk.At(target), nil
	case push:
		route, err = g.routePush(move)
		return route, lurdMove(route), err
	case lurdVerb:
		route, err = parseLURD(move.Argument())
	default:
		route, err = parseLURD(string(move))
		if err != nil {
			err = unknown(move)
		}
	}
	if err != nil || g.state() != model.Playing {
		return nil, "", err
	}
	route, err = g.validate(route)
	return route, lurdMove(route), err
}

func unknown(move model.Move) error {
	if _, isStep := stepOf(model.Move(move.Verb())); isStep || move.Verb() == resign {
		return model.Error("{0} takes nothing after it", model.Literal(string(move.Verb())))
	}
	return move.Unknown()
}

// validate tries a route on a copy of the board, and cuts it where the game would end.
func (g *game) validate(route []board.Direction) ([]board.Direction, error) {
	b, left := g.board.Clone(), g.left
	for i, toward := range route {
		effect := b.Step(toward)
		if effect == board.Blocked {
			return nil, model.Error("step {0} is blocked, so these steps do not fit the position", model.Int(i+1))
		}
		left += b.StrayChange(toward, effect)
		if left == 0 && effect.Pushes() || effect == board.Fell {
			return route[:i+1], nil
		}
	}
	return route, nil
}

// take plays a route as one move. The caller has checked that no step is blocked.
func (g *game) take(route []board.Direction) error {
	if len(g.steps)+len(route) > maxSteps {
		return model.Error("a game holds at most {0} moves", model.Int(maxSteps))
	}
	g.lastMove = len(g.steps)
	origin := g.board.Player
	for _, toward := range route {
		s := step{toward, g.board.Step(toward)}
		g.steps, g.fell = append(g.steps, s), s.effect == board.Fell
		if s.pushes() {
			g.pushes++
			g.left += g.board.StrayChange(toward, s.effect)
			g.checked = nil
			g.updateTile(g.board.Next(g.board.Player, toward))
			g.grid.Set(g.board.Position(g.board.Player), model.Cell{Tile: tileUnderPlayer(g.board, g.board.Player)})
		}
	}
	g.updateTile(origin)
	g.updateTile(g.board.Player)
	return nil
}

func (g *game) resign() model.Outcome {
	if g.state() != model.Playing {
		return model.Outcome{}
	}
	g.resigned, g.lastMove = true, len(g.steps)
	return model.Outcome{Move: model.Move(resign)}
}

// won needs a push, because a level may start with every block on a goal.
func (g *game) won() bool { return g.left == 0 && g.pushes > 0 }

func (g *game) state() model.State {
	switch {
	case g.won():
		return model.Won
	case g.fell || g.resigned:
		return model.Lost
	default:
		return model.Playing
	}
}

// fatalSteps are those that lead into a hole.
func (g *game) fatalSteps() (fatal []model.Move) {
	for _, toward := range board.Directions {
		if g.state() == model.Playing && g.board.EffectOf(toward) == board.Fell {
			fatal = append(fatal, stepMoves[toward])
		}
	}
	return fatal
}
