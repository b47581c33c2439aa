// Package portal reads the desktop's settings from the XDG desktop portal.
package portal

import (
	"github.com/godbus/dbus/v5"

	"doubloon/view"
)

const (
	service   = "org.freedesktop.portal.Desktop"
	path      = "/org/freedesktop/portal/desktop"
	settings  = "org.freedesktop.portal.Settings"
	namespace = "org.freedesktop.appearance"
	key       = "color-scheme"
)

// WatchColourScheme reports the desktop's style, and then each change of it, for
// as long as the session bus lasts. It reports nothing on a desktop without a
// portal. [view.SystemTheme] means that the desktop has no preference.
func WatchColourScheme(report func(view.Theme)) {
	bus, err := dbus.SessionBusPrivateNoAutoStartup()
	if err != nil {
		return
	}
	defer bus.Close()
	if bus.Auth(nil) != nil || bus.Hello() != nil {
		return
	}
	changes := make(chan *dbus.Signal, 8)
	bus.Signal(changes)
	if bus.AddMatchSignal(dbus.WithMatchInterface(settings),
		dbus.WithMatchMember("SettingChanged"), dbus.WithMatchArg(0, namespace)) != nil {
		return
	}
	// The portal may answer late or never, so its changes are read meanwhile.
	answer := bus.Object(service, path).Go(settings+".Read", 0, nil, namespace, key).Done
	for {
		var value dbus.Variant
		select {
		case call := <-answer:
			if call.Store(&value) == nil {
				report(themeOf(value))
			}
		case change, open := <-changes:
			if !open {
				return
			}
			var changedNamespace, changedKey string
			if dbus.Store(change.Body, &changedNamespace, &changedKey, &value) == nil && changedKey == key {
				answer = nil // it would be older than this change
				report(themeOf(value))
			}
		}
	}
}

func themeOf(value dbus.Variant) view.Theme {
	if inner, wrapped := value.Value().(dbus.Variant); wrapped { // Read wraps its answer twice
		return themeOf(inner)
	}
	switch value.Value() {
	case uint32(1):
		return view.DarkTheme
	case uint32(2):
		return view.LightTheme
	default:
		return view.SystemTheme
	}
}
