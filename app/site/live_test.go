package site_test

import (
	"context"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"github.com/ninesquares/ninesquares/app/site"
)

const exportedRelay = `{"url":"wss://live.example.com/relay"}`

// exportWithRelay returns the least that passes for an export under /games/.
func exportWithRelay(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	for name, content := range map[string]string{"index.html": `<script data-base="/games/">`, "relay.json": exportedRelay} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestAServerOffersItsOwnRelayOrElseTheExports(t *testing.T) {
	for noLive, want := range map[bool]string{false: `{"url":"relay","loopback":true}`, true: exportedRelay} {
		_, got := visit(t, "games/relay.json", func(ctx context.Context, out io.Writer) error {
			return site.ServeConfig{Dir: exportWithRelay(t), NoLive: noLive}.Serve(ctx, nil, "127.0.0.1:0", out)
		})
		if strings.TrimSpace(got) != want {
			t.Errorf("with NoLive %t: %s, want %s", noLive, got, want)
		}
	}
}

func TestAnAllowedOriginJoinsAndTheServerStillStops(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	config := site.ServeConfig{Dir: exportWithRelay(t), AllowOrigins: []string{"https://a.example", "HTTPS://B.example:443/"}}
	lines, stopped := make(transcript, 100), make(chan error, 1)
	go func() { stopped <- config.Serve(ctx, nil, "127.0.0.1:0", lines) }()
	address := regexp.MustCompile(`http://\S+`).FindString(<-lines)

	options := &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {"https://b.example"}}}
	socket, _, err := websocket.Dial(t.Context(), address+"relay?room=a", options) //nolint:bodyclose // Dial does.
	if err != nil {
		t.Fatal(err)
	}
	if err := socket.Write(t.Context(), websocket.MessageText, []byte("join host secret device")); err != nil {
		t.Fatal(err)
	}
	if _, heard, err := socket.Read(t.Context()); string(heard) != "away" {
		t.Fatalf("heard %q: %v", heard, err)
	}

	stop()
	if err := <-stopped; err != nil {
		t.Errorf("stopping: %v", err)
	}
	if _, _, err := socket.Read(t.Context()); websocket.CloseStatus(err) != websocket.StatusGoingAway {
		t.Errorf("the socket ended with %v", err)
	}
}
