package treasure

import (
	"slices"
	"strings"

	"doubloon/model"
	"doubloon/model/treasure/internal/island"
)

func illustrations() model.Illustrations {
	return model.Illustrations{
		Cover: picture("~o$.~ .$-*. ox.$o ~..o~", true),
		Modes: append([]model.Mode{
			{
				Label: model.Text("Classic"), Detail: model.Text("Pure luck"),
				Picture: picture(".-.. ..$. -..- .$..", false), Presets: []string{"classic"},
			},
			{
				Label: model.Text("Clues"), Detail: model.Text("Play the odds"),
				Picture: picture(".-*. .$.. *.$- .*..", true), Presets: []string{"easy", "medium", "hard"},
			},
			{
				Label: model.Text("Logic"), Detail: model.Text("Never guess"), Picture: picture("~o*. .$xo ?o.* ~*.~",
					true), Presets: []string{"logic-easy", "logic-medium", "logic-hard", "logic-expert"},
			},
			{
				Label: model.Text("Islands"), Detail: model.Text("Learn, and earn stars"),
				Picture: picture("~~.*~o ~.o*~~ ~~.~~~ .~~~$. o*~~.~ ~.~~~~", true), Command: "campaign",
			},
			{
				Label: model.Text("Daily"), Detail: model.Text("The same for everyone"),
				Picture: picture("~.o*~ o*... .*$o* .o*.. ~..o~", true), Command: "daily",
			},
		}, mixtureModes()...),
		Legend: model.Text("A pennant marks a cell that must hold a treasure, and a cross one that must be empty."),
		Lessons: []model.Lesson{
			lesson(model.Text("A clue with no room to spare"), "~A! ~!! ~~.",
				model.Text("Clue A needs three treasures and touches three cells of sand, so each of them holds one.")),
			lesson(model.Text("A finished clue"), "eee* $Ae. eee*",
				model.Text("Clue A has its treasure, so all the other cells around it are empty. Click it to note them.")),
			lesson(model.Text("One clue inside another"), ".*! AB~",
				model.Text("Both cells beside A also touch B, and they hold one treasure. B needs two, so the other is in its third cell.")),
			lesson(model.Text("Two clues that cross"), "e.*! ~AB~",
				model.Text("The two shared cells can hold only the one treasure of A. So B has its second in its own cell, and A's own cell is empty.")),
			lesson(model.Text("The final count"), ".*ee A~ee",
				model.Text("If only one treasure is left, it must be the one that A needs, and every cell that A does not touch is empty.")),
			lesson(model.Text("Three clues at a time"), "!A.~*C! ~~*B.~~",
				model.Text("A must put at least one treasure beside B, and so must C. That is all that B can take, so each has its other treasure in its far cell.")),
			lesson(model.Text("Hexagons"), ".e* eAe eee",
				model.Text("A hexagon touches six others. Clue A is a 0, so those six are empty."),
				island.HexLine),
			lesson(model.Text("The survey rules"), "Ae*",
				model.Text("Clue A proves the cell beside it empty. Under the survey rules a right click clears that cell, and it shows a clue of its own."),
				island.SurveyLine),
			lesson(model.Text("A wide clue"), "A.! B*~",
				model.Text("Wide clue A counts everything within two steps. One of its two treasures is beside B, so the other is in its far cell."),
				"Clues:", "w..", "..~"),
			lesson(model.Text("A line"), "*.ee A~~~",
				model.Text("The marker counts one treasure in its whole row. Clue A needs that one, so the rest of the row is empty."),
				"Line: 1 0 right"),
			lesson(model.Text("A region"), "*.! A~.",
				model.Text("Two treasures lie among the palms. Only one of them is beside A, so the other is under the third palm."),
				"Ground:", "ppp", ".~."),
			lesson(model.Text("Together"), "e.$*e",
				model.Text("The two treasures of this line lie in one run. So the second touches the first, and the far cells are empty."),
				"Clues:", "..?..", "Line: 1 0 right pattern"),
			lesson(model.Text("Apart"), "!e!",
				model.Text("The two treasures of this line do not lie in one run, so there is a gap between them."),
				"Line: 1 0 right pattern"),
			lesson(model.Text("A liar"), "A!. ~!.",
				model.Text("Clue A is wrong by exactly one, so its 3 means two or four. It touches only two cells, so both hold a treasure."),
				"Clues:", "+..", "~.."),
		},
	}
}

var toLayout = strings.NewReplacer("$", "*",
	"?", "*", "!", "*", "-", ".", "x", ".", "e", ".", "A", "o", "B", "o", "C", "o")

// picture is a hunt in progress, drawn in rows with spaces between them. Beside
// the characters of a layout, $ is a treasure that is dug, - a miss, x and ? are
// notes, ! is a covered treasure, e covered sand, and a capital an open cell.
// The extras are the lines of the layout that follow its map.
func picture(drawing string, clues bool, extras ...string) model.Frame {
	rows := strings.Fields(drawing)
	layout := strings.Join(slices.Concat(strings.Fields(toLayout.Replace(drawing)), extras), "\n")
	size := model.Size{Rows: len(rows), Columns: len(rows[0])}
	land, err := island.Parse(model.Layout(layout), size)
	if err != nil {
		panic(err) // the drawings are constants
	}
	settings := levelOf(land).Setup.Settings.With(model.Settings{triesKey: size.Cells()})
	if !clues {
		settings[cluesKey] = 0
	}
	h := newHunt(land, settings)
	for p := range size.Positions() {
		switch rows[p.Row][p.Column] {
		case '$', '-':
			h.dig(p)
		case 'x':
			h.setNote(p, notedEmpty)
		case '?':
			h.setNote(p, notedTreasure)
		}
	}
	frame := h.Frame()
	frame.State = model.Playing // even with no treasure left, since a won island hides its sand
	return frame
}

// lesson letters the capitals of a drawing, and marks what they prove: ! as a treasure and e as empty.
func lesson(title model.Message, drawing string, text model.Message, extras ...string) model.Lesson {
	l := model.Lesson{Title: title, Board: picture(drawing, true, extras...), Hint: model.Hint{Why: text}}
	for i, mark := range strings.ReplaceAll(drawing, " ", "") {
		switch at := l.Board.Board.Size().Position(i); mark {
		case 'A', 'B', 'C':
			l.Hint.Marks = append(l.Hint.Marks, model.Mark{At: at, Letter: mark})
		case '!':
			l.Hint.Marks = append(l.Hint.Marks, model.Mark{At: at, Art: "pennant"})
		case 'e':
			l.Hint.Marks = append(l.Hint.Marks, model.Mark{At: at, Art: "ruled-out"})
		}
	}
	return l
}
