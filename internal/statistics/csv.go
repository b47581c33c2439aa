package statistics

import (
	"encoding/csv"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"doubloon/model"
)

// WriteCSV writes a row for each result, and a column for each figure of any of
// the tables. It is for programs, so it is never translated. Times are in seconds.
func WriteCSV(file io.Writer, tables []Table) error {
	// their results are in other tables too
	tables = slices.DeleteFunc(slices.Clone(tables), func(t Table) bool { return !t.Class.IsZero() })
	header := []string{"game", "difficulty", "when", "name", "result"}
	for _, table := range tables {
		for _, measure := range table.Measures() {
			if !slices.Contains(header, string(measure.Key)) {
				header = append(header, string(measure.Key))
			}
		}
	}
	if slices.ContainsFunc(tables, Table.hasPause) {
		header = append(header, pausedColumn)
	}

	if len(Sources(tables)) > 0 {
		header = append(header, sourceColumn)
	}
	out := csv.NewWriter(file)
	_ = out.Write(header) // Flush keeps the first error
	for _, table := range tables {
		measures, difficulty := table.Measures(), asText(table.Difficulty.String())
		for _, result := range table.Results {
			row := make([]string, len(header))
			copy(row, []string{
				string(table.Game), difficulty, result.When.Format(time.RFC3339),
				asText(result.Name), result.Outcome().String(),
			})
			for _, measure := range measures {
				row[slices.Index(header, string(measure.Key))] = asNumber(measure, result)
			}
			if result.Paused {
				row[slices.Index(header, pausedColumn)] = "1"
			}
			if result.Source != "" {
				row[slices.Index(header, sourceColumn)] = asText(result.Source)
			}
			_ = out.Write(row)
		}
	}
	out.Flush()
	return out.Error()
}

const pausedColumn, sourceColumn = "paused", "source"

func (t Table) hasPause() bool {
	return slices.ContainsFunc(t.Results, func(r Result) bool { return r.Paused })
}

func asNumber(measure model.Measure, result Result) string {
	value := valueOf(measure, result)
	if math.IsNaN(value) {
		return ""
	}
	return strconv.FormatFloat(math.Round(value*1e4)/1e4, 'f', -1, 64)
}

// asText keeps a spreadsheet from taking a field for a formula, and a terminal from
// taking it for an escape. In many countries a spreadsheet starts a new cell at a semicolon.
func asText(field string) string {
	parts := strings.Split(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, field), ";")
	for i, part := range parts {
		if strings.IndexAny(strings.TrimLeft(part, ` "`), "=+-@＝＋－＠") == 0 {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}
