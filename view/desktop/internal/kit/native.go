//go:build cgo

// Package kit is what the window's parts need of GTK beyond its Go bindings:
// checked loading of Glade files, and the few calls that have no binding.
package kit

/*
#cgo pkg-config: gtk+-3.0
#include <stdlib.h>
#include <gtk/gtk.h>

static AtkObject *accessible(void *widget) { return gtk_widget_get_accessible(widget); }

static void announce(void *widget, const char *text) {
	if (g_signal_lookup("announcement", ATK_TYPE_OBJECT)) // since ATK 2.46
		g_signal_emit_by_name(accessible(widget), "announcement", text);
}

static void allocate(void *widget, int x, int y, int width, int height) {
	GtkAllocation place = {x, y, width, height};
	gtk_widget_size_allocate(widget, &place);
}

static void set_only_tab_stop(void *container, void *child) {
	GList only = {child};
	G_GNUC_BEGIN_IGNORE_DEPRECATIONS // GTK 3 has nothing in its place
	gtk_container_set_focus_chain(container, &only);
	G_GNUC_END_IGNORE_DEPRECATIONS
}

static void keep_left_to_right(GtkWidget *widget, gpointer unused) {
	gtk_widget_set_direction(widget, GTK_TEXT_DIR_LTR);
	if (GTK_IS_CONTAINER(widget))
		gtk_container_forall(GTK_CONTAINER(widget), keep_left_to_right, NULL);
}

static gboolean offer_to_text(void *window, guintptr event) {
	GtkWidget *focus = gtk_window_get_focus(window);
	return (GTK_IS_EDITABLE(focus) || GTK_IS_TEXT_VIEW(focus)) && gtk_window_propagate_key_event(window, (GdkEventKey *)event);
}

static void draw_text(guintptr context, const char *text, double x, double y, double size, int width) {
	cairo_t *cr = (cairo_t *)context;
	PangoLayout *layout = pango_cairo_create_layout(cr);
	PangoFontDescription *font = pango_font_description_from_string("Sans Bold");
	PangoRectangle ink;
	pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
	pango_layout_set_font_description(layout, font);
	pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
	pango_layout_set_width(layout, width > 0 ? width * PANGO_SCALE : -1);
	pango_layout_set_text(layout, text, -1);
	pango_layout_get_pixel_extents(layout, &ink, NULL);
	cairo_move_to(cr, (int)(x - ink.width / 2.0 + 0.5) - ink.x, (int)(y - ink.height / 2.0 + 0.5) - ink.y);
	pango_cairo_show_layout(cr, layout);
	cairo_new_path(cr);
	pango_font_description_free(font);
	g_object_unref(layout);
}

static void render_box(void *widget, guintptr context, double x, double y, double width, double height) {
	GtkStyleContext *style = gtk_widget_get_style_context(widget);
	gtk_render_background(style, (cairo_t *)context, x, y, width, height);
	gtk_render_frame(style, (cairo_t *)context, x, y, width, height);
}

static cairo_rectangle_list_t *clip_of(guintptr context) { return cairo_copy_clip_rectangle_list((cairo_t *)context); }

static gboolean animations_enabled(void) {
	gboolean enabled;
	g_object_get(gtk_settings_get_default(), "gtk-enable-animations", &enabled, NULL);
	return enabled;
}

static void use_nearest_filter(guintptr context) {
	cairo_pattern_set_filter(cairo_get_source((cairo_t *)context), CAIRO_FILTER_NEAREST);
}
*/
import "C"

import (
	"image"
	"math"
	"unsafe"

	"doubloon/model"
	"doubloon/view"

	"github.com/gotk3/gotk3/cairo"
	"github.com/gotk3/gotk3/gdk"
	"github.com/gotk3/gotk3/gtk"
)

func nativeWidget(widget gtk.IWidget) unsafe.Pointer {
	return unsafe.Pointer(widget.ToWidget().GObject)
}

