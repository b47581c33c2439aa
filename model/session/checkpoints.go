package session

import (
	"slices"

	"doubloon/model"
)

const (
	// mostCheckpoints bounds the memory: a copy of the largest board takes a few megabytes.
	mostCheckpoints = 24
	// checkpointInterval is how many moves lie between the checkpoints of a game in play.
	checkpointInterval = 16
)

// checkpoint is a copy of the game after so many moves. It is never played, only cloned.
type checkpoint struct {
	moves int
	game  model.Game
}

// checkpoints are in the order of their moves. They lie close together near the
// move that is shown, and further apart elsewhere. The methods never change the
// slice that they are called on, so a replay off the loop can hold one.
type checkpoints []checkpoint

// upTo is those after at most so many moves.
func (c checkpoints) upTo(moves int) checkpoints {
	count, _ := slices.BinarySearchFunc(c, moves+1, func(point checkpoint, moves int) int {
		return point.moves - moves
	})
	return slices.Clip(c[:count])
}

// latest is the number of moves at the last of them, or 0.
func (c checkpoints) latest() int {
	if len(c) == 0 {
		return 0
	}
	return c[len(c)-1].moves
}

// with adds a copy of a game that has made so many of all the moves.
func (c checkpoints) with(game model.Game, moves, all int) checkpoints {
	earlier := c.upTo(moves)
	if earlier.latest() == moves {
		return c
	}
	added := checkpoint{moves, game.Clone()}
	c = slices.Concat(earlier, checkpoints{added}, c[len(earlier):])
	if len(c) <= mostCheckpoints {
		return c
	}
	// Remove the one that leaves the smallest gap for its distance from the
	// present. That distance is capped, so that no part of a long game is left bare.
	spare, smallest := 0, 0.0
	for i, point := range c {
		next := all
		if i+1 < len(c) {
			next = c[i+1].moves
		}
		distance := min(max(point.moves-moves, moves-point.moves), all/8)
		gap := float64(next-c[:i].latest()) / float64(distance+1)
		if point.moves != moves && (smallest == 0 || gap < smallest) {
			spare, smallest = i, gap
		}
	}
	return slices.Delete(c, spare, spare+1)
}
