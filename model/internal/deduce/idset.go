package deduce

import "math/bits"

// idSet has a bit for each ID of a clue.
type idSet []uint64

func (s idSet) add(id ID)    { s[id/64] |= 1 << (id % 64) }
func (s idSet) remove(id ID) { s[id/64] &^= 1 << (id % 64) }

// each yields the IDs in ascending order. The one in hand may be removed.
func (s idSet) each(yield func(ID) bool) {
	for word, rest := range s {
		for ; rest != 0; rest &= rest - 1 {
			if !yield(ID(word*64 + bits.TrailingZeros64(rest))) {
				return
			}
		}
	}
}
