package relay

import (
	"net/http"
	"net/netip"
	"strings"
)

// A sender is an IPv4 address or an IPv6 network, of which one home has a whole /64.
type sender netip.Prefix

// thisMachine is held only to the limits in all. It may be a proxy that does not
// say whom it speaks for, and then stands for every player.
var thisMachine sender

// senderOf believes X-Forwarded-For only from where a host's proxy would be, and
// only its last entry, which that proxy wrote.
func senderOf(request *http.Request) sender {
	peer, _ := netip.ParseAddrPort(request.RemoteAddr) // It fails only for a socket with no IP, which is local.
	address := peer.Addr().Unmap()
	if address.IsLoopback() || address.IsPrivate() {
		hops := strings.Join(request.Header.Values("X-Forwarded-For"), ",")
		if last, err := netip.ParseAddr(strings.TrimSpace(hops[strings.LastIndex(hops, ",")+1:])); err == nil {
			address = last.Unmap()
		}
	}
	if address.IsLoopback() {
		return thisMachine
	}
	network, _ := address.Prefix(min(address.BitLen(), 64)) // The length fits.
	return sender(network)
}
