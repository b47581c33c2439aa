package world

import "slices"

// Condition is facts joined by "and" and "or". A "not" is kept in the facts
// that it covers. The zero value always holds.
type Condition struct {
	fact     Fact
	parts    []Condition // if there is no fact
	anyWorks bool        // one of the parts is enough
}

var never = Condition{anyWorks: true}

func solvedCondition(id PuzzleID) Condition {
	return Condition{fact: Fact{Kind: IsSolved, Puzzle: id}}
}

// and is the condition that both hold.
func (c Condition) and(other Condition) Condition {
	switch {
	case c.IsAlways():
		return other
	case other.IsAlways():
		return c
	default:
		return Condition{parts: []Condition{c, other}}
	}
}

func (c Condition) not() Condition {
	if c.fact.Kind != noFact {
		c.fact.Denied = !c.fact.Denied
		return c
	}
	opposite := Condition{anyWorks: !c.anyWorks}
	for _, part := range c.parts {
		opposite.parts = append(opposite.parts, part.not())
	}
	return opposite
}

// IsAlways reports whether the condition asks for nothing.
func (c *Condition) IsAlways() bool {
	return c.fact.Kind == noFact && len(c.parts) == 0 && !c.anyWorks
}

// Holds reports whether the condition is met now.
func (c *Condition) Holds(s *State) bool { return c.HoldsIf(s.IsTrue) }

// HoldsIf reports whether the condition is met by the facts that pass a test.
func (c *Condition) HoldsIf(isTrue func(Fact) bool) bool {
	if c.fact.Kind != noFact {
		return isTrue(c.fact)
	}
	for i := range c.parts {
		if c.parts[i].HoldsIf(isTrue) == c.anyWorks {
			return c.anyWorks
		}
	}
	return !c.anyWorks
}

// Facts lists the facts that the condition is made of.
func (c *Condition) Facts() []Fact { return c.appendFacts(nil) }

func (c *Condition) appendFacts(facts []Fact) []Fact {
	if c.fact.Kind != noFact {
		return append(facts, c.fact)
	}
	for i := range c.parts {
		facts = c.parts[i].appendFacts(facts)
	}
	return facts
}

func (c *Condition) isAboutPuzzles() bool {
	if c.fact.Kind != noFact {
		return c.fact.Kind == IsSolved
	}
	return !slices.ContainsFunc(c.parts, func(part Condition) bool { return !part.isAboutPuzzles() })
}

func (c *Condition) offersChoice() bool {
	return c.anyWorks || slices.ContainsFunc(c.parts, func(part Condition) bool { return part.offersChoice() })
}

func (c Condition) equal(other Condition) bool {
	return c.fact == other.fact && c.anyWorks == other.anyWorks &&
		slices.EqualFunc(c.parts, other.parts, Condition.equal)
}
