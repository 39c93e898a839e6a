package save

import (
	"cmp"
	"sort"
)

// sortBy is slices.SortFunc, which would add a copy of the whole algorithm to
// the page's download for each type that it sorts.
func sortBy[T any](values []T, compare func(a, b T) int) {
	sort.Slice(values, func(i, j int) bool { return compare(values[i], values[j]) < 0 })
}

func sortedKeys[K cmp.Ordered, V any](m map[K]V) []K {
	keys := make([]K, 0, len(m))
	for key := range m {
		keys = append(keys, key)
	}
	sortBy(keys, cmp.Compare)
	return keys
}
