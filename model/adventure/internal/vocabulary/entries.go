package vocabulary

// The verbs that the engine treats specially.
const (
	Go          Verb = "go"
	Back        Verb = "back"
	Enter       Verb = "enter"
	Leave       Verb = "leave"
	Climb       Verb = "climb"
	Cross       Verb = "cross"
	Squeeze     Verb = "squeeze through"
	Follow      Verb = "follow"
	Move        Verb = "move"
	Find        Verb = "find"
	Look        Verb = "look"
	Examine     Verb = "examine"
	Read        Verb = "read"
	Search      Verb = "search"
	LookIn      Verb = "look in"
	LookUnder   Verb = "look under"
	LookBehind  Verb = "look behind"
	LookThrough Verb = "look through"
	Consult     Verb = "consult"
	Take        Verb = "take"
	Lift        Verb = "lift"
	Remove      Verb = "remove"
	Drop        Verb = "drop"
	Put         Verb = "put"
	Give        Verb = "give"
	Show        Verb = "show"
	Feed        Verb = "feed"
	Throw       Verb = "throw"
	Use         Verb = "use"
	Open        Verb = "open"
	Unlock      Verb = "unlock"
	Close       Verb = "close"
	Lock        Verb = "lock"
	Push        Verb = "push"
	Pull        Verb = "pull"
	Turn        Verb = "turn"
	Set         Verb = "set"
	Light       Verb = "light"
	SwitchOn    Verb = "switch on"
	Extinguish  Verb = "extinguish"
	Wear        Verb = "wear"
	Say         Verb = "say"
	Shout       Verb = "shout"
	Talk        Verb = "talk"
	Ask         Verb = "ask"
	Tell        Verb = "tell"
	Order       Verb = "order"
	Hello       Verb = "hello"
	Goodbye     Verb = "goodbye"
	Thank       Verb = "thank"
	Sorry       Verb = "sorry"
	Yes         Verb = "yes"
	No          Verb = "no"
	Wait        Verb = "wait"
	Sit         Verb = "sit"
	Dig         Verb = "dig"
	Inventory   Verb = "inventory"
	Exits       Verb = "exits"
	Map         Verb = "map"
	Score       Verb = "score"
	FullScore   Verb = "full score"
	Verbose     Verb = "verbose"
	Brief       Verb = "brief"
	About       Verb = "about"
	Help        Verb = "help"
	Again       Verb = "again"
	Oops        Verb = "oops"
)

// separable are the phrases whose particle may follow the object.
var separable = []Verb{
	"pick up", "lift up", "hold up", "take out", "take off", "put down",
	"set down", "put back", "put on", "try on", "put out", "blow out",
	"turn on", "turn off", "turn over", "switch on", "switch off", "throw away", "tie up", "dig up", "wake up",
}

