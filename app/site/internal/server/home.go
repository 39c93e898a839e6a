package server

import (
	"net"
	"net/netip"
	"slices"
)

// Listening is the address that a server has taken.
type Listening struct {
	netip.AddrPort

	// own lists the machine's addresses. It is asked each time, as a laptop changes networks.
	own func() []netip.Addr
}

// homeOrigin returns where other devices on the home network find a server that
// listens on every address, or else "".
func (l Listening) homeOrigin() string {
	if !l.Addr().Unmap().IsUnspecified() {
		return ""
	}
	own := l.own()
	// Home routers favour the first range, and bridges for containers the last.
	for _, network := range []string{"192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12"} {
		if i := slices.IndexFunc(own, netip.MustParsePrefix(network).Contains); i >= 0 {
			return "http://" + netip.AddrPortFrom(own[i], l.Port()).String()
		}
	}
	return ""
}

// ownAddresses leaves out tunnels, and what is unplugged or cannot be read.
func ownAddresses() (own []netip.Addr) {
	const wanted = net.FlagRunning | net.FlagBroadcast
	interfaces, _ := net.Interfaces()
	for _, each := range interfaces {
		if each.Flags&wanted != wanted {
			continue
		}
		addresses, _ := each.Addrs()
		for _, address := range addresses {
			if network, err := netip.ParsePrefix(address.String()); err == nil {
				own = append(own, network.Addr())
			}
		}
	}
	return own
}
