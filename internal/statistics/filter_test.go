package statistics

import (
	"fmt"
	"testing"
	"time"

	"doubloon/model"
	"doubloon/model/mines"
)

func TestAFilterPicksByWinsSourceAndDates(t *testing.T) {
	day := func(year int, month time.Month, day int) time.Time {
		return time.Date(year, month, day, 23, 59, 0, 0, time.Local)
	}
	tables := []Table{
		{Results: []Result{{Name: "a", When: day(2025, 12, 31), Won: true}, {Name: "b", When: day(2026, 1, 1)}}},
		{Results: []Result{
			{Name: "c", When: day(2026, 1, 31), Source: "Arbiter"},
			{Name: "d", When: day(2026, 2, 1), Source: "Metasweeper"},
		}},
	}
	period := func(text string) Period {
		parsed, err := ParsePeriod(text)
		if err != nil {
			t.Fatal(err)
		}
		return parsed
	}
	for want, filter := range map[string]Filter{
		"abcd": {}, "a": {OnlyWins: true}, "ab": {Source: PlayedHere}, "cd": {Source: AnyImport}, "c": {
			Source: "arbiter",
		},
		"bc": {From: period("2026"), To: period("2026-01")}, "abc": {To: period(" 2026-1-31 ")},
	} {
		got := ""
		for _, table := range filter.Apply(tables) {
			for _, result := range table.Results {
				got += result.Name
			}
		}
		if got != want {
			t.Errorf("%+v picks %q, not %q", filter, got, want)
		}
	}
	if _, err := ParsePeriod("2026-13"); err == nil {
		t.Error("a thirteenth month is taken")
	}
}

func TestABestEfficiencyOrRateIsFoundBesideASlowTime(t *testing.T) {
	table := Table{Ranking: mines.Rules().Ranking(model.Settings{}), Results: []Result{
		{Deal: "fast", Won: true, Figures: model.Figures{"time": 5000, "3bv": 10, "clicks": 20}},
		{Deal: "neat", Won: true, Figures: model.Figures{"time": 9999, "3bv": 10, "clicks": 10}},
		{Deal: "lost", Figures: model.Figures{"time": 1, "3bv": 10, "clicks": 1}},
	}}
	got := fmt.Sprint(table.BestsOf("neat")[0].Value(), table.BestsOf("fast")[0].Value(),
		len(table.BestsOf("neat")), table.BestsOf("lost"))
	if got != "100% 2.00 1 []" {
		t.Errorf("the bests are %s", got)
	}
	if shown := table.RankingFigures(table.Best()[1])[0].Value().String(); shown != "9.99 s" {
		t.Errorf("9999 ms reads %s, but the history and the clock cut a time off", shown)
	}
}
