package save

import (
	"bytes"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// readsAlike fails the test if readPlain takes a text otherwise than encoding/json does, and reports whether it takes it.
func readsAlike[T any](t *testing.T, text string) bool {
	var plain, standard envelope[T]
	if !readPlain(text, &plain) {
		return false
	}
	if unknown, err := unmarshal([]byte(text), &standard); unknown || err != nil || !reflect.DeepEqual(plain, standard) {
		t.Fatalf("%q is read as %s, but by encoding/json as %s (unknown fields: %t, error: %v)", text, encode(plain), encode(standard), unknown, err)
	}
	return true
}

var storedTypes = []func(*testing.T, string) bool{
	readsAlike[history], readsAlike[Players], readsAlike[Settings], readsAlike[friends], readsAlike[totals],
	readsAlike[clearings], readsAlike[importedTexts], readsAlike[puzzleLog], readsAlike[openPuzzle],
	readsAlike[scoresV1], readsAlike[gamesV1], readsAlike[daysV1],
}

func TestThePlainReaderAgreesWithEncodingJSONOnEveryEdit(t *testing.T) {
	edits := []string{"", " ", `"`, `\`, ",", "0", "-", ".5", "e1", "99999999999999999999", "4294967296", "256", "}", "]", "{}", "[]", "null", "true", "A", "\n", "\xff", "é"}
	for _, name := range []string{"storage-v1", "storage-v2"} {
		for _, text := range storedFixture(t, name) {
			for _, reads := range storedTypes {
				if !reads(t, text) {
					continue
				}
				for at := range len(text) {
					for _, edit := range edits {
						reads(t, text[:at]+edit+text[at:])
						reads(t, text[:at]+edit+text[at+1:])
					}
				}
			}
		}
	}
}

func TestThePlainReaderAgreesOnRepeatedAndHiddenFields(t *testing.T) {
	for _, data := range []string{
		`{"lines":[{"moves":[1,2],"at":1}],"lines":[{"moves":[3]}]}`,
		`{"practice":true,"practice":false}`,
		`{"people":{"a":{"name":"A"},"a":{"at":1}}}`,
		`{"people":{"a":{"at":1}},"people":{"b":{"at":2}}}`,
		`{"games":[{"practice":true}]}`,
		`{"games":[{"practice":[1]}]}`,
		`[{"name":"A"}]`, `[{},{},{}]`,
	} {
		for _, reads := range storedTypes {
			reads(t, `{"version":1,"data":`+data+`}`)
		}
	}
}

func TestAnOrdinaryStartNeedsNoEncodingJSON(t *testing.T) {
	for key, text := range storedFixture(t, "storage-v2") {
		read := slices.ContainsFunc(storedTypes, func(reads func(*testing.T, string) bool) bool { return reads(t, text) })
		// A review is read later, and the link of an open puzzle has escapes.
		if !read && !strings.HasPrefix(key, prefix+reviewFolder) && key != prefix+"tictactoe:puzzle" {
			t.Errorf("%s is left to it: %s", key, text)
		}
	}
	for _, moves := range [][]int{nil, {}, {0}, {120, 7, 33}} {
		if got, want := encodeMoves(moves), encode(moves); !bytes.Equal(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
