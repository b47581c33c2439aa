package mines

import (
	"io"
	"strings"
	"testing"

	"doubloon/model"
)

const smallMBF = "\x03\x02\x00\x02\x02\x00\x00\x01"

func written(t tester, write func(io.Writer, model.Game) error, p *player) string {
	t.Helper()
	var file strings.Builder
	must(t, write(&file, p.Game))
	return file.String()
}

func onLevel(t tester, level model.Level) *player {
	t.Helper()
	return onSetup(t,
		model.Setup{Settings: adjusted(t, markingRules.With(level.Setup.Settings)), Layout: level.Setup.Layout})
}

func TestAnMBFBoardIsPlayedAsItStands(t *testing.T) {
	collection, err := readMBF(strings.NewReader(smallMBF))
	must(t, err)
	want(t, "summary", collection.Summary.String(), "3×2, 2 mines")
	p := onLevel(t, collection.Levels[0])
	want(t, "written", written(t, writeMBF, p), smallMBF)
	p.play("reveal 1 3").sees("##! *##")
}

func TestTheLargestMBFBoardComesBack(t *testing.T) {
	p := onSeed(t, 1, sized(255, 255, 65_024).With(markingRules))
	collection, err := readMBF(strings.NewReader(written(t, writeMBF, p)))
	must(t, err)
	want(t, "same layout", collection.Levels[0].Setup.Layout == p.setup.Layout, true)
}

var badMBFs = map[string]string{
	"":                                 "cut short: it has 0 of the 4 bytes",
	smallMBF[:7]:                       "cut short: it ends before mine 2 of 2",
	smallMBF + "\x00":                  "goes on after mine 2",
	"\x01\x05\x00\x01\x00\x00":         "a side must be from 2",
	"\x02\x02\x00\x00":                 "from 1 to 3, not 0",
	"\x02\x02\x00\x04":                 "from 1 to 3, not 4",
	"\x03\x02\x00\x01\x00\x02":         "row 3, column 1, outside the 3×2 board",
	"\x03\x02\x00\x02\x01\x00\x01\x00": "row 1, column 2 is listed twice",
}

func TestBadMBFFilesSayWhatIsWrong(t *testing.T) {
	for file, cause := range badMBFs {
		_, err := readMBF(strings.NewReader(file))
		wantError(t, err, cause)
	}
}

func TestWhatMBFCannotHoldIsRefused(t *testing.T) {
	wantError(t, writeMBF(io.Discard, onSeed(t, 1, sized(2, 256, 9)).play("reveal 1 1").Game), "ends at 255")
	wantError(t, writeMBF(io.Discard, onSeed(t, 1, nil).Game), "not dealt")
	wantError(t, writeMBF(io.Discard, onSeed(t, 1, debugMenu).play("clear").Game), "no mines")
	wantError(t, writeMBF(io.Discard, nil), "only a game of Minesweeper")
}

func FuzzMBF(f *testing.F) {
	f.Add(smallMBF)
	for file := range badMBFs {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file string) {
		if collection, err := readMBF(strings.NewReader(file)); err == nil {
			want(t, "length written", len(written(t, writeMBF, onLevel(t, collection.Levels[0]))), len(file))
		}
	})
}
