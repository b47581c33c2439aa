package treasure

import (
	"cmp"
	"slices"

	"doubloon/model"
	"doubloon/model/grid"
	"doubloon/model/internal/deal"
	"doubloon/model/internal/deduce"
	"doubloon/model/treasure/internal/dealer"
	"doubloon/model/treasure/internal/island"
)

const (
	treasuresKey model.Key = "treasures"
	triesKey     model.Key = "tries"
	cluesKey     model.Key = "clues"
	logicKey     model.Key = "logic"
	shapeKey     model.Key = "shape"
	surveyKey    model.Key = "survey"
	kindsKey     model.Key = "kinds"
)

// The choices of logicKey.
const (
	logicOff = iota
	logicEasy
	logicMedium
	logicHard
	logicExpert
)

var (
	logicChoices = []model.Choice{
		logicOff:    {Name: "off", Label: model.Text("Off")},
		logicEasy:   {Name: "easy", Label: model.Text("Easy Logic")},
		logicMedium: {Name: "medium", Label: model.Text("Medium Logic")},
		logicHard:   {Name: "hard", Label: model.Text("Hard Logic")},
		logicExpert: {Name: "expert", Label: model.Text("Expert Logic")},
	}

	// kindChoices are in the order of the bits of [dealer.Kinds].
	kindChoices = []model.Choice{
		{Name: "near", Label: model.Text("Near Clues")},
		{Name: "wide", Label: model.Text("Wide Clues")},
		{Name: "line", Label: model.Text("Lines")},
		{Name: "region", Label: model.Text("Regions")},
		{Name: "pattern", Label: model.Text("Together and Apart")},
		{Name: "liar", Label: model.Text("Liars")},
		{Name: "blank", Label: model.Text("Blank Cells")},
	}

	shapeChoices = []model.Choice{
		{Name: "square", Label: model.Text("Squares")},
		{Name: "hex", Label: model.Text("Hexagons")},
	}
	shapes = []grid.Shape{grid.Squares, grid.Hexagons}
)

const (
	mostCells        = deal.LongestSide * deal.LongestSide
	cellsPerTreasure = 5
	spareTries       = 2 // of a logic hunt
)

func options() []model.Option {
	return slices.Concat(deal.SizeOptions(), []model.Option{
		{
			Key: treasuresKey, Label: model.Text("Treasures"),
			Help: model.Text("how many treasures are buried"), Min: 1, Max: mostCells - 1, Board: true,
		},
		{
			Key: triesKey, Label: model.Text("Tries"),
			Help: model.Text("how many cells may be dug"), Min: 1, Max: mostCells, Board: true,
		},
		{
			Key: cluesKey, Label: model.Text("Clues"),
			Help: model.Text("dug cells count the treasures around them"), Kind: model.SwitchOption, Board: true,
		},
		{
			Key: logicKey, Label: model.Text("Logic"),
			Help: model.Text("an island that logic alone wins, at this grade"),
			Kind: model.ChoiceOption, Choices: logicChoices, Board: true, OmitZero: true,
		},
		{
			Key: shapeKey, Label: model.Text("Shape"), Help: model.Text("the shape of the cells"),
			Kind: model.ChoiceOption, Choices: shapeChoices, Board: true, OmitZero: true,
		},
		{
			Key: surveyKey, Label: model.Text("Survey Rules"),
			Help: model.Text("clear the cells that are proved empty, and count mistakes in place of tries"),
			Kind: model.SwitchOption, Board: true, OmitZero: true,
		},
		{
			Key: kindsKey, Label: model.Text("Kinds of Clue"),
			Help: model.Text("the kinds of clue on an island that logic wins"),
			Kind: model.SetOption, Choices: kindChoices, Board: true, OmitZero: true,
		},
	})
}

// recipeOf is what a logic hunt with these settings is dealt from.
func recipeOf(settings model.Settings) dealer.Recipe {
	return dealer.Recipe{
		Size: deal.SizeIn(settings), Treasures: settings[treasuresKey], Shape: shapes[settings[shapeKey]],
		Survey: settings.On(surveyKey), Kinds: kindsIn(settings),
		Grade: deduce.Grade(settings[logicKey] - logicEasy),
	}
}

