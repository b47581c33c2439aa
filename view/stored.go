package view

import "doubloon/model"

// LongestStoredName is how many characters the name of a solution or a snapshot may have.
const LongestStoredName = 100

// StoredGames knows the solutions and snapshots of the present level. A view opens
// and changes them by typing "solutions N", "snapshot", "rename N" and "delete N".
type StoredGames interface {
	// List has them in the order of their numbers, which count from 1.
	List() []StoredGame
}

// StoredGame is a solution or a snapshot in a list.
type StoredGame struct {
	model.StoredGame
	Figures []model.Counter
}

// Title is its name, or else its kind.
func (g StoredGame) Title() model.Message {
	if g.Name != "" {
		return model.Literal(g.Name)
	}
	return g.kind()
}

func (g StoredGame) kind() model.Message {
	if g.Wins {
		return model.Text("Solution")
	}
	return model.Text("Snapshot")
}

// Detail says what it is, how long, and who made it.
func (g StoredGame) Detail() model.Message {
	var kind model.Message
	if g.Name != "" {
		kind = g.kind()
	}
	if g.Fault != nil {
		return model.JoinPresent(" · ", g.maker(), model.Explain(g.Fault))
	}
	return model.JoinPresent(" · ", kind, Figures(g.Figures, ", "), g.maker())
}

func (g StoredGame) maker() model.Message {
	switch {
	case g.Author != "":
		return model.Text("by {0}", model.Literal(g.Author))
	case g.InFile:
		return model.Text("from the level's file")
	case g.By == model.ByPlayer:
		return model.Text("by you")
	case g.By == model.WithHelp:
		return model.Text("by you, with help")
	default:
		return g.By.Credit()
	}
}

// Caption is its title and its detail in one line.
func (g StoredGame) Caption() model.Message { return model.Join(" · ", g.Title(), g.Detail()) }

// Is reports whether two entries of a level's list are the same game.
func (g StoredGame) Is(other StoredGame) bool {
	g.Fault, other.Fault = nil, nil // errors need not be comparable
	return g.StoredGame == other.StoredGame
}
