package save

import (
	"bytes"
	"encoding/json"
	"errors"

	"github.com/ninesquares/ninesquares/app/internal/words"
)

func encode(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err) // Saved types hold only numbers, strings and collections of them.
	}
	return data
}

func equal[T any](a, b T) bool { return bytes.Equal(encode(a), encode(b)) }

// unmarshal reads one JSON value, and reports whether it has fields that value lacks.
func unmarshal(data []byte, value any) (unknownFields bool, err error) {
	strict := json.NewDecoder(bytes.NewReader(data))
	strict.DisallowUnknownFields()
	if strict.Decode(value) != nil || int(strict.InputOffset()) < len(data) {
		unknownFields, err = true, json.Unmarshal(data, value)
	}
	switch mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); {
	case ok:
		return false, words.Error{Key: "damage.field", Args: words.Args{"field": quote(mismatch.Field)}}
	case err != nil:
		return false, words.Error{Key: "damage.syntax"}
	case holdsNull(data, unknownFields):
		return false, words.Error{Key: "damage.null"}
	}
	return unknownFields, nil
}

// holdsNull reports whether valid JSON has a null, which Unmarshal would take
// for square 0 among the moves. A later release may set a field of its own to null.
func holdsNull(data []byte, fieldsMayBeNull bool) bool {
	if !bytes.Contains(data, []byte("null")) {
		return false
	}
	inString, previous := false, byte(0)
	for i := 0; i < len(data); i++ {
		switch c := data[i]; {
		case c == '\\':
			i++
		case c == '"':
			inString = !inString
		case inString || c <= ' ':
		case c == 'n' && (previous != ':' || !fieldsMayBeNull):
			return true
		default:
			previous = c
		}
	}
	return false
}
