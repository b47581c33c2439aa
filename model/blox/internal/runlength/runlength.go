// Package runlength expands the repeats that Sokoban levels and solutions may
// hold: "3#" is "###", and "2(lu)" is "lulu".
package runlength

import (
	"errors"

	"doubloon/model"
	"doubloon/model/reading"
)

// ErrTooLong says that the expansion would pass its limit. The caller words it.
var ErrTooLong = errors.New("the expansion is too long")

type group struct{ start, count int }

// Expand spells text out in at most limit bytes. With an error it returns what
// it had expanded, so that a caller can account for the work.
func Expand(text string, limit int) (expanded []byte, err error) {
	var open []group
	count := 0
	for at := 0; at < len(text) && err == nil; at++ {
		switch mark := text[at]; {
		case mark >= '1' && mark <= '9', mark == '0' && count > 0:
			count = min(10*count+int(mark-'0'), limit+1)
		case mark == '0':
			err = model.Error("a repeat count must not start with 0")
		case mark == '(' && len(open) == reading.DeepestNesting:
			err = model.Error("nested more than {0} deep", model.Int(reading.DeepestNesting))
		case mark == '(':
			open, count = append(open, group{len(expanded), count}), 0
		case mark == ')' && (len(open) == 0 || count > 0):
			err = malformed()
		case mark == ')':
			expanded, err = repeat(expanded, open[len(open)-1], limit)
			open = open[:len(open)-1]
		default:
			expanded, err = repeat(append(expanded, mark), group{len(expanded), count}, limit)
			count = 0
		}
	}
	if err == nil && (count > 0 || len(open) > 0) {
		err = malformed()
	}
	return expanded, err
}

func malformed() error { return model.Error("a repeat count or a bracket is left unfinished") }

// repeat makes the end of text, from the group's start, occur count times.
func repeat(text []byte, g group, limit int) ([]byte, error) {
	length := int64(g.start) + int64(len(text)-g.start)*int64(max(g.count, 1))
	if length > int64(limit) {
		return text, ErrTooLong
	}
	for len(text) < int(length) {
		text = append(text, text[g.start:min(len(text), g.start+int(length)-len(text))]...)
	}
	return text, nil
}
