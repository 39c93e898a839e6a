package save

import (
	"bytes"
	"encoding/json"
)

// unknownFields is a stored text that has fields from a later release, beside
// as much of it as this release understands.
type unknownFields struct{ stored, understood []byte }

// addTo returns text with those fields put back where they were.
func (u unknownFields) addTo(text []byte) []byte {
	return encode(copyUnknown(decodeTree(u.stored), decodeTree(u.understood), decodeTree(text)))
}

func decodeTree(text []byte) (value any) {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	_ = decoder.Decode(&value) // The text has been read before.
	return value
}

// copyUnknown adds to next, at every depth, the fields that are stored but not understood.
func copyUnknown(stored, understood, next any) any {
	switch next := next.(type) {
	case map[string]any:
		storedFields, _ := stored.(map[string]any)
		understoodFields, _ := understood.(map[string]any)
		for name, value := range storedFields {
			_, known := understoodFields[name]
			switch _, present := next[name]; {
			case present:
				next[name] = copyUnknown(value, understoodFields[name], next[name])
			case !known:
				next[name] = value
			}
		}
	case []any:
		storedItems, _ := stored.([]any)
		understoodItems, _ := understood.([]any)
		for i := range min(len(next), len(storedItems), len(understoodItems)) {
			next[i] = copyUnknown(storedItems[i], understoodItems[i], next[i])
		}
	}
	return next
}
