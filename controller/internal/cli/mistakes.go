package cli

import (
	"errors"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"doubloon/controller/internal/config"
	"doubloon/model"
	"doubloon/model/reading"
)

// oneGameOrFile refuses a second argument, and says what was probably meant by it.
func (a *App) oneGameOrFile(command *cobra.Command, given []string) error {
	if len(given) == 2 {
		if rules, known := a.Opener.Find(model.GameID(strings.ToLower(given[0]))); known {
			if preset, err := config.FindPreset(rules.Describe(), given[1]); err == nil {
				return wrongCall{
					model.Error("a difficulty is chosen by a flag: --preset {0}", model.Literal(preset.Name)),
				}
			}
			if _, err := os.Stat(given[1]); err == nil {
				return wrongCall{model.Error("a file tells its own game, so leave out {0}", model.Quote(given[0]))}
			}
		}
	}
	return arguments(cobra.MaximumNArgs(1))(command, given)
}

func (a *App) unknownWord(command *cobra.Command, word string) error {
	names := a.gameNames()
	for _, other := range command.Commands() {
		names = append(names, other.Name())
	}
	nearest, edits := reading.Nearest(word, names)
	if command.Flags().Lookup(word) != nil {
		nearest, edits = "--"+word, 0
	}
	if at := slices.IndexFunc(names, func(name string) bool {
		return strings.HasPrefix(word, strings.TrimSuffix(name, "s"))
	}); at >= 0 && edits > 2 {
		nearest, edits = names[at], 0 // For example, "minesweeper" suggests "mines".
	}
	if edits > 2 {
		return model.Error("{0} is no game, command or file; the games are {1}",
			model.Quote(word), model.Literal(strings.Join(a.gameNames(), ", ")))
	}
	return model.Error("{0} is no game, command or file; did you mean {1}?", model.Quote(word), model.Quote(nearest))
}

// arguments wraps a check of the argument count, so that it fails with a translatable [wrongCall].
func arguments(check cobra.PositionalArgs) cobra.PositionalArgs {
	return func(command *cobra.Command, given []string) error {
		switch {
		case check(command, given) == nil:
			return nil
		case len(given) == 0:
			return wrongCall{model.Error("{0} needs at least one file", model.Literal(command.Name()))}
		default:
			return wrongCall{
				model.Error("there are too many arguments; the last is {0}", model.Quote(given[len(given)-1])),
			}
		}
	}
}

// flagProblem rewrites the flag parser's errors so that they can be translated.
func flagProblem(err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		dashes := "--"
		if unknown.GetSpecifiedShortnames() != "" {
			dashes = "-"
		}
		return model.Error("unknown flag: {0}", model.Literal(dashes+unknown.GetSpecifiedName()))
	}
	if malformed, ok := errors.AsType[*pflag.InvalidSyntaxError](err); ok {
		return model.Error("unknown flag: {0}", model.Literal(malformed.GetSpecifiedFlag()))
	}
	if bare, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return model.Error("--{0} needs a value", model.Literal(bare.GetFlag().Name))
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return model.Error("--{0} cannot be {1}: {2}",
			model.Literal(invalid.GetFlag().Name), model.Quote(invalid.GetValue()), valueProblem(invalid))
	}
	return err
}

func valueProblem(invalid *pflag.InvalidValueError) model.Message {
	number, fromStrconv := errors.AsType[*strconv.NumError](invalid)
	switch {
	case !fromStrconv:
		return model.Explain(invalid.Unwrap())
	case invalid.GetFlag().Value.Type() == "bool":
		return model.Text("expected true or false")
	case errors.Is(number, strconv.ErrRange):
		return model.Text("the number is too large")
	default:
		return model.Text("expected a whole number")
	}
}
