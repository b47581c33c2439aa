package mines

import (
	"encoding/binary"
	"io"
	"math"
	"strings"

	"doubloon/model"
	"doubloon/model/internal/deal"
)

// An .mbf file is a width byte, a height byte, the number of mines in two
// bytes, big-endian, and then a column byte and a row byte for each mine.
const (
	mbfHeader      = 4
	mbfLongestSide = math.MaxUint8
	mbfLongestFile = mbfHeader + 2*math.MaxUint16
)

func readMBF(file io.Reader) (model.Collection, error) {
	data, err := io.ReadAll(io.LimitReader(file, mbfLongestFile+1))
	if err != nil {
		return model.Collection{}, err
	}
	if len(data) < mbfHeader {
		return model.Collection{}, model.Error("the file is cut short: it has {0} of the {1} bytes of its header",
			model.Int(len(data)), model.Int(mbfHeader))
	}
	size := model.Size{Columns: int(data[0]), Rows: int(data[1])}
	mines := int(binary.BigEndian.Uint16(data[2:]))
	if err := checkBoard(size, mines); err != nil {
		return model.Collection{}, err
	}
	field, err := readMBFMines(data[mbfHeader:], size, mines)
	if err != nil {
		return model.Collection{}, err
	}
	setup := model.Setup{Settings: classic.settings(size, mines), Layout: field.Layout()}
	return model.Collection{
		Summary: describeBoard(size, mines),
		Levels:  []model.Level{{Setup: setup, Size: size, Pieces: mines}},
	}, nil
}

// isMBF has to read the whole file, because the format has no mark of its own.
func isMBF(file string) bool {
	_, err := readMBF(strings.NewReader(file))
	return err == nil
}

func readMBFMines(list []byte, size model.Size, mines int) (deal.Field, error) {
	if len(list) < 2*mines {
		return deal.Field{}, model.Error("the file is cut short: it ends before mine {0} of {1}",
			model.Int(len(list)/2+1), model.Int(mines))
	}
	if len(list) > 2*mines {
		return deal.Field{}, model.Error("the file goes on after mine {0}, which its header says is the last",
			model.Int(mines))
	}
	field := deal.Empty(size)
	for i := range mines {
		p := model.Position{Column: int(list[2*i]), Row: int(list[2*i+1])}
		if !size.Contains(p) {
			return deal.Field{}, model.Error("mine {0} is at {1}, outside the {2}×{3} board",
				model.Int(i+1), p.Name(), model.Int(size.Columns), model.Int(size.Rows))
		}
		if field.Holds(p) {
			return deal.Field{}, model.Error("the mine at {0} is listed twice", p.Name())
		}
		field.Hidden[size.Index(p)] = true
	}
	return field, nil
}

func writeMBF(file io.Writer, played model.Game) error {
	g, err := gameOf(played)
	if err != nil {
		return err
	}
	field := g.board.field
	switch {
	case max(field.Rows, field.Columns) > mbfLongestSide:
		return model.Error("the .mbf format ends at {0} cells a side, and this board is {1}×{2}",
			model.Int(mbfLongestSide), model.Int(field.Columns), model.Int(field.Rows))
	case !g.dealt():
		return model.Error("the mines are not dealt until the first cell is uncovered")
	case field.mines == 0:
		return errNoMines()
	}
	data := binary.BigEndian.AppendUint16([]byte{byte(field.Columns), byte(field.Rows)}, uint16(field.mines))
	for p := range field.Positions() {
		if field.Holds(p) {
			data = append(data, byte(p.Column), byte(p.Row))
		}
	}
	_, err = file.Write(data)
	return err
}