var entries = []Entry{
	// Travel
	{
		Verb: Go, Synonyms: []Verb{"walk", "run", "head", "travel", "return", "proceed", "approach", "goto", "visit"},
		Syntax: Travel,
	},
	{Verb: Back, Syntax: Travel, Like: Go},
	{
		Verb: Enter, Synonyms: []Verb{
			"board", "get in", "get into", "get on", "get onto", "get aboard",
			"climb in", "climb into", "climb aboard", "step in", "step into",
		}, Syntax: Travel, Like: Go,
	},
	{Verb: Leave, Synonyms: []Verb{"exit", "get out", "get off"}, Syntax: Travel, Like: Go},
	{Verb: Climb, Synonyms: []Verb{"scale", "ascend", "descend", "get down", "get over"}, Syntax: Travel, Like: Go},
	{Verb: Cross, Synonyms: []Verb{"pass", "get past"}, Syntax: Travel, Like: Go},
	{
		Verb: Squeeze, Synonyms: []Verb{
			"squeeze past", "squeeze between", "squeeze under", "crawl through", "crawl under",
			"crawl past", "slip", "sneak", "creep", "step through", "step over", "duck under",
		}, Syntax: Travel, Like: Cross,
	},
	{Verb: Follow, Synonyms: []Verb{"chase"}, Syntax: Travel, Like: Go},
	{Verb: Move, Synonyms: []Verb{"shift", "slide"}, Syntax: Travel, Like: Push},
	{Verb: Find, Synonyms: []Verb{"look for", "search for", "locate"}},

	// Looking
	{
		Verb: Look, Synonyms: []Verb{"l", "look around", "look round", "peer", "peek", "gaze", "stare"},
		Syntax: Looking, Like: Examine,
	},
	{
		Verb: Examine, Synonyms: []Verb{
			"x", "ex", "exam", "inspect", "study", "check", "describe", "watch", "view", "observe", "admire",
		}, Syntax: Looking,
	},
	{Verb: Read, Synonyms: []Verb{"decipher"}, Syntax: Looking, Like: Examine},
	{Verb: Search, Synonyms: []Verb{"explore", "rummage", "frisk"}, Syntax: Looking, Formerly: Examine},
	{
		Verb: LookIn, Synonyms: []Verb{
			"look inside", "look into", "look down", "look up", "peer in", "peer into", "peer down",
		}, Syntax: Looking, Formerly: Look,
	},
	{
		Verb: LookUnder, Synonyms: []Verb{
			"look underneath", "look beneath", "look below", "search under", "check under",
		}, Syntax: Looking, Formerly: Look,
	},
	{Verb: LookBehind, Synonyms: []Verb{"search behind", "check behind"}, Syntax: Looking, Formerly: Look},
	{Verb: LookThrough, Synonyms: []Verb{"look out", "peer through", "peek through"}, Syntax: Looking, Formerly: Use},
	{Verb: Consult},

	// Carrying
	{
		Verb: Take, Synonyms: []Verb{
			"get", "grab", "pick", "pick up", "take out", "carry", "fetch", "collect",
			"steal", "hold", "pluck", "gather", "pocket", "snatch", "seize", "retrieve",
		}, Syntax: ListOfItems,
	},
	{Verb: Lift, Synonyms: []Verb{"raise", "lift up", "hold up"}, Syntax: ListOfItems, Like: Take},
	{Verb: Remove, Synonyms: []Verb{"take off", "doff"}, Syntax: ListOfItems, Like: Take},
	{
		Verb: Drop, Synonyms: []Verb{"discard", "put down", "set down", "put back", "throw away", "get rid", "let go"},
		Syntax: Placing, Drastic: true,
	},
	{
		Verb: Put, Synonyms: []Verb{"insert", "place", "fit", "attach", "load", "set", "lay", "stick", "stow"},
		Syntax: Placing, Formerly: Use,
	},
	{Verb: Give, Synonyms: []Verb{"offer", "hand"}, Syntax: Offering, Formerly: Use},
	{Verb: Show, Synonyms: []Verb{"present"}, Syntax: Offering, Formerly: Use},
	{Verb: Feed, Syntax: Offering, Like: Give},
	{Verb: Throw, Synonyms: []Verb{"toss", "hurl", "skim", "skip"}, Formerly: Use, Drastic: true},
	{Verb: Use, Synonyms: []Verb{"apply", "try", "operate", "combine", "mix"}},

	// Handling
	{Verb: Open, Synonyms: []Verb{"unwrap"}},
	{Verb: Unlock, Synonyms: []Verb{"unchain", "unbolt"}, Like: Open},
	{Verb: Close, Synonyms: []Verb{"shut"}},
	{Verb: Lock, Formerly: Close},
	{Verb: Push, Synonyms: []Verb{"press", "shove", "nudge"}},
	{Verb: Pull, Synonyms: []Verb{"tug", "drag", "yank"}},
	{Verb: Turn, Synonyms: []Verb{"wind", "twist", "rotate", "spin", "turn over"}},
	{Verb: "shake", Synonyms: []Verb{"rock", "rattle", "wobble"}},
	{Verb: "swing"},
	{Verb: "ring", Synonyms: []Verb{"toll"}},
	{Verb: "knock", Synonyms: []Verb{"tap", "rap", "bang"}},
	{Verb: "reach", Synonyms: []Verb{"grope"}},
	{Verb: "pry", Synonyms: []Verb{"prise", "prize", "lever", "force", "bend"}},
	{Verb: "squeeze", Synonyms: []Verb{"squash"}},
	{Verb: "tie", Synonyms: []Verb{"fasten", "knot", "bind", "secure", "tie up"}},
	{Verb: "untie", Synonyms: []Verb{"unfasten", "undo", "loosen", "detach", "unlash"}},
	{Verb: Light, Synonyms: []Verb{"ignite", "kindle"}},
	{Verb: "burn", Synonyms: []Verb{"set fire", "set light"}, Like: Light, Drastic: true},
	{Verb: SwitchOn, Synonyms: []Verb{"turn on", "start", "activate"}, Like: Light},
	{
		Verb: Extinguish, Synonyms: []Verb{
			"blow out", "put out", "turn off", "switch off", "douse", "snuff", "deactivate",
		}, Drastic: true,
	},
	{
		Verb: "attack", Synonyms: []Verb{
			"hit", "break", "smash", "kill", "fight", "punch",
			"strike", "crack", "destroy", "shatter", "bash", "crush", "slap",
		}, Drastic: true,
	},
	{Verb: "kick", Synonyms: []Verb{"stamp"}, Formerly: "attack", Drastic: true},
	{Verb: "cut", Synonyms: []Verb{"chop", "slice", "tear", "rip"}, Formerly: "attack", Drastic: true},
	{Verb: Dig, Synonyms: []Verb{"excavate", "dig up"}, Syntax: MayHaveThing},
	{Verb: "fill"},
	{Verb: "empty", Synonyms: []Verb{"pour"}, Drastic: true},
	{Verb: "repair", Synonyms: []Verb{"fix", "mend"}},
	{Verb: "rub", Synonyms: []Verb{"polish", "clean", "wipe", "dust", "shine"}, Formerly: "touch"},
	{Verb: "wash", Synonyms: []Verb{"rinse"}},
	{Verb: Wear, Synonyms: []Verb{"put on", "try on", "don"}},
	{Verb: "eat", Synonyms: []Verb{"bite", "chew", "swallow"}, Drastic: true},
	{Verb: "drink", Synonyms: []Verb{"sip"}, Drastic: true},
	{Verb: "catch", Synonyms: []Verb{"fish"}, Syntax: MayHaveThing},
	{Verb: "ride", Synonyms: []Verb{"mount"}},
	{Verb: "row", Synonyms: []Verb{"sail", "paddle", "launch"}, Syntax: MayHaveThing},
	{Verb: "buy", Synonyms: []Verb{"purchase"}},
	{Verb: "pay", Synonyms: []Verb{"tip"}},
	{Verb: "trade", Synonyms: []Verb{"swap", "exchange", "barter", "sell"}},
	{Verb: "play", Syntax: MayHaveThing},
	{Verb: "write", Synonyms: []Verb{"draw", "sign"}, Syntax: MayHaveThing},
	{Verb: "blow"},
	{Verb: "point", Synonyms: []Verb{"aim"}},
	{Verb: "count"},

	// Senses
	{Verb: "listen", Synonyms: []Verb{"hear"}, Syntax: MayHaveThing},
	{Verb: "smell", Synonyms: []Verb{"sniff"}, Syntax: MayHaveThing},
	{Verb: "touch", Synonyms: []Verb{"feel", "poke", "prod"}},
	{Verb: "pet", Synonyms: []Verb{"stroke", "pat", "tickle", "scratch"}, Like: "touch"},
	{Verb: "taste", Synonyms: []Verb{"lick"}, Formerly: "eat"},
	{Verb: "kiss", Synonyms: []Verb{"hug", "embrace"}, Formerly: "touch"},

	// Speech
	{Verb: Say, Synonyms: []Verb{"answer", "whisper", "reply", "call"}, Syntax: Saying},
	{Verb: Shout, Synonyms: []Verb{"yell", "scream"}, Syntax: Saying, Like: Say},
	{Verb: Talk, Synonyms: []Verb{"speak", "chat"}, Syntax: Talking},
	{Verb: Ask, Synonyms: []Verb{"question", "beg"}, Syntax: Talking, Formerly: Talk},
	{Verb: Tell, Synonyms: []Verb{"inform"}, Syntax: Talking, Formerly: Talk},
	{Verb: Order, Synonyms: []Verb{"command"}, Syntax: Talking, Formerly: Talk},
	{
		Verb: Hello, Synonyms: []Verb{"hi", "hey", "greet", "ahoy", "good morning", "good afternoon", "good day"},
		Syntax: MayHaveThing, Like: Talk,
	},
	{Verb: Goodbye, Synonyms: []Verb{"bye", "farewell"}, Syntax: MayHaveThing},
	{Verb: Thank, Synonyms: []Verb{"thanks", "thank you"}, Syntax: MayHaveThing},
	{Verb: Sorry, Synonyms: []Verb{"apologise", "apologize"}, Syntax: MayHaveThing},
	{Verb: Yes, Synonyms: []Verb{"y", "nod"}, Syntax: MayHaveThing},
	{Verb: No, Syntax: MayHaveThing},
	{Verb: "swear", Synonyms: []Verb{"curse", "damn", "bother", "shit", "fuck"}, Syntax: MayHaveThing},

	// The body
	{Verb: Wait, Synonyms: []Verb{"z", "rest"}, Syntax: MayHaveThing},
	{Verb: "sleep", Synonyms: []Verb{"nap"}, Syntax: MayHaveThing, Formerly: Wait},
	{Verb: "wake", Synonyms: []Verb{"awake", "wake up"}, Syntax: MayHaveThing},
	{Verb: Sit, Syntax: MayHaveThing},
	{Verb: "lie", Synonyms: []Verb{"lay down"}, Syntax: MayHaveThing},
	{Verb: "stand", Synonyms: []Verb{"get up"}, Syntax: MayHaveThing},
	{Verb: "kneel", Synonyms: []Verb{"bow", "crouch", "crawl"}, Syntax: MayHaveThing},
	{Verb: "hide", Syntax: MayHaveThing},
	{Verb: "jump", Synonyms: []Verb{"leap", "hop"}, Syntax: MayHaveThing},
	{Verb: "swim", Synonyms: []Verb{"dive", "wade", "bathe"}, Syntax: MayHaveThing},
	{Verb: "wave", Syntax: MayHaveThing},
	{Verb: "sing", Synonyms: []Verb{"hum"}, Syntax: MayHaveThing},
	{Verb: "whistle", Syntax: MayHaveThing},
	{Verb: "dance", Syntax: MayHaveThing},
	{Verb: "laugh", Synonyms: []Verb{"smile"}, Syntax: MayHaveThing},
	{Verb: "cry", Synonyms: []Verb{"weep", "sigh", "mourn"}, Syntax: MayHaveThing},
	{Verb: "wish", Synonyms: []Verb{"make wish", "hope"}, Syntax: MayHaveThing},
	{Verb: "pray", Synonyms: []Verb{"say prayer"}, Syntax: MayHaveThing},
	{Verb: "think", Synonyms: []Verb{"ponder", "remember"}, Syntax: MayHaveThing},
	{Verb: "xyzzy", Synonyms: []Verb{"plugh", "plover"}, Syntax: MayHaveThing},

	// About the game
	{Verb: Inventory, Synonyms: []Verb{"i", "inv"}, Syntax: Alone},
	{Verb: Exits, Synonyms: []Verb{"directions", "ways"}, Syntax: Alone},
	{Verb: Map, Synonyms: []Verb{"m", "places"}, Syntax: Alone},
	{Verb: Score, Synonyms: []Verb{"points"}, Syntax: Alone},
	{Verb: FullScore, Synonyms: []Verb{"full", "fullscore"}, Syntax: Alone},
	{Verb: Verbose, Synonyms: []Verb{"long"}, Syntax: Alone},
	{Verb: Brief, Synonyms: []Verb{"superbrief", "short"}, Syntax: Alone},
	{Verb: About, Synonyms: []Verb{"credits", "info", "version", "author"}, Syntax: Alone},
	{Verb: Help, Synonyms: []Verb{"commands", "instructions", "verbs"}, Syntax: Alone},
	{Verb: Again, Synonyms: []Verb{"g", "repeat"}, Syntax: Alone},
	{Verb: Oops, Synonyms: []Verb{"o"}, Syntax: Saying},
}

