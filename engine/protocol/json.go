package protocol

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
)

// AnswerJSON is Answer for a request in JSON. The reply is one line, with no line ending.
func (e *Engine) AnswerJSON(line []byte) []byte {
	request, err := readRequest(line)
	if err != nil {
		return encode(Reply{ID: request.ID, Error: err.Error()})
	}
	return encode(e.Answer(request))
}

// readRequest returns as much as it could read beside any error, so that the reply can carry the ID.
func readRequest(line []byte) (Request, error) {
	// Pointers tell a null among the moves from square 0.
	var moves struct {
		Moves []*int `json:"moves"`
	}
	var request Request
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

func explain(err error) error {
	mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case !ok:
		return fmt.Errorf("the request is not JSON: %w", err)
	case mismatch.Field == "":
		return errors.New("the request must be a JSON object")
	}
	return fmt.Errorf("%q cannot hold this %.40s", mismatch.Field, mismatch.Value)
}

func encode(reply Reply) []byte {
	line, err := json.Marshal(reply)
	if err != nil {
		panic(err) // A Reply holds only numbers and strings.
	}
	return line
}
