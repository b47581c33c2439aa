package view_test

import (
	"testing"
	"time"

	"doubloon/view"
)

func TestOffloadWaitsOnlyForQuickWork(t *testing.T) {
	posted, release, finished := make(chan func(), 1), make(chan bool), 0
	post, finish := func(task func()) { posted <- task }, func() { finished++ }
	if pending := view.Offload(post, time.Minute, func() func() { return finish }); pending || finished != 1 {
		t.Fatalf("quick work is pending: %v, and has finished %d times", pending, finished)
	}
	slow := func() func() {
		<-release
		return finish
	}
	if pending := view.Offload(post, time.Millisecond, slow); !pending || finished != 1 {
		t.Fatalf("slow work is pending: %v, and all work has finished %d times", pending, finished)
	}
	close(release)
	if (<-posted)(); finished != 2 {
		t.Errorf("all work has finished %d times", finished)
	}
}
