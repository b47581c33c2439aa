//go:build cgo

package kit

/*
#cgo pkg-config: gtk+-3.0
#include <locale.h>
#include <gtk/gtk.h>

static gboolean set_locale(void) { return setlocale(LC_ALL, "") != NULL; }

static void set_fallback_locale(void) { setlocale(LC_ALL, "C.UTF-8"); }
*/
import "C"

import "os"

// SetLocale avoids GTK's warning about a locale that the system has not
// generated, and still has GTK translate its own texts into the language.
// Call it before GTK starts.
func SetLocale(language string) {
	C.gtk_disable_setlocale() // it must not change while another thread loads the fonts
	if C.set_locale() == 0 {
		C.set_fallback_locale()
		Check(os.Setenv("LANGUAGE", language))
	}
}