func kindsIn(settings model.Settings) dealer.Kinds {
	return dealer.Kinds(model.BitsOfSet(settings[kindsKey]))
}

// usualTries is how many tries a hunt gets unless it is told otherwise.
func usualTries(settings model.Settings) int {
	if settings.On(surveyKey) {
		return settings[treasuresKey] // they are not counted
	}
	if settings[logicKey] != logicOff {
		return settings[treasuresKey] + spareTries
	}
	return min(deal.SizeIn(settings).Cells(), (5*settings[treasuresKey]+1)/2) // 2.5 times, rounded up
}

func (r rules) Adjust(base, given model.Settings) (model.Settings, error) {
	settings := base.With(given)
	resized := given.Has(deal.Rows) || given.Has(deal.Columns)
	if resized && !given.Has(treasuresKey) {
		settings[treasuresKey] = max(1, deal.SizeIn(settings).Cells()/cellsPerTreasure)
	}
	settleClues(settings, given)
	otherRules := settings.On(logicKey) != base.On(logicKey) || base.On(surveyKey)
	staleTries := resized || given.Has(treasuresKey) || otherRules
	if settings.On(surveyKey) || staleTries && !given.Has(triesKey) {
		settings[triesKey] = usualTries(settings)
	}
	if err := cmp.Or(r.Describe().Check(settings), deal.CheckCount(settings, treasuresKey)); err != nil {
		return nil, err
	}
	if err := cmp.Or(checkIsland(settings), checkTries(settings)); err != nil {
		return nil, err
	}
	return settings, nil
}

// settleClues makes the settings that were not given agree with those that were.
func settleClues(settings, given model.Settings) {
	suggest := func(key model.Key, value int) {
		if !given.Has(key) {
			settings[key] = value
		}
	}
	turnsOff := func(key model.Key) bool { return given.Has(key) && !given.On(key) }
	if turnsOff(cluesKey) {
		suggest(logicKey, logicOff)
		suggest(surveyKey, 0)
	}
	if turnsOff(cluesKey) || turnsOff(logicKey) {
		suggest(kindsKey, 0)
	}
	asksForLogic := given.On(surveyKey) || given.Has(kindsKey) && !turnsOff(cluesKey) || settings.On(kindsKey)
	if asksForLogic && !settings.On(logicKey) {
		suggest(logicKey, logicMedium)
	}
	if settings.On(logicKey) || settings.On(surveyKey) {
		settings[cluesKey] = 1
	}
	if kinds := kindsIn(settings); kinds.Has(dealer.Pattern) && !kinds.Has(dealer.Near|dealer.Line) {
		settings[kindsKey] = model.SetOfBits(int(kinds | dealer.Near)) // a pattern is added to another clue
	}
}

func checkIsland(settings model.Settings) error {
	cells := deal.SizeIn(settings).Cells()
	sizes := []model.Message{model.Int(island.MaxCells), model.Int(cells)}
	if settings.On(logicKey) && cells > island.MaxCells {
		return model.ForSetting(logicKey, model.Error("a logic hunt may have at most {0} cells, not {1}", sizes...))
	}
	for _, key := range []model.Key{shapeKey, surveyKey} {
		if settings.On(key) && cells > island.MaxCells {
			return model.ForSetting(key,
				model.Error("a hunt on hexagons or under the survey rules may have at most {0} cells, not {1}", sizes...))
		}
	}
	if !settings.On(kindsKey) {
		return nil
	}
	if !settings.On(logicKey) {
		return model.ForSetting(kindsKey, model.Error("only a logic hunt has other kinds of clue than near"))
	}
	if err := recipeOf(settings).Check(); err != nil {
		return model.ForSetting(kindsKey, err)
	}
	return nil
}

func checkTries(settings model.Settings) error {
	if settings[triesKey] < settings[treasuresKey] {
		return model.ForSetting(triesKey, model.Error("tries must be from {0} (one for each treasure) to {1}, not {2}",
			model.Int(settings[treasuresKey]), model.Int(mostCells), model.Int(settings[triesKey])))
	}
	return nil
}
