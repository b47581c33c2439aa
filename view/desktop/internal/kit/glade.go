//go:build cgo

package kit

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/gotk3/gotk3/glib"
	"github.com/gotk3/gotk3/gtk"

	"doubloon/model"
	"doubloon/ui"
	"doubloon/view"
)

// Handlers are functions, by the names that a Glade file gives its signals' handlers.
// One that says whether it has handled its signal takes only the event, the cairo context or nothing.
type Handlers map[string]any

// Glade is the objects built from one Glade file. The files are embedded, so a
// fault in one is a fault in the program, and panics.
type Glade struct{ builder *gtk.Builder }

// Build makes the objects of ui/NAME.ui and connects their signals. It does not
// leave that to GtkBuilder, whose binding skips a missing handler in silence.
func Build(name string, handlers Handlers) Glade {
	template, known := templates[name]
	if !known {
		template = readTemplate(name)
		templates[name] = template
	}
	glade := Glade{Adopt(gtk.BuilderNew())}
	if err := glade.builder.AddFromString(template.xml); err != nil {
		panic(fmt.Sprintf("%s.ui: %v", name, err))
	}
	for _, signal := range template.signals {
		handler, found := handlers[signal.handler]
		if !found {
			panic(fmt.Sprintf("%s.ui: no handler %s", name, signal.handler))
		}
		glade.connect(signal, handler, template.root)
	}
	return glade
}

func (g Glade) connect(signal signal, handler any, root string) {
	if direct := boolHandlerOf(handler); direct != nil {
		direct.connect(Get[gtk.IWidget](g, signal.object), signal)
		return
	}
	source := Get[connectable](g, signal.object)
	connect := source.Connect
	if signal.after {
		connect = source.ConnectAfter
	}
	handle := connect(signal.name, handler)
	// Destroying a widget disconnects its handlers. Nothing does that for an
	// adjustment, which would keep its view alive for good.
	if _, isWidget := source.(gtk.IWidget); !isWidget {
		Get[connectable](g, root).Connect("destroy", func() { source.HandlerDisconnect(handle) })
	}
}

type connectable interface {
	Connect(signal string, handler any) glib.SignalHandle
	ConnectAfter(signal string, handler any) glib.SignalHandle
	HandlerDisconnect(handle glib.SignalHandle)
}

// Get is the object with that id.
func Get[Object any](glade Glade, id string) Object {
	return Must(glade.builder.GetObject(id)).(Object)
}

// Must unwraps the result of a GTK call that fails only if the program is wrong.
func Must[Value any](value Value, err error) Value {
	if err != nil {
		panic(err)
	}
	return value
}

// template is a Glade file with its text translated and its signals taken out. The
// translating is done here because C gettext needs the locale to be generated.
type template struct {
	xml     string
	root    string // the id of the last object at the top level: the widget that holds the others
	signals []signal
}

type signal struct {
	object, name, handler string
	after                 bool
}

var templates = map[string]template{} // touched only on GTK's thread

func readTemplate(name string) (p template) {
	source := Must(ui.Files.ReadFile(name + ".ui"))
	decoder := xml.NewDecoder(bytes.NewReader(source))
	var out strings.Builder
	var object string
	translatable, depth := false, 0
	for from := int64(0); ; from = decoder.InputOffset() {
		token, err := decoder.RawToken()
		if errors.Is(err, io.EOF) {
			p.xml = out.String()
			return p
		}
		raw := source[from:decoder.InputOffset()]
		switch token := Must(token, err).(type) {
		case xml.StartElement:
			translatable = attribute(token, "translatable") == "yes"
			switch token.Name.Local {
			case "object":
				object = attribute(token, "id") // Glade writes an object's signals before its children
				depth++
				if depth == 1 {
					p.root = object
				}
			case "signal":
				p.signals = append(p.signals, signal{
					object, attribute(token, "name"), attribute(token, "handler"), attribute(token, "after") == "yes",
				})
				raw = nil
			}
		case xml.CharData:
			if translatable {
				raw = []byte(escape.Replace(view.Translate(model.Text(model.MessageID(token)))))
			}
		case xml.EndElement:
			translatable = false
			if token.Name.Local == "object" {
				depth--
			}
		}
		out.Write(raw)
	}
}

var escape = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

func attribute(element xml.StartElement, name string) string {
	for _, attr := range element.Attr {
		if attr.Name.Local == name {
			return attr.Value
		}
	}
	return ""
}
