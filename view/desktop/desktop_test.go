//go:build cgo

package desktop_test

import (
	"image/color"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/godbus/dbus/v5"

	"doubloon/internal/dev/rig"
)

func TestAFileThatCannotBeOpenedGivesADialog(t *testing.T) {
	user := newUser(t)
	app := user.Launch(user.Write("<b>.doubloon", "doubloon save 1\nrules mines/1\nnonsense\n"))
	app.SeeText("<b>.doubloon: line 3")
	app.Keys("Escape")
	if app.Exit() != 1 || !strings.Contains(app.Output(), "line 3") {
		t.Errorf("it ends with status %d, saying %q", app.Exit(), app.Output())
	}
}

// fakePortal is the settings portal, on the rig's own bus.
type fakePortal struct {
	bus    *dbus.Conn
	scheme atomic.Uint32
	asked  chan struct{} // Read has been called
	ready  chan struct{} // Read waits until it is closed
}

const portalPath, portalSettings = "/org/freedesktop/portal/desktop", "org.freedesktop.portal.Settings"

func startPortal(user *rig.User, scheme uint32) *fakePortal {
	bus, err := dbus.Connect(user.Desktop.BusAddress)
	user.Must(err)
	user.Cleanup(func() { bus.Close() })
	p := &fakePortal{bus: bus, asked: make(chan struct{}, 1), ready: make(chan struct{})}
	p.scheme.Store(scheme)
	user.Must(bus.Export(p, portalPath, portalSettings))
	reply, err := bus.RequestName("org.freedesktop.portal.Desktop", dbus.NameFlagDoNotQueue)
	if user.Must(err); reply != dbus.RequestNameReplyPrimaryOwner {
		user.Fatalf("another portal is running on the tests' bus")
	}
	return p
}

func (p *fakePortal) Read(_, _ string) (dbus.Variant, *dbus.Error) {
	p.asked <- struct{}{}
	<-p.ready
	return dbus.MakeVariant(dbus.MakeVariant(p.scheme.Load())), nil
}

func (p *fakePortal) change(scheme uint32) error {
	p.scheme.Store(scheme)
	return p.bus.Emit(portalPath, portalSettings+".SettingChanged",
		"org.freedesktop.appearance", "color-scheme", dbus.MakeVariant(scheme))
}

func seeLight(app *rig.App) {
	app.Helper()
	app.SeeColour(rig.Cell(5, 5), "light", func(c color.RGBA) bool { return c.R > 220 })
}

func seeDark(app *rig.App) {
	app.Helper()
	app.SeeColour(rig.Cell(5, 5), "dark", func(c color.RGBA) bool { return c.R < 190 })
}

func TestTheSystemThemeFollowsThePortalWithoutWaitingForIt(t *testing.T) {
	const noPreference, dark = 0, 1
	user := newUser(t)
	portal := startPortal(user, dark)
	app := user.Launch()
	seeLight(app)
	close(portal.ready)
	seeDark(app)
	user.Must(portal.change(noPreference))
	seeLight(app)
	user.Must(portal.change(dark))
	seeDark(app)
}

func TestChangesOfThemeArriveFromAPortalThatNeverAnswers(t *testing.T) {
	const dark, light = 1, 2
	user := newUser(t)
	portal := startPortal(user, light)
	t.Cleanup(func() { close(portal.ready) })
	app := user.Launch()
	<-portal.asked
	user.Must(portal.change(dark))
	seeDark(app)
	user.Must(portal.change(light))
	seeLight(app)
}

func TestLightIsLightUnderADarkGTKTheme(t *testing.T) {
	for _, setting := range []string{
		"", "gtk-theme-name=Adwaita-dark", "gtk-theme-name=HighContrastInverse", "gtk-application-prefer-dark-theme=1",
	} {
		user := newUser(t)
		user.Write(configFile, "[preferences]\ntheme = 'light'")
		user.Write(".config/gtk-3.0/settings.ini", "[Settings]\n"+setting)
		if setting == "" {
			user.Environment = []string{"GTK_THEME=Adwaita:dark"}
		}
		app := user.Launch()
		seeLight(app)
		app.Keys("ctrl+comma")
		app.See("Preferences", "active")
		app.Keys("alt+t", "Home", "Escape")
		seeDark(app)
		app.Stop()
	}
}
