package bundle

import (
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"regexp"
	"strings"
)

// The paths of live play, from the base.
const (
	// RelayFile holds a Relay. It is never stored for offline play, as a server may replace it.
	RelayFile = "relay.json"
	// RelaySocket is where a server answers the WebSocket.
	RelaySocket = "relay"
)

// A Relay is what a site tells its pages of live play.
type Relay struct {
	// URL is the WebSocket's address: absolute, or relative to RelayFile. It is empty if there is no relay.
	URL string `json:"url,omitempty"`
	// Origin is the site as other devices reach it, where the page's own origin would not do.
	Origin string `json:"origin,omitempty"`
	// Loopback is set if no other device can reach the site.
	Loopback bool `json:"loopback,omitempty"`
}

// ParseRelay reads the address of the server that relays for site. It may be empty.
func ParseRelay(spelling string, site Address) (Relay, error) {
	if spelling == "" {
		return Relay{}, nil
	}
	asHTTP, namesSocket := spelling, false
	if scheme, rest, _ := strings.Cut(spelling, "://"); strings.EqualFold(scheme, "ws") || strings.EqualFold(scheme, "wss") {
		asHTTP, namesSocket = "http"+scheme[len("ws"):]+"://"+rest, strings.HasSuffix(rest, "/"+RelaySocket)
	}
	server, err := parseASCII(asHTTP)
	if err == nil && strings.HasPrefix(site.Origin, "https:") && !isTrusted(server.Origin) {
		err = errors.New("is not encrypted, so a page from https:// may not connect to it")
	}
	if err != nil {
		return Relay{}, fmt.Errorf(`the relay %q %w; give the address of a "ninesquares serve", such as https://live.example.com/`, spelling, err)
	}
	if namesSocket {
		server.Base = strings.TrimSuffix(server.Base, RelaySocket+"/")
	}
	return Relay{URL: "ws" + strings.TrimPrefix(server.URL(RelaySocket), "http")}, nil
}

// ParseOrigin returns an origin as a browser spells it.
func ParseOrigin(spelling string) (string, error) {
	address, err := parseASCII(spelling)
	if err == nil && address.Base != "/" {
		err = errors.New("has a path")
	}
	if err != nil {
		return "", fmt.Errorf("the origin %q %w; give a scheme and a host, such as https://example.com", spelling, err)
	}
	return address.Origin, nil
}

// parseASCII is parseURL for an origin that goes into a header, or is compared with one.
func parseASCII(spelling string) (Address, error) {
	address, err := parseURL(spelling)
	if strings.ContainsFunc(address.Origin, func(r rune) bool { return r > '~' }) {
		return Address{}, errors.New("needs its host in the ASCII form that begins with xn--")
	}
	defaultPort := ":80"
	if strings.HasPrefix(address.Origin, "https:") {
		defaultPort = ":443"
	}
	address.Origin = strings.TrimSuffix(address.Origin, defaultPort)
	return address, err
}

// isTrusted reports whether a browser lets an HTTPS page connect to origin.
func isTrusted(origin string) bool {
	scheme, host, _ := strings.Cut(origin, "://")
	return scheme == "https" || IsLoopback(host)
}

// IsLoopback reports whether a host, with or without a port, means the machine that says it.
func IsLoopback(host string) bool {
	name := strings.ToLower((&url.URL{Host: host}).Hostname())
	address, _ := netip.ParseAddr(name) // A name gives the zero address.
	return address.IsLoopback() || strings.HasSuffix("."+name, ".localhost")
}

var socketOrigin = regexp.MustCompile(`^(wss?://[\w.:\[\]-]+)/`)

// SocketOrigin returns the origin of an absolute URL, fit to go into a header, or else "".
func (r Relay) SocketOrigin() string {
	if match := socketOrigin.FindStringSubmatch(r.URL); match != nil {
		return match[1]
	}
	return ""
}
