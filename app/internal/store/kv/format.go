package kv

import (
	"encoding/json"
	"errors"

	"github.com/ninesquares/ninesquares/app/internal/words"
)

// A Format is how one kind of value is stored.
type Format[T any] struct {
	Version int
	// Damage is what the player is told if it cannot be read.
	Damage words.Key
	// Merge joins what two tabs have written, and returns stored if own adds nothing. Without it, the later write wins.
	Merge func(stored, own T) T
	// Repair, if set, returns as much of a value as is sound, and an error if that is not all.
	Repair func(T) (T, error)
}

type envelope[T any] struct {
	Version int `json:"version"`
	Data    *T  `json:"data"`
}

var errNewer = errors.New("a later release wrote this value")

func (f *Format[T]) decode(text string) (data T, err error) {
	var stored envelope[T]
	err = json.Unmarshal([]byte(text), &stored)
	switch {
	case stored.Version > f.Version:
		return data, errNewer
	case err != nil:
		return data, damageOf(err)
	case stored.Version < 1 || stored.Data == nil:
		return data, words.Error{Key: "damage.syntax"}
	case f.Repair == nil:
		return *stored.Data, nil
	}
	return f.Repair(*stored.Data)
}

// damageOf words an error from decoding.
func damageOf(err error) error {
	if worded, ok := errors.AsType[words.Error](err); ok {
		return worded
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return words.Error{Key: "damage.field", Args: words.Args{"field": words.Quote(mismatch.Field)}}
	}
	return words.Error{Key: "damage.syntax"}
}

// Encode returns data as it is stored.
func (f *Format[T]) Encode(data T) string { return string(JSON(envelope[T]{f.Version, &data})) }

// JSON is json.Marshal for what is saved, which holds only numbers, strings and collections of them.
func JSON(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}
