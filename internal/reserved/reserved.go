// Package reserved lists the names that the program takes for itself, so that the
// conformance suite can keep a game from using them. The tests of the table of
// commands and of the command line check that the lists are complete.
package reserved

import "doubloon/model"

// Verbs never reach a game, unless its [model.Grammar] claims them.
var Verbs = []model.Verb{
	"author", "best", "brush", "calendar", "campaign",
	"code", "collect", "daily", "discard", "edit", "exit", "export", "follow",
	"forget", "help", "hint", "idle", "level", "levels",
	"load", "new", "next", "pause", "play", "previous", "q", "quit",
	"recent", "redo", "restart", "restore", "result", "resume", "review", "save",
	"script", "shorten", "show", "solution", "takeover", "tip", "title", "undo", "watch",
	"copy", "delete", "library", "rename", "snapshot", "solutions", "solve",
}

// EditorVerbs are those of [Verbs] that a game may use, unless it has an editor.
var EditorVerbs = []model.Verb{"author", "brush", "collect", "edit", "play", "tip", "title"}

// Options are the flags and config keys that would shadow a game's option.
var Options = []model.Key{
	"campaign", "collections", "config", "continue", "csv", "daily", "from",
	"games", "help", "json", "level", "limit", "new", "no_descriptions", "open",
	"optimize", "preset", "save", "seed", "source", "start", "text", "to", "version", "view", "wins",
}

// IDs are the commands of the command line and the tables of the config, which would shadow a game.
var IDs = []model.GameID{"bench", "check", "completion", "help", "import", "odds", "preferences", "scores", "solve"}
