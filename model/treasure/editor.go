package treasure

import (
	"doubloon/model"
	"doubloon/model/internal/deduce"
	"doubloon/model/internal/drafting"
	"doubloon/model/treasure/internal/huntfile"
	"doubloon/model/treasure/internal/island"
	"doubloon/model/treasure/internal/sheet"
)

// The editor's moves, beside those of its brushes and those of every editor.
const (
	drawLine     model.Verb = "line"
	likeHexcells model.Verb = "hexcells"
	redraw       model.Verb = "redraw" // it holds a whole sheet, which a solver has made
)

// The editor's switches and choices. The key of each is the verb that sets it.
var (
	shapeOption  = model.Option{Key: shapeKey, Kind: model.ChoiceOption, Choices: shapeChoices}
	surveyOption = model.Option{Key: surveyKey, Kind: model.SwitchOption}
	stepsOption  = model.Option{Key: "steps", Kind: model.SwitchOption}
	gradeOption  = model.Option{
		Key: "grade", Label: model.Text("Grade"), Kind: model.ChoiceOption, Choices: logicChoices[logicEasy:],
	}
)

// editor is the game in which an island is drawn. Its frames show all that the island hides.
type editor struct {
	drafting.Desk
	sheet      sheet.Sheet
	grade      deduce.Grade // for which clues are added and removed
	showsSteps bool         // each cell is coloured by the grade of its step
}

func newDraft(level model.Setup, about model.About) (draft model.Setup, err error) {
	drawing := sheet.New(shapes[level.Settings[shapeKey]], level.Settings.On(surveyKey))
	if level.Layout != "" {
		if drawing, err = sheet.Around(level.Layout); err != nil {
			return draft, err
		}
	}
	settings, err := rules{}.Adjust(rules{}.Describe().Defaults(), level.Settings)
	return model.Setup{Settings: settings, Layout: drafting.Layout(about, drawing.Island().Layout())}, err
}

func newEditor(desk drafting.Desk, settings model.Settings, layout model.Layout) (model.Game, error) {
	drawing, err := sheet.Read(layout)
	if err != nil {
		return nil, err
	}
	e := &editor{Desk: desk, sheet: drawing, grade: deduce.Medium}
	if settings.On(logicKey) {
		e.grade = deduce.Grade(settings[logicKey] - logicEasy)
	}
	return e, nil
}

func (e *editor) Clone() model.Game {
	clone := *e
	return &clone
}

func (*editor) Coach() model.Coach { return nil }

func (e *editor) AddAbilities(to *model.Abilities) {
	to.Editor, to.Odds, to.Review = e, nil, nil
}

func (e *editor) Play(move model.Move) (model.Outcome, error) {
	changed, err := e.apply(move)
	if err != nil || !changed {
		return model.Outcome{}, err
	}
	return model.Outcome{Move: move}, nil
}

func (e *editor) apply(move model.Move) (changed bool, err error) {
	switch move.Verb() {
	case model.Verb(shapeOption.Key):
		shape, err := shapeOption.Parse(move.Argument())
		return err == nil && e.sheet.Change(func(land *island.Island) { land.Shape = shapes[shape] }), err
	case model.Verb(surveyOption.Key):
		on, err := surveyOption.Parse(move.Argument())
		return err == nil && e.sheet.Change(func(land *island.Island) { land.Survey = on == 1 }), err
	case model.Verb(stepsOption.Key):
		on, err := stepsOption.Parse(move.Argument())
		return err == nil && assign(&e.showsSteps, on == 1), err
	case model.Verb(gradeOption.Key):
		grade, err := gradeOption.Parse(move.Argument())
		return err == nil && assign(&e.grade, deduce.Grade(grade)), err
	case likeHexcells:
		return e.sheet.Change(sheet.MakeLikeHexcells), nil
	case redraw:
		layout, _ := move.Text() // what cannot be read has no cells
		redrawn, err := sheet.Read(model.Layout(layout))
		return err == nil && e.sheet.Replace(redrawn), err
	default:
		return e.paint(move)
	}
}

func assign[Value comparable](to *Value, value Value) (changed bool) {
	changed, *to = *to != value, value
	return changed
}

func (e *editor) paint(move model.Move) (changed bool, err error) {
	brush, isBrush := sheet.Brushes[move.Verb()]
	if !isBrush && move.Verb() != drawLine {
		return e.Apply(move, &e.sheet)
	}
	stroke, err := move.Targets(e.sheet.Size())
	switch {
	case err != nil:
		return false, err
	case isBrush:
		return e.sheet.Paint(brush, e.Mirrored(stroke, &e.sheet)), nil
	default:
		return e.sheet.DrawLine(stroke)
	}
}

func (e *editor) Level() model.Level {
	land, fault := e.sheet.Level()
	if fault != nil {
		return e.Sign(model.Level{Setup: model.Setup{Settings: settingsOf(e.sheet.Island())}, Fault: fault})
	}
	return e.Sign(levelOfEntry(huntfile.Entry{Island: land}))
}

func (*editor) Help() (goal model.Message, commands []model.Command) {
	goal = model.Text("Draw an island: sand (#) and open cells (.) in the sea (~), with treasures that are buried (*) or open ($). The numbers follow by themselves. Logic cannot decide the cells marked ? and, if they hold a treasure, !. A move may name several cells.")
	return goal, append([]model.Command{
		{Usage: "treasure ROW COLUMN", Help: model.Text("bury a treasure")},
		{Usage: "sand ROW COLUMN", Help: model.Text("take a treasure away")},
		{Usage: "land|sea ROW COLUMN", Help: model.Text("paint land or sea")},
		{Usage: "open|cover ROW COLUMN", Help: model.Text("open a cell from the start, or cover it again")},
		{Usage: "near|pattern|wide|liar|blank ROW COLUMN", Help: model.Text("choose a cell's kind of clue")},
		{Usage: "line ROW COLUMN ROW COLUMN", Help: model.Text("add the line that runs from one cell through another")},
		{Usage: "unline ROW COLUMN", Help: model.Text("remove the line whose marker stands there")},
		{
			Usage: "palms|rock|marsh|grass|shells|bare ROW COLUMN",
			Help:  model.Text("paint a region, or take a cell out of one"),
		},
		{Usage: "wipe ROW COLUMN", Help: model.Text("take everything off a cell")},
		{Usage: "solvable", Help: model.Text("add as few clues as logic of the chosen grade needs")},
		{Usage: "trim", Help: model.Text("remove the clues that logic does not need")},
		{Usage: "grade easy|medium|hard|expert", Help: model.Text("choose the grade for those two")},
		{Usage: "steps on|off", Help: model.Text("mark each cell with the grade of its step: e, m, h or x, and a capital for a treasure")},
		{Usage: "shape square|hex", Help: model.Text("the shape of the cells")},
		{Usage: "survey on|off", Help: model.Text("whether the island is played under the survey rules")},
		{Usage: "hexcells", Help: model.Text("use hexagons and the survey rules, with no near clue on a treasure")},
	}, drafting.Commands()...)
}
