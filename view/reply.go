package view

import (
	"fmt"

	"doubloon/model"
)

// Reply answers one input.
type Reply struct {
	Input      string // in words, also for a click
	Say        []model.Message
	Listing    model.Message // lines of two columns with two or more spaces between, such as the help
	Err        error
	Hint       *model.Hint
	Sound      model.Sound   // of the move that was made
	Review     *model.Review // if it was asked for
	Code       string
	Notation   string // the moves so far, as [model.Notation] spells them
	LevelText  string // the level as text, for another program
	Changed    bool   // a move was made
	ShowGame   bool   // the situation is new to the player, or was asked for
	WholeBoard bool   // the player asked to see the board
	Shared     bool   // Say and Code are a result, to be pasted into a chat
	Quit       bool
	LostRank   bool // [ScoreScene.Unranked] is new to the player
}

// ErrCancelled answers an input whose slow work the player did not wait for.
var ErrCancelled = model.Error("cancelled")

// CodeToShow is the reply's share code, unless it ends the result of a daily level, whose date says as much.
func (r Reply) CodeToShow(scene Scene) string {
	if r.Shared && scene.Level.Daily {
		return ""
	}
	return r.Code
}

// Say is a reply of words alone, a paragraph each.
func Say(paragraphs ...model.Message) Reply { return Reply{Say: paragraphs} }

// Listing lines two columns up, for [Reply.Listing]. The terms are not translated.
func Listing(terms []string, meanings []model.Message) model.Message {
	width := 0
	for _, term := range terms {
		width = max(width, len(term))
	}
	lines := make([]model.Message, len(terms))
	for i, term := range terms {
		lines[i] = model.Join("  ", model.Literal(fmt.Sprintf("%-*s", width, term)), meanings[i])
	}
	return model.Join("\n", lines...)
}
