//go:build cgo

package kit

/*
#cgo pkg-config: gtk+-3.0
#include <locale.h>
#include <gtk/gtk.h>

static gboolean take_locale(void) { return setlocale(LC_ALL, "") != NULL; }

static void take_plain_locale(void) {
	gtk_disable_setlocale();
	setlocale(LC_ALL, "C.UTF-8");
}
*/
import "C"

import "os"

// SettleLocale spares the player GTK's warning about a locale that the system has
// not generated, and asks GTK for its own few words in the language all the same.
// Call it before GTK starts.
func SettleLocale(language string) {
	if C.take_locale() == 0 {
		C.take_plain_locale()
		Check(os.Setenv("LANGUAGE", language))
	}
}
