package blox

import (
	"context"
	"strings"
	"testing"

	"doubloon/model"
)

func edit(ruleSet int, layout string, moves ...model.Move) *editor {
	e := must(Rules().Start(must(Rules().Abilities().Draft(setupOf(ruleSet, layout), model.About{})))).(*editor)
	for _, move := range moves {
		must(e.Play(move))
	}
	return e
}

// verdict is the notice once the solver has had its say.
func verdict(e *editor) string {
	if judge := e.Judge(); judge != nil {
		return judge(context.Background()).Notice.String()
	}
	return e.Frame().Notice.String()
}

// The empty room has its floor in rows 4 to 9 and columns 4 to 11, and the player at 7, 7.
func TestTheEditorSaysHowTheLevelStands(t *testing.T) {
	e := edit(bloxRules, "")
	for _, c := range []struct {
		move model.Move
		want string
	}{
		{"wall 4 4", "Not ready: the level has no block."},
		{"block 6 6", "as many holes as blocks"},
		{"rules sokoban", "as many goals as blocks"},
		{"rules blox", "as many holes as blocks"},
		{"goal 6 9", "This level can be won. The solver took 3 pushes."},
		{"floor 3 8", "lets the player out at row 3, column 8"},
		{"wall 3 8 7 7", "no player"},
		{"player 6 9", "would start in a hole"},
		{"rules sokoban", "can be won"},
		{"wall 5 6 6 7", "cannot be won"},
	} {
		if outcome := must(e.Play(c.move)); outcome.Move != c.move || !strings.Contains(verdict(e), c.want) {
			t.Fatalf("after %q: logged %q, and %q lacks %q", c.move, outcome.Move, verdict(e), c.want)
		}
		_, err := Rules().Start(e.Level().Setup)
		if offered := e.Frame().Actions[0].Move == "play"; offered != (err == nil) {
			t.Errorf("after %q: Play is offered %t, but starting gives %v", c.move, offered, err)
		}
	}
	if !e.Frame().Board.TileAt(model.Position{Row: 5, Column: 5}).Alarming {
		t.Error("the cornered block is not marked")
	}
}

func TestTheEditorMarksAGapInTheWall(t *testing.T) {
	gap := model.Position{Row: 2, Column: 7}
	if tile := edit(bloxRules, "", "floor 3 8").Frame().Board.TileAt(gap); !tile.Alarming {
		t.Errorf("the gap is shown as %q", tile.Name)
	}
	wide := edit(bloxRules, "", "floor 3 7", "floor 3 8", "floor 3 9").Frame()
	if !strings.Contains(wide.Notice.String(), "row 3, column") {
		t.Errorf("a wide gap gives %q", wide.Notice)
	}
	if tile := edit(bloxRules, "", "floor 3 8", "wall 3 8").Frame().Board.TileAt(gap); tile.Alarming {
		t.Errorf("the mended wall is shown as %q", tile.Name)
	}
}

func TestTheEditorKeepsALevel(t *testing.T) {
	for _, layout := range []string{hall, "#####--b|#@$.#-*-|#####--o"} {
		e := edit(sokobanRules, layout, "size 30 30", "size 3 3")
		if got := e.Level().Setup; got.Layout != setupOf(sokobanRules, layout).Layout {
			t.Errorf("got\n%s", got.Layout)
		}
	}
	var file strings.Builder
	err := writeLevel(&file, edit(sokobanRules, lane))
	if err != nil || file.String() != "#######\n#@ $ .#\n#######\n" {
		t.Errorf("got %q, %v", file.String(), err)
	}
	if err := writeLevel(&file, edit(sokobanRules, "")); err == nil {
		t.Error("a level without a box was written")
	}
}

func TestTheEditorRefusesBadMoves(t *testing.T) {
	for move, want := range map[model.Move]string{
		"wall": "needs a row", "wall 4 4 5": "needs a row", "wall 4 4 99 1": "from 1 to 12",
		"size 2 9": "from 3 to 255", "size x": "from 3 to 255",
		"rules chess": "blox", "up": "no move",
	} {
		e := edit(bloxRules, "")
		before := picture(e.Frame())
		if _, err := e.Play(move); err == nil || !strings.Contains(err.Error(), want) || picture(e.Frame()) != before {
			t.Errorf("%q: got %v, want %q and no change", move, err, want)
		}
	}
	if outcome := must(edit(bloxRules, "").Play("wall 3 3")); outcome.Move != "" {
		t.Errorf("painting a wall on a wall is logged as %q", outcome.Move)
	}
}

func TestALevelIsTurnedMirroredAndPaintedInMirror(t *testing.T) {
	const corner = "#####|#@$.#|#-###|###--"
	for move, want := range map[model.Move]string{
		"rotate": "####|#-@#|##$#|-#.#|-###", "mirror": "#####|#.$@#|###-#|--###", "flip": "###--|#-###|#@$.#|#####",
	} {
		if got := edit(sokobanRules, corner, move).Level().Setup.Layout; got != setupOf(sokobanRules, want).Layout {
			t.Errorf("%s gives\n%s", move, got)
		}
	}
	e := edit(bloxRules, "", "symmetry both", "block 5 5", "goal 5 6", "player 6 6")
	layout := string(e.Level().Setup.Layout)
	if strings.Count(layout, "$..$")+strings.Count(layout, "$.--.$") != 2 || strings.Count(layout, "@") != 1 {
		t.Errorf("got\n%s", layout)
	}
}

func TestAFrameLeavesTheVerdictToTheJudge(t *testing.T) {
	if notice := edit(sokobanRules, lane).Frame().Notice.String(); !strings.Contains(notice, "is looking") {
		t.Errorf("the frame says %q", notice)
	}
}
