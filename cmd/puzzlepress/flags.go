package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/internal/setting"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
	"github.com/puzzlepress/puzzlepress/render"
	"github.com/puzzlepress/puzzlepress/solve"
)

// setter takes a flag's text. The cli package's own number flags would read 010 as 8.
type setter func(text string) error

func (s setter) Set(text string) error { return s(text) }
func (s setter) String() string        { return "" }

// parsedFlag stores what parse makes of the flag's text.
func parsedFlag[T any](name, usage string, into *T, parse func(string) (T, error)) cli.Flag {
	return &cli.GenericFlag{Name: name, Usage: usage, Value: setter(func(text string) (err error) {
		*into, err = parse(text)
		return err
	})}
}

func textFlag(name, usage string, into *string) cli.Flag {
	return parsedFlag(name, usage, into, func(text string) (string, error) {
		if text == "" {
			return "", errors.New("the value is empty")
		}
		return text, nil
	})
}

func switchFlag(name, usage string, into *bool) cli.Flag {
	return &cli.BoolFlag{Name: name, Usage: usage, Destination: into, DisableDefaultText: true}
}

func numberFlag(name, usage string, into *int, least, most int) cli.Flag {
	return parsedFlag(name, usage, into, func(text string) (int, error) {
		number, err := strconv.Atoi(text)
		if err != nil || number < least || number > most {
			return 0, fmt.Errorf("%q is not a whole number from %d to %d", text, least, most)
		}
		return number, nil
	})
}

// choiceFlag takes one of a few words in any letter case, and lists them in its help.
// What into already holds is the default.
func choiceFlag[T ~string](name, usage string, into *T, choices ...T) cli.Flag {
	usage += ": " + words.OneOf(choices)
	if *into != "" {
		usage += " (default: " + string(*into) + ")"
	}
	return suggesting(parsedFlag(name, usage, into, func(text string) (T, error) {
		if choice := T(strings.ToLower(text)); slices.Contains(choices, choice) {
			return choice, nil
		}
		if strings.EqualFold(text, "webpbn") && slices.Contains(choices, T(format.XML)) {
			return "", fmt.Errorf("webpbn's format is called %s", format.XML)
		}
		return "", fmt.Errorf("%q is not one of %s", text, words.OneOf(choices))
	}), choices...)
}

func outputFlag(usage string, into *string) cli.Flag {
	return &cli.StringFlag{Name: "output", Aliases: []string{"o", "out"}, Usage: usage, Value: *into, Destination: into, TakesFile: true}
}

// sizeFlag also records whether the size was one number, which for a picture is its longer side.
func sizeFlag(usage string, width, height *int, oneNumber *bool) cli.Flag {
	return &cli.GenericFlag{Name: "size", Usage: usage, Value: setter(func(text string) (err error) {
		*width, *height, *oneNumber, err = format.ParseSize(text)
		return err
	})}
}

func seedFlag(usage string, into **uint64) cli.Flag {
	return parsedFlag("seed", usage, into, func(text string) (*uint64, error) {
		if seed, err := strconv.ParseUint(text, 10, 64); err == nil {
			return &seed, nil
		}
		if seed, err := strconv.ParseInt(text, 10, 64); err == nil {
			return new(uint64(seed)), nil
		}
		return nil, fmt.Errorf("%q is not a whole number of at most 64 bits", text)
	})
}

func countFlag(usage string, into *int) cli.Flag {
	return numberFlag("count", usage, into, 1, generate.MaxCount)
}

func (p *program) jobsFlag() cli.Flag {
	return numberFlag("jobs", "use `N` cores (default: all)", &p.press.Jobs, 0, 4096)
}

func difficultyFlag(into *puzzle.Difficulty) cli.Flag {
	return suggesting(parsedFlag("difficulty", "the `GRADE` wanted: easy, medium, hard or expert", into, parseDifficulty), "easy", "medium", "hard", "expert")
}

func parseDifficulty(text string) (d puzzle.Difficulty, err error) {
	err = d.UnmarshalText([]byte(text))
	return d, err
}

func engineFlag(into *solve.Engine) cli.Flag {
	*into = solve.Auto
	return choiceFlag("engine", "the fast `ENGINE`, or the textbook search", into, solve.Auto, solve.Plain)
}

func styleFlag(into *render.Style) cli.Flag {
	return parsedFlag("style", "the `STYLE` of a tour's picture: numbers, path, both (default), or line for a plotter", into, render.ParseStyle)
}

func cellFlag(into *int) cli.Flag {
	return numberFlag("cell", "the side of a cell in a picture, in `PIXELS`", into, 1, 1000)
}

func (p *program) timeoutFlag() cli.Flag {
	usage := "give up on a puzzle after `TIME`, such as 500ms or 10m, or 0 for never (default: 60s)"
	return parsedFlag("timeout", usage, &p.press.Timeout, setting.Timeout)
}

func fontFlag(into *string) cli.Flag {
	return textFlag("font", "a .ttf, .otf or .ttc `FILE`, for scripts that the built-in font lacks", into)
}

// atMostOne refuses flags that contradict each other.
func atMostOne(c *cli.Context, names ...string) error {
	given := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !c.IsSet(name) })
	if len(given) > 1 {
		return fmt.Errorf("%s and %s cannot be used together: leave one out", dashed(given[0]), dashed(given[1]))
	}
	return nil
}

// noOperands refuses stray words after a command that takes only flags.
func noOperands(c *cli.Context) error {
	if c.Args().Present() {
		return fmt.Errorf("%q is not expected: %q takes only flags", c.Args().First(), c.Command.HelpName)
	}
	return nil
}
