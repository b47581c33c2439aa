package model

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// OptionKind says which values an option takes.
type OptionKind uint8

// The kinds of option.
const (
	NumberOption OptionKind = iota
	SwitchOption
	ChoiceOption
	SetOption // one or more of the choices
)

// Option describes one setting. Its flag, its config key and its row in the
// New Game dialog are all made from this.
type Option struct {
	Key      Key
	Label    Message
	Help     Message
	Kind     OptionKind
	Min, Max int      // of a number
	Choices  []Choice // of a choice or a set
	Board    bool     // it shapes the board or the difficulty, rather than the player's comfort
	OneGame  bool     // it lasts for the game that asked for it; the next one takes the config's value
	Unlisted bool     // New Game leaves it out, unless it is a switch that is on
	OmitZero bool     // saves and share codes leave it out while it is 0, so releases without it can read them
}

// Choice is one value of a choice option.
type Choice struct {
	Name  string
	Label Message
}

// BitsOfSet has a bit for each choice in the value of a set, the lowest for the first.
// That one is in the set unless the value says otherwise, so that 0 is a set too.
func BitsOfSet(value int) (bits int) { return value ^ 1 }

// SetOfBits is the inverse of [BitsOfSet].
func SetOfBits(bits int) (value int) { return bits ^ 1 }

// ChoicesIn lists the choices in the value of a set.
func (o Option) ChoicesIn(value int) (choices []Choice) {
	for i, choice := range o.Choices {
		if BitsOfSet(value)>>i&1 != 0 {
			choices = append(choices, choice)
		}
	}
	return choices
}

func namesOf(choices []Choice) (names []string) {
	for _, choice := range choices {
		names = append(names, choice.Name)
	}
	return names
}

// Format spells a value as flags, configs and saves do.
func (o Option) Format(value int) string {
	switch o.Kind {
	case SwitchOption:
		return strconv.FormatBool(value != 0)
	case ChoiceOption:
		return o.Choices[value].Name
	case SetOption:
		return strings.Join(namesOf(o.ChoicesIn(value)), ",")
	default:
		return strconv.Itoa(value)
	}
}

// Parse reads a value as people write it: 10, "10" or 10.0; true, yes or on.
func (o Option) Parse(text string) (int, error) {
	word := strings.ToLower(strings.TrimSpace(text))
	value := -1
	switch o.Kind {
	case SwitchOption:
		if at := slices.Index([]string{"false", "true", "no", "yes", "off", "on", "0", "1"}, word); at >= 0 {
			value = at % 2
		}
	case ChoiceOption:
		value = slices.IndexFunc(o.Choices, func(c Choice) bool { return c.Name == word })
	case SetOption:
		bits := 0
		for name := range strings.FieldsFuncSeq(word, isSeparator) {
			at := slices.Index(namesOf(o.Choices), name)
			if at < 0 {
				return 0, o.refuse(Quote(name))
			}
			bits |= 1 << at
		}
		value = SetOfBits(bits)
	default:
		number, err := strconv.ParseFloat(word, 64)
		if isWhole := err == nil && number == math.Trunc(number); isWhole && math.Abs(number) < math.MaxInt32 {
			value = int(number)
		}
	}
	if !o.allows(value) {
		return 0, o.refuse(Quote(text))
	}
	return value, nil
}

// isSeparator also passes over the brackets of a config's array.
func isSeparator(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",[]", r) }

// Check reports a value that the option does not allow.
func (o Option) Check(value int) error {
	if !o.allows(value) {
		return o.refuse(Int(value))
	}
	return nil
}

func (o Option) allows(value int) bool {
	switch o.Kind {
	case SwitchOption:
		return value == 0 || value == 1
	case ChoiceOption:
		return value >= 0 && value < len(o.Choices)
	case SetOption:
		return BitsOfSet(value) > 0 && BitsOfSet(value) < 1<<len(o.Choices)
	default:
		return value >= o.Min && value <= o.Max
	}
}

func (o Option) refuse(given Message) error {
	key, names := Literal(string(o.Key)), Literal(strings.Join(namesOf(o.Choices), ", "))
	switch o.Kind {
	case SwitchOption:
		return ForSetting(o.Key, Error("{0} must be true or false, not {1}", key, given))
	case ChoiceOption:
		return ForSetting(o.Key, Error("{0} must be one of {1}, not {2}", key, names, given))
	case SetOption:
		return ForSetting(o.Key,
			Error("{0} must be one or more of {1}, with commas between, not {2}", key, names, given))
	default:
		return ForSetting(o.Key,
			Error("{0} must be a whole number from {1} to {2}, not {3}", key, Int(o.Min), Int(o.Max), given))
	}
}
