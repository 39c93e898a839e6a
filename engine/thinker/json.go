package thinker

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/ninesquares/ninesquares/engine/protocol"
)

// AnswerJSON is Answer for a request in JSON. The reply is one line, with no line ending.
func (t *Thinker) AnswerJSON(line []byte) []byte {
	request, err := readRequest(line)
	if err != nil {
		return encode(protocol.Reply{ID: request.ID, Error: err.Error()})
	}
	return encode(t.Answer(request))
}

// readRequest returns as much as it could read beside any error, so that the reply can carry the ID.
func readRequest(line []byte) (protocol.Request, error) {
	// Pointers tell a null among the moves from square 0.
	var moves struct {
		Moves []*int `json:"moves"`
	}
	var request protocol.Request
	line = bytes.TrimPrefix(line, []byte("\ufeff"))
	if err := json.Unmarshal(line, &request); err != nil {
		return request, explain(err)
	}
	if err := json.Unmarshal(line, &moves); err != nil {
		return request, explain(err)
	}
	for i, square := range moves.Moves {
		if square == nil {
			return request, fmt.Errorf("move %d is null, not a square", i+1)
		}
	}
	return request, nil
}

// explain uses none of encoding/json's own wording, which differs between versions of Go.
func explain(err error) error {
	mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case !ok:
		return errors.New("the request is not JSON")
	case mismatch.Field == "":
		return errors.New("the request must be a JSON object")
	}
	// From Go 1.27 the field is spelled as the request has it, and followed by any index.
	field, _, _ := strings.Cut(strings.ToLower(mismatch.Field), ".")
	return fmt.Errorf("%q cannot hold this %.40s", field, mismatch.Value)
}

func encode(reply protocol.Reply) []byte {
	line, err := json.Marshal(reply)
	if err != nil {
		panic(err) // A Reply holds only numbers and strings.
	}
	return line
}
