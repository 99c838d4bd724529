package main

import (
	"math"
	"slices"
	"sort"
)

// quantile returns the value that a share of the others lie below, or NaN if there are none.
func quantile(values []float64, share float64) float64 {
	if len(values) == 0 {
		return math.NaN()
	}
	return slices.Sorted(slices.Values(values))[min(int(share*float64(len(values))), len(values)-1)]
}

// spearman returns the rank correlation of two lists. Equal values share the mean of their ranks.
func spearman(a, b []float64) float64 {
	centredRanks := func(values []float64) (ranks []float64) {
		sorted := slices.Sorted(slices.Values(values))
		for _, v := range values {
			below, upTo := sort.SearchFloat64s(sorted, v), sort.Search(len(sorted), func(i int) bool { return sorted[i] > v })
			ranks = append(ranks, float64(below+upTo-len(values))/2)
		}
		return ranks
	}
	a, b = centredRanks(a), centredRanks(b)
	return dot(a, b) / math.Sqrt(dot(a, a)*dot(b, b))
}

func dot(a, b []float64) (sum float64) {
	for i := range a {
		sum += a[i] * b[i]
	}
	return sum
}

// leastSquares returns the weights by which rows best give their targets. It solves the
// normal equations by Gauss-Jordan elimination, which needs no pivoting for them.
func leastSquares(rows [][]float64, targets []float64) []float64 {
	n := len(rows[0])
	equations := make([][]float64, n)
	for i := range equations {
		equations[i] = make([]float64, n+1)
		for r, row := range rows {
			for j, value := range row {
				equations[i][j] += row[i] * value
			}
			equations[i][n] += row[i] * targets[r]
		}
	}
	for i, pivot := range equations {
		for j, other := range equations {
			for k, factor := 0, other[i]/pivot[i]; j != i && k <= n; k++ {
				other[k] -= factor * pivot[k]
			}
		}
	}
	weights := make([]float64, n)
	for i, equation := range equations {
		weights[i] = equation[n] / equation[i]
	}
	return weights
}
