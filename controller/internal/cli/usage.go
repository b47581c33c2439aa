package cli

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"doubloon/model"
	"doubloon/view"
)

// translateHelp replaces cobra's built-in English help with translated text.
func translateHelp(root *cobra.Command) {
	root.SetUsageFunc(func(command *cobra.Command) error {
		_, err := fmt.Fprintln(command.OutOrStderr(), view.Translate(usage(command)))
		return err
	})
	root.SetHelpFunc(func(command *cobra.Command, _ []string) {
		fmt.Fprintln(command.OutOrStdout(),
			view.Translate(model.Join("\n\n", model.Literal(cmp.Or(command.Long, command.Short)), usage(command))))
	})
	root.PersistentFlags().BoolP("help", "h", false, view.Translate(model.Text("show this help")))
	root.Flags().BoolP("version", "v", false, view.Translate(model.Text("show the version")))
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, command := range root.Commands() {
		switch command.Name() {
		case "help":
			summarise(command, model.Text("Show the help for a command"))
			command.Use, command.Run, command.RunE = "help [COMMAND]", nil, showHelp
		case "completion":
			summarise(command, model.Text("Print a script that completes commands in a shell"))
			translateShells(command)
		}
	}
}

func translateShells(completion *cobra.Command) {
	for _, shell := range completion.Commands() {
		summarise(shell, model.Text("Print the script for {0}", model.Literal(shell.Name())))
		shell.Args = arguments(cobra.NoArgs)
		shell.Flags().VisitAll(func(flag *pflag.Flag) {
			flag.Usage = view.Translate(model.Text("complete without descriptions"))
		})
	}
}

func summarise(command *cobra.Command, summary model.Message) {
	command.Short, command.Long = view.Translate(summary), ""
}

func showHelp(help *cobra.Command, names []string) error {
	command, unknown, err := help.Root().Find(names)
	if err != nil || len(unknown) > 0 {
		return wrongCall{model.Error("there is no command {0}", model.Quote(strings.Join(names, " ")))}
	}
	return command.Help()
}

func usage(command *cobra.Command) model.Message {
	var calls, commands []string
	if command.Runnable() {
		calls = append(calls, "  "+strings.TrimSuffix(command.UseLine(), " [flags]")+" [FLAGS]")
	}
	for _, child := range command.Commands() {
		if !child.Hidden {
			commands = append(commands, fmt.Sprintf("  %-*s %s", child.NamePadding(), child.Name(), child.Short))
		}
	}
	if len(commands) > 0 {
		calls = append(calls, "  "+command.CommandPath()+" COMMAND")
	}
	sections := []model.Message{section(model.Text("Usage:"), view.Synopsis(strings.Join(calls, "\n")))}
	if len(commands) > 0 {
		sections = append(sections, section(model.Text("Commands:"), strings.Join(commands, "\n")))
	}
	sections = append(sections, section(model.Text("Flags:"), flagTable(command)))
	if len(commands) > 0 {
		sections = append(sections,
			model.Text(`"{0} COMMAND --help" says more about a command.`, model.Literal(command.CommandPath())))
	}
	return model.Join("\n\n", sections...)
}

func section(heading model.Message, body string) model.Message {
	return model.Join("\n", heading, model.Literal(body))
}

// flagTable lists a command's own flags, then those of every command.
func flagTable(command *cobra.Command) string {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.SortFlags = false
	flags.AddFlagSet(command.LocalFlags())
	flags.AddFlagSet(command.InheritedFlags())
	defaultNote := regexp.MustCompile(`(?m)\(default (.*)\)$`)
	return defaultNote.ReplaceAllStringFunc(strings.TrimRight(flags.FlagUsages(), "\n"), func(found string) string {
		return view.Translate(model.Text("(default {0})", model.Literal(defaultNote.FindStringSubmatch(found)[1])))
	})
}
