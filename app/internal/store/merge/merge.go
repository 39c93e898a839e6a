// Package merge joins two copies of stored data, without altering either.
package merge

import "maps"

// Maps returns the entries of two maps, with both deciding where each has one. It returns ours if theirs is empty.
func Maps[M ~map[K]V, K comparable, V any](ours, theirs M, both func(ours, theirs V) V) M {
	if len(theirs) == 0 {
		return ours
	}
	merged := maps.Clone(theirs)
	for key, value := range ours {
		if other, found := theirs[key]; found {
			value = both(value, other)
		}
		merged[key] = value
	}
	return merged
}

// Later returns a function for Maps that takes the greater of two values, and ours if they are equal.
func Later[V any](compare func(a, b V) int) func(ours, theirs V) V {
	return func(ours, theirs V) V {
		if compare(theirs, ours) > 0 {
			return theirs
		}
		return ours
	}
}
