package deal

import "doubloon/model"

// The settings that size a field.
const (
	Rows    model.Key = "rows"
	Columns model.Key = "columns"
)

// SizeOptions describes the settings that size a field.
func SizeOptions() []model.Option {
	return []model.Option{
		{
			Key: Rows, Label: model.Text("Rows"), Help: model.Text("the height of the board"),
			Min: ShortestSide, Max: LongestSide, Board: true,
		},
		{
			Key: Columns, Label: model.Text("Columns"), Help: model.Text("the width of the board"),
			Min: ShortestSide, Max: LongestSide, Board: true,
		},
	}
}

// SizeIn is the size that the settings give.
func SizeIn(settings model.Settings) model.Size {
	return model.Size{Rows: settings[Rows], Columns: settings[Columns]}
}

// CheckCount reports a number of hidden things that leaves the board without
// one of them, or without an empty cell.
func CheckCount(settings model.Settings, key model.Key) error {
	size := SizeIn(settings)
	if count := settings[key]; count < 1 || count >= size.Cells() {
		return model.ForSetting(key, model.Error("{0} must be from 1 to {1} on a board of {2}×{3}, not {4}",
			model.Literal(string(key)), model.Int(size.Cells()-1),
			model.Int(size.Columns), model.Int(size.Rows), model.Int(count)))
	}
	return nil
}
