package model

// Lobby is a question that the terminal asks before each game.
type Lobby struct {
	Question Message
	// Answer turns what the player typed into a line for the controller. The
	// frame is the last game's, and translate speaks the player's language.
	Answer func(typed string, last Frame, translate func(Message) string) (line string, understood bool)
}
