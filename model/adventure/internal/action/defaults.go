package action

import (
	"cmp"
	"strings"

	"doubloon/model"
	"doubloon/model/adventure/internal/narration"
	"doubloon/model/adventure/internal/vocabulary"
	"doubloon/model/adventure/internal/world"
)

// wording is what a verb says where the author wrote nothing. In its sentences
// {0} is the thing, {1} the same at the start of a sentence, {2} the verb as
// typed, {3} the second thing and {4} its preposition. A thing's name may be plural, so only a
// character is ever the subject of a verb that would have to agree with it.
type wording struct {
	alone, thing, person, pair model.MessageID

	succeeds bool // doing it is all that the player asked for
	atRange  bool // it does not need the thing within reach
}

const handsOff = "{1} would not care for that, and you think better of it."

var defaults = map[vocabulary.Verb]wording{
	"go":    {thing: "You are as close to {0} as you need to be.", atRange: true},
	"enter": {thing: "You can find no way into {0}.", person: handsOff},
	"leave": {
		thing:  "You are not in {0}, and can leave whenever you like.",
		person: "You can leave {0} by any exit.", atRange: true,
	},
	"climb": {thing: "Climbing {0} would get you nowhere.", person: handsOff},
	"cross": {
		thing:  "There is nothing to be gained on the other side of {0}.",
		person: "To get past {0}, name the direction that you want to go in.",
	},
	"squeeze through": {thing: "You can find no way to {2} {0}.", person: handsOff},
	"follow": {
		thing:  "Following {0} would lead you nowhere new.",
		person: "{1} is not going anywhere just now.", atRange: true,
	},
	"move": {thing: "You can see no better place for {0}.", person: handsOff},

	"look":         {succeeds: true},
	"examine":      {succeeds: true},
	"read":         {succeeds: true},
	"search":       {thing: "You search {0}, and find nothing hidden.", person: handsOff, succeeds: true},
	"look in":      {thing: "You find nothing hidden in {0}.", person: handsOff, succeeds: true},
	"look under":   {thing: "You find nothing under {0}.", person: "{1} is hiding nothing underneath.", succeeds: true},
	"look behind":  {thing: "You find nothing behind {0}.", succeeds: true},
	"look through": {thing: "You can see nothing new through {0}.", succeeds: true, atRange: true},
	"consult":      {thing: "You learn nothing about that from {0}.", succeeds: true},

	"take":   {thing: "You cannot carry off {0}.", person: "{1} would not care to be carried."},
	"lift":   {thing: "You cannot lift {0}.", person: "{1} would not care to be lifted."},
	"remove": {thing: "You cannot remove {0}.", person: handsOff},
	"put":    {pair: "You can find no good place for {0} there."},
	"give":   {thing: "There is nobody here to give {0} to.", pair: "You offer {0} to {3}, but there are no takers."},
	"show": {
		thing: "There is nobody here to show {0} to.",
		pair:  "You show {0} to {3}, and get no reaction.", succeeds: true,
	},
	"feed": {
		thing: "You cannot feed {0}.", person: "You have nothing that {0} wants to eat.",
		pair: "You offer {0} to {3}, but there are no takers.",
	},
	"throw": {
		thing: "You think better of throwing {0}.", person: handsOff,
		pair: "Throwing {0} {4} {3} would do no good, and you think better of it.",
	},
	"use": {
		thing: "You can think of no use for {0} just now.", pair: "{1} and {3} have nothing to offer each other.",
	},

	"open":    {thing: "You can find no way to open {0}.", person: handsOff},
	"unlock":  {thing: "There is no lock on {0}."},
	"close":   {thing: "You can find no way to close {0}.", person: handsOff},
	"lock":    {thing: "You have no need to lock {0}."},
	"push":    {thing: "You {2} {0}, and nothing comes of it.", person: handsOff},
	"pull":    {thing: "You give {0} a pull, and nothing comes of it.", person: handsOff},
	"turn":    {thing: "Turning {0} gets you no further.", person: handsOff},
	"shake":   {thing: "You do your best to shake {0}. Nothing falls out.", person: handsOff},
	"swing":   {thing: "This is no time to be swinging {0}.", person: handsOff},
	"ring":    {thing: "You can get no ring out of {0}."},
	"knock":   {thing: "You knock on {0}. Nobody answers.", person: handsOff},
	"reach":   {thing: "You {2} {0}, and come away empty-handed.", person: handsOff},
	"pry":     {thing: "Force will get you nowhere with {0}."},
	"squeeze": {thing: "Squeezing gets nothing out of {0}.", person: handsOff},
	"tie": {
		thing: "There is nothing to be gained by tying {0}.", person: handsOff,
		pair: "There is nothing to be gained by tying {0} to {3}.",
	},
	"untie":      {thing: "There is no knot to undo in {0}.", person: "{1} is not tied up."},
	"light":      {thing: "You can see no good in lighting {0}.", person: handsOff},
	"burn":       {thing: "You think better of setting fire to {0}."},
	"switch on":  {thing: "You can find no switch on {0}."},
	"extinguish": {thing: "There is nothing about {0} to put out or switch off."},
	"attack":     {thing: "You have no quarrel with {0}, and violence would not help."},
	"kick":       {thing: "Kicking {0} would only hurt your foot.", person: handsOff},
	"cut":        {thing: "Cutting {0} would do more harm than good.", person: handsOff},
	"dig": {
		alone: "You can see nowhere that is worth digging.",
		thing: "Digging at {0} would turn up nothing.", person: handsOff,
	},
	"fill":   {thing: "You have no need to fill {0}."},
	"empty":  {thing: "You have no need to empty {0}."},
	"repair": {thing: "You can do nothing to mend {0}.", person: "{1} does not need mending."},
	"rub": {
		thing: "You give {0} a rub, and are none the wiser.",
		pair:  "You {2} {0} {4} {3}, and are none the wiser.", person: handsOff, succeeds: true,
	},
	"wash":  {thing: "Washing {0} can wait.", person: handsOff},
	"wear":  {thing: "You cannot wear {0}."},
	"eat":   {thing: "You are not hungry enough to eat {0}.", person: handsOff},
	"drink": {thing: "You are not thirsty enough to try drinking {0}."},
	"catch": {alone: "There is nothing here to catch.", thing: "You have no need to catch {0}."},
	"ride":  {thing: "You would not get far by riding {0}.", person: handsOff},
	"row":   {alone: "You would need to be in a boat.", thing: "You cannot {2} {0} anywhere."},
	"buy":   {thing: "Nobody is selling {0}."},
	"pay":   {thing: "There is nothing to pay for {0}.", person: "{1} is not asking for money."},
	"trade": {thing: "Nobody offers you anything for {0}.", person: "{1} does not want to trade."},
	"play": {
		alone: "You are playing already.", thing: "You play with {0} for a moment, and tire of it.",
		person: "{1} is not in the mood to play.", succeeds: true,
	},
	"write": {alone: "You have nothing to write with.", thing: "You have nothing with which to write on {0}."},
	"blow":  {thing: "You blow on {0}, to no effect.", person: handsOff, succeeds: true},
	"point": {
		thing: "You point at {0}. Nothing comes of it.",
		pair:  "You point {0} at {3}. Nothing comes of it.", succeeds: true, atRange: true,
	},
	"count": {thing: "You count {0}, and are no better off for knowing.", succeeds: true, atRange: true},

	"listen": {
		alone: "You hear nothing unexpected.",
		thing: "You listen to {0}, and hear nothing unexpected.", succeeds: true, atRange: true,
	},
	"smell": {
		alone: "You smell nothing unexpected.",
		thing: "You sniff at {0}, and smell nothing unexpected.", succeeds: true,
	},
	"touch": {
		thing: "You {2} {0}, and learn nothing new.",
		pair:  "You {2} {0} {4} {3}, and learn nothing new.", person: handsOff, succeeds: true,
	},
	"pet":   {thing: "You {2} {0}, and get no thanks for it.", succeeds: true},
	"taste": {thing: "You decide not to find out the taste of {0}.", person: handsOff, succeeds: true},
	"kiss":  {thing: "You are not as fond of {0} as all that.", person: handsOff, succeeds: true},

	"say": {alone: "Nobody answers.", thing: "You get no answer from {0}.", succeeds: true, atRange: true},
	"shout": {
		alone: "You shout. Nobody answers.", thing: "Shouting gets no answer from {0}.", succeeds: true, atRange: true,
	},
	"talk": {
		alone: "There is nobody here to talk to.", thing: "You talk to {0}. It is rather one-sided.",
		person: "{1} has nothing to say just now.", succeeds: true, atRange: true,
	},
	"ask": {
		alone: "There is nobody here to ask.", thing: "You get no answer from {0}.",
		person: "{1} has nothing to say about that.", succeeds: true, atRange: true,
	},
	"tell": {
		alone: "There is nobody here to tell.", thing: "You get no answer from {0}.",
		person: "{1} has nothing to say about that.", succeeds: true, atRange: true,
	},
	"order": {
		alone: "There is nobody here to give orders to.",
		thing: "Nobody takes your order.", person: "{1} has other ideas.", atRange: true,
	},
	"hello": {
		alone: "There is nobody here to greet.", thing: "You get no greeting from {0}.", succeeds: true, atRange: true,
	},
	"goodbye": {
		alone: `Nobody answers. To leave the game, type "quit".`,
		thing: "You take your leave of {0}.", succeeds: true, atRange: true,
	},
	"thank": {alone: "You are welcome.", thing: "You thank {0}. It costs nothing.", succeeds: true, atRange: true},
	"sorry": {alone: "No harm done.", thing: "You apologise to {0}. No harm done.", succeeds: true, atRange: true},
	"yes": {
		alone: "You sound very sure, but nobody asked.", thing: "You agree with {0}.", succeeds: true, atRange: true,
	},
	"no": {
		alone: "You sound very firm, but nobody asked.", thing: "You disagree with {0}.", succeeds: true, atRange: true,
	},
	"swear": {
		alone: "You feel a little better for it.",
		thing: "You tell {0} what you think, and feel a little better.", succeeds: true, atRange: true,
	},

	"wait": {
		alone: "A moment passes, and nothing comes of it.",
		thing: "You wait by {0}, and nothing comes of it.", succeeds: true, atRange: true,
	},
	"sleep": {alone: "You are not sleepy.", thing: "You are not sleepy enough to try {0}.", succeeds: true},
	"wake": {
		alone: "You are awake already.", thing: "You cannot wake {0}.", person: "{1} takes no notice.", succeeds: true,
	},
	"sit": {
		alone: "You sit down for a moment, and get up again.",
		thing: "You consider {0} as a seat, and stay on your feet.", person: handsOff, succeeds: true,
	},
	"lie": {
		alone: "You lie down for a moment, and get up again.",
		thing: "You consider {0} as a bed, and stay on your feet.", person: handsOff, succeeds: true,
	},
	"stand": {
		alone: "You are on your feet already.",
		thing: "Standing on {0} would gain you nothing.", person: handsOff, succeeds: true,
	},
	"kneel": {
		alone: "You {2} for a moment, and straighten up again.",
		thing: "You {2} {0} for a moment, and straighten up again.", succeeds: true,
	},
	"hide": {alone: "Nobody is looking for you.", thing: "Nobody is looking for you, or for {0}."},
	"jump": {
		alone: "You jump, and come down where you were.",
		thing: "You size up {0}, and decide not to jump.", succeeds: true, atRange: true,
	},
	"swim": {alone: "This is no place for a swim.", thing: "You decide against a swim in {0}.", atRange: true},
	"wave": {
		alone: "You wave. Nobody waves back.", thing: "You wave, with {0} in mind. Nothing comes of it.",
		person: "You wave to {0}, who does not wave back.", succeeds: true, atRange: true,
	},
	"wish": {
		alone: "You wish for a happy ending. It will still take some work.",
		thing: "You wish, with {0} in mind. It will still take some work.", succeeds: true, atRange: true,
	},
	"sing": {
		alone: "You {2} a few bars.", thing: "You {2} a few bars to {0}, and get no applause.",
		succeeds: true, atRange: true,
	},
	"whistle": {
		alone: "You whistle. Nothing comes.", thing: "You whistle at {0}, to no effect.", succeeds: true, atRange: true,
	},
	"dance": {alone: "You dance a few steps.", thing: "You will get no dancing out of {0}.", succeeds: true},
	"laugh": {
		alone: "You {2}, and feel better for it.",
		thing: "You {2} at {0}, and feel better for it.", succeeds: true, atRange: true,
	},
	"cry": {
		alone: "You allow yourself a moment, and it passes.",
		thing: "You allow yourself a moment over {0}, and it passes.", succeeds: true, atRange: true,
	},
	"pray": {
		alone: "You pray. The answer may take some time.",
		thing: "You say a short prayer, with {0} in mind.", succeeds: true, atRange: true,
	},
	"think": {
		alone: `You think hard. If nothing comes of it, there is always "hint".`,
		thing: `You think hard about {0}. If nothing comes of it, there is always "hint".`, succeeds: true, atRange: true,
	},
	"xyzzy": {
		alone: "That word has no power here.", thing: "That word has no power over {0}.", succeeds: true, atRange: true,
	},
}

