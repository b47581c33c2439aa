package view

import (
	"fmt"
	"runtime/debug"
)

// Go runs work off the host's loop. If it panics, so does the loop, where the
// program can still put the terminal and the saves in order and say one clear line.
func Go(host Host, work func()) {
	go func() {
		defer func() {
			if fault := recover(); fault != nil {
				account := fmt.Sprintf("%v\n%s", fault, debug.Stack())
				host.Post(func() { panic(account) })
			}
		}()
		work()
	}()
}
