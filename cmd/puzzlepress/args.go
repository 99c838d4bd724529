package main

import (
	"slices"
	"strings"

	"github.com/urfave/cli/v2"
)

const completionRequest = "--generate-bash-completion"

// flagsFirst rewrites a command line so that flags may follow file names,
// which the cli package would take for more file names:
//
//	verify a.non --timeout 5s -   becomes   verify --timeout 5s -- a.non -
func flagsFirst(app *cli.App, args []string) []string {
	if args[len(args)-1] == completionRequest {
		return withoutDoubleDash(args)
	}
	command, depth := findCommand(app.Commands, args[1:])
	if command == nil || len(command.Subcommands) > 0 {
		return args
	}
	line, rest := slices.Clone(args[:1+depth]), args[1+depth:]
	operands := []string{"--"}
	for i := 0; i < len(rest); i++ {
		switch arg := rest[i]; {
		case arg == "--":
			return slices.Concat(line, expanded(append(operands, rest[i+1:]...)))
		case arg == "-" || !strings.HasPrefix(arg, "-"):
			operands = append(operands, arg)
		case arg == "-h" || arg == "-help" || arg == "--help":
			return append(line[:1+depth], "--help")
		case !takesValue(command, arg):
			line = append(line, arg)
		case i+1 == len(rest):
			// Alone it is reported as lacking its value; otherwise it would swallow the "--".
			return append(line, arg)
		default:
			line = append(line, arg, rest[i+1])
			i++
		}
	}
	return append(line, expanded(operands)...)
}

// withoutDoubleDash keeps the completion of a bare "--" from running the command.
func withoutDoubleDash(args []string) []string {
	for i, arg := range args {
		if arg == "--" {
			args[i] = "-" // in place, since the cli package completes from os.Args
		}
	}
	return args
}

// findCommand returns the innermost command that words start with, and how many words name it.
func findCommand(commands []*cli.Command, words []string) (found *cli.Command, depth int) {
	for ; depth < len(words); depth++ {
		i := slices.IndexFunc(commands, func(c *cli.Command) bool { return c.HasName(words[depth]) })
		if i < 0 {
			break
		}
		found, commands = commands[i], commands[i].Subcommands
	}
	return found, depth
}

func takesValue(command *cli.Command, arg string) bool {
	name := strings.TrimLeft(arg, "-")
	return slices.ContainsFunc(command.Flags, func(f cli.Flag) bool {
		_, isSwitch := f.(*cli.BoolFlag)
		return !isSwitch && slices.Contains(f.Names(), name)
	})
}
