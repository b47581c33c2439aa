//go:build cgo

package kit

/*
#cgo pkg-config: gtk+-3.0
#include <gtk/gtk.h>

static void fill_menu(GtkMenuShell *menu, GMenuModel *model) {
	g_signal_handlers_disconnect_by_func(menu, fill_menu, model);
	gtk_menu_shell_bind_model(menu, model, NULL, TRUE);
}

static void set_menu(void *button, guintptr model) {
	GtkWidget *menu = gtk_menu_new();
	g_signal_connect_data(menu, "show", G_CALLBACK(fill_menu), g_object_ref((gpointer)model),
		(GClosureNotify)g_object_unref, 0);
	gtk_menu_button_set_popup(button, menu);
}
*/
import "C"

import (
	"github.com/gotk3/gotk3/glib"
	"github.com/gotk3/gotk3/gtk"
)

// SetMenu gives a button its menu, whose widgets are made when it is first opened.
// GTK's own call makes them all at once, those of the submenus too. The binding
// of gtk_menu_shell_bind_model cannot leave the namespace of the actions out.
func SetMenu(button *gtk.MenuButton, model *glib.Menu) {
	C.set_menu(nativeWidget(button), C.guintptr(model.Native()))
}
