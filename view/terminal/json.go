package terminal

import (
	"bytes"
	"cmp"
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"strings"

	"doubloon/model"
	"doubloon/view"
	"doubloon/view/internal/narration"
)

// A larger board is sent only in the reply to "show".
const mostCellsSent = 10_000

// protocol is the front end for programs: one object at the start, then one
// for each line read. It is never translated.
type protocol struct{ *loop }

// JSON is the front end that speaks the line protocol.
func JSON(streams Streams) view.FrontEnd { return protocol{newLoop(streams)} }

func (p protocol) Run(controller view.Controller, _ view.Launch) error {
	defer p.Quit()
	defer controller.Player.Attach(p)()
	lines := newPipe(p.Streams)
	out := json.NewEncoder(p.Out)
	out.SetEscapeHTML(false)
	for reply := (view.Reply{ShowGame: true}); ; {
		if err := out.Encode(newReport(p.scene, reply)); err != nil || reply.Quit {
			return err
		}
		line, err := p.await(func() (string, error) { return lines.Line("") })
		if err == nil {
			reply, err = p.ask(controller.Player, line, func() {})
		}
		if err != nil {
			return ended(err)
		}
	}
}

type report struct {
	Game      model.GameID   `json:"game"`
	State     model.State    `json:"state"`
	Shape     model.Shape    `json:"shape,omitempty"`
	Board     []string       `json:"board,omitempty"`
	Clues     []string       `json:"clues,omitempty"`
	ClueList  []ClueReport   `json:"clue_list,omitzero"`
	Notes     []string       `json:"notes,omitempty"`
	OwnClues  []ClueReport   `json:"own_clues,omitempty"`
	Drawing   []strokeReport `json:"drawing,omitempty"`
	Status    Counters       `json:"status"`
	Paused    bool           `json:"paused,omitempty"`
	Notice    string         `json:"notice,omitempty"`
	Summary   Counters       `json:"summary,omitempty"`
	Text      string         `json:"text,omitempty"`
	Error     string         `json:"error,omitempty"`
	Hint      *hintReport    `json:"hint,omitempty"`
	Review    []gradedMove   `json:"review,omitempty"`
	Pauses    []pauseReport  `json:"pauses,omitempty"`
	Tip       string         `json:"tip,omitempty"`
	Code      string         `json:"code,omitempty"`
	LevelText string         `json:"level_text,omitempty"`
	Solution  string         `json:"solution,omitempty"`
}

type gradedMove struct {
	Move       model.Move      `json:"move"`
	Grade      model.MoveGrade `json:"grade"`
	Chance     float64         `json:"chance"`
	BestChance float64         `json:"best_chance"`
	Estimate   bool            `json:"estimate,omitempty"`
	Idle       bool            `json:"idle,omitempty"`
	Safe       *Place          `json:"safe,omitempty"`
}

type pauseReport struct {
	Number  int     `json:"number"`
	Seconds float64 `json:"seconds"`
	Text    string  `json:"text"`
}

func (r *report) addReview(review model.Review) {
	for _, move := range review.Moves {
		graded := gradedMove{move.Move, move.Grade, move.Chance, move.BestChance, move.Estimated, move.Idle, nil}
		if move.Safe != nil {
			graded.Safe = new(PlaceOf(*move.Safe))
		}
		r.Review = append(r.Review, graded)
	}
	for _, pause := range review.Pauses {
		r.Pauses = append(r.Pauses, pauseReport{pause.Number, pause.Length.Seconds(), pause.Remark.String()})
	}
}

type hintReport struct {
	Move    model.Move `json:"move"`
	Why     string     `json:"why"`
	Certain bool       `json:"certain"`
	Whole   model.Move `json:"whole,omitempty"`
}

func newReport(scene view.Scene, reply view.Reply) report {
	frame := scene.Frame
	r := report{
		Game: scene.Game.ID, State: frame.State, Status: frame.Counters, Paused: scene.Paused, Shape: frame.Board.Shape,
		Notice: frame.Notice.String(), Summary: frame.Summary, Code: reply.Code, Solution: reply.Notation,
		LevelText: reply.LevelText,
		Text: strings.TrimSpace(model.Join("\n\n",
			slices.Concat(narration.Paragraphs(scene, reply), []model.Message{reply.Listing})...).String()),
	}
	if frame.Board.Exists() && (reply.WholeBoard || frame.Board.Size().Cells() <= mostCellsSent) {
		r.Board, r.Clues = formatBoard(frame)
		r.Notes, r.ClueList = formatNotes(frame), reportClues(frame.Board)
		r.OwnClues, r.Drawing = reportSketch(frame.Board.Sketch)
	}
	if frame.State == model.Playing {
		r.Tip = scene.Level.Tip.String()
	}
	if reply.Review != nil {
		r.addReview(*reply.Review)
	}
	if reply.Err != nil {
		r.Error = model.Explain(reply.Err).String()
	}
	if reply.Hint != nil {
		r.Hint = &hintReport{reply.Hint.Move, reply.Hint.Why.String(), reply.Hint.Certain, reply.Hint.WholeMove}
	}
	return r
}

func formatBoard(frame model.Frame) (board, clues []string) {
	for row := range frame.Board.Table.Rows() {
		var symbols, digits strings.Builder
		for column := range frame.Board.Table.Columns() {
			cell := frame.Board.Table.At(row, column)
			symbol, digit := frame.Board.Tiles[cell.Tile].Symbol, ' '
			switch {
			case cell.HasClue && cell.Kind == model.NearClue:
				digit = '0' + rune(cell.Clue)
			case cell.HasClue:
				digit = '+' // a digit would pass for a near clue
			}
			if symbol == 0 {
				symbol = digit
			}
			symbols.WriteRune(symbol)
			digits.WriteRune(digit)
		}
		board = append(board, symbols.String())
		if frame.Board.CluesBeside {
			clues = append(clues, digits.String())
		}
	}
	return board, clues
}

// formatNotes is nil while there are none.
func formatNotes(frame model.Frame) []string {
	rows := make([]string, frame.Board.Table.Rows())
	for row := range rows {
		var notes strings.Builder
		for column := range frame.Board.Table.Columns() {
			notes.WriteRune(cmp.Or(frame.Board.TileAt(model.Position{Row: row, Column: column}).Note, ' '))
		}
		rows[row] = notes.String()
	}
	if !slices.ContainsFunc(rows, func(row string) bool { return strings.TrimSpace(row) != "" }) {
		return nil
	}
	return rows
}

// Counters marshal as one JSON object, in the game's own order.
type Counters []model.Counter

// MarshalJSON implements [json.Marshaler].
func (c Counters) MarshalJSON() ([]byte, error) {
	fields := make([][]byte, len(c))
	for i, counter := range c {
		value, err := marshalValue(counter)
		if err != nil {
			return nil, err
		}
		fields[i] = append([]byte(strconv.Quote(string(counter.Key))+":"), value...)
	}
	return append(append([]byte("{"), bytes.Join(fields, []byte(","))...), '}'), nil
}

func marshalValue(counter model.Counter) ([]byte, error) {
	switch counter.Kind {
	case model.TextCounter:
		return json.Marshal(counter.Text.String())
	case model.ListCounter:
		items := make([]string, len(counter.Items))
		for i, item := range counter.Items {
			items[i] = item.String()
		}
		return json.Marshal(items)
	case model.StopwatchCounter, model.RateCounter, model.RatioCounter, model.EstimateCounter:
		if math.IsNaN(counter.Float()) {
			return json.Marshal(nil)
		}
		return json.Marshal(counter.Float())
	default:
		return []byte(counter.Value().String()), nil
	}
}
