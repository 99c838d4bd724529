// Package rng derives independent random streams from a seed, so that seeded
// output never depends on which worker ran first.
package rng

import "math/rand/v2"

// New returns the stream that a seed and a path name, such as (seed, puzzle, attempt).
func New(seed uint64, path ...int) *rand.Rand {
	state := Derive(seed, path...)
	return rand.New(rand.NewPCG(state, mix(state)))
}

// Derive returns the seed of one part of a larger seeded job.
func Derive(seed uint64, path ...int) uint64 {
	state := mix(seed)
	for _, part := range path {
		state = mix(state ^ uint64(part))
	}
	return state
}

// mix is the SplitMix64 step: neighbouring inputs give unrelated outputs.
func mix(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
