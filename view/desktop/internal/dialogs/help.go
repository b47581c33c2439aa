//go:build cgo

package dialogs

import (
	"github.com/gotk3/gotk3/gtk"

	"doubloon/model"
	"doubloon/view"
	"doubloon/view/desktop/internal/art"
	"doubloon/view/desktop/internal/kit"
)

// Help shows a page for each game, made from its description, and the pages
// that hold for all. It opens on the game being played and needs no network.
func Help(parent gtk.IWindow, games []model.Description, scene view.Scene, levels view.Levels, painter *art.Painter) {
	var d dialog
	d.build("help", kit.Handlers{})
	pages := kit.Get[*gtk.Stack](d.Glade, "pages")
	for _, game := range games {
		if len(game.Guide) == 0 {
			game.Guide = []model.Message{game.Goal}
		}
		page := addPage(pages, string(game.ID), game.Title, game.Guide...)
		page.Add(paragraph(model.Text("Moves that can be typed, in the Transcript view or in the terminal:")))
		page.Add(commandTable(game.Commands))
		if pictures := levels.Illustrations(game.ID); len(pictures.Lessons) > 0 {
			page = addPage(pages, string(game.ID)+"-lessons", model.Text("How to Reason"), pictures.Legend)
			for _, lesson := range pictures.Lessons {
				page.Add(lessonRow(lesson, painter))
			}
		}
	}
	addPage(pages, "playing", model.Text("Playing"),
		model.Text("Click the title in the header bar to switch games. Each keeps its progress, and its clock stops while you are away."),
		model.Text("The arrow keys move over a board. Space is a left click, F a right click and C a middle click; Preferences can change these keys."),
		model.Text("The light bulb suggests a move and says why. A circle marks the cell to play, and dashed rings mark the clues that prove it. The Auto-Player follows the hints until you move or press Escape."),
		model.Text("These words can be typed in {0}, beside its moves:", scene.Game.Title),
	).Add(commandTable(view.Scene{Commands: scene.Commands}.Help()))
	addPage(pages, "views", model.Text("Views"),
		model.Text("The View menu opens more views of the same game, beside each other or in windows of their own. A move in one shows in all."),
		model.Text("The Canvas shows a board of any size. Drag or scroll to pan, hold Ctrl and scroll to zoom, and click the overview to jump."),
		model.Text("The History replays the game in every view. Playing on from an earlier move undoes the later ones."),
		model.Text("The Odds view gives the chance, in percent, that a covered cell hides a mine or a treasure."))
	addPage(pages, "saves", model.Text("Saves and Scores"),
		model.Text("Every move is saved as you make it, and the next launch goes on with your newest unfinished game. Dealing again gives a short game up, and Undo brings it back. Recent Games lists all that is kept."),
		model.Text("Save As keeps a game under a name. Open it from the menu, or drop it on the window. A share code gives a friend the same board."),
		model.Text("A game enters the scores once, and only if it was dealt for you and played without help. A hint, the odds or an undo marks it as assisted, unless the game makes undo free."))
	pages.ShowAll()
	pages.SetVisibleChildName(string(scene.Game.ID))
	d.present(parent)
}

func addPage(pages *gtk.Stack, name string, title model.Message, paragraphs ...model.Message) *gtk.Box {
	glade := kit.Build("help_page", nil)
	kit.SetText(kit.Get[*gtk.Label](glade, "title"), title)
	box := kit.Get[*gtk.Box](glade, "paragraphs")
	for _, text := range paragraphs {
		box.Add(paragraph(text))
	}
	pages.AddTitled(kit.Get[*gtk.ScrolledWindow](glade, "page"), name, view.Translate(title))
	return box
}

func paragraph(text model.Message) *gtk.Label {
	label := kit.Must(gtk.LabelNew(view.Translate(text)))
	label.SetLineWrap(true)
	label.SetXAlign(0)
	label.SetYAlign(0)
	return label
}

func commandTable(commands []model.Command) *gtk.Box {
	table := kit.Must(gtk.BoxNew(gtk.ORIENTATION_VERTICAL, 4))
	for _, command := range commands {
		row := kit.Must(gtk.BoxNew(gtk.ORIENTATION_HORIZONTAL, 12))
		usage := paragraph(model.Literal(view.Synopsis(command.Usage)))
		kit.SetClass(usage, "monospace", true)
		usage.SetWidthChars(22)
		usage.SetMaxWidthChars(22)
		stackIfNarrow(row)
		row.Add(usage)
		row.Add(paragraph(command.Help))
		table.Add(row)
	}
	return table
}