// ownVerb is the wording for a verb that a world has added.
var ownVerb = wording{
	alone: "This does not seem to be the place to {2}.", thing: "It would not help to {2} {0}.",
	pair: "It would not help to {2} {0} {4} {3}.", atRange: true,
}

// defaultReply answers a command for which the author wrote nothing. The answer is about its verb and its thing.
func defaultReply(p *world.Playthrough, c Command) Response {
	words, known := defaults[c.Verb]
	if c.Typed == "tip" && len(c.Objects) > 0 && p.Thing(c.Objects[0].ID).Kind != world.Character {
		known = false // it is not paying
	}
	if !known {
		words = ownVerb
	}
	typed := string(cmp.Or(c.Typed, c.Verb))
	switch {
	case c.Verb == "kneel" && len(c.Objects) > 0:
		typed += " " + cmp.Or(c.Lead, "by")
	case c.Lead != "" && (!known || c.Verb == "reach" || c.Verb == "touch" || c.Verb == vocabulary.Push):
		typed += " " + c.Lead
	}
	verb := model.Literal(typed)
	if !known && len(c.Objects) == 0 && len(c.Words) > 0 {
		return refuse(say("You have neither the time nor the means to {0} any {1}.",
			verb, model.Literal(strings.Join(c.Words, " "))))
	}
	if len(c.Objects) == 0 {
		return replied(c, []model.Message{say(cmp.Or(words.alone, ownVerb.alone), verb, verb, verb)})
	}
	object, second := c.Objects[0], c.nouns()[len(c.nouns())-1]
	thing, sentence := p.Thing(object.ID), words.thing
	switch entry, _ := vocabulary.Lookup(c.Verb); {
	case thing.Kind == world.Distant && entry.Syntax == vocabulary.Travel && c.Verb != vocabulary.Move:
		return refuse(model.Join(" ",
			say("You cannot get to {0} directly from here.", object.the()), narration.ExitsLine(p)))
	case thing.Kind == world.Distant && !words.atRange:
		return refuse(say("You cannot {0} {1} from here.", inReach(c), object.the()))
	case (c.Lead == "with" || c.Lead == "using") && c.Indirect == nil && c.Verb != "play" &&
		c.Verb != "dance" && entry.Syntax != vocabulary.Talking && thing.Kind != world.Character:
		return refuse(say("You would not get far if you tried to {0} with {1}.",
			model.Literal(string(cmp.Or(c.Typed, c.Verb))), object.the()))
	case thing.IsPlayer && !words.atRange && c.Indirect == nil:
		sentence = "You leave yourself as you are."
	case c.Indirect != nil && words.pair != "":
		sentence = words.pair
	case thing.Kind == world.Character && words.person != "":
		sentence = words.person
	}
	return replied(c,
		[]model.Message{
			say(cmp.Or(sentence, ownVerb.thing), object.the(), object.subject(),
				verb, second.the(), model.Literal(cmp.Or(c.Preposition, "and"))),
		})
}

// inReach is the verb for the sentence that says that a thing is too far away.
func inReach(c Command) model.Message {
	switch c.Verb {
	case vocabulary.Search, vocabulary.LookIn, vocabulary.LookUnder, vocabulary.LookBehind, "smell":
		return model.Literal(string(c.Verb))
	default:
		return model.Literal("reach")
	}
}
