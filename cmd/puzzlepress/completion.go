package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"
)

// completeCommand is the hidden command that every script calls, with the words so far and
// then the unfinished one after a colon, since some shells drop an empty argument.
// Where it prints nothing, the shell completes a file's name.
const completeCommand = "__complete"

var completionScripts = map[string]string{
	"bash": `_puzzlepress() {
  local IFS=$'\n' word=${COMP_WORDS[COMP_CWORD]}
  COMPREPLY=($(puzzlepress __complete "${COMP_WORDS[@]:1:COMP_CWORD-1}" ":$word" 2>/dev/null))
}
complete -o default -F _puzzlepress puzzlepress
`,
	"zsh": `#compdef puzzlepress
_puzzlepress() {
  local -a found before=("${(@)words[2,CURRENT-1]}")
  compset -P '--*=' && before+=("${IPREFIX%=}")
  found=(${(f)"$(puzzlepress __complete "${before[@]}" ":$PREFIX" 2>/dev/null)"})
  if (( $#found )); then compadd -a found; else _files; fi
}
(( $+functions[compdef] )) || { autoload -Uz compinit && compinit -i }
compdef _puzzlepress puzzlepress
[[ $funcstack[1] != _puzzlepress ]] || _puzzlepress
`,
	"fish": `function __puzzlepress_words
    set -l before (commandline -opc)
    set -l word (commandline -ct)
    puzzlepress __complete $before[2..] ":$word" 2>/dev/null | string match -r '.+'
end
complete -c puzzlepress -f -n '__puzzlepress_words >/dev/null' -a '(__puzzlepress_words)'
`,
	"powershell": `Register-ArgumentCompleter -Native -CommandName puzzlepress -ScriptBlock {
  param($word, $command, $cursor)
  $before = @($command.CommandElements | Select-Object -Skip 1 | Where-Object { $_.Extent.EndOffset -lt $cursor } | ForEach-Object { "$_" })
  puzzlepress __complete @before ":$word"
}
`,
}

func (p *program) completionCommand() *cli.Command {
	return &cli.Command{
		Name:        "completion",
		Usage:       "print a script that completes commands, flags and their values",
		ArgsUsage:   "bash|zsh|fish|powershell",
		Description: describe("Load the script from your shell's start-up file; in zsh: source <(puzzlepress completion zsh)", "completion bash"),
		Action: func(c *cli.Context) error {
			script, known := completionScripts[c.Args().First()]
			if !known {
				return errors.New("name a shell: bash, zsh, fish or powershell")
			}
			_, err := io.WriteString(p.stdout, script)
			return err
		},
	}
}

// complete prints the ways to finish the last of args, one on a line.
func complete(w io.Writer, app *cli.App, args []string) {
	if len(args) == 0 {
		return
	}
	before, word := args[:len(args)-1], strings.TrimPrefix(args[len(args)-1], ":")
	// bash makes three words of --kind=knight.
	before = slices.DeleteFunc(before, func(arg string) bool { return arg == "=" })
	word = strings.TrimPrefix(word, "=")
	prefix := ""
	if flag, value, joined := strings.Cut(word, "="); joined && strings.HasPrefix(flag, "-") {
		before, word, prefix = append(before, flag), value, flag+"="
	}
	for _, choice := range nextWords(app, before, strings.HasPrefix(word, "-")) {
		if strings.HasPrefix(choice, word) {
			fmt.Fprintln(w, prefix+choice)
		}
	}
}

// nextWords lists what may follow some words, or nothing where that is a file or free text.
func nextWords(app *cli.App, before []string, isFlag bool) (words []string) {
	if len(before) > 0 && before[0] == "help" {
		before = before[1:]
	}
	command, depth := findCommand(app.Commands, before)
	if command == nil {
		command = &cli.Command{Subcommands: app.Commands, Flags: []cli.Flag{cli.VersionFlag}}
	}
	last := ""
	if len(before) > depth {
		last = before[len(before)-1]
	}
	switch {
	case strings.HasPrefix(last, "-") && takesValue(command, last):
		for _, flag := range command.Flags {
			if generic, ok := flag.(*cli.GenericFlag); ok && dashed(generic.Name) == last {
				if value, ok := generic.Value.(suggester); ok {
					return value.suggestions
				}
			}
		}
	case isFlag && !slices.Contains(before, "--"):
		for _, name := range append(flagNames(command), "help") {
			words = append(words, dashed(name))
		}
	case last == "" && command.Name == "completion":
		return strings.Split(command.ArgsUsage, "|")
	case last == "":
		return commandNames(command.Subcommands)
	}
	return words
}

// suggester is a flag's value that knows its usual words.
type suggester struct {
	cli.Generic
	suggestions []string
}

// suggesting gives a flag from [parsedFlag] the words that complete its value.
func suggesting[T ~string](flag cli.Flag, words ...T) cli.Flag {
	generic := flag.(*cli.GenericFlag)
	value := suggester{Generic: generic.Value}
	for _, word := range words {
		value.suggestions = append(value.suggestions, string(word))
	}
	generic.Value = value
	return generic
}
