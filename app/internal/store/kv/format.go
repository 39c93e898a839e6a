package kv

import (
	"encoding/json"
	"errors"
	"reflect"
	"strings"

	"github.com/ninesquares/ninesquares/app/internal/words"
)

// A format is a Format for data of the type of empty.
type format struct {
	version int
	damage  words.Key
	empty   any
	merge   func(stored, own any) any
	repair  func(any) (any, error)
}

type envelope struct {
	Version int `json:"version"`
	Data    any `json:"data"`
}

var errNewer = errors.New("a later release wrote this value")

func (f format) decode(text string) (any, error) {
	data := reflect.New(reflect.PointerTo(reflect.TypeOf(f.empty))) // The pointer stays nil if there is no data.
	stored := envelope{Data: data.Interface()}
	switch err := json.Unmarshal([]byte(text), &stored); {
	case stored.Version > f.version:
		return f.empty, errNewer
	case err != nil:
		return f.empty, damageOf(err)
	case stored.Version < 1 || data.Elem().IsNil():
		return f.empty, words.Error{Key: "damage.syntax"}
	case f.repair == nil:
		return data.Elem().Elem().Interface(), nil
	}
	return f.repair(data.Elem().Elem().Interface())
}

// damageOf words an error from decoding.
func damageOf(err error) error {
	if worded, ok := errors.AsType[words.Error](err); ok {
		return worded
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		// Go 1.27 ends the path with a list's index, and names no field for a type that has its own UnmarshalJSON.
		if field := strings.TrimRight(mismatch.Field, ".0123456789"); field != "" {
			return words.Error{Key: "damage.field", Args: words.Args{"field": words.Quote(field)}}
		}
	}
	return words.Error{Key: "damage.syntax"}
}

func (f format) encode(data any) string { return Encode(f.version, data) }

// Encode returns data as a version stores it.
func Encode(version int, data any) string { return string(JSON(envelope{version, data})) }

// JSON is json.Marshal for what is saved, which holds only numbers, strings and collections of them.
func JSON(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}
