//go:build cgo

package desktop_test

import "testing"

// The locales are not generated on most machines. GTK's warning about that would fail the test.
func TestTheWindowIsTranslated(t *testing.T) {
	for locale, words := range map[string]struct{ title, cell, counter, menu, help, about, credit string }{
		"de_DE.UTF-8": {
			"Schatzsuche", "Zeile 2, Spalte 2: verdeckt", "Letzter Zug: Daneben", "Hauptmenü",
			"Hilfe", "Info zu Doubloon", "Sprachmodell",
		},
		"es_MX.UTF-8": {
			"Caza del tesoro", "Fila 2, columna 2: tapada", "Última jugada: Fallo",
			"Menú principal", "Ayuda", "Acerca de Doubloon", "modelo de lenguaje",
		},
	} {
		t.Run(locale, func(t *testing.T) {
			user := newUser(t)
			user.Environment = []string{"LANG=" + locale}
			app := user.Launch(smallHunt(user))
			app.See(words.title, "active")
			app.Click(words.cell)
			app.See(words.counter)
			app.Choose(words.menu, words.help, words.about)
			app.SeeText(words.credit)
		})
	}
}
