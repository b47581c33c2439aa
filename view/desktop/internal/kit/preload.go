//go:build cgo

package kit

/*
#cgo pkg-config: gtk+-3.0
#include <gtk/gtk.h>

static PangoFontMap *load_fonts(void) {
	PangoFontMap *fonts = pango_cairo_font_map_new();
	PangoContext *context = pango_font_map_create_context(fonts);
	const char *names[] = {"Sans", "Sans Bold"};
	for (int i = 0; i < G_N_ELEMENTS(names); i++) {
		PangoFontDescription *font = pango_font_description_from_string(names[i]);
		pango_font_description_set_size(font, 10 * PANGO_SCALE);
		pango_font_metrics_unref(pango_context_get_metrics(context, font, NULL));
		pango_font_description_free(font);
	}
	g_object_unref(context);
	return fonts;
}

static void use_fonts(PangoFontMap *fonts) {
	pango_cairo_font_map_set_default(PANGO_CAIRO_FONT_MAP(fonts));
	g_object_unref(fonts);
}
*/
import "C"

import (
	"maps"
	"sync"
)

// Preload reads the usual fonts and some Glade files on another thread, while GTK starts
// and parses its theme. The function that is returned waits for them, and hands them to
// its own thread. Call that before any text is laid out.
func Preload(gladeNames ...string) (use func()) {
	var loading sync.WaitGroup
	var fonts *C.PangoFontMap
	read := map[string]template{}
	loading.Go(func() {
		fonts = C.load_fonts()
		for _, name := range gladeNames {
			read[name] = readTemplate(name)
		}
	})
	return func() {
		C.gtk_settings_get_default() // making the settings parses the theme
		loading.Wait()
		C.use_fonts(fonts)
		maps.Copy(templates, read)
	}
}
