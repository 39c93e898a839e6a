package save

import (
	"encoding/json"
	"errors"
	"fmt"
)

func encode(value any) json.RawMessage {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err) // Saved types hold only numbers, strings and collections of them.
	}
	return data
}

// unmarshal is json.Unmarshal, but for refusing nulls and wording its errors for a player.
func unmarshal(data json.RawMessage, value any) error {
	if holdsNull(data) {
		return errors.New("it has a null where a value belongs")
	}
	err := json.Unmarshal(data, value)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if mismatch.Field == "" {
			return fmt.Errorf("it cannot be this %.40s", mismatch.Value)
		}
		return fmt.Errorf("%.40q cannot hold this %.40s", mismatch.Field, mismatch.Value)
	}
	return err
}

// holdsNull reports whether valid JSON has a null anywhere. None is ever
// written, and Unmarshal would take one among the moves for square 0.
func holdsNull(data json.RawMessage) bool {
	inString := false
	for i := 0; i < len(data); i++ {
		switch c := data[i]; {
		case c == '\\':
			i++
		case c == '"':
			inString = !inString
		case c == 'n' && !inString:
			return true
		}
	}
	return false
}
