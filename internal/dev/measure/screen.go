package main

import (
	"image"
	"time"

	"github.com/jezek/xgb/damage"
	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"

	"doubloon/internal/dev/rig"
)

// screen hears from the X server whenever anything is drawn, or a window answers a ping.
type screen struct {
	*rig.User
	drawn, answered chan struct{}
}

func watchScreen(user *rig.User) *screen {
	x := user.Desktop.X
	user.Must(xtest.Init(x))
	user.Must(damage.Init(x))
	_, err := damage.QueryVersion(x, 1, 1).Reply()
	user.Must(err)
	id, err := damage.NewDamageId(x)
	user.Must(err)
	user.Must(damage.CreateChecked(x, id, xproto.Drawable(user.Desktop.Root), damage.ReportLevelRawRectangles).Check())
	hearAnswers := []uint32{xproto.EventMaskSubstructureNotify}
	user.Must(xproto.ChangeWindowAttributesChecked(x, user.Desktop.Root, xproto.CwEventMask, hearAnswers).Check())
	s := &screen{user, make(chan struct{}, 1), make(chan struct{}, 1)}
	go s.listen(s.atom("WM_PROTOCOLS"))
	return s
}

func (s *screen) listen(protocols xproto.Atom) {
	for {
		var heard chan struct{} // nil for what is of no interest
		switch event, problem := s.Desktop.X.WaitForEvent(); event := event.(type) {
		case damage.NotifyEvent:
			heard = s.drawn
		case xproto.ClientMessageEvent:
			if event.Type == protocols {
				heard = s.answered
			}
		case nil:
			if problem == nil { // the connection is closed
				return
			}
		}
		select {
		case heard <- struct{}{}:
		default:
		}
	}
}

// until is the milliseconds from start to the first drawing after which an area is as wanted.
func (s *screen) until(start time.Time, area image.Rectangle, wanted func(*image.RGBA) bool) float64 {
	for {
		select {
		case <-s.drawn:
			if wanted(s.Grab(area)) {
				return time.Since(start).Seconds() * 1000
			}
		case <-time.After(20 * time.Second):
			s.Fatalf("nothing was painted in %v", area)
		}
	}
}

// settle waits until nothing has been drawn for a while.
func (s *screen) settle() {
	for {
		select {
		case <-s.drawn:
		case <-time.After(150 * time.Millisecond):
			return
		}
	}
}

// button presses or releases a button, without starting a program to do it.
func (s *screen) button(event, number byte) {
	s.Must(xtest.FakeInputChecked(s.Desktop.X, event, number, 0, s.Desktop.Root, 0, 0, 0).Check())
}

// move moves the pointer, without starting a program to do it.
func (s *screen) move(to image.Point) {
	s.Must(xtest.FakeInputChecked(s.Desktop.X, xproto.MotionNotify,
		0, 0, s.Desktop.Root, int16(to.X), int16(to.Y), 0).Check())
}
