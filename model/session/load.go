package session

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"strconv"
	"strings"
	"time"

	"doubloon/model"
)

// Games finds the rules that a save or a share code names.
type Games func(model.GameID) (model.Rules, bool)

// Loaded is a game read from a save.
type Loaded struct {
	Session *Session
	Warning error // the last line was cut short and has been left out
}

// Load reads a save and replays it, which fails once ctx has ended. It never deals: the
// layout is in the text. The progress may be nil.
func Load(
	ctx context.Context, save string, games Games, now func() time.Time, progress model.Progress,
) (Loaded, error) {
	r := newSaveReader(save, games, now)
	replay := func() error { return r.replay(ctx, progress) }
	if err := runStages(r.readVersion, r.readHeader, r.readSetup, r.start, r.readJournal, replay); err != nil {
		return Loaded{}, err
	}
	r.session.publish(Update{Cause: Began})
	r.session.clock.interrupted = r.session.clock.timing
	return Loaded{r.session, r.warning}, nil
}

func newSaveReader(save string, games Games, now func() time.Time) *saveReader {
	return &saveReader{
		games: games, rest: save, session: &Session{clock: clock{now: now}},
		settings: model.Settings{}, settingLines: map[model.Key]int{},
	}
}

func runStages(stages ...func() error) error {
	for _, stage := range stages {
		if err := stage(); err != nil {
			return err
		}
	}
	return nil
}

// saveReader fills a session from a save, and knows which line to blame.
type saveReader struct {
	games   Games
	rest    string
	line    int
	unended bool // no newline follows the line, so a crash may have cut it short
	session *Session
	warning error

	about        model.About
	settings     model.Settings
	settingLines map[model.Key]int
	layout       strings.Builder
	layoutLines  []int32
	stepLines    []int32
}

// next is the next line that is not blank, or "" at the end.
func (r *saveReader) next() (line string) {
	for line == "" && r.rest != "" {
		var ended bool
		line, r.rest, ended = strings.Cut(r.rest, "\n")
		line, r.unended = strings.TrimSpace(line), !ended
		r.line++
	}
	return line
}

// wordsOf tidies a line. One far longer than any move has no words, because
// splitting it would take many times its own size.
func wordsOf(line string) model.Move {
	const longest = 1 << 20
	if len(line) > longest {
		return ""
	}
	return model.ParseMove(line)
}

func (r *saveReader) blame(err error) error {
	if err == nil {
		return nil
	}
	return model.AtLine(r.line, err)
}

func (r *saveReader) readVersion() error {
	digits, isSave := strings.CutPrefix(string(wordsOf(r.next())), SaveMagic+" ")
	version, err := strconv.Atoi(digits)
	switch {
	case !isSave || err != nil || version < 1:
		return r.blame(model.Error("this is not a Doubloon save"))
	case version > saveVersion:
		return r.blame(model.Error("this save is in format {0}, which needs a newer version of Doubloon",
			model.Int(version)))
	default:
		return nil
	}
}

func (r *saveReader) readHeader() error {
	if err := r.readRules(r.next()); err != nil {
		return r.blame(err)
	}
	for line := r.next(); !strings.EqualFold(line, "moves"); line = r.next() {
		if err := r.readField(line); err != nil {
			return r.blame(err)
		}
	}
	r.session.origin = r.session.origin.Named(r.about)
	if r.session.origin.ID == "" {
		return r.blame(model.Error("the save has no id"))
	}
	return nil
}

var (
	rulesLine = regexp.MustCompile(`^rules ([a-z]+)/([0-9]{1,9})$`)
	validID   = regexp.MustCompile(`^[0-9a-f]{16}$`) // it becomes part of a file name
)

func (r *saveReader) readRules(line string) error {
	match := rulesLine.FindStringSubmatch(string(wordsOf(line)))
	if match == nil {
		return model.Error("expected the game's rules, but found {0}", model.Quote(line))
	}
	revision, _ := strconv.Atoi(match[2])
	rules, err := r.games.find(model.GameID(match[1]), revision)
	if err == nil {
		r.session.rules, r.session.description = rules, rules.Describe()
		r.session.setup.Revision = revision
	}
	return err
}

