package cli

import (
	"fmt"
	"os"
	"strings"

	"doubloon/model"
)

// guarded turns a panic into an error of one line. Whoever sets GOTRACEBACK gets the stack instead.
func guarded(run func() error) (err error) {
	defer func() {
		if os.Getenv("GOTRACEBACK") != "" {
			return
		}
		if fault := recover(); fault != nil {
			cause, _, _ := strings.Cut(fmt.Sprint(fault), "\n")
			err = model.Error("stopped by a fault in the program ({0}); saves and autosaves are safe", model.Literal(cause))
		}
	}()
	return run()
}
