package main

import (
	"math"
	"testing"
)

func TestStatistics(t *testing.T) {
	weights := leastSquares([][]float64{{1, 0}, {1, 1}, {1, 2}}, []float64{1, 2, 6})
	for name, pair := range map[string][2]float64{
		"intercept": {weights[0], 0.5}, "slope": {weights[1], 2.5},
		"median":    {quantile([]float64{9, 1, 4}, 0.5), 4},
		"reversed":  {spearman([]float64{1, 2, 30}, []float64{9, 8, 1}), -1},
		"with ties": {spearman([]float64{1, 2, 3}, []float64{5, 5, 7}), math.Sqrt(3) / 2},
	} {
		if math.Abs(pair[0]-pair[1]) > 1e-9 {
			t.Errorf("%s: got %v, want %v", name, pair[0], pair[1])
		}
	}
}
