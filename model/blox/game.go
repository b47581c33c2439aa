package blox

import (
	"sync/atomic"

	"doubloon/model"
	"doubloon/model/blox/internal/board"
)

// mostSteps bounds the memory that a log of long walks can claim.
const mostSteps = 10_000_000

// game is one game of Blox. It turns moves into steps on its board, counts
// them, and decides when the game is over. A session applies moves to it;
// views see it only through frames.
type game struct {
	start  *board.Board
	board  *board.Board
	shown  *model.Grid
	walker board.Walker

	steps          []step
	lastMove       int // the index of its first step
	pushes, stray  int
	fell, resigned bool

	outlook outlook
	plan    *atomic.Pointer[plan] // shared with the coaches
}

type step struct {
	toward board.Direction
	effect board.Effect
}

func (s step) pushes() bool { return s.effect == board.Pushed || s.effect == board.Dropped }

func newGame(b *board.Board) *game {
	g := &game{start: b.Clone(), board: b, shown: model.NewGrid(b.Size, model.Cell{}), stray: b.Stray(), plan: new(atomic.Pointer[plan])}
	for square := range b.Squares {
		g.repaint(square)
	}
	return g
}

func (g *game) Play(move model.Move) (model.Outcome, error) {
	if move == model.Move(resign) {
		return g.resign(), nil
	}
	route, plain, err := g.interpret(move)
	if err != nil || len(route) == 0 {
		return model.Outcome{}, err
	}
	if err := g.take(route); err != nil {
		return model.Outcome{}, err
	}
	return model.Outcome{Move: plain}, nil
}

// interpret finds the steps that a move would take, and its plainest words.
func (g *game) interpret(move model.Move) (route []board.Direction, plain model.Move, err error) {
	if toward, ok := stepOf(move); ok {
		if g.state() != model.Playing || g.board.Foresee(toward) == board.Blocked {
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
	case lurd:
		route, err = parseLURD(move.Argument())
	default:
		if route, err = parseLURD(string(move)); err != nil {
			err = unknown(move)
		}
	}
	if err != nil || g.state() != model.Playing {
		return nil, "", err
	}
	route, err = g.rehearse(route)
	return route, lurdMove(route), err
}

func unknown(move model.Move) error {
	if _, isStep := stepOf(model.Move(move.Verb())); isStep || move.Verb() == resign {
		return model.Error("{0} takes nothing after it", model.Literal(string(move.Verb())))
	}
	return move.Unknown()
}

// rehearse tries a route on a copy of the board, and cuts it where the game would end.
func (g *game) rehearse(route []board.Direction) ([]board.Direction, error) {
	b, stray := g.board.Clone(), g.stray
	for i, toward := range route {
		effect := b.Step(toward)
		if effect == board.Blocked {
			return nil, model.Error("step {0} is blocked, so these steps do not fit the position", model.Int(i+1))
		}
		if stray += strayChange(b, step{toward, effect}); stray == 0 || effect == board.Fell {
			return route[:i+1], nil
		}
	}
	return route, nil
}

// take makes one move of steps that are known not to be blocked.
func (g *game) take(route []board.Direction) error {
	if len(g.steps)+len(route) > mostSteps {
		return model.Error("a game holds at most {0} moves", model.Int(mostSteps))
	}
	g.lastMove = len(g.steps)
	origin := g.board.Player
	for _, toward := range route {
		s := step{toward, g.board.Step(toward)}
		g.steps, g.fell = append(g.steps, s), s.effect == board.Fell
		if s.pushes() {
			g.pushes++
			g.stray += strayChange(g.board, s)
			g.outlook = unexamined
			g.repaint(g.board.Next(g.board.Player, toward))
			g.shown.Set(g.board.Position(g.board.Player), model.Cell{Tile: groundOf(g.board, g.board.Player)})
		}
	}
	g.repaint(origin)
	g.repaint(g.board.Player)
	return nil
}

// strayChange is what the step just taken on b did to the number of blocks not yet home.
func strayChange(b *board.Board, s step) (change int) {
	if !s.pushes() {
		return 0
	}
	if b.Squares[b.Player].Has(board.Goal) {
		change++
	}
	if s.effect == board.Dropped || b.Squares[b.Next(b.Player, s.toward)].Has(board.Goal) {
		change--
	}
	return change
}

func (g *game) resign() model.Outcome {
	if g.state() != model.Playing {
		return model.Outcome{}
	}
	g.resigned, g.lastMove = true, len(g.steps)
	return model.Outcome{Move: model.Move(resign)}
}

func (g *game) state() model.State {
	switch {
	case g.stray == 0:
		return model.Won
	case g.fell || g.resigned:
		return model.Lost
	default:
		return model.Playing
	}
}

func (g *game) Perilous(move model.Move) bool {
	toward, isStep := stepOf(move)
	return isStep && g.state() == model.Playing && g.board.Foresee(toward) == board.Fell
}
