//go:build cgo

package desktop

import (
	"fmt"
	"os"
	"regexp"
	"strings"

	"github.com/gotk3/gotk3/gdk"
	"github.com/gotk3/gotk3/gtk"

	"doubloon/ui"
	"doubloon/view"
	"doubloon/view/desktop/internal/kit"
	"doubloon/view/desktop/internal/portal"
)

const (
	themeNameSetting  = "gtk-theme-name"
	preferDarkSetting = "gtk-application-prefer-dark-theme"
	themeVariable     = "GTK_THEME" // it overrides both settings
)

// darkSuffix marks the dark variant in the name of a GTK theme.
var darkSuffix = regexp.MustCompile(`(?i)[-_]dark\b|Inverse$`)

// theme makes GTK light or dark as the player or else the desktop prefers, and
// scales prose. It overrides the GTK theme only where that is not as wanted.
type theme struct {
	preferred, desktop view.Theme
	overridden         bool
	variable           string // the value of GTK_THEME at the start

	prose     *gtk.CssProvider
	textScale int
}

// newTheme starts to follow the desktop's style. It does not wait for the answer.
func newTheme() *theme {
	t := &theme{preferred: view.SystemTheme, desktop: view.SystemTheme, variable: os.Getenv(themeVariable), textScale: 100}
	portal.WatchColourScheme(func(scheme view.Theme) { t.choose(t.preferred, scheme) })
	return t
}

// withoutPlaces pushes the sidebar out of GTK's file chooser, which is otherwise wider than a narrow screen.
const withoutPlaces = "filechooser paned { margin-left: -150px; }"

func (t *theme) loadStyle() {
	style := kit.Must(gtk.CssProviderNew())
	sheet := string(kit.Must(ui.Files.ReadFile("style.css")))
	if kit.ScreenIsNarrow() {
		sheet += withoutPlaces
	}
	kit.Check(style.LoadFromData(sheet))
	t.prose = kit.Must(gtk.CssProviderNew())
	for _, provider := range []*gtk.CssProvider{style, t.prose} {
		gtk.AddProviderForScreen(kit.Must(gdk.ScreenGetDefault()), provider, gtk.STYLE_PROVIDER_PRIORITY_APPLICATION)
	}
}

func (t *theme) apply(preferences view.Preferences) {
	t.choose(preferences.Theme, t.desktop)
	if preferences.TextScale != t.textScale {
		t.textScale = preferences.TextScale
		kit.Check(t.prose.LoadFromData(fmt.Sprintf(".prose { font-size: %d%%; }", t.textScale)))
	}
}

func (t *theme) wanted() view.Theme {
	if t.preferred == view.SystemTheme {
		return t.desktop
	}
	return t.preferred
}

func (t *theme) choose(preferred, desktop view.Theme) {
	before := t.wanted()
	t.preferred, t.desktop = preferred, desktop
	if t.wanted() == before {
		return
	}
	if t.overridden {
		t.restore()
	}
	if dark := t.wanted() == view.DarkTheme; t.wanted() != view.SystemTheme && kit.ThemeIsDark() != dark {
		t.override(dark)
	}
}

// override tries the other variant of the GTK theme, and Adwaita if it has none.
func (t *theme) override(dark bool) {
	t.overridden = true
	settings := kit.Must(gtk.SettingsGetDefault())
	inUse, _ := kit.Must(settings.GetProperty(themeNameSetting)).(string)
	name := inUse
	if t.variable != "" {
		name, _, _ = strings.Cut(t.variable, ":")
		kit.Check(os.Unsetenv(themeVariable))
	}
	if !dark {
		name = darkSuffix.ReplaceAllString(name, "")
	}
	if name != inUse { // each change loads a theme
		kit.Check(settings.SetProperty(themeNameSetting, name))
	}
	kit.Check(settings.SetProperty(preferDarkSetting, dark))
	if kit.ThemeIsDark() != dark {
		kit.Check(settings.SetProperty(themeNameSetting, "Adwaita"))
	}
}

func (t *theme) restore() {
	t.overridden = false
	if t.variable != "" {
		kit.Check(os.Setenv(themeVariable, t.variable))
	}
	kit.ResetSetting(themeNameSetting)
	kit.ResetSetting(preferDarkSetting)
}
