package thinker_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ninesquares/ninesquares/engine/protocol"
	"github.com/ninesquares/ninesquares/engine/thinker"
)

func ExampleThinker_AnswerJSON() {
	engine := thinker.New(time.Now)
	for _, request := range []string{
		`{"id":1,"variant":"classic","moves":[4,0,3],"level":"expert","seed":7}`,
		`{"id":2,"variant":"classic","moves":[0,3,1,4,2],"level":"expert"}`,
		`{"variant":"classic"}`,
		`{"id":4,"variant":"classic","moves":[4,4]}`,
	} {
		fmt.Printf("%s\n", engine.AnswerJSON([]byte(request)))
	}
	// Output:
	// {"id":1,"outcome":"playing","legal":[1,2,5,6,7,8],"move":5,"nodes":0}
	// {"id":2,"outcome":"x","legal":[],"nodes":0}
	// {"id":0,"outcome":"playing","legal":[0,1,2,3,4,5,6,7,8],"nodes":0}
	// {"id":4,"error":"move 2: illegal move: square 4 is taken"}
}

func ExampleThinker_AnswerJSON_coach() {
	engine := thinker.New(time.Now)
	for _, request := range []string{
		`{"variant":"classic","moves":[0,4,8,2],"ask":"hint"}`,
		`{"variant":"classic","moves":[0,4,8,2,6,3],"ask":"outcomes"}`,
		`{"variant":"classic","moves":[0,4,8,2,6,3,7],"ask":"verdict","at":4}`,
	} {
		fmt.Printf("%s\n", engine.AnswerJSON([]byte(request)))
	}
	// Output:
	// {"id":0,"outcome":"playing","legal":[1,3,5,6,7],"nodes":0,"hint":{"square":6,"reason":"forks","squares":[3,7]}}
	// {"id":0,"outcome":"playing","legal":[1,5,7],"nodes":0,"outcomes":[{"square":1,"result":"loss","moves":2},{"square":5,"result":"draw"},{"square":7,"result":"win","moves":1}]}
	// {"id":0,"outcome":"x","legal":[],"nodes":0,"verdict":{"grade":"mistake","best":{"square":1,"reason":"stops-fork","squares":[6]},"allowed":{"square":6,"reason":"forks","squares":[3,7]},"chance":100,"weight":301}}
}

func ExampleThinker_AnswerJSON_puzzle() {
	engine := thinker.New(time.Now)
	for _, request := range []string{
		`{"variant":"vanishing","ask":"puzzle","win":2,"seed":7}`,
		`{"variant":"vanishing","moves":[4,1,0,8],"ask":"solve","win":5}`,
		`{"variant":"vanishing","moves":[4,1,0,8,6],"ask":"try","win":4}`,
		`{"variant":"vanishing","moves":[4,1,0,8,7],"ask":"try","win":4}`,
	} {
		var reply struct{ Puzzle, Solution json.RawMessage }
		err := json.Unmarshal(engine.AnswerJSON([]byte(request)), &reply)
		fmt.Println(string(reply.Puzzle)+string(reply.Solution), err)
	}
	// Output:
	// {"moves":[1,2,8,5,7,6,3,1],"win":2,"id":"cl4gldqo2"} <nil>
	// {"win":4,"line":[6,3,2,4,5,7,8]} <nil>
	// {"win":4,"line":[3,2,4,5,7,8]} <nil>
	// {"win":0,"line":[6,3,4]} <nil>
}

var badRequests = map[string]string{
	`{"id":1,"variant":"classic","ask":"puzzle","win":2}`:             `"classic" has no puzzles`,
	`{"id":1,"variant":"misere","ask":"solve","win":2}`:               `"misere" has no puzzles`,
	`{"id":1,"variant":"five","ask":"puzzle"}`:                        `"win" is 0, but must be from 1 to 5`,
	`{"id":1,"variant":"four","ask":"solve","win":6}`:                 `"win" is 6`,
	`{"id":1,"variant":"four","ask":"try","win":-1}`:                  `"win" is -1`,
	`{"id":1,"variant":"four","ask":"try","win":2}`:                   `"moves" is empty`,
	`{"id":1,"variant":"classic","ask":"why"}`:                        `cannot ask for "why"`,
	`{"id":1,"variant":"five","ask":"outcomes"}`:                      "not solved",
	`{"id":1,"variant":"classic","moves":[4],"ask":"verdict","at":2}`: `"at" is 2`,
	`{"id":1}`:                   `no "variant"`,
	`{"id":1,"variant":"chess"}`: `no variant "chess"`,
	`{"id":1,"variant":"classic","level":"god"}`:  `no level "god"`,
	`{"id":1,"variant":"classic","moves":[99]}`:   "square 99 is not on the board",
	`{"id":1,"variant":"classic","moves":[null]}`: "move 1 is null",
	`{"id":1,"variant":"classic","moves":"4"}`:    `"moves" cannot hold this string`,
	`{"variant":"classic","seed":-1,"id":1}`:      `"seed" cannot hold this number -1`,
	`{"id":1,"variant":"classic","millis":-5}`:    `"millis" is -5`,
	`{"variant":`: "not JSON",
	`[1]`:         "must be a JSON object",
}

func answer(t *testing.T, engine *thinker.Thinker, request string) (reply protocol.Reply) {
	t.Helper()
	if err := json.Unmarshal(engine.AnswerJSON([]byte(request)), &reply); err != nil {
		t.Fatal(err)
	}
	return reply
}

func TestABadRequestIsToldWhy(t *testing.T) {
	for request, cause := range badRequests {
		reply := answer(t, thinker.New(time.Now), request)
		if !strings.Contains(reply.Error, cause) || (reply.ID == 1) != strings.Contains(request, `"id":1`) {
			t.Errorf("%s gets %+v, want its id and an error about %s", request, reply, cause)
		}
	}
}

func TestAnErrorInTheJSONReadsTheSameOnEveryVersionOfGo(t *testing.T) {
	for request, want := range map[string]string{
		`{"variant":"a\qb"}`: "the request is not JSON",
		"\xff":               "the request is not JSON",
		`{"moves":[1,"4"]}`:  `"moves" cannot hold this string`,
		`{"moves":[1.5]}`:    `"moves" cannot hold this number 1.5`,
		`{"MOVES":true}`:     `"moves" cannot hold this bool`,
	} {
		if got := answer(t, thinker.New(time.Now), request).Error; got != want {
			t.Errorf("%q gets the error %q, want %q", request, got, want)
		}
	}
}

func FuzzAnswerJSON(f *testing.F) {
	f.Add(`{"id":1,"variant":"classic","moves":[4,0,8],"level":"expert","seed":7}`)
	f.Add(`{"variant":"ultimate","moves":[40,30],"level":"easy","ask":"verdict","at":2}`)
	f.Add(`{"variant":"five","moves":[60],"ask":"hint","millis":5}`)
	f.Add(`{"variant":"four","ask":"puzzle","win":3,"seed":7}`)
	f.Add(`{"variant":"ultimate","moves":[40,30],"ask":"try","win":5}`)
	for request := range badRequests {
		f.Add(request)
	}
	// Each look at this clock takes a minute, so no request can make a search run long.
	var now time.Time
	engine := thinker.New(func() time.Time { now = now.Add(time.Minute); return now })
	f.Fuzz(func(t *testing.T, request string) {
		reply := answer(t, engine, request)
		if (reply.Error == "") == (reply.Outcome == "") || reply.Move != nil && !slices.Contains(reply.Legal, *reply.Move) {
			t.Errorf("%q gets %+v", request, reply)
		}
	})
}
