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

// unmarshal is json.Unmarshal, but for refusing null and wording its errors for a player.
func unmarshal(data json.RawMessage, value any) error {
	if string(data) == "null" {
		return errors.New("it is empty")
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
