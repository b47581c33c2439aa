package cli

import (
	"doubloon/controller/internal/files"
	"doubloon/model"
	"doubloon/view/terminal"
)

// attempt is a solver's try at one level of a document. It gives the result as a
// message for people, or as a JSON report for programs.
type attempt struct {
	document files.Document
	number   int // from 1
	model.Solution
	err error // why the level could not be tried
}

// attemptReport leaves out the fields that its kind of file has no use for.
type attemptReport struct {
	File     string       `json:"file"`
	Level    int          `json:"level,omitzero"`
	Won      *bool        `json:"won,omitzero"`
	Solved   *bool        `json:"solved,omitzero"`
	Verdict  string       `json:"verdict,omitzero"`
	Solution *string      `json:"solution,omitzero"`
	Moves    []model.Move `json:"moves,omitzero"`
	Error    string       `json:"error,omitzero"`

	Clues []terminal.ClueReport `json:"clue_list,omitzero"`
	Steps []stepReport          `json:"steps,omitzero"`
}

type stepReport struct {
	Clues     []model.ClueID   `json:"clues"`
	Total     bool             `json:"total"`
	Treasures []terminal.Place `json:"treasures"`
	Empty     []terminal.Place `json:"empty"`
	Rule      string           `json:"rule"`
	Why       string           `json:"why"`
}

func (r *attemptReport) add(reasoning model.Reasoning) {
	r.Clues, r.Steps = []terminal.ClueReport{}, []stepReport{}
	for _, clue := range reasoning.Clues {
		r.Clues = append(r.Clues, terminal.ReportClue(clue))
	}
	for _, step := range reasoning.Steps {
		r.Steps = append(r.Steps, stepReport{
			Clues: append([]model.ClueID{}, step.Clues...), Total: step.Total,
			Treasures: terminal.PlacesOf(step.Full), Empty: terminal.PlacesOf(step.Empty),
			Rule: step.Rule, Why: step.Why.String(),
		})
	}
}

var verdictNames = [...]string{
	model.Solved: "solved", model.Unsolvable: "unsolvable", model.GaveUp: "gave_up", model.Unlucky: "unlucky",
}

func (t attempt) fail(err error) attempt {
	problem := model.AsProblem(err)
	if problem.File == "" && t.document.Collection.Numbered {
		problem.Cause = model.Text("level {0}: {1}", model.Int(t.number), problem.Cause)
	}
	t.Solution, t.err = model.Solution{Verdict: model.GaveUp}, model.InFile(t.document.Name, &problem)
	return t
}

// involvesLuck reports whether the game has odds. Its result is then called "won" rather than "solved".
func (t attempt) involvesLuck() bool {
	return t.document.Rules.Abilities().Odds != nil
}

func (t attempt) report() attemptReport {
	report := attemptReport{File: t.document.Name}
	if success := new(t.Verdict == model.Solved); t.involvesLuck() {
		report.Won = success
	} else {
		report.Solved = success
	}
	if t.document.Collection.Numbered {
		report.Level, report.Solution = t.number, &t.Notation
	}
	if !t.document.Collection.Numbered || t.involvesLuck() {
		report.Moves = append([]model.Move{}, t.Moves...)
	}
	if t.Reasoning != nil {
		report.add(*t.Reasoning)
	}
	if t.err != nil {
		report.Error = model.Explain(t.err).String()
	} else {
		report.Verdict = verdictNames[t.Verdict]
	}
	return report
}

func (t attempt) name() model.Message {
	file := model.Literal(t.document.Name)
	if !t.document.Collection.Numbered {
		return file
	}
	return labelled(file, model.Text("level {0}", model.Int(t.number)))
}

// message is the verdict, with the moves on the lines below it.
func (t attempt) message() model.Message {
	lines := []model.Message{labelled(t.name(), t.verdict())}
	if t.Notation != "" {
		return model.Join("\n", lines[0], indented(model.Literal(t.Notation)))
	}
	for _, move := range t.Moves {
		lines = append(lines, indented(model.Literal(string(move))))
	}
	return model.Join("\n", lines...)
}

func (t attempt) verdict() model.Message {
	switch moves := len(t.Moves); {
	case t.Verdict == model.Unsolvable:
		return model.Text("cannot be won")
	case t.Verdict == model.GaveUp:
		return model.Text("gave up, out of time or memory; there may still be a way to win")
	case t.Verdict == model.Unlucky:
		return model.Text("lost on a guess at move {0}", model.Int(moves))
	case t.involvesLuck():
		return model.Plural(moves, "won in {0} move", "won in {0} moves")
	default:
		return model.Plural(moves, "solved in {0} move", "solved in {0} moves")
	}
}
