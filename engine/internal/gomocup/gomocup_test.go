package gomocup

import (
	"regexp"
	"strings"
	"testing"
	"time"
)

// converse returns the replies to some commands, joined by bars. The clock gains a millisecond at each look.
func converse(t *testing.T, commands ...string) string {
	t.Helper()
	var out strings.Builder
	var now time.Time
	tick := func() time.Time { now = now.Add(time.Millisecond); return now }
	if err := Serve(strings.NewReader(strings.Join(commands, "\r\n")), &out, tick); err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(strings.TrimSpace(out.String()), "\n", "|")
}

// gapInSix gives the brain XXX.XX along the top, and the opponent a four that must be blocked at 4,5.
const gapInSix = "BOARD\n0,0,1\n0,5,2\n1,0,1\n1,5,2\n2,0,1\n2,5,2\n4,0,1\n3,5,2\n5,0,1\n9,9,2\nDONE"

func TestConversations(t *testing.T) {
	const move, quick = `\d+,\d+`, "INFO timeout_turn 30"
	for _, c := range []struct {
		commands []string
		want     string
	}{
		{[]string{"ABOUT", "", "nonsense", "END", "ABOUT"}, `name="Nine Squares".*\|UNKNOWN NONSENSE`},
		{[]string{"START 20", "BEGIN", "RECTSTART 15,11", "RECTSTART 11,11"}, `ERROR the size.*\|ERROR START.*\|ERROR .*square\|OK`},
		{[]string{"start 11", quick, "INFO folder C:\\x y", "begin", "TURN 0,0", "RESTART", "TURN 0,0"}, `OK\|` + move + `\|` + move + `\|OK\|` + move},
		{[]string{"START 15", quick, "TURN 0,0", "TURN 0,0", "TURN 15,0", "TURN 0,14"}, `OK\|` + move + `\|ERROR .*taken\|ERROR .*not a square.*\|` + move},
		{[]string{"START 15", quick, "INFO rule 0", gapInSix}, `OK\|3,0`},
		{[]string{"START 15", quick, "INFO rule 1", gapInSix, "TAKEBACK 0,0", "TAKEBACK 4,5"}, `OK\|4,5\|ERROR .*\|OK`},
		{[]string{"START 15", "INFO rule 4", "BEGIN"}, `OK\|ERROR rule 4.*`},
		{[]string{"START 15", quick, "BOARD\n0,0,1\nDONE", "BOARD\n0,0,3\nDONE", "BOARD\n7,7,2\nDONE"}, `OK\|ERROR .*\|ERROR .*\|` + move},
	} {
		if got := converse(t, c.commands...); !regexp.MustCompile("^" + c.want + "$").MatchString(got) {
			t.Errorf("%q gets %q, want %s", c.commands, got, c.want)
		}
	}
}

func TestThinkingKeepsWithinTheLimits(t *testing.T) {
	for _, c := range []struct {
		info        map[string]int
		least, most time.Duration
	}{
		{nil, 0, 0},
		{map[string]int{"timeout_turn": 0}, 1, time.Millisecond},
		{map[string]int{"timeout_turn": 1000, "timeout_match": 0, "time_left": 0}, 900 * time.Millisecond, 990 * time.Millisecond},
		{map[string]int{"timeout_turn": 30_000, "timeout_match": 180_000, "time_left": 2000}, 50 * time.Millisecond, 100 * time.Millisecond},
		{map[string]int{"timeout_match": 2000}, 50 * time.Millisecond, 100 * time.Millisecond},
	} {
		if got := (&brain{info: c.info}).thinkingTime(); got < c.least || got > c.most {
			t.Errorf("%v: it thinks for %v", c.info, got)
		}
	}
}
