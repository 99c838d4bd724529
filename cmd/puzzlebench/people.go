package main

import (
	"context"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/internal/nonogram/grade"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

func (b *bench) peopleCommand() *cli.Command {
	return &cli.Command{
		Name:      "people",
		Usage:     "fit the minutes and the grades to people's puzzles of even id, and test the built-in ones on those of odd id",
		ArgsUsage: "FOLDER of .non files that have an id and a medium_time",
		Action: func(c *cli.Context) error {
			all, err := loadTimed(c.Context, c.Args().First())
			if err != nil {
				return err
			}
			for _, colour := range []bool{false, true} {
				kind := where(all, func(t timed) bool { return t.colour == colour })
				even, odd := where(kind, func(t timed) bool { return t.id%2 == 0 }), where(kind, func(t timed) bool { return t.id%2 == 1 })
				if min(len(even), len(odd)) < 100 {
					return fmt.Errorf("%d puzzles with colour %v are too few", len(kind), colour)
				}
				fmt.Fprintf(b.table, "\nColour: %v. Fitted to %d puzzles:\nweights %.4f\nmedium %.4f\nhard %.4f\n\n",
					colour, len(even), fitWeights(even), fitThreshold(even, 1.0/3), fitThreshold(even, 2.0/3))
				b.testOn(odd)
			}
			return nil
		},
	}
}

// timed is a puzzle that line logic solves, and people's typical time for it.
type timed struct {
	id, width, height int
	colour            bool
	minutes, side     float64
	terms             grade.Terms
	grade             puzzle.Grade
}

func loadTimed(ctx context.Context, root string) (all []timed, err error) {
	header := regexp.MustCompile(`(?ms)^id (\d+).*^medium_time "(\d+):(\d+):(\d+)"`)
	err = filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".non" {
			return err
		}
		text, err := os.ReadFile(path)
		found := header.FindStringSubmatch(string(text))
		if err != nil || found == nil {
			return err
		}
		puzzles, err := format.ReadFile(path)
		if err != nil {
			fmt.Fprintln(os.Stderr, "left out:", err)
			return nil
		}
		n := puzzles[0].(*puzzle.Nonogram)
		taken, _ := time.ParseDuration(found[2] + "h" + found[3] + "m" + found[4] + "s")
		t := timed{width: len(n.Columns), height: len(n.Rows), colour: n.Palette.InkCount() > 1, minutes: taken.Minutes(), side: grade.Side(n)}
		t.id, _ = strconv.Atoi(found[1])
		if t.terms, err = grade.TermsOf(ctx, n); err == nil {
			t.grade, err = grade.Grade(ctx, n)
		}
		if err == nil && t.grade.Logic == puzzle.Direct && taken > 0 {
			all = append(all, t)
		} else {
			fmt.Fprintln(os.Stderr, "left out:", path)
		}
		return ctx.Err()
	})
	return all, err
}

func where(all []timed, keep func(timed) bool) []timed {
	return slices.DeleteFunc(slices.Clone(all), func(t timed) bool { return !keep(t) })
}

func column[T any](all []T, value func(T) float64) (values []float64) {
	for _, t := range all {
		values = append(values, value(t))
	}
	return values
}

func fitWeights(all []timed) []float64 {
	var terms [][]float64
	for _, t := range all {
		terms = append(terms, t.terms[:])
	}
	return leastSquares(terms, column(all, func(t timed) float64 { return math.Log(t.minutes) }))
}

// band is the multiple of five that a puzzle's side is nearest to.
func (t timed) band() int { return 5 * int(math.Round(t.side/5)) }

// fitThreshold returns the scale and the power of the curve through a quantile of the scores in each band.
func fitThreshold(all []timed, share float64) []float64 {
	var sides [][]float64
	var scores []float64
	for side := 5; side <= 50; side += 5 {
		// The side stops at 50, but only puzzles of about that size may speak for it.
		if band := where(all, func(t timed) bool { return t.band() == side && t.width*t.height < 53*53 }); len(band) > 0 {
			sides = append(sides, []float64{1, math.Log(float64(side))})
			scores = append(scores, math.Log(quantile(column(band, func(t timed) float64 { return t.grade.Score }), share)))
		}
	}
	curve := leastSquares(sides, scores)
	return []float64{math.Exp(curve[0]), curve[1]}
}

// testOn compares the built-in minutes and grades with people's times.
func (b *bench) testOn(all []timed) {
	taken := func(t timed) float64 { return t.minutes }
	b.heading("Odd ids", "Puzzles", "Rank correlation", "Median error", "Easy, medium, hard", "Their median minutes")
	row := func(name string, set []timed) {
		var shares, times []string
		for d := puzzle.Easy; d <= puzzle.Hard; d++ {
			graded := where(set, func(t timed) bool { return t.grade.Difficulty == d })
			shares = append(shares, fmt.Sprintf("%.0f%%", 100*float64(len(graded))/float64(len(set))))
			times = append(times, figure(quantile(column(graded, taken), 0.5)))
		}
		rho := spearman(column(set, taken), column(set, func(t timed) float64 { return t.grade.Minutes }))
		miss := quantile(column(set, func(t timed) float64 { return math.Abs(t.grade.Minutes/t.minutes - 1) }), 0.5)
		b.row(name, strconv.Itoa(len(set)), fmt.Sprintf("%.3f", rho), fmt.Sprintf("%.1f%%", 100*miss), strings.Join(shares, ", "), strings.Join(times, ", "))
	}
	row("all", all)
	for _, side := range []int{5, 10, 15, 20, 25, 30, 40, 50} {
		row(fmt.Sprintf("%dx%[1]d", side), where(all, func(t timed) bool { return t.width == side && t.height == side }))
	}
}
