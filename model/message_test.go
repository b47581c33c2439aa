package model

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"
)

func TestWording(t *testing.T) {
	cause := Error("it is damaged")
	for want, message := range map[string]Message{
		"{1} %s <b> and b":                   Text("{0} and {1}", Literal("{1} %s <b>"), Literal("b")),
		"1 mine in a":                        Plural(1, "{0} mine in {1}", "{0} mines in {1}", Literal("a")),
		"0 mines":                            Plural(0, "{0} mine", "{0} mines"),
		"1, 2":                               Join(", ", Int(1), Int(2)),
		"":                                   Join(", "),
		"1; 3":                               JoinPresent("; ", Message{}, Int(1), Message{}, Int(3)),
		`"\x1b[2J\n"`:                        Quote("\x1b[2J\n"),
		`"` + strings.Repeat("é", 40) + `…"`: Quote(strings.Repeat("é", 41)),
		"a: line 3: it is damaged":           Explain(InFile("a", AtLine(3, cause))),
		"line 3: it is damaged":              Explain(fmt.Errorf("wrapped: %w", AtLine(3, cause))),
		"a: plain":                           Explain(InFile("a", errors.New("plain"))),
		"it is damaged":                      Explain(cause),
		"61":                                 Counter{Kind: ClockCounter, Elapsed: 61999 * time.Millisecond}.Value(),
		"1.25 s":                             Counter{Kind: StopwatchCounter, Elapsed: 1250 * time.Millisecond}.Value(),
		"2.50":                               Counter{Kind: RateCounter, Number: 5, Elapsed: 2 * time.Second}.Value(),
		"–":                                  Counter{Kind: RateCounter, Number: 5}.Value(),
	} {
		if got := message.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

type shouting struct{}

func (shouting) Singular(id MessageID) string           { return strings.ToUpper(string(id)) }
func (shouting) Plural(_, many MessageID, _ int) string { return strings.ToUpper(string(many)) }

func TestOnlyIDsAreTranslated(t *testing.T) {
	message := Text("{0} has {1}", Literal("ann"), Plural(1, "{0} coin", "{0} coins"))
	if got := message.In(shouting{}); got != "ann HAS 1 COINS" {
		t.Errorf("got %q", got)
	}
}

func TestChanceKeepsDoubt(t *testing.T) {
	for chance, want := range map[float64]string{
		0: "0%", 1e-9: "0.1%", 0.125: "12.5%", 1.0 / 3: "33.3%", 0.5: "50%", 1 - 1e-9: "99.9%", 1: "100%",
	} {
		if got := Chance(chance).String(); got != want {
			t.Errorf("%v reads %s, want %s", chance, got, want)
		}
	}
}
