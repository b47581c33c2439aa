//go:build cgo

package kit

/*
#cgo pkg-config: gtk+-3.0
#include <stdlib.h>
#include <gtk/gtk.h>

extern gboolean kitAnswer(guintptr handler, guintptr argument);
extern void kitForget(guintptr handler);

// Swapped, the handler comes first and the signal's own first argument second, however many follow.
static void connect_answer(void *widget, const char *signal, guintptr handler, gboolean after) {
	g_signal_connect_data(widget, signal, G_CALLBACK(kitAnswer), (gpointer)handler, (GClosureNotify)kitForget,
		G_CONNECT_SWAPPED | (after ? G_CONNECT_AFTER : 0));
}
*/
import "C"

import (
	"fmt"
	"reflect"
	"runtime/cgo"
	"unsafe"

	"github.com/gotk3/gotk3/cairo"
	"github.com/gotk3/gotk3/gdk"
	"github.com/gotk3/gotk3/gtk"
)

// answer handles a signal, given its first argument, and says whether that is the
// end of it. Answers go round the binding, which leaks a GValue for each one.
type answer func(argument uintptr) (handled bool)

// answerOf is nil for a handler that has no result, and so may use the binding.
func answerOf(handler any) answer {
	switch handle := handler.(type) {
	case func() bool:
		return func(uintptr) bool { return handle() }
	case func(*cairo.Context) bool:
		return func(context uintptr) bool { return handle(cairo.WrapContext(context)) }
	case func(*gdk.Event) bool:
		return func(event uintptr) bool {
			var wrapped gdk.Event
			*(*uintptr)(unsafe.Pointer(&wrapped.GdkEvent)) = event // the binding has no WrapEvent
			return handle(&wrapped)
		}
	}
	if reflect.TypeOf(handler).NumOut() > 0 {
		panic(fmt.Sprintf("a handler of type %T would leak", handler))
	}
	return nil
}

func (a answer) connect(widget gtk.IWidget, to signal) {
	name := C.CString(to.name)
	defer C.free(unsafe.Pointer(name))
	C.connect_answer(pointer(widget), name, C.guintptr(cgo.NewHandle(a)), boolean(to.after))
}

// OnEvent connects a handler that no Glade file names.
func OnEvent(widget gtk.IWidget, name string, handler func(*gdk.Event) bool) {
	answerOf(handler).connect(widget, signal{name: name})
}

//export kitAnswer
func kitAnswer(handler, argument C.guintptr) C.gboolean {
	return boolean(cgo.Handle(handler).Value().(answer)(uintptr(argument)))
}

//export kitForget
func kitForget(handler C.guintptr) { cgo.Handle(handler).Delete() }

func boolean(value bool) C.gboolean {
	if value {
		return C.TRUE
	}
	return C.FALSE
}
