package solver

import (
	"container/heap"

	"doubloon/model/blox/internal/board"
)

// lead is a shift that has not been tried yet.
type lead struct {
	cost   int32
	parent int32 // a node
	block  cell
	toward board.Direction
}

// shape sorts positions by the two plainest signs of progress.
type shape struct{ astray, rooms int }

// frontier holds the leads of one course of a search. It keeps a queue for each
// shape of position and serves them in turn, so that a dead end which looks
// nearly solved cannot take all the time.
type frontier struct {
	byShape map[shape]*queue
	queues  []*queue
	turn    int
	size    int
}

func (f *frontier) queueFor(s shape) *queue {
	if f.byShape[s] == nil {
		f.byShape[s] = &queue{}
		f.queues = append(f.queues, f.byShape[s])
	}
	return f.byShape[s]
}

func (f *frontier) add(q *queue, l lead) {
	*q = append(*q, l)
	heap.Fix(q, len(*q)-1) // heap.Push would allocate for each lead
	f.size++
}

// take removes the best lead of the next queue. The frontier is not empty.
func (f *frontier) take() lead {
	f.turn = (f.turn + 1) % len(f.queues)
	for len(*f.queues[f.turn]) == 0 {
		f.turn = (f.turn + 1) % len(f.queues)
	}
	q := f.queues[f.turn]
	best := (*q)[0]
	heap.Pop(q)
	f.size--
	return best
}

// queue is a heap of leads, the cheapest and then the newest first.
type queue []lead

func (q *queue) Len() int      { return len(*q) }
func (q *queue) Swap(i, j int) { (*q)[i], (*q)[j] = (*q)[j], (*q)[i] }
func (q *queue) Push(l any)    { *q = append(*q, l.(lead)) }

// Pop returns nothing, which spares an allocation: take has read the lead already.
func (q *queue) Pop() any {
	*q = (*q)[:len(*q)-1]
	return nil
}

func (q *queue) Less(i, j int) bool {
	a, b := &(*q)[i], &(*q)[j]
	return a.cost < b.cost || a.cost == b.cost && a.parent > b.parent
}
