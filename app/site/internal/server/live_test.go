package server

import (
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"

	"github.com/ninesquares/ninesquares/app/site/internal/build/bundle"
)

func askLive(t *testing.T, listening, peer, method, target string) *httptest.ResponseRecorder {
	t.Helper()
	live := Live{
		Site:  Handler(site, "/games/"),
		Relay: http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusUpgradeRequired) }),
		Base:  func() string { return "/games/" },
		Listening: Listening{netip.MustParseAddrPort(listening), func() []netip.Addr {
			return []netip.Addr{netip.MustParseAddr("192.0.2.1"), netip.MustParseAddr("172.17.0.1"), netip.MustParseAddr("192.168.1.5")}
		}},
	}
	request, response := httptest.NewRequestWithContext(t.Context(), method, target, nil), httptest.NewRecorder()
	request.RemoteAddr = peer + ":5"
	live.ServeHTTP(response, request)
	return response
}

func TestOnlyAPlayerAtTheServerIsToldHowOthersReachIt(t *testing.T) {
	const plain, home, shut = `{"url":"relay"}`, `{"url":"relay","origin":"http://192.168.1.5:3000"}`, `{"url":"relay","loopback":true}`
	for _, test := range []struct{ listening, peer, host, want string }{
		{"127.0.0.1:3000", "127.0.0.1", "localhost:3000", shut},
		{"[::1]:3000", "[::1]", "[::1]:3000", shut},
		{"127.0.0.1:3000", "127.0.0.1", "example.com", plain},
		{"[::]:3000", "[::1]", "localhost:3000", home},
		{"0.0.0.0:3000", "127.0.0.1", "127.0.0.1:3000", home},
		{"[::]:3000", "127.0.0.1", "notlocalhost", plain},
		{"[::]:3000", "192.168.1.9", "192.168.1.5:3000", plain},
		{"[::]:3000", "172.17.0.1", "localhost:3000", plain},
	} {
		response := askLive(t, test.listening, test.peer, http.MethodGet, "http://"+test.host+"/games/relay.json")
		if got := strings.TrimSpace(response.Body.String()); got != test.want || response.Header().Get("Cache-Control") != "no-store" {
			t.Errorf("%+v: %s with %v", test, got, response.Header())
		}
	}
}

func TestTheRelayTakesItsTwoPathsAndNoOthers(t *testing.T) {
	for request, want := range map[string]int{
		"GET /games/relay?room=a":   http.StatusUpgradeRequired,
		"GET /games/":               http.StatusOK,
		"GET /relay":                http.StatusNotFound,
		"GET /relay.json":           http.StatusNotFound,
		"GET /games/treasure/relay": http.StatusNotFound,
		"POST /games/relay.json":    http.StatusMethodNotAllowed,
	} {
		method, target, _ := strings.Cut(request, " ")
		if got := askLive(t, "127.0.0.1:3000", "127.0.0.1", method, target).Code; got != want {
			t.Errorf("%s: status %d, want %d", request, got, want)
		}
	}
}

func TestThePolicyAllowsTheSitesRelayAndNothingMore(t *testing.T) {
	for file, want := range map[string]string{
		`{}`:       "connect-src 'self';",
		`not JSON`: "connect-src 'self';",
		`{"url":"wss://live.example.com:444/games/relay"}`: "connect-src 'self' wss://live.example.com:444;",
		`{"url":"wss://example.com; script-src */relay"}`:  "connect-src 'self';",
	} {
		policy := ask(t, bundle.Files{bundle.RelayFile: []byte(file)}, http.MethodGet, "/games/").Header().Get("Content-Security-Policy")
		if !strings.Contains(policy, want) {
			t.Errorf("%s: the policy is %q, want %q in it", file, policy, want)
		}
	}
}
