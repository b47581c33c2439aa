package solver

import "doubloon/model/blox/internal/board"

// corral is a part of the board that the player is fenced out of, together with
// its fence of blocks. If there is work to do in it, and every push that could
// ever open it goes inward and can be made now, then one of those pushes may as
// well come first. The search then tries no others, and soon sees a dead end.
type corral struct {
	*position
	nearest []int32
	member  []bool // by cell
	members []cell
	best    []cell
}

// tightest lists the blocks of the corral that leaves the fewest pushes, if there is one.
func (c *corral) tightest() (fence []cell, found bool) {
	const mostRooms = 16 // each may take a pass over the board
	fewest := far
	for _, start := range c.starts[playersRoom+1 : min(len(c.starts), mostRooms)] {
		if pushes, binding := c.grow(c.floor[start]); binding && pushes < fewest {
			fewest, c.best = pushes, c.best[:0]
			for _, at := range c.members {
				if c.cells[at] == block {
					c.best = append(c.best, at)
				}
			}
		}
		for _, at := range c.members {
			c.member[at] = false
		}
	}
	return c.best, fewest < far
}

// grow takes in, from one cell on, all that could let the player or a block in.
func (c *corral) grow(from cell) (pushes int, binding bool) {
	c.members = c.members[:0]
	c.add(from)
	unfinished := false
	for i := 0; i < len(c.members); i++ { //nolint:intrange // the list grows
		at := c.members[i]
		if c.room[at] == playersRoom {
			return 0, false
		}
		if c.cells[at] == block {
			unfinished = unfinished || !c.home(at)
			pushes += c.growFromBlock(at)
			continue
		}
		unfinished = unfinished || c.home(at) && !c.partial || c.cells[at] == hole
		for _, next := range &c.next[at] {
			c.add(next)
		}
	}
	return pushes, unfinished
}

func (c *corral) growFromBlock(at cell) (pushes int) {
	for _, toward := range board.Directions {
		switch to, footing := c.shift(forward, at, toward); {
		case footing == wall || c.nearest[to] == far || c.member[to] && c.cells[to] == block:
		case c.room[footing] != playersRoom:
			c.add(footing)
		default:
			c.add(to)
			if c.cells[to] != block {
				pushes++
			}
		}
	}
	return pushes
}

func (c *corral) add(at cell) {
	if at != wall && !c.member[at] {
		c.member[at], c.members = true, append(c.members, at)
	}
}