// plainVerbs are understood, but have no answer of their own. They are read as a world's own verbs are.
var plainVerbs = []Verb{
	"accuse", "adjust", "annoy", "applaud", "arrest", "bail", "bargain", "beckon", "blame", "blink", "boil",
	"borrow", "bounce", "breathe", "brew", "bribe", "brush", "build", "bury", "calm", "chip", "clap", "clear",
	"coil", "comfort", "compare", "compliment", "connect", "cook", "copy", "cough", "cover", "dial", "dip",
	"disconnect", "disguise", "distract", "dress", "drive", "dry", "duck", "extend", "flatter", "flick", "flip",
	"float", "fly", "focus", "fold", "frighten", "grease", "hammer", "hang", "haul", "heat", "hoist", "hook",
	"insult", "interrogate", "jiggle", "join", "juggle", "knit", "lasso", "lean", "lower", "lure", "make",
	"marry", "measure", "melt", "milk", "murder", "oil", "pack", "paint", "peel", "pinch", "plant", "plug",
	"relax", "release", "replace", "rescue", "rewind", "rob", "roll", "salute", "scare", "scrape", "screw",
	"seal", "shave", "shoo", "shoot", "signal", "sink", "smoke", "soak", "spill", "spit", "splash", "spray",
	"spread", "stab", "step", "stir", "straighten", "stretch", "sweep", "switch", "tease", "threaten", "tighten",
	"tilt", "toggle", "tow", "tread", "trim", "tune", "type", "unbutton", "uncoil", "uncork", "uncover",
	"undress", "unfold", "unhook", "unload", "unpack", "unplug", "unravel", "unroll", "unscrew", "unseal",
	"unwind", "unzip", "warm", "warn", "water", "wedge", "weigh", "wiggle", "win", "wrap", "yawn",
}
