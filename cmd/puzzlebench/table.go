package main

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// heading starts a Markdown table.
func (b *bench) heading(cells ...string) {
	b.row(cells...)
	fmt.Fprintln(b.table, strings.Repeat("| --- ", len(cells))+"|")
}

func (b *bench) row(cells ...string) {
	fmt.Fprintln(b.table, "| "+strings.Join(cells, " | ")+" |")
}

// figure keeps three significant digits, and no exponent.
func figure(value float64) string {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'e', 2, 64), 64)
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}

func seconds(d time.Duration) string { return figure(d.Seconds()) }

func ratio(ours, theirs time.Duration) string { return figure(ours.Seconds() / theirs.Seconds()) }

// amount writes a count of work as 950, 12.3k or 4.5M.
func amount(count int64) string {
	switch {
	case count >= 1e6:
		return figure(float64(count)/1e6) + "M"
	case count >= 1e3:
		return figure(float64(count)/1e3) + "k"
	}
	return strconv.FormatInt(count, 10)
}
