package action

import (
	"slices"

	"doubloon/model"
	"doubloon/model/adventure/internal/narration"
	"doubloon/model/adventure/internal/world"
)

func goToward(p *world.Playthrough, c Command) Response {
	exit, ok := p.Here().Exit(*c.Direction)
	switch {
	case !ok:
		return refuse(model.Join(" ", say("You cannot go that way."), narration.ExitsLine(p)))
	case !p.CanPass(exit):
		return refuse(refusal(p, exit)...)
	}
	result := follow(p, []*world.Exit{exit}, c.Direction.Move())
	if c.IsPassing {
		result.Say = []model.Message{say("(by way of {0})", p.Here().Name.Message())}
	}
	return result
}

func refusal(p *world.Playthrough, exit *world.Exit) []model.Message {
	if exit.Door != world.Nothing && p.IsLocked(exit.Door) {
		return narration.OrDefault(exit.Refusal.In(p),
			say("You try {0}. It is locked.", narration.The(p.Thing(exit.Door).Name)))
	}
	return narration.OrDefault(exit.Refusal.In(p), say("Something bars the way."))
}

// follow takes the player through exits that are not barred, and opens any door on the way.
func follow(p *world.Playthrough, route []*world.Exit, move model.Move) Response {
	result := Response{Move: move}
	for _, exit := range route {
		if exit.Door != world.Nothing && p.IsClosed(exit.Door) {
			p.SetOpen(exit.Door, true)
			result.Say = append(result.Say, say("(first opening {0})", narration.The(p.Thing(exit.Door).Name)))
		}
	}
	place := route[len(route)-1].To
	describe := narration.Situation
	if p.Brief && p.Visited[place] && !p.World.Places[place].MayBeDark() {
		describe = narration.BriefSituation
	}
	p.Previous = p.Place
	p.Enter(place)
	result.Say = append(result.Say, describe(p)...)
	return result
}

// walk goes to a visited place through visited places. If every known way is
// barred, it goes as far as the first obstacle.
func walk(p *world.Playthrough, place world.PlaceID) Response {
	goal := &p.World.Places[place]
	if place == p.Place {
		return answer(say("You are there already."))
	}
	noWay := refuse(say("You know no open way to {0} just now.", goal.Name.Message()))
	if !p.World.OnlyAdvances {
		return noWay // or else [StepBefore] would have got there
	}
	if route := findRoute(p, place, p.CanPassFrom); route != nil {
		return follow(p, route, goal.Walk())
	}
	route := findRoute(p, place, anyExit)
	barred := slices.IndexFunc(route, func(exit *world.Exit) bool { return !p.CanPass(exit) })
	switch {
	case barred < 0:
		return noWay
	case barred == 0:
		return refuse(append(noWay.Say, refusal(p, route[0])...)...)
	}
	// The route is found afresh, as a replay of the logged move will find it.
	stop := route[barred-1].To
	result := follow(p, findRoute(p, stop, p.CanPassFrom), p.World.Places[stop].Walk())
	result.Say = slices.Concat([]model.Message{say("You set out for {0}, and get this far.", goal.Name.Message())},
		result.Say, refusal(p, route[barred]))
	result.Failed = true
	return result
}

func anyExit(world.PlaceID, *world.Exit) bool { return true }

// findRoute is the shortest way through visited places, or nil.
func findRoute(p *world.Playthrough, goal world.PlaceID, usable func(world.PlaceID, *world.Exit) bool) []*world.Exit {
	type arrival struct {
		from world.PlaceID
		by   *world.Exit
	}
	arrivals := map[world.PlaceID]arrival{p.Place: {}}
	for queue := []world.PlaceID{p.Place}; len(queue) > 0; queue = queue[1:] {
		exits := p.World.Places[queue[0]].Exits
		for i := range exits {
			if _, seen := arrivals[exits[i].To]; !seen && p.Visited[exits[i].To] && usable(queue[0], &exits[i]) {
				arrivals[exits[i].To] = arrival{queue[0], &exits[i]}
				queue = append(queue, exits[i].To)
			}
		}
	}
	var route []*world.Exit
	for at := arrivals[goal]; at.by != nil; at = arrivals[at.from] {
		route = append(route, at.by)
	}
	slices.Reverse(route)
	return route
}
