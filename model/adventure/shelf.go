package adventure

import (
	"sync/atomic"

	"doubloon/model"
	"doubloon/model/adventure/internal/world"
)

// shelf keeps the world that was read last, because every undo starts the game
// afresh. Any goroutine may use it.
type shelf struct{ last atomic.Pointer[volume] }

type volume struct {
	layout model.Layout
	world  *world.World
}

func (s *shelf) open(layout model.Layout) (*world.World, error) {
	if last := s.last.Load(); last != nil && last.layout == layout {
		return last.world, nil
	}
	w, err := world.Read(string(layout))
	if err == nil {
		s.last.Store(&volume{layout, w})
	}
	return w, err
}
