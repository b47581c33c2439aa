package board

import "slices"

// Router finds where one block can be pushed while the others stay put, and
// the best route there. It searches over states: a square for the block, and
// the direction of the push that brought it there.
type Router struct {
	board  *Board // a copy without the block
	block  int
	player int
	ends   []bool // by square: a block that arrives there stays, in a hole or because the game is won
	cuts   cuts
	pushes []int32 // by state: the fewest that lead to it; 0 if none do
	order  []state // the states reached, those of fewer pushes first
}

type state int32

func stateOf(square int, toward Direction) state { return state(square<<2 | int(toward)) }

func (s state) square() int       { return int(s >> 2) }
func (s state) toward() Direction { return Direction(s & 3) }

// NewRouter explores the moves of the block on a square, in time linear in the board.
func NewRouter(b *Board, block int) *Router {
	r := &Router{
		board: b.Clone(), block: block, player: b.Player,
		ends: make([]bool, len(b.Squares)), pushes: make([]int32, 4*len(b.Squares)),
	}
	r.board.Squares[block] &^= Block
	final := b.Holes || r.board.Stray() == 0
	for at, square := range r.board.Squares {
		r.ends[at] = final && square == Goal
	}
	r.cuts, r.order = findCuts(r.board, block), make([]state, 0, len(r.pushes))

	var walker Walker
	walker.Explore(b)
	for _, toward := range Directions {
		if walker.Reached(b.Behind(Push{block, toward})) {
			r.visit(Push{block, toward}, 1)
		}
	}
	for i := 0; i < len(r.order); i++ { //nolint:intrange // the list grows as it is read
		from := r.order[i]
		for _, toward := range Directions {
			if r.pushes[stateOf(b.Next(from.square(), toward), toward)] == 0 && r.canPush(from, toward) {
				r.visit(Push{from.square(), toward}, r.pushes[from]+1)
			}
		}
	}
	return r
}

func (r *Router) visit(push Push, pushes int32) {
	to := r.board.Next(push.Block, push.Toward)
	if next := stateOf(to, push.Toward); r.pushes[next] == 0 && !r.board.Squares[to].Has(Wall|Block) {
		r.pushes[next] = pushes
		r.order = append(r.order, next)
	}
}

// canPush reports whether the player can get behind the block for another push.
func (r *Router) canPush(from state, toward Direction) bool {
	block := from.square()
	stands, behind := r.board.Behind(Push{block, from.toward()}), r.board.Behind(Push{block, toward})
	return !r.ends[block] && r.board.Free(behind) && r.cuts.connected(block, stands, behind)
}

// Reaches reports whether the block can be taken to another square.
func (r *Router) Reaches(square int) bool { return square != r.block && r.fewestPushes(square) > 0 }

func (r *Router) fewestPushes(square int) (fewest int32) {
	for _, pushes := range r.pushes[stateOf(square, 0):][:len(Directions)] {
		if pushes > 0 && (fewest == 0 || pushes < fewest) {
			fewest = pushes
		}
	}
	return fewest
}

// Route takes the block to a square that it reaches by the fewest pushes, and
// among those by the fewest steps. It is not found if it is longer than maxSteps.
func (r *Router) Route(to, maxSteps int) (route []Direction, found bool) {
	useful := r.statesLeadingTo(to)
	steps, previous := make([]int32, len(r.pushes)), make([]state, len(r.pushes))
	var walker Walker
	last := state(Nowhere)
	for _, next := range r.order {
		if !useful[next] {
			continue
		}
		push := Push{r.board.Behind(Push{next.square(), next.toward()}), next.toward()}
		consider := func(from state, player int, before int32) {
			total := before + int32(len(r.walk(&walker, player, push))) + 1
			if int(total) <= maxSteps && (steps[next] == 0 || total < steps[next]) {
				steps[next], previous[next] = total, from
			}
		}
		if r.pushes[next] == 1 {
			consider(Nowhere, r.player, 0)
		}
		for _, toward := range Directions {
			if from := stateOf(push.Block, toward); steps[from] > 0 && r.leadsTo(from, next) {
				consider(from, r.board.Behind(Push{push.Block, toward}), steps[from])
			}
		}
		if next.square() == to && steps[next] > 0 && (last == Nowhere || steps[next] < steps[last]) {
			last = next
		}
	}
	var pushes []Push
	for s := last; s != Nowhere; s = previous[s] {
		pushes = append(pushes, Push{r.board.Behind(Push{s.square(), s.toward()}), s.toward()})
	}
	player := r.player
	for _, push := range slices.Backward(pushes) {
		route = append(append(route, r.walk(&walker, player, push)...), push.Toward)
		player = push.Block
	}
	return route, last != Nowhere
}

// statesLeadingTo marks the states on the routes of fewest pushes to a square.
// Only those are worth the cost of measuring walks.
func (r *Router) statesLeadingTo(square int) []bool {
	useful, fewest := make([]bool, len(r.pushes)), r.fewestPushes(square)
	for _, from := range slices.Backward(r.order) {
		useful[from] = from.square() == square && r.pushes[from] == fewest
		for _, toward := range Directions {
			next := stateOf(r.board.Next(from.square(), toward), toward)
			useful[from] = useful[from] || useful[next] && r.leadsTo(from, next)
		}
	}
	return useful
}

func (r *Router) leadsTo(from, next state) bool {
	return r.pushes[next] == r.pushes[from]+1 && r.canPush(from, next.toward())
}

// walk is the player's shortest way from a square to the start of a push.
func (r *Router) walk(walker *Walker, player int, push Push) []Direction {
	if player == r.board.Behind(push) {
		return nil
	}
	r.board.Player = player
	r.board.Squares[push.Block] |= Block
	route, _ := walker.Route(r.board, r.board.Behind(push))
	r.board.Squares[push.Block] &^= Block
	return route
}
