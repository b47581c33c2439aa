package model

import (
	"errors"
	"strconv"
)

// Problem is an error meant for the player. It carries a [Message], so that a
// view can translate it, and says where the fault lies when that is known.
type Problem struct {
	Cause   Message
	File    string // set by whoever opened the file
	Line    int    // from 1; 0 if no line is to blame
	Setting Key    // the setting to change, if one is to blame
}

// Error is a [Problem] with the given cause. A cause is a lower-case clause
// without a full stop, so that it reads well after "file:3: ".
func Error(id MessageID, arguments ...Message) error {
	return &Problem{Cause: Text(id, arguments...)}
}

// Error renders the problem in English.
func (p *Problem) Error() string { return Explain(p).String() }

// Is reports whether the target has the same cause, whatever file or line is blamed for it.
func (p *Problem) Is(target error) bool {
	other, isProblem := target.(*Problem)
	return isProblem && p.Cause.String() == other.Cause.String()
}

// AsProblem is a copy of the problem in err, or a new one that quotes err.
func AsProblem(err error) Problem {
	if problem, ok := errors.AsType[*Problem](err); ok {
		return *problem
	}
	return Problem{Cause: Literal(err.Error())}
}

// AtLine blames a line, counted from 1, for err.
func AtLine(line int, err error) error {
	problem := AsProblem(err)
	problem.Line = line
	return &problem
}

// InFile blames a file for err.
func InFile(name string, err error) error {
	problem := AsProblem(err)
	problem.File = name
	return &problem
}

// ForSetting blames a setting for err.
func ForSetting(key Key, err error) error {
	problem := AsProblem(err)
	problem.Setting = key
	return &problem
}

// Explain words any error for the player: where it is, then its cause.
func Explain(err error) Message {
	problem := AsProblem(err)
	switch {
	case problem.File != "" && problem.Line > 0:
		return Text("{0}: line {1}: {2}", Literal(problem.File), Int(problem.Line), problem.Cause)
	case problem.File != "":
		return Join(": ", Literal(problem.File), problem.Cause)
	case problem.Line > 0:
		return Text("line {0}: {1}", Int(problem.Line), problem.Cause)
	default:
		return problem.Cause
	}
}

// Quote repeats the player's own text in a message: in quotation marks, with
// control characters spelt out, and cut short if it is long.
func Quote(text string) Message {
	const longest = 40
	count := 0
	for offset := range text {
		count++
		if count > longest {
			return Literal(strconv.Quote(text[:offset] + "…"))
		}
	}
	return Literal(strconv.Quote(text))
}
