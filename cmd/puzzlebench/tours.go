package main

import (
	"context"
	"fmt"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/verify"
)

func (b *bench) toursCommand() *cli.Command {
	return &cli.Command{
		Name:  "tours",
		Usage: "time symmetric tours beside a plain seeded one, and verdicts on narrow boards with few givens",
		Action: func(c *cli.Context) error {
			if err := b.symmetricTours(c.Context); err != nil {
				return err
			}
			fmt.Fprintln(b.table)
			return b.narrowBoards(c.Context)
		},
	}
}

// symmetricTours calls the library, which checks each tour and its symmetry.
func (b *bench) symmetricTours(ctx context.Context) error {
	const side, seeds = 1002, 10
	b.heading("Symmetry of a seeded 1002x1002 tour", "Mean of 10, s", "Ratio", "Slowest, s")
	var plain time.Duration
	for _, symmetry := range []puzzle.TourSymmetry{puzzle.NoSymmetry, puzzle.HalfTurn, puzzle.QuarterTurn} {
		var total, slowest time.Duration
		for seed := range uint64(seeds) {
			start := time.Now()
			if _, err := generate.Tour(ctx, generate.TourOptions{Width: side, Seed: &seed, Symmetry: symmetry}); err != nil {
				return err
			}
			total, slowest = total+time.Since(start), max(slowest, time.Since(start))
		}
		if symmetry == puzzle.NoSymmetry {
			plain = total
		}
		b.row(string(symmetry), seconds(total/seeds), ratio(total, plain), seconds(slowest))
	}
	return nil
}

func (b *bench) narrowBoards(ctx context.Context) error {
	const boards, limit = 50, time.Minute
	b.heading("Boards that keep 3 to 14 steps", "Decided", "In all, s", "Slowest, s")
	for _, size := range [][2]int{{3, 30}, {4, 20}, {4, 25}, {5, 16}} {
		var total, slowest time.Duration
		decided := 0
		for seed := range uint64(boards) {
			k, err := generate.Tour(ctx, generate.TourOptions{Width: size[0], Height: size[1], Seed: &seed})
			if err != nil {
				return err
			}
			for _, square := range rng.New(seed, 1).Perm(len(k.Board.Steps))[3+seed%12:] {
				k.Board.Steps[square] = puzzle.Empty
			}
			limited, cancel := context.WithTimeout(ctx, limit)
			start := time.Now()
			report, err := verify.Puzzle(limited, k, verify.Options{NoGrade: true})
			total, slowest = total+time.Since(start), max(slowest, time.Since(start))
			if cancel(); err != nil || report.Verdict == verify.None {
				return fmt.Errorf("%dx%d, seed %d, has a solution: %v, %v", size[0], size[1], seed, report, err)
			}
			if report.Verdict != verify.Undecided {
				decided++
			}
		}
		b.row(fmt.Sprintf("%dx%d", size[0], size[1]), fmt.Sprintf("%d of %d", decided, boards), seconds(total), seconds(slowest))
	}
	return nil
}
