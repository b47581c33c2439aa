package store

import (
	"slices"

	"doubloon/model"
)

// largestPicture is the most cells on a side of a picture. A larger board is sampled.
const largestPicture = 48

// Picture is a board as the player last saw it, for a list of games.
type Picture struct {
	Columns int           `json:"columns"`
	Cells   []byte        `json:"cells"` // in reading order, each an index into Palette
	Palette []PictureCell `json:"palette"`

	Shape   model.Shape    `json:"shape,omitempty"`
	Island  bool           `json:"island,omitempty"`
	Grounds []model.Ground `json:"grounds,omitempty"` // one for each cell, if any has a ground
}

// PictureCell is one way in which a cell of a [Picture] looks.
type PictureCell struct {
	Art  []model.Art `json:"art"`
	Clue *uint8      `json:"clue,omitempty"`
	Sea  bool        `json:"sea,omitempty"`
	Dim  bool        `json:"dim,omitempty"`
}

func pictureOf(frame model.Frame) Picture {
	board := frame.Board.Size()
	stride := 1 + (max(board.Rows, board.Columns)-1)/largestPicture
	picture, indexes := Picture{Columns: (board.Columns + stride - 1) / stride}, map[model.Cell]byte{}
	picture.Shape, picture.Island = frame.Board.Shape, frame.Board.IsIsland()
	for row := 0; row < board.Rows; row += stride {
		for column := 0; column < board.Columns; column += stride {
			cell := frame.Board.Table.At(row, column)
			picture.Grounds = append(picture.Grounds, cell.Ground)
			if cell.Kind != model.NearClue {
				cell.Clue, cell.HasClue = 0, false
			}
			// so that the palette stays small
			cell = model.Cell{Tile: cell.Tile, Clue: cell.Clue, HasClue: cell.HasClue}
			if _, known := indexes[cell]; !known {
				tile := frame.Board.Tiles[cell.Tile]
				look := PictureCell{Art: tile.Art, Sea: tile.Sea, Dim: tile.Dim}
				if cell.HasClue {
					look.Clue = &cell.Clue
				}
				indexes[cell], picture.Palette = byte(len(picture.Palette)), append(picture.Palette, look)
			}
			picture.Cells = append(picture.Cells, indexes[cell])
		}
	}
	if len(picture.Cells) == 0 || slices.Max(picture.Grounds) == model.NoGround {
		picture.Grounds = nil
	}
	return picture
}

func (p Picture) valid() bool {
	badClue := func(look PictureCell) bool { return look.Clue != nil && *look.Clue > 8 }
	if len(p.Cells) == 0 {
		return true
	}
	fillsRows := p.Columns > 0 && len(p.Cells)%p.Columns == 0
	inPalette := int(slices.Max(p.Cells)) < len(p.Palette) && !slices.ContainsFunc(p.Palette, badClue)
	grounded := len(p.Grounds) == 0 || len(p.Grounds) == len(p.Cells) && slices.Max(p.Grounds) <= model.LastGround
	return fillsRows && inPalette && grounded
}

// Frame holds the picture as a table and its tiles. It has no table if the game has no board.
func (p Picture) Frame() (frame model.Frame) {
	if len(p.Cells) == 0 {
		return frame
	}
	for _, look := range p.Palette {
		frame.Board.Tiles = append(frame.Board.Tiles, model.Tile{Art: look.Art, Sea: look.Sea, Dim: look.Dim})
	}
	if p.Island { // even if all its cells are land
		frame.Board.Tiles = append(frame.Board.Tiles, model.Tile{Sea: true})
	}
	size := model.Size{Rows: len(p.Cells) / p.Columns, Columns: p.Columns}
	grid := model.NewMutableTable(size, model.Cell{})
	for at, index := range p.Cells {
		cell := model.Cell{Tile: model.TileID(index)}
		if clue := p.Palette[index].Clue; clue != nil {
			cell.Clue, cell.HasClue = *clue, true
		}
		if len(p.Grounds) > 0 {
			cell.Ground = p.Grounds[at]
		}
		grid.Set(size.Position(at), cell)
	}
	frame.Board.Table, frame.Board.Shape = grid.Snapshot(), p.Shape
	return frame
}
