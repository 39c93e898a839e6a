package game

import (
	"bytes"
	"slices"
	"strings"
)

// An IDSet is IDs in order, each once. It is stored as one text, with spaces between them.
type IDSet []ID

// NewIDSet returns the set of some IDs.
func NewIDSet(ids ...ID) IDSet { return slices.Compact(slices.Sorted(slices.Values(ids))) }

// Has reports whether id is in the set.
func (s IDSet) Has(id ID) bool {
	_, found := slices.BinarySearch(s, id)
	return found
}

// Union returns the IDs that are in either set.
func (s IDSet) Union(other IDSet) IDSet {
	if !slices.ContainsFunc(other, func(id ID) bool { return !s.Has(id) }) {
		return s
	}
	return NewIDSet(slices.Concat(s, other)...)
}

// Without returns the IDs that are not unwanted.
func (s IDSet) Without(unwanted func(ID) bool) IDSet {
	if kept := slices.DeleteFunc(slices.Clone(s), unwanted); len(kept) > 0 {
		return kept
	}
	return nil
}

// MarshalText writes the set.
func (s IDSet) MarshalText() (text []byte, _ error) {
	for _, id := range s {
		text = append(append(text, id...), ' ')
	}
	return bytes.TrimSpace(text), nil
}

// UnmarshalText reads the set.
func (s *IDSet) UnmarshalText(text []byte) error {
	*s = nil
	for id := range strings.FieldsSeq(string(text)) {
		*s = append(*s, ID(id))
	}
	if !slices.IsSorted(*s) {
		*s = NewIDSet(*s...)
	}
	return nil
}
