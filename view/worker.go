package view

import (
	"fmt"
	"runtime/debug"
	"time"
)

// Go runs work off the loop. If it panics, so does a task that is posted to the loop, where the
// program can still put the terminal and the saves in order and say one clear line.
func Go(post func(task func()), work func()) {
	go func() {
		defer func() {
			if fault := recover(); fault != nil {
				account := fmt.Sprintf("%v\n%s", fault, debug.Stack())
				post(func() { panic(account) })
			}
		}()
		work()
	}()
}

// Offload runs work off the loop, and the function that it returns on the loop. Work that ends within
// the patience is simply waited for, so that nothing flickers. It reports whether the work is still under way.
func Offload(post func(task func()), patience time.Duration, work func() (finish func())) (pending bool) {
	finished := make(chan func(), 1)
	Go(func(fault func()) { finished <- fault }, func() { finished <- work() })
	if patience > 0 {
		select {
		case finish := <-finished:
			finish()
			return false
		case <-time.After(patience):
		}
	}
	go func() { post(<-finished) }()
	return true
}
