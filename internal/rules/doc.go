// Package rules holds only tests, of what concerns the whole module: the
// direction of imports, that every kind of puzzle passes through every stage,
// and that programs written against a release keep working.
package rules
