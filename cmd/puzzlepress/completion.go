package main

import (
	"errors"
	"io"

	"github.com/urfave/cli/v2"
)

// Each script asks the program for commands and flags, and falls back on file names.
const (
	bashCompletion = `_puzzlepress() {
  local word=${COMP_WORDS[COMP_CWORD]} words=("${COMP_WORDS[@]:0:COMP_CWORD}")
  [[ $word == -* ]] && words+=("$word")
  COMPREPLY=($(compgen -W "$("${words[@]}" --generate-bash-completion 2>/dev/null)" -- "$word"))
}
complete -o default -F _puzzlepress puzzlepress
`
	zshCompletion = "autoload -U +X bashcompinit && bashcompinit\n" + bashCompletion

	powerShellCompletion = `Register-ArgumentCompleter -Native -CommandName puzzlepress -ScriptBlock {
  param($word, $command)
  $words = @($command.CommandElements | Select-Object -Skip 1 | ForEach-Object { "$_" })
  if ($word -and -not $word.StartsWith('-')) { $words = @($words | Select-Object -SkipLast 1) }
  puzzlepress @words --generate-bash-completion | Where-Object { $_.StartsWith($word) }
}
`
)

func (p *program) completionCommand() *cli.Command {
	return &cli.Command{
		Name:        "completion",
		Usage:       "print a script that completes commands and flags",
		ArgsUsage:   "bash|zsh|fish|powershell",
		Description: describe("Load the script from your shell's start-up file; in bash and zsh: source <(puzzlepress completion bash)", "completion bash"),
		Action: func(c *cli.Context) error {
			script, err := completionScript(c.App, c.Args().First())
			if err == nil {
				_, err = io.WriteString(p.stdout, script)
			}
			return err
		},
	}
}

func completionScript(app *cli.App, shell string) (string, error) {
	switch shell {
	case "bash":
		return bashCompletion, nil
	case "zsh":
		return zshCompletion, nil
	case "powershell":
		return powerShellCompletion, nil
	case "fish":
		return app.ToFishCompletion()
	}
	return "", errors.New("name a shell: bash, zsh, fish or powershell")
}
