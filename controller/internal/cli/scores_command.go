package cli

import (
	"cmp"
	"fmt"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"doubloon/controller/internal/records"
	"doubloon/controller/internal/store"
	"doubloon/internal/statistics"
	"doubloon/model"
	"doubloon/view"
	"doubloon/view/terminal"
)

type scoresReport struct {
	Game         model.GameID  `json:"game"`
	Difficulty   string        `json:"difficulty"`
	Imported     bool          `json:"imported,omitempty"`
	Played       int           `json:"played"`
	Won          int           `json:"won"`
	Abandoned    int           `json:"abandoned"`
	Helped       int           `json:"helped,omitempty"`
	Streak       int           `json:"streak"`
	BestStreak   int           `json:"best_streak"`
	Best         []scoreReport `json:"best"`
	LatelyPlayed int           `json:"lately_played"`
	LatelyWon    int           `json:"lately_won"`
	Classes      []classReport `json:"classes,omitempty"`
}

type classReport struct {
	Name string        `json:"name"`
	Won  int           `json:"won"`
	Best []scoreReport `json:"best"`
}

type scoreReport struct {
	Name    string            `json:"name"`
	When    time.Time         `json:"when"`
	Figures terminal.Counters `json:"figures"`
	Paused  bool              `json:"paused,omitempty"`
	Source  string            `json:"source,omitempty"`
}

func (a *App) scoresCommand() *cobra.Command {
	var onlyCollections, asCSV bool
	var filter filterFlags
	command := &cobra.Command{
		Use:   "scores",
		Short: view.Translate(model.Text("Print the best results and statistics")),
		Args:  arguments(cobra.NoArgs),
		RunE: func(*cobra.Command, []string) error {
			collections := a.home().Collections.All()
			if onlyCollections {
				a.printCollections(collections)
				return nil
			}
			if asCSV && a.json {
				return wrongCall{model.Error("--csv and --json exclude each other")}
			}
			picked, err := filter.parse()
			if err != nil {
				return wrongCall{err}
			}
			return a.scores(collections, asCSV, picked)
		},
	}
	command.Flags().BoolVar(&onlyCollections, "collections", false,
		view.Translate(model.Text("list only the progress in each collection")))
	command.Flags().BoolVar(&asCSV, "csv", false, view.Translate(model.Text("print every result as CSV")))
	filter.addTo(command)
	return command
}

// filterFlags are the flags that pick results.
type filterFlags struct {
	source, from, to string
	onlyWins         bool
}

func (f *filterFlags) addTo(command *cobra.Command) {
	flags := command.Flags()
	flags.BoolVar(&f.onlyWins, "wins", false, view.Translate(model.Text("count only the games that were won")))
	flags.StringVar(&f.source, "source", "",
		view.Translate(model.Text("count only the games from one `SOURCE`: here, imported, or a program's name")))
	flags.StringVar(&f.from, "from", "",
		view.Translate(model.Text("the first `DATE` to count: a year, a month or a day")))
	flags.StringVar(&f.to, "to", "", view.Translate(model.Text("the last `DATE` to count: a year, a month or a day")))
}

func (f *filterFlags) parse() (statistics.Filter, error) {
	from, badFrom := statistics.ParsePeriod(f.from)
	to, badTo := statistics.ParsePeriod(f.to)
	source := statistics.Source(strings.ToLower(f.source))
	return statistics.Filter{Source: source, OnlyWins: f.onlyWins, From: from, To: to}, cmp.Or(badFrom, badTo)
}

func (a *App) home() *store.Home {
	warn := func(warning model.Message) { a.Warn([]error{&model.Problem{Cause: warning}}) }
	return store.OpenHome(a.Folders, store.ReadWrite, a.Opener.Find, nil, warn)
}

