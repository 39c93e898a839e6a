package bundle

import (
	"bytes"
	"strings"
	"testing"
)

func TestARelayIsReadAsItsSocketOrRefusedWithTheCause(t *testing.T) {
	for spelling, want := range map[string]string{
		"https://Live.example.com":       "wss://live.example.com/relay",
		"https://example.com:443/games":  "wss://example.com/games/relay",
		"WSS://example.com:80/my games/": "wss://example.com:80/my%20games/relay",
		"wss://example.com/games/relay":  "wss://example.com/games/relay",
		"wss://relay":                    "wss://relay/relay",
		"https://example.com/relay":      "wss://example.com/relay/relay",
		"http://localhost:3000":          "ws://localhost:3000/relay",
		"ws://[::1]:3000/":               "ws://[::1]:3000/relay",

		"example.com":              "does not begin with",
		"ws":                       "no proper host",
		"http://example.com":       "is not encrypted",
		"wss://a:b@example.com":    "holds a login",
		"https://example.com/?a":   "has a query",
		"https://example.com;img":  "no proper host",
		"https://bücher.example/a": "xn--",
	} {
		relay, err := ParseRelay(spelling, Address{Origin: "https://example.com"})
		if err == nil && relay.URL != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %q and %v, want %q", spelling, relay.URL, err, want)
		}
	}
}

func TestAnOriginIsSpelledAsABrowserDoes(t *testing.T) {
	for spelling, want := range map[string]string{
		"HTTPS://Example.com:443/":   "https://example.com",
		"http://example.com:80":      "http://example.com",
		"http://example.com:8080":    "http://example.com:8080",
		"https://example.com/games/": "has a path",
		"*":                          "does not begin with",
		"https://*.example.com":      "no proper host",
	} {
		origin, err := ParseOrigin(spelling)
		if err == nil && origin != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %q and %v, want %q", spelling, origin, err, want)
		}
	}
}

func TestEverySiteSaysWhetherItHasARelayButNeverStoresThat(t *testing.T) {
	versions := map[string]bool{}
	for url, want := range map[string]string{"": `{}`, "wss://example.com/relay": `{"url":"wss://example.com/relay"}`} {
		files, err := Assemble(checkout, compiled("ui"), Options{Address: Address{Base: "/"}, Reach: OfflineToo, Relay: Relay{URL: url}})
		if err != nil {
			t.Fatal(err)
		}
		if got := string(files[RelayFile]); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		if bytes.Contains(files[serviceWorkerName], []byte(RelayFile)) {
			t.Error("the service worker knows of the file")
		}
		versions[string(files[serviceWorkerName])] = true
	}
	if len(versions) != 2 {
		t.Error("another relay is no update, so stored pages would keep a policy that forbids it")
	}
}
