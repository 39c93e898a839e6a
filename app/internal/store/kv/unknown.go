package kv

import (
	"encoding/json"
	"strings"
)

// withUnknownFields returns text with the fields of original that this release does not know, put back where they were.
func (f format) withUnknownFields(text, original string) string {
	data, _ := f.decode(original) // It has been read before.
	understood := f.encode(data)
	if understood == original {
		return text
	}
	return string(JSON(copyUnknown(decodeTree(original), decodeTree(understood), decodeTree(text))))
}

func decodeTree(text string) (value any) {
	decoder := json.NewDecoder(strings.NewReader(text))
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

// HasUnknownFields reports whether the value carries fields from a later release.
func (e *Entry) HasUnknownFields() bool {
	return e.originals != nil && e.encode() != e.format.encode(e.data)
}
