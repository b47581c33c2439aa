//go:build cgo

package kit

/*
#cgo pkg-config: gtk+-3.0
#include <gtk/gtk.h>

static guintptr image_for(guintptr context, int width, int height) {
	double x, y;
	cairo_surface_get_device_scale(cairo_get_target((cairo_t *)context), &x, &y);
	cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width * x, height * y);
	cairo_surface_set_device_scale(image, x, y);
	return (guintptr)image;
}
*/
import "C"

import "github.com/gotk3/gotk3/cairo"

// NewSurface is a clear surface that is quick to copy to a context, and has its scale. The caller closes it.
func NewSurface(cr *cairo.Context, width, height int) *cairo.Surface {
	target := cr.GetTarget()
	defer target.Close()
	return target.CreateSimilar(cairo.CONTENT_COLOR_ALPHA, width, height)
}

// DrawSurface is a [NewSurface] with a small picture on it. That is drawn in the
// program's own memory, because the X server takes several times as long over curves.
func DrawSurface(cr *cairo.Context, width, height int, draw func(*cairo.Context)) *cairo.Surface {
	image := cairo.NewSurface(uintptr(C.image_for(C.guintptr(cr.Native()), C.int(width), C.int(height))), false)
	defer image.Close()
	drawing := cairo.Create(image)
	defer drawing.Close()
	draw(drawing)

	surface := NewSurface(cr, width, height)
	copying := cairo.Create(surface)
	defer copying.Close()
	copying.SetOperator(cairo.OPERATOR_SOURCE)
	copying.SetSourceSurface(image, 0, 0)
	copying.Paint()
	return surface
}
