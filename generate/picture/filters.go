package picture

import (
	"math"
	"slices"
)

// blurred returns a Gaussian blur, across and then down.
func blurred(f frame, values []float64, sigma float64) []float64 {
	radius := int(math.Ceil(2.5 * sigma))
	kernel := make([]float64, radius+1)
	for d := range kernel {
		kernel[d] = math.Exp(-float64(d*d) / (2 * sigma * sigma))
	}
	for _, way := range [2]struct{ stride, length int }{{1, f.width}, {f.width, f.height}} {
		means := make([]float64, len(values))
		for i := range values {
			place, total := i/way.stride%way.length, 0.0
			for d := max(-radius, -place); d <= min(radius, way.length-1-place); d++ {
				means[i] += kernel[max(d, -d)] * values[i+d*way.stride]
				total += kernel[max(d, -d)]
			}
			means[i] /= total
		}
		values = means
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
