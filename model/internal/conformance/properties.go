package conformance

import (
	"flag"
	"testing"
)

// SeedProperties makes a package's property tests repeatable, unless the
// command line already gives -rapid.seed.
func SeedProperties(t *testing.T) {
	t.Helper()
	if seed := flag.Lookup("rapid.seed"); seed.Value.String() == "0" {
		if err := seed.Value.Set("1"); err != nil {
			t.Fatal(err)
		}
	}
}
