//go:build cgo

#include <gio/gio.h>

#include "_cgo_export.h"

#define SERVICE "org.freedesktop.portal.Desktop"
#define PATH "/org/freedesktop/portal/desktop"
#define SETTINGS "org.freedesktop.portal.Settings"
#define NAMESPACE "org.freedesktop.appearance"
#define KEY "color-scheme"

// scheme_in unwraps a variant, which Read does twice over. What is no number is no preference.
static uint32_t scheme_in(GVariant *value) {
	if (g_variant_is_of_type(value, G_VARIANT_TYPE_VARIANT)) {
		g_autoptr(GVariant) inner = g_variant_get_variant(value);
		return scheme_in(inner);
	}
	return g_variant_is_of_type(value, G_VARIANT_TYPE_UINT32) ? g_variant_get_uint32(value) : 0;
}

static void on_answer(GObject *bus, GAsyncResult *result, gpointer watcher) {
	g_autoptr(GVariant) answer = g_dbus_connection_call_finish(G_DBUS_CONNECTION(bus), result, NULL);
	if (answer) {
		g_autoptr(GVariant) value = g_variant_get_child_value(answer, 0);
		portalAnswered((uintptr_t)watcher, scheme_in(value));
	}
}

static void on_change(GDBusConnection *bus, const char *sender, const char *path, const char *interface,
		const char *signal, GVariant *change, gpointer watcher) {
	if (!g_variant_is_of_type(change, G_VARIANT_TYPE("(ssv)")))
		return;
	const char *key;
	g_autoptr(GVariant) value = NULL;
	g_variant_get(change, "(&s&sv)", NULL, &key, &value);
	if (g_str_equal(key, KEY))
		portalChanged((uintptr_t)watcher, scheme_in(value));
}

// The portal may answer late or never, so nothing waits for it.
void watch_colour_scheme(uintptr_t watcher) {
	GDBusConnection *bus = g_bus_get_sync(G_BUS_TYPE_SESSION, NULL, NULL);
	if (!bus)
		return;
	g_dbus_connection_signal_subscribe(bus, SERVICE, SETTINGS, "SettingChanged", PATH, NAMESPACE,
		G_DBUS_SIGNAL_FLAGS_NONE, on_change, (gpointer)watcher, NULL);
	g_dbus_connection_call(bus, SERVICE, PATH, SETTINGS, "Read", g_variant_new("(ss)", NAMESPACE, KEY),
		G_VARIANT_TYPE("(v)"), G_DBUS_CALL_FLAGS_NONE, G_MAXINT, NULL, on_answer, (gpointer)watcher);
}
