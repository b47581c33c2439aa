package model

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// MessageID is a sentence in English, which is also its key in a catalogue.
// The placeholders {0} to {9} stand for a message's arguments.
type MessageID string

// Message is something to tell the player, not yet in any language. The model
// composes messages; a view renders them through its [Translator]. Arguments
// are substituted once and never interpreted, so players' text stays text.
type Message struct {
	_       [0]func() // equal messages need not be ==, so that does not compile
	content *content  // nil if there is nothing to tell
}

// content lies behind a pointer, and the functions that make it are not inlined, because
// messages are made and copied in thousands of places. That saves most of a megabyte of code.
type content struct {
	id, pluralID MessageID
	count        int
	literal      string
	arguments    []Message
}

// Translator looks message IDs up in one language.
type Translator interface {
	Singular(id MessageID) string
	Plural(one, many MessageID, count int) string
}

// Text is a message from the catalogue.
//
//go:noinline
func Text(id MessageID, arguments ...Message) Message {
	return Message{content: &content{id: id, arguments: arguments}}
}

// Plural is a message whose wording depends on count. The count is {0}, and
// further arguments start at {1}.
//
//go:noinline
func Plural(count int, one, many MessageID, arguments ...Message) Message {
	arguments = append([]Message{Int(count)}, arguments...)
	return Message{content: &content{id: one, pluralID: many, count: count, arguments: arguments}}
}

// Literal is text that is never translated: a name, a move, a world's prose.
//
//go:noinline
func Literal(text string) Message {
	if text == "" {
		return Message{}
	}
	return Message{content: &content{literal: text}}
}

// Int is a number as a message.
func Int(number int) Message { return Literal(strconv.Itoa(number)) }

// Decimal is a number with so many places, or with as few as it needs for -1.
// The catalogue supplies the decimal mark.
func Decimal(number float64, places int) Message {
	whole, fraction, marked := strings.Cut(strconv.FormatFloat(number, 'f', places, 64), ".")
	if !marked {
		return Literal(whole)
	}
	return Text("{0}.{1}", Literal(whole), Literal(fraction))
}

// Chance words a probability in percent. Only a certainty reads as 0% or 100%.
func Chance(chance float64) Message {
	if chance > 0 && chance < 1 {
		chance = min(max(chance, 0.001), 0.999)
	}
	return Text("{0}%", Decimal(math.Round(chance*1000)/10, -1))
}

// Join is its parts in order, with separator between them.
//
//go:noinline
func Join(separator string, parts ...Message) Message {
	if len(parts) == 0 {
		return Message{}
	}
	return Message{content: &content{literal: separator, arguments: parts}}
}

// JoinPresent is [Join] without the parts that have nothing to tell.
func JoinPresent(separator string, parts ...Message) Message {
	return Join(separator, slices.DeleteFunc(slices.Clone(parts), Message.IsZero)...)
}

// IsZero reports whether there is nothing to tell.
func (m Message) IsZero() bool { return m.content == nil }

// String renders the message in English.
func (m Message) String() string { return m.In(english{}) }

// GoString makes %#v print the words, where it would print an address.
func (m Message) GoString() string { return strconv.Quote(m.String()) }

// In renders the message in the translator's language.
func (m Message) In(language Translator) string {
	if m.IsZero() {
		return ""
	}
	return m.content.in(language)
}

func (m *content) in(language Translator) string {
	arguments := make([]string, len(m.arguments))
	for i, argument := range m.arguments {
		arguments[i] = argument.In(language)
	}
	switch {
	case m.pluralID != "":
		return substitute(language.Plural(m.id, m.pluralID, m.count), arguments)
	case m.id != "":
		return substitute(language.Singular(m.id), arguments)
	case len(arguments) > 0:
		return strings.Join(arguments, m.literal)
	default:
		return m.literal
	}
}

func substitute(template string, arguments []string) string {
	if len(arguments) == 0 {
		return template
	}
	pairs := make([]string, 0, 2*len(arguments))
	for i, argument := range arguments {
		pairs = append(pairs, "{"+strconv.Itoa(i)+"}", argument)
	}
	return strings.NewReplacer(pairs...).Replace(template)
}

type english struct{}

func (english) Singular(id MessageID) string { return string(id) }

func (english) Plural(one, many MessageID, count int) string {
	if count == 1 {
		return string(one)
	}
	return string(many)
}