func (g Games) find(id model.GameID, revision int) (model.Rules, error) {
	rules, known := g(id)
	switch {
	case !known:
		return nil, model.Error("this version of Doubloon has no game {0}", model.Quote(string(id)))
	case revision < 1 || revision > rules.Describe().Revision:
		return nil, model.Error("revision {0} of the rules needs a newer version of Doubloon", model.Int(revision))
	default:
		return rules, nil
	}
}

func (r *saveReader) readField(line string) (err error) {
	origin := &r.session.origin
	name, value, _ := strings.Cut(line, " ")
	name = strings.ToLower(name)
	switch {
	case line == "":
		return model.Error("the save ends before its moves begin")
	case len(line) >= 2 && line[0] == '|' && line[len(line)-1] == '|':
		if len(r.layoutLines) > 0 {
			r.layout.WriteByte('\n')
		}
		r.layout.WriteString(line[1 : len(line)-1])
		r.layoutLines = append(r.layoutLines, int32(r.line))
	case name == "id" && validID.MatchString(strings.ToLower(value)):
		origin.ID = ID(strings.Clone(strings.ToLower(value)))
	case name == "deal" && validID.MatchString(strings.ToLower(value)):
		origin.Deal = ID(strings.Clone(strings.ToLower(value)))
	case name == "title":
		r.about.Title, err = strconv.Unquote(value)
	case name == "author":
		r.about.Author, err = strconv.Unquote(value)
	case name == "tip":
		var tip model.Tip
		tip.Found, tip.Text, err = numberAndText(value)
		r.about.Tips = append(r.about.Tips, tip)
	case name == "level":
		err = r.readLevel(value)
	case name == "set":
		return r.readSetting(wordsOf(value))
	default:
		err = errors.ErrUnsupported
	}
	if err != nil || origin.Level < 0 {
		return unreadable(line)
	}
	return nil
}

func (r *saveReader) readLevel(value string) error {
	level, source, err := numberAndText(value)
	r.session.origin = r.session.origin.AtLevel(level, source)
	return err
}

func numberAndText(value string) (int, string, error) {
	digits, quoted, _ := strings.Cut(value, " ")
	number, notNumber := strconv.Atoi(digits)
	text, notQuoted := strconv.Unquote(quoted)
	return number, text, cmp.Or(notNumber, notQuoted)
}

func unreadable(line string) error { return model.Error("{0} is damaged", model.Quote(line)) }

func (r *saveReader) readSetting(words model.Move) (err error) {
	option, known := r.session.description.Option(model.Key(words.Verb()))
	if !known {
		return model.Error("the game has no setting {0}", model.Quote(string(words.Verb())))
	}
	if r.settings.Has(option.Key) {
		return model.Error("{0} is set twice", model.Literal(string(option.Key)))
	}
	r.settingLines[option.Key] = r.line
	r.settings[option.Key], err = option.Parse(words.Argument())
	return err
}

func (r *saveReader) readSetup() error {
	s := r.session
	for _, option := range s.description.Options {
		if option.OmitZero && !r.settings.Has(option.Key) {
			r.settings[option.Key] = 0 // or the rules might derive another value
		}
	}
	settings, err := s.rules.Adjust(s.description.Defaults(), r.settings)
	if err != nil {
		return model.AtLine(cmp.Or(r.settingLines[model.AsProblem(err).Setting], r.line), err)
	}
	s.setup.Settings, s.setup.Layout = settings, model.Layout(r.layout.String())
	return nil
}

func (r *saveReader) start() error {
	if err := r.session.begin(r.session.setup, 0); err != nil {
		if len(r.layoutLines) == 0 {
			return r.blame(err)
		}
		line := min(max(model.AsProblem(err).Line, 1), len(r.layoutLines))
		return model.AtLine(int(r.layoutLines[line-1]), err)
	}
	return nil
}
