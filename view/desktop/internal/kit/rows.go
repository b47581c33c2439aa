//go:build cgo

package kit

/*
#cgo pkg-config: gtk+-3.0
#include <stdlib.h>
#include <gtk/gtk.h>

static GtkTreeIter row_at(void *store, int row) {
	GtkTreeIter iter;
	gtk_tree_model_iter_nth_child(store, &iter, NULL, row);
	return iter;
}

static void set_text(void *store, int row, int field, const char *text) {
	GtkTreeIter iter = row_at(store, row);
	gtk_list_store_set(store, &iter, field, text, -1);
}

static void set_switch(void *store, int row, int field, gboolean on) {
	GtkTreeIter iter = row_at(store, row);
	gtk_list_store_set(store, &iter, field, on, -1);
}

static void resize(void *store, int rows) {
	while (gtk_tree_model_iter_n_children(store, NULL) < rows)
		gtk_list_store_insert_with_values(store, NULL, -1, -1);
	while (gtk_tree_model_iter_n_children(store, NULL) > rows) {
		GtkTreeIter iter = row_at(store, rows);
		gtk_list_store_remove(store, &iter);
	}
}

static GdkRectangle first_row_area(void *tree, void *column) {
	GdkRectangle area;
	GtkTreePath *path = gtk_tree_path_new_first();
	gtk_tree_view_get_background_area(tree, path, column, &area);
	gtk_tree_path_free(path);
	return area;
}

static GdkPoint rows_origin(void *tree) {
	GdkPoint origin;
	gtk_tree_view_convert_bin_window_to_widget_coords(tree, 0, 0, &origin.x, &origin.y);
	return origin;
}

static void align(void *column, void *renderer, float alignment) {
	gtk_tree_view_column_set_alignment(column, alignment);
	gtk_cell_renderer_set_alignment(renderer, alignment, 0.5);
}
*/
import "C"

import (
	"image"
	"unsafe"

	"github.com/gotk3/gotk3/glib"
	"github.com/gotk3/gotk3/gtk"
)

// Rows is a tree view's store, reached by row and field. It writes in C, because
// the binding leaks a GValue for each value that it sets.
type Rows struct{ store *gtk.ListStore }

// NewRows gives a tree an empty store.
func NewRows(tree *gtk.TreeView, fields ...glib.Type) Rows {
	store := Adopt(gtk.ListStoreNew(fields...))
	tree.SetModel(store)
	return Rows{store}
}

func (r Rows) native() unsafe.Pointer { return unsafe.Pointer(r.store.GObject) }

// Resize adds blank rows at the end, or removes the last ones.
func (r Rows) Resize(rows int) { C.resize(r.native(), C.int(rows)) }

// SetText fills in a field of text.
func (r Rows) SetText(row, field int, text string) {
	native := C.CString(text)
	defer C.free(unsafe.Pointer(native))
	C.set_text(r.native(), C.int(row), C.int(field), native)
}

// SetSwitch fills in a boolean field.
func (r Rows) SetSwitch(row, field int, on bool) {
	C.set_switch(r.native(), C.int(row), C.int(field), boolean(on))
}

// RowPath names a row to its tree.
func RowPath(row int) *gtk.TreePath { return Must(gtk.TreePathNewFromIndicesv([]int{row})) }

// TextColumn adds a column that shows one text field of a tree's store.
func TextColumn(
	tree *gtk.TreeView, title string, field int, alignment float32,
) (*gtk.TreeViewColumn, *gtk.CellRendererText) {
	renderer := Must(gtk.CellRendererTextNew())
	column := Must(gtk.TreeViewColumnNewWithAttribute(title, renderer, "text", field))
	C.align(unsafe.Pointer(column.GObject), unsafe.Pointer(renderer.GObject), C.float(alignment))
	tree.AppendColumn(column)
	return column, renderer
}

// FirstRowArea is the place of a column's first cell, in the coordinates of the tree's events.
func FirstRowArea(tree *gtk.TreeView, column *gtk.TreeViewColumn) image.Rectangle {
	area := C.first_row_area(nativeWidget(tree), unsafe.Pointer(column.GObject))
	return image.Rect(0, 0, int(area.width), int(area.height)).Add(image.Pt(int(area.x), int(area.y)))
}

// RowsOrigin is where on the widget the coordinates of a tree's events start: below the headers.
func RowsOrigin(tree *gtk.TreeView) image.Point {
	origin := C.rows_origin(nativeWidget(tree))
	return image.Pt(int(origin.x), int(origin.y))
}

// ClearColumns removes all of a tree's columns.
func ClearColumns(tree *gtk.TreeView) {
	for tree.GetNColumns() > 0 {
		tree.RemoveColumn(tree.GetColumn(0))
	}
}
