//go:build !puzzlepress_first

package api

// The static site starts with a smaller module that lacks these jobs, and web/lib/engine.js fetches the whole one for them.
func init() {
	jobs["book"] = newJob(slowPuzzle, book)
	jobs["recipe"] = newJob(slowPuzzle, openRecipe)
	jobs["tour"] = newJob(slowPuzzle, tour)
}
