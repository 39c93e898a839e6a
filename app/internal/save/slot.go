package save

import "encoding/json"

// A mendable value returns as much of itself as is sound, and an error if that is not all.
type mendable[T any] interface{ mend() (T, error) }

// A Slot is one stored value.
type Slot[T mendable[T]] struct {
	place
	value T
}

// Get returns the value, which the caller must not alter.
func (s *Slot[T]) Get() T {
	if !s.fresh {
		s.load()
	}
	return s.value
}

// Update changes the value and stores it. It reads the value first, so as to
// keep what another tab has written.
func (s *Slot[T]) Update(change func(*T)) {
	s.load()
	change(&s.value)
	s.write(encode(s.value))
}

func (s *Slot[T]) load() {
	data, changed := s.read()
	if !changed {
		return
	}
	var err error
	if s.value, err = decode[T](data); err != nil {
		s.setAside()
		s.write(encode(s.value))
	}
}

// decode returns what is sound in data, even beside an error. No data is the zero value.
func decode[T mendable[T]](data json.RawMessage) (T, error) {
	var value, zero T
	if data == nil {
		return zero, nil
	}
	if err := unmarshal(data, &value); err != nil {
		return zero, err
	}
	return value.mend()
}
