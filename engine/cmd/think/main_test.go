package main

import (
	"strings"
	"testing"
)

func TestEveryLineIsAnsweredWhateverCameBefore(t *testing.T) {
	in := "\ufeff" + `{"id":1,"variant":"classic"}` + "\r\n\n" + strings.Repeat("x", 1<<20) + "\n" + `{"id":3,"variant":"classic"}`
	var out strings.Builder
	if err := serve(strings.NewReader(in), &out); err != nil {
		t.Fatal(err)
	}
	replies := strings.Split(strings.TrimSuffix(out.String(), "\n"), "\n")
	want := []string{`{"id":1,"outcome"`, `{"id":0,"error"`, `{"id":3,"outcome"`}
	if len(replies) != len(want) {
		t.Fatalf("replies = %q, want %d", replies, len(want))
	}
	for i, reply := range replies {
		if !strings.HasPrefix(reply, want[i]) {
			t.Errorf("reply %d = %s, want it to start %s", i+1, reply, want[i])
		}
	}
}
