package main

import (
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"
	"github.com/xrash/smetrics"

	"github.com/puzzlepress/puzzlepress/internal/words"
)

func (p *program) app() *cli.App {
	commands := []*cli.Command{
		p.studioCommand(), p.sheetCommand(), p.bookCommand(), p.generateCommand(), p.verifyCommand(), p.solveCommand(), p.hintCommand(), p.repairCommand(),
		p.countCommand(), p.tourCommand(), p.renderCommand(), p.convertCommand(), p.wordsCommand(), p.picturesCommand(), p.completionCommand(), helpCommand(),
	}
	prepare(commands)
	return &cli.App{
		Name:     "puzzlepress",
		HelpName: "puzzlepress",
		Usage:    "generate, prove and print nonograms and knight's-tour puzzles",
		Description: describe(`Flags may come before or after file names. "-" is standard input, and a folder stands for its files.
Exit codes: 0 done; 1 the answer is no; 2 wrong usage or unreadable input; 3 undecided in time.`,
			"sheet -o puzzles.png", "verify examples/puzzles", "help generate nonogram"),
		UsageText:            "puzzlepress COMMAND [flags] [FILE...]",
		Version:              version(),
		Commands:             commands,
		Flags:                []cli.Flag{cli.HelpFlag},
		Action:               chooseCommand,
		OnUsageError:         usageError,
		EnableBashCompletion: true,
		Writer:               p.stdout,
		ErrWriter:            p.stderr,
		ExitErrHandler:       func(*cli.Context, error) {}, // exit codes are chosen in status.go
	}
}

// prepare makes every command report wrong usage in one line, and take a file named "help" as a file.
func prepare(commands []*cli.Command) {
	for _, command := range commands {
		command.OnUsageError, command.HideHelpCommand = usageError, true
		if len(command.Subcommands) > 0 {
			command.Action = chooseCommand
			prepare(command.Subcommands)
		}
	}
}

// describe follows a command's description with examples.
func describe(text string, examples ...string) string {
	return text + "\n\nExamples:\n  puzzlepress " + strings.Join(examples, "\n  puzzlepress ")
}

func helpCommand() *cli.Command {
	return &cli.Command{
		Name:        "help",
		Usage:       "list the commands, or explain one",
		ArgsUsage:   "[COMMAND]",
		Description: describe("The same as --help after a command.", "help sheet"),
		Action: func(c *cli.Context) error {
			names := c.Args().Slice()
			if _, depth := findCommand(c.App.Commands, names); depth < len(names) {
				return unknownCommand(c.App.Name, c.App.Commands, names[depth])
			}
			return c.App.Run(append(append([]string{c.App.Name}, names...), "--help"))
		},
	}
}

// chooseCommand runs when the words so far name no command.
func chooseCommand(c *cli.Context) error {
	if c.Args().Present() {
		return unknownCommand(c.Command.HelpName, c.Command.Subcommands, c.Args().First())
	}
	if c.Command.Name == c.App.Name {
		return cli.ShowAppHelp(c)
	}
	return fmt.Errorf("say what to %s: %s", c.Command.Name, words.OneOf(commandNames(c.Command.Subcommands)))
}

func commandNames(commands []*cli.Command) []string {
	names := make([]string, len(commands))
	for i, command := range commands {
		names[i] = command.Name
	}
	return names
}

func unknownCommand(parent string, commands []*cli.Command, word string) error {
	if near := nearest(word, commandNames(commands)); near != "" {
		return fmt.Errorf("unknown command %q. Did you mean %q?", word, near)
	}
	return fmt.Errorf("unknown command %q: see %q", word, parent+" --help")
}

// nearest returns the name that word is most likely a slip for, or "" if none is close.
func nearest(word string, names []string) (near string) {
	best := 0.8
	for _, name := range names {
		if likeness := smetrics.JaroWinkler(strings.ToLower(word), name, 0.7, 4); likeness > best {
			best, near = likeness, name
		}
	}
	return near
}

// usageError rewords the flag package's errors, which write every flag with one dash.
func usageError(c *cli.Context, err error, _ bool) error {
	text, help := err.Error(), c.Command.HelpName+" --help"
	if name, ok := strings.CutPrefix(text, "flag provided but not defined: -"); ok {
		if name == "json" && slices.Contains(flagNames(c.Command), "format") {
			return errors.New("unknown flag --json: use --format json")
		}
		if near := nearest(name, flagNames(c.Command)); near != "" {
			return fmt.Errorf("unknown flag %s. Did you mean %s?", dashed(name), dashed(near))
		}
		return fmt.Errorf("unknown flag %s: see %q", dashed(name), help)
	}
	if name, ok := strings.CutPrefix(text, "flag needs an argument: -"); ok {
		return fmt.Errorf("%s needs a value: see %q", dashed(name), help)
	}
	if _, rest, ok := strings.Cut(text, `" for flag -`); ok {
		name, cause, _ := strings.Cut(rest, ": ")
		return fmt.Errorf("%s: %s", dashed(name), cause)
	}
	return fmt.Errorf("%s: see %q", text, help)
}

func flagNames(command *cli.Command) (names []string) {
	for _, flag := range command.Flags {
		names = append(names, flag.Names()...)
	}
	return names
}

func dashed(flagName string) string {
	if len(flagName) == 1 {
		return "-" + flagName
	}
	return "--" + flagName
}

// version is the module version or commit that the go tool recorded.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
