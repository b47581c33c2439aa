package blox

import (
	"doubloon/model"
	"doubloon/model/blox/internal/board"
)

// routePush finds the steps of "push R C R2 C2". They are logged as a lurd
// move, so a save does not depend on which of several equal routes is chosen.
func (g *game) routePush(move model.Move) ([]board.Direction, error) {
	cells, err := move.Targets(g.board.Size)
	if len(move.Words()) != 4 {
		err = model.Error(`push needs the row and column of a block, and those of where to take it, as in "push 2 3 2 5"`)
	}
	if err != nil || g.state() != model.Playing {
		return nil, err
	}
	block, to := g.board.Index(cells[0]), g.board.Index(cells[len(cells)-1]) // it may name one cell twice
	if square := g.board.Squares[block]; !square.Has(board.Block) || square.Has(board.Outside) {
		return nil, model.Error("there is no block to push at {0}", cells[0].Name())
	}
	if block == to {
		return nil, nil
	}
	router := board.NewRouter(g.board, block)
	if !router.Reaches(to) {
		return nil, model.Error("the block at {0} cannot be pushed to {1}", cells[0].Name(), cells[1].Name())
	}
	route, found := router.Route(to, maxLURDSteps)
	if !found {
		return nil, model.Error("that takes more than {0} steps; push the block part of the way first",
			model.Int(maxLURDSteps))
	}
	return route, nil
}

func (g *game) Reach(piece model.Position) model.CellSet {
	if g.state() != model.Playing || !g.board.Contains(piece) ||
		!tiles[tileUnderPlayer(g.board, g.board.Index(piece))].Draggable {
		return model.CellSet{}
	}
	router, reached := board.NewRouter(g.board, g.board.Index(piece)), make([]bool, g.board.Cells())
	for square := range reached {
		reached[square] = router.Reaches(square)
	}
	return model.NewCellSet(g.board.Size, reached)
}

func (g *game) Drag(piece, to model.Position) model.Move {
	return model.Verb(push.At(piece)).At(to)
}

func (g *game) DeadCells() model.CellSet {
	if g.state() != model.Playing {
		return model.CellSet{}
	}
	return model.NewCellSet(g.board.Size, g.board.DeadSquares())
}
