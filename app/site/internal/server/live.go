package server

import (
	"encoding/json"
	"net/http"
	"net/netip"
	"path"

	"github.com/ninesquares/ninesquares/app/site/internal/build/bundle"
)

// Live adds a relay to a site, and tells the pages of it in place of any that the site names.
type Live struct {
	Site, Relay http.Handler
	// Base returns the site's base path of the moment.
	Base      func() string
	Listening Listening
}

func (l Live) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	dir, name := path.Split(r.URL.Path)
	switch reading := r.Method == http.MethodGet || r.Method == http.MethodHead; {
	case reading && name == bundle.RelaySocket && dir == l.Base():
		l.Relay.ServeHTTP(w, r)
	case reading && name == bundle.RelayFile && dir == l.Base():
		w.Header().Set("Content-Type", contentTypes[".json"])
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-store")
		_ = json.NewEncoder(w).Encode(l.describe(r)) // The client has left, and there is nobody to tell.
	default:
		l.Site.ServeHTTP(w, r)
	}
}

// describe helps a player at the server's own machine, whose links to localhost would be no use to a friend.
func (l Live) describe(r *http.Request) bundle.Relay {
	relay := bundle.Relay{URL: bundle.RelaySocket}
	// Into a container, localhost arrives from elsewhere, and the addresses inside are not the home network's.
	if peer, _ := netip.ParseAddrPort(r.RemoteAddr); peer.Addr().IsLoopback() && bundle.IsLoopback(r.Host) {
		relay.Origin, relay.Loopback = l.Listening.homeOrigin(), l.Listening.Addr().IsLoopback()
	}
	return relay
}

// namedRelay returns the relay that a site was exported with, if any.
func namedRelay(site Site) (relay bundle.Relay) {
	if file, err := site.Open(bundle.RelayFile); err == nil {
		defer file.Close()
		_ = json.NewDecoder(file).Decode(&relay) // The page, too, takes a damaged file for no relay.
	}
	return relay
}