func (a *App) scores(collections []store.CollectionEntry, asCSV bool, filter statistics.Filter) error {
	all, err := a.home().Scores.All()
	if err != nil {
		return err
	}
	if asCSV {
		return records.WriteCSV(a.Streams.Out, a.Opener.Games, all, filter)
	}
	days := map[model.GameID][]statistics.Result{}
	for _, rules := range a.Opener.Games {
		if table := records.DayTable(a.home(), rules.Describe().ID); len(table.Results) > 0 {
			days[table.Game] = table.Results
		}
	}
	if len(all)+len(collections)+len(days) == 0 && !a.json {
		a.print(model.Text("No game has been finished yet."))
	}
	picked := 0
	for _, rules := range a.Opener.Games {
		tables := filter.Apply(records.Tables(rules, all))
		picked += len(tables)
		if a.json {
			a.reportScores(tables)
			continue
		}
		for _, table := range tables {
			a.printScores(rules.Describe(), table)
		}
		a.printDays(rules.Describe(), days[rules.Describe().ID])
	}
	if picked == 0 && filter != (statistics.Filter{}) && !a.json {
		a.print(model.Text("No result passes the filter."))
	}
	if !a.json { // in JSON every line is a table of scores
		a.printCollections(collections)
	}
	return nil
}

// printDays lists the latest daily levels that were won.
func (a *App) printDays(game model.Description, days []statistics.Result) {
	const listed = 14
	if len(days) == 0 {
		return
	}
	lines := []model.Message{titled(game, model.Text("Daily"))}
	for _, day := range days[max(0, len(days)-listed):] {
		date := model.Literal(day.When.Format(time.DateOnly))
		lines = append(lines, model.Join("  ", date, view.DayResultOf(day.Figures).Words()))
	}
	a.print(model.Join("\n", lines...))
	fmt.Fprintln(a.Streams.Out)
}

// reportScores puts a class inside the line of its difficulty, so that no game is counted twice.
func (a *App) reportScores(tables []statistics.Table) {
	var reports []scoresReport
	for _, table := range tables {
		best := []scoreReport{}
		for _, row := range table.Best() {
			best = append(best, scoreReport{row.Name, row.When, table.RankingFigures(row), row.Paused, row.Source})
		}
		if !table.Class.IsZero() {
			whole := &reports[len(reports)-1]
			whole.Classes = append(whole.Classes, classReport{table.Class.String(), len(table.Results), best})
			continue
		}
		totals := table.Totals()
		lately, _ := table.WinRates()
		reports = append(reports, scoresReport{
			Game: table.Game, Difficulty: table.Difficulty.String(),
			Played: totals.Played, Won: totals.Won, Abandoned: totals.Abandoned,
			Helped: totals.Helped, Imported: table.Imported,
			Streak: totals.Streak, BestStreak: totals.BestStreak,
			Best: best, LatelyPlayed: lately.Played, LatelyWon: lately.Won,
		})
	}
	for _, report := range reports {
		printJSON(a, report)
	}
}

func (a *App) printScores(game model.Description, table statistics.Table) {
	a.print(titled(game, table.Name()))
	a.print(table.DescribeTotals())
	if table.Totals().Played > statistics.LatelyGames && !table.OnlyWins {
		a.print(table.DescribeWinRates())
	}
	if by := table.Ranking.By; len(by) > 0 && table.HasTrend(by[0]) {
		trend := table.Trend(by[0])
		a.print(trend.Describe())
		a.print(trend.DescribeSpread(trend.Spread()))
	}
	columns := tabwriter.NewWriter(a.Streams.Out, 0, 0, 2, ' ', 0)
	for _, row := range table.Best() {
		fmt.Fprintf(columns, "%3d.", row.Place)
		for _, figure := range table.RankingFigures(row) {
			fmt.Fprint(columns, "\t", view.Translate(view.CounterName(figure)))
		}
		about := model.JoinPresent("  ", model.Literal(row.When.Format(time.DateOnly)),
			model.Literal(row.Name), row.Remark())
		fmt.Fprint(columns, "\t", strings.TrimSpace(view.Translate(about)), "\n")
	}
	columns.Flush()
	fmt.Fprintln(a.Streams.Out)
}
