package mines

import (
	"strings"
	"testing"

	"doubloon/model"
)

const corners = "*... .... .... ...*"

func TestAZeroOpensItsNeighboursButNotFlags(t *testing.T) {
	p := onBoard(t, corners, model.Settings{questionMarksKey: 1})
	p.play("flag 4 1", "flag 3 1", "flag 3 1").sees("#### #### ?### F###")
	p.idles("reveal 4 1")
	p.play("reveal 1 4").sees("#100 1100 0011 F01#").stands(model.Playing, 1)
	p.idles("reveal 1 4", "flag 1 2")
}

func TestFlagsCycle(t *testing.T) {
	p := onBoard(t, "*. ..", nil)
	p.play("flag 1 1", "flag 1 2").sees("FF ##").stands(model.Playing, -1)
	p.play("flag 1 2").sees("F# ##").idles("marks off")
	want(t, "checked", p.choose("Question Marks").action("Question Marks").Checked, true)
	p.play("flag 1 1").sees("?# ##").stands(model.Playing, 1)
	p.choose("Question Marks").play("flag 1 1").sees("## ##")
	p.play("flag 1 1", "flag 1 1").sees("## ##")
}

func TestAChordNeedsExactlyItsFlags(t *testing.T) {
	p := onBoard(t, "*.* ... ..*", nil).play("reveal 2 1")
	p.idles("chord 2 1", "chord 2 2")
	p.play("flag 1 1", "flag 1 2").idles("chord 2 1", "chord 1 1")
	p.play("flag 1 2", "chord 2 1").sees("F2# 13# 01#").idles("chord 2 1")
}

func TestAChordWithAWrongFlagLoses(t *testing.T) {
	p := onBoard(t, "*.* ... ..*", nil).play("reveal 2 1", "flag 1 2", "flag 1 3", "chord 2 1")
	p.sees("!xF 13# 01*").stands(model.Lost, 1)
	want(t, "notice", p.Frame().Notice.String(), "You hit a mine at row 1, column 1")
	wantArt(t, p, 1, 1, "blast", "mine")
	wantArt(t, p, 1, 2, "open", "mine", "wrong")
	wantArt(t, p, 3, 3, "open", "mine")
	p.idles("reveal 2 3", "flag 2 3", "marks on")
}

func TestAWinDoesNotDependOnEarlierFlags(t *testing.T) {
	row := strings.Repeat(".", 30)
	p := onBoard(t, "*"+row[1:]+strings.Repeat(" "+row, 29), nil)
	p.play("flag 15 15", "reveal 30 30").stands(model.Playing, 0)
	p.play("flag 15 15").stands(model.Playing, 1)
	p.play("reveal 15 15").stands(model.Won, 0)
	wantArt(t, p, 1, 1, "cover", "flag")
}

func TestFlagsWorkBeforeTheDeal(t *testing.T) {
	p := onSeed(t, 1, nil).play("flag 1 1").stands(model.Playing, 9).idles("reveal 1 1", "chord 4 4")
	want(t, "layout", p.setup.Layout, "")
	want(t, "timing", p.Frame().Timing, false)
	p.play("reveal 5 5").stands(model.Playing, 9)
	wantArt(t, p, 1, 1, "cover", "flag")
	want(t, "timing", p.Frame().Timing, true)
}

func TestTheStartIsShownUntilTheFirstReveal(t *testing.T) {
	p := onBoard(t, "*.. ... ..+", nil)
	want(t, "notice", p.Frame().Notice.String(), "It is safe to start at row 3, column 3")
	wantArt(t, p, 3, 3, "cover", "start")
	wantArt(t, p.play("flag 3 3"), 3, 3, "cover", "flag")
	wantArt(t, p.play("flag 3 3"), 3, 3, "cover", "start")
	wantArt(t, p.play("reveal 1 2"), 3, 3, "cover")
	want(t, "notice", p.Frame().Notice.String(), "")
}

func TestBadMovesAreRefused(t *testing.T) {
	onBoard(t, corners, nil).
		refuses("reveal 5 1", "row must be from 1 to 4").
		refuses("flag 1", "needs a row and a column").
		refuses("dig 1 1", "no move").
		refuses("marks", `"marks on" or "marks off"`).
		refuses("peek mines", "--debug").
		refuses("mine 1 2", "--debug").
		refuses("clear", "--debug")
}

func TestTheSummaryCounts3BV(t *testing.T) {
	// One opening, and three numbers that it does not reach.
	const layout = ".*... *.... .*..."
	won := onBoard(t, layout, nil).play("reveal 1 5",
		"reveal 1 1", "flag 1 2", "reveal 2 2", "reveal 2 2", "reveal 3 1")
	won.stands(model.Won, 0)
	want(t, "timing", won.Frame().Timing, false)
	want(t, "figures", [3]int{won.figure(threeBVCounter), won.figure(threeBVRateCounter), won.figure(clicksCounter)},
		[3]int{4, 4, 5})

	lost := onBoard(t, layout, nil).play("reveal 1 3", "reveal 1 1", "reveal 1 2")
	want(t, "figures", [3]int{
		lost.figure(threeBVCounter), lost.figure(threeBVDoneCounter), lost.figure(threeBVRateCounter),
	}, [3]int{4, 1, 1})
}

func TestMarkingCountsOnlyRightMarks(t *testing.T) {
	p := onBoard(t, corners, markingRules.With(model.Settings{questionMarksKey: 1}))
	want(t, "timing", p.Frame().Timing, true)
	controls := p.Frame().Board.Controls
	want(t, "buttons", [3]model.Verb{controls.Primary, controls.Secondary, controls.Middle},
		[3]model.Verb{flag, reveal, ""})
	p.refuses("marks on", "no question marks")
	p.play("flag 1 2").stands(model.Playing, 2)
	p.play("flag 1 1").stands(model.Playing, 1)
	p.play("flag 1 1").sees("#F## #### #### ####").stands(model.Playing, 2)
	p.play("reveal 1 1").stands(model.Lost, 2)
}

func TestMarkingIsWonByRightMarksAlone(t *testing.T) {
	p := onBoard(t, corners, markingRules)
	p.play("flag 1 2", "flag 1 1", "flag 4 4", "reveal 1 4", "reveal 4 1").stands(model.Playing, 0)
	p.play("flag 4 4", "flag 1 2", "reveal 1 2").sees("F100 1100 0011 001#").stands(model.Playing, 1)
	p.play("flag 4 4").stands(model.Won, 0)
	want(t, "wrong marks", p.figure(wrongMarksCounter), 1)
}
