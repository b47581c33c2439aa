package model

import "slices"

// GameID names a game on the command line, in the config and in files.
type GameID string

// ViewName names a kind of view, as --view spells it.
type ViewName string

// The views that a game can ask for.
const (
	ButtonsView    ViewName = "buttons"
	CanvasView     ViewName = "canvas"
	TableView      ViewName = "table"
	OddsView       ViewName = "odds"
	HistoryView    ViewName = "history"
	TranscriptView ViewName = "transcript"
	MapView        ViewName = "map"
)

// Description is a game's account of itself. Flags, config keys, dialogs, menus
// and help are built from it, so nothing else asks which game it holds.
type Description struct {
	ID       GameID
	Revision int // raised whenever the same moves would replay differently
	Title    Message
	Goal     Message   // how to play, in a few sentences
	Guide    []Message // how to play in the window, a paragraph each, for the help
	Icon     Art

	Options  []Option // only ever appended to: share codes list values in this order
	Presets  []Preset // the first is the default
	Commands []Command

	// NameBoard puts the numbers among custom settings into a few words, such as
	// "10×10, 30 treasures". Without it they are listed by their labels.
	NameBoard func(Settings) Message
	// NameStyle names all the other settings at once, such as "Honeycomb, Hard", if they have such a name.
	NameStyle func(Settings) Message

	// EditLabel and DrawLabel name the two ways into the game's editor, if it has one.
	EditLabel, DrawLabel Message

	Views     []ViewName // those that suit the game
	OpensWith []ViewName

	Face     bool // a face above the board shows the state and starts a new game
	ShowsAim bool // the goal fits several ways to play, so the terminal adds [Frame.Aim] to it
	FreeUndo bool // undo and restart cost no rank
	QuitMove Move // played when the player says quit
}

// Preset is a named difficulty.
type Preset struct {
	Name     string
	Label    Message
	Detail   Message // such as "8×8, 12 treasures, 34 tries"
	Settings Settings
	Group    PresetGroup // zero for the ordinary ones, which come first
	Submenu  Message     // of the menu of difficulties, if it is not listed there itself
}

// PresetGroup sets apart presets that change more than the board.
type PresetGroup struct {
	Title  Message
	Detail Message // what they change
}

// Command describes one verb of a game, or of the controller.
type Command struct {
	Usage string   // such as "dig ROW COLUMN"
	Help  Message  // none leaves it out of the help
	Needs Settings // the help leaves the command out of a game whose settings differ from these

	Note  bool // it only helps the player think, so undoing it costs no rank, and a drag makes it on many cells at once
	Mark  bool // it only marks a cell, so it is made as soon as its button goes down
	Click bool // it counts as a click even where it has no effect
	// Sketch says that it changes only [Board.Sketch]. It is logged and undone, but is no move of
	// the game: it is as free as a note, and leaves the hint on show.
	Sketch bool
}

// IsFree reports whether the command only helps the player think. Undoing it costs no
// rank, and a game that has had no other is not yet under way.
func (c Command) IsFree() bool { return c.Note || c.Sketch }

// Verb is the word that calls the command.
func (c Command) Verb() Verb { return Move(c.Usage).Verb() }

// Command describes one of the game's verbs. It is zero for an unknown one.
func (d Description) Command(verb Verb) Command {
	if at := slices.IndexFunc(d.Commands, func(c Command) bool { return c.Verb() == verb }); at >= 0 {
		return d.Commands[at]
	}
	return Command{}
}

// Option finds an option by its key.
func (d Description) Option(key Key) (Option, bool) {
	at := slices.IndexFunc(d.Options, func(o Option) bool { return o.Key == key })
	if at < 0 {
		return Option{}, false
	}
	return d.Options[at], true
}

// Defaults are complete settings: the first preset, with all else off.
func (d Description) Defaults() Settings {
	settings := Settings{}
	for _, option := range d.Options {
		settings[option.Key] = option.Min
	}
	if len(d.Presets) == 0 {
		return settings
	}
	return settings.With(d.Presets[0].Settings)
}

// Check reports the first setting outside its option's range.
func (d Description) Check(settings Settings) error {
	for _, option := range d.Options {
		if err := option.Check(settings[option.Key]); err != nil {
			return err
		}
	}
	return nil
}

// PresetOf finds the preset that the settings amount to.
func (d Description) PresetOf(settings Settings) (Preset, bool) {
	for _, preset := range d.Presets {
		if d.hasBoardOf(settings, preset.Settings) {
			return preset, true
		}
	}
	return Preset{}, false
}

// BoardIn is those of the given settings that shape the board.
func (d Description) BoardIn(settings Settings) Settings {
	board := Settings{}
	for _, option := range d.Options {
		if option.Board && settings.Has(option.Key) {
			board[option.Key] = settings[option.Key]
		}
	}
	return board
}

// SameBoard reports whether two settings agree in all that shapes the board.
func (d Description) SameBoard(a, b Settings) bool { return d.hasBoardOf(a, b) && d.hasBoardOf(b, a) }

// hasBoardOf reports whether settings agree with all that a part of them says of the board.
func (d Description) hasBoardOf(settings, part Settings) bool {
	return !slices.ContainsFunc(d.Options, func(o Option) bool {
		return o.Board && part.Has(o.Key) && part[o.Key] != settings[o.Key]
	})
}