// SetAccessibleName says what a screen reader calls the widget.
func SetAccessibleName(widget gtk.IWidget, name string) {
	text := C.CString(name)
	defer C.free(unsafe.Pointer(text))
	C.atk_object_set_name(C.accessible(nativeWidget(widget)), text)
}

// Announce has a screen reader say something, wherever its focus is.
func Announce(widget gtk.IWidget, message model.Message) {
	text := C.CString(view.Translate(message))
	defer C.free(unsafe.Pointer(text))
	C.announce(nativeWidget(widget), text)
}

// Allocate places a child anew, after its container has placed it.
func Allocate(widget gtk.IWidget, x, y, width, height int) {
	C.allocate(nativeWidget(widget), C.int(x), C.int(y), C.int(width), C.int(height))
}

// QueueResize has a widget laid out again.
func QueueResize(widget gtk.IWidget) { C.gtk_widget_queue_resize((*C.GtkWidget)(nativeWidget(widget))) }

// SetOnlyTabStop makes the Tab key skip all of a container's children but one.
func SetOnlyTabStop(container, child gtk.IWidget) {
	C.set_only_tab_stop(nativeWidget(container), nativeWidget(child))
}

// KeepLeftToRight stops GTK from mirroring a widget and its children in a right-to-left locale.
func KeepLeftToRight(widget gtk.IWidget) {
	C.keep_left_to_right((*C.GtkWidget)(nativeWidget(widget)), nil)
}

// OfferToText lets a focused text widget have a key before the accelerators do,
// and reports whether it took it.
func OfferToText(window gtk.IWidget, key *gdk.Event) bool {
	return C.offer_to_text(nativeWidget(window), C.guintptr(key.Native())) != 0
}

// DrawText draws bold text with its ink centred on a point, wrapped to a width
// unless that is 0. The binding's Pango layouts are never freed, so it is done in C.
func DrawText(cr *cairo.Context, text string, x, y, size float64, width int) {
	native := C.CString(text)
	defer C.free(unsafe.Pointer(native))
	C.draw_text(C.guintptr(cr.Native()), native, C.double(x), C.double(y), C.double(usualSize(size)), C.int(width))
}

// usualSize rounds to one of eight sizes in each doubling, because Pango keeps a font for every size that it has drawn.
func usualSize(size float64) float64 {
	step := max(1, math.Exp2(math.Floor(math.Log2(size))-3))
	return math.Round(size/step) * step
}

// RenderBox draws the background and the border that the style sheet gives a widget, in any rectangle.
func RenderBox(widget gtk.IWidget, cr *cairo.Context, x, y, width, height float64) {
	C.render_box(nativeWidget(widget), C.guintptr(cr.Native()),
		C.double(x), C.double(y), C.double(width), C.double(height))
}

// ClipRectangles cover the part of a context that is being painted. A clip of any other shape gives its extents.
func ClipRectangles(cr *cairo.Context) (parts []image.Rectangle) {
	covering := func(left, top, right, bottom float64) image.Rectangle {
		return image.Rect(int(math.Floor(left)), int(math.Floor(top)), int(math.Ceil(right)), int(math.Ceil(bottom)))
	}
	list := C.clip_of(C.guintptr(cr.Native()))
	defer C.cairo_rectangle_list_destroy(list)
	if list.status != C.CAIRO_STATUS_SUCCESS {
		return []image.Rectangle{covering(cr.ClipExtents())}
	}
	for _, r := range unsafe.Slice(list.rectangles, list.num_rectangles) {
		parts = append(parts, covering(float64(r.x), float64(r.y), float64(r.x+r.width), float64(r.y+r.height)))
	}
	return parts
}

// AnimationsEnabled is the desktop's own setting. The binding would leak on every move to read it.
func AnimationsEnabled() bool { return C.animations_enabled() != 0 }

// UseNearestFilter scales the present source without blurring it.
func UseNearestFilter(cr *cairo.Context) { C.use_nearest_filter(C.guintptr(cr.Native())) }
