package view

// Preferences are the player's choices that belong to no game.
type Preferences struct {
	Name         string // in the scores
	Theme        Theme
	Look         Look
	Animations   bool
	ChordOnClick bool
	SwapButtons  bool
	Keys         Keys
}

// Theme chooses between light and dark.
type Theme string

// The themes.
const (
	SystemTheme Theme = "system"
	LightTheme  Theme = "light"
	DarkTheme   Theme = "dark"
)

// Look chooses a set of art.
type Look string

// The looks.
const (
	DoubloonLook Look = "doubloon"
	ClassicLook  Look = "classic"
)

// KeyName is a key as GDK names it: "space", "f", "Page_Up".
type KeyName string

// Keys are the keys that can be rebound. Enter and the arrows always work too.
type Keys struct {
	Primary, Secondary, Middle KeyName
	Up, Down, Left, Right      KeyName
}

// WindowSize is what the player has made of the window; zero until then.
type WindowSize struct {
	ExtraWidth, ExtraHeight int // beyond what its views want; may be negative
	Maximised               bool
}
