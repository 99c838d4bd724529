package picture

import (
	"math"
	"slices"
)

// blurred returns a Gaussian blur, across and then down.
func blurred(f frame, values []float64, sigma float64) []float64 {
	radius := int(math.Ceil(2.5 * sigma))
	kernel := make([]float64, 2*radius+1)
	for k := range kernel {
		kernel[k] = math.Exp(-float64((k-radius)*(k-radius)) / (2 * sigma * sigma))
	}
	// Each pass blurs the rows and writes them as columns, so that the second turns the picture back.
	for _, f := range [2]frame{f, {f.height, f.width}} {
		turned := make([]float64, len(values))
		for x := range f.width {
			first := max(x-radius, 0)
			weights := kernel[first-x+radius : min(x+radius+1, f.width)-x+radius]
			total := mean(weights) * float64(len(weights))
			for y := range f.height {
				sum := 0.0
				for k, value := range values[y*f.width+first:][:len(weights)] {
					sum += weights[k] * value
				}
				turned[x*f.height+y] = sum / total
			}
		}
		values = turned
	}
	return values
}

// flowOf returns at each place a unit step along the edges there, from the smoothed structure tensor.
func flowOf(f frame, values []float64, sigma float64) (dx, dy []float64) {
	// With doubled angles, opposite gradients add up where they would cancel.
	cos, sin := make([]float64, len(values)), make([]float64, len(values))
	for i := range values {
		if around := f.neighbours(i); !slices.Contains(around[:], outside) {
			x, y := values[around[1]]-values[around[0]], values[around[3]]-values[around[2]]
			cos[i], sin[i] = x*x-y*y, 2*x*y
		}
	}
	dx, dy = blurred(f, cos, sigma), blurred(f, sin, sigma)
	for i := range values {
		dy[i], dx[i] = math.Sincos(math.Atan2(dy[i], dx[i])/2 + math.Pi/2)
	}
	return dx, dy
}

// combed averages values along the flow (line integral convolution), which joins broken strokes and thins out grain.
func combed(f frame, values, dx, dy []float64, steps int) []float64 {
	means := make([]float64, len(values))
	for i := range values {
		sum, total := values[i], 1.0
		for _, sense := range [2]float64{1, -1} {
			x, y, wayX, wayY := float64(i%f.width)+0.5, float64(i/f.width)+0.5, sense*dx[i], sense*dy[i]
			for n := range steps {
				if x, y = x+wayX, y+wayY; x < 0 || y < 0 || x >= float64(f.width) || y >= float64(f.height) {
					break
				}
				j, weight := int(y)*f.width+int(x), 1-float64(n)/float64(steps)
				onward := math.Copysign(1, wayX*dx[j]+wayY*dy[j])
				sum, total, wayX, wayY = sum+weight*values[j], total+weight, onward*dx[j], onward*dy[j]
			}
		}
		means[i] = sum / total
	}
	return means
}

func mean(values []float64) (average float64) {
	for _, value := range values {
		average += value / float64(len(values))
	}
	return average
}

func quantile(values []float64, share float64) float64 {
	if len(values) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(values))[min(int(share*float64(len(values))), len(values)-1)]
}

// darkShare returns the share of values above the cut at which the two parts differ most (Otsu's method).
func darkShare(values []float64) float64 {
	sorted, total := slices.Sorted(slices.Values(values)), 0.0
	for _, value := range sorted {
		total += value
	}
	best, bestScore, below := 0, 0.0, 0.0
	for cut := 1; cut < len(sorted); cut++ {
		below += sorted[cut-1]
		low, high := float64(cut), float64(len(sorted)-cut)
		apart := (total-below)/high - below/low
		if score := low * high * apart * apart; score > bestScore {
			best, bestScore = cut, score
		}
	}
	return 1 - (float64(best)+0.5)/float64(len(sorted))
}
