package relay

import (
	"fmt"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"time"
)

func sayOfSize(size int) string { return "say " + strings.Repeat("x", size-len("say ")) }

func TestAMessageMayFillItsLimitAndNoMore(t *testing.T) {
	onNetwork(t, func(n *network) {
		host, guest := n.pair("one")
		host.send(sayOfSize(messageBytes)).send(sayOfSize(messageBytes + 1))
		host.want(closed(errTooBig))
		guest.want(sayOfSize(messageBytes), "away")
	})
}

func TestAMessageThatNeverEndsDoesNotHoldItsConnection(t *testing.T) {
	onNetwork(t, func(n *network) {
		p := n.connect("")
		const megabyteFrame = "\x81\xff\x00\x00\x00\x00\x00\x10\x00\x00" + "\x00\x00\x00\x00"
		if _, err := p.line.Write([]byte(megabyteFrame + sayOfSize(messageBytes+1))); err != nil {
			n.Fatal(err)
		}
		wait(closeLimit)
		if left := n.relay.rooms.unseated.total; left != 0 {
			n.Errorf("%d connections are still open", left)
		}
	})
}

func TestABurstAndThenTheSteadyRatePassButNoMore(t *testing.T) {
	onNetwork(t, func(n *network) {
		host, guest := n.pair("one")
		wait(time.Minute) // Rest earns no more than one burst.
		for range messagesAtOnce {
			host.send("say a")
		}
		for range 3 * messagesASecond {
			wait(time.Second / messagesASecond)
			host.send("say a")
		}
		host.want()
		host.send("say too much").want(closed(errTooFast))
		guest.want(append(slices.Repeat([]string{"say a"}, messagesAtOnce+3*messagesASecond), "away")...)
	})
}

func TestSilenceEndsAConnection(t *testing.T) {
	onNetwork(t, func(n *network) {
		unjoined := n.connect("")
		host, guest := n.pair("one")
		wait(joinLimit - time.Millisecond)
		unjoined.want()
		wait(time.Millisecond)
		unjoined.want(closed(errNoJoin))

		host.send("ping").want("pong")
		wait(idleLimit - joinLimit - time.Millisecond)
		guest.want()
		wait(time.Millisecond)
		guest.want(closed(errIdle))
		host.want("away")
	})
}

func TestAPeerIsToldOfADeviceThatFellSilent(t *testing.T) {
	onNetwork(t, func(n *network) {
		host := n.join("host one a")
		phone, _ := n.dial(nil)
		phone.send("join guest one b")
		host.want("away", "here")
		wait(pingEvery + pongLimit)
		host.want("away")
	})
}

func TestASlowReaderIsDroppedAndHoldsUpNobody(t *testing.T) {
	for size, count := range map[int]int{10: backlogMessages + 1, messageBytes: backlogBytes/messageBytes + 1} {
		onNetwork(t, func(n *network) {
			host := n.join("host one a")
			slow, _ := n.dial(nil)
			slow.send("join guest one b")
			for range count - 1 {
				wait(time.Second / messagesASecond)
				host.send(sayOfSize(size))
			}
			host.send("ping").want("away", "here", "pong")
			host.send(sayOfSize(size)).want("away")
		})
	}
}

func TestRoomsAreLimitedFromOneAddressAndInAll(t *testing.T) {
	onNetwork(t, func(n *network) {
		const school, home = "192.0.2.1", "192.0.2.2"
		n.relay.rooms.open.inAll = roomsEach + 2
		var last *page
		for i := range roomsEach {
			last = n.connect(school).send(fmt.Sprintf("join host %d a", i))
			last.want("away")
		}
		n.connect(school).send("join host extra a").want(closed(errFull))
		n.connect(school).send("join guest 0 b").want("here")
		last.line.Close()
		last.want()
		n.connect(school).send("join host extra a").want("away")

		n.connect(home).send("join host home a").want("away")
		n.join("host local a").want("away")
		n.connect(home).send("join host more a").want(closed(errFull))
		n.join("host more a").want(closed(errFull))
		n.connect(home).send("join guest 1 b").want("here")
	})
}

func TestConnectionsThatHaveNotJoinedAreLimited(t *testing.T) {
	onNetwork(t, func(n *network) {
		const crowd = "192.0.2.1"
		wantStatus := func(address string, want int) {
			n.Helper()
			if _, status := n.dial(forwardedFor(address)); status != want {
				n.Errorf("%q: status %d, want %d", address, status, want)
			}
		}
		n.relay.rooms.unseated.inAll = 2*unseatedEach + 1
		first := n.connect(crowd)
		for range unseatedEach - 1 {
			n.connect(crowd)
		}
		wantStatus(crowd, http.StatusTooManyRequests)
		first.send("join host one a")
		wantStatus(crowd, http.StatusSwitchingProtocols)

		for range unseatedEach + 1 {
			n.connect("") // This machine has no limit of its own.
		}
		wantStatus("192.0.2.2", http.StatusTooManyRequests)
		wait(joinLimit + closeLimit)
		wantStatus(crowd, http.StatusSwitchingProtocols)
	})
}

func TestOnlyANearbyProxyIsBelievedAboutTheSender(t *testing.T) {
	for _, test := range []struct{ peer, forwarded, want string }{
		{"192.0.2.1:5", "", "192.0.2.1/32"},
		{"192.0.2.1:5", "127.0.0.1", "192.0.2.1/32"},
		{"[::ffff:192.0.2.1]:5", "", "192.0.2.1/32"},
		{"[2001:db8::1:2]:5", "", "2001:db8::/64"},
		{"[fe80::1%eth0]:5", "", "fe80::/64"},
		{"127.0.0.1:5", "198.51.100.9, 192.0.2.1", "192.0.2.1/32"},
		{"127.0.0.1:5", "198.51.100.9\n192.0.2.1", "192.0.2.1/32"},
		{"10.0.0.2:5", "2001:db8::7", "2001:db8::/64"},
		{"10.0.0.2:5", "unknown", "10.0.0.2/32"},
		{"127.0.0.1:5", "", ""},
		{"[::1]:5", "127.0.0.1", ""},
	} {
		want, _ := netip.ParsePrefix(test.want) // Empty is this machine.
		request := &http.Request{RemoteAddr: test.peer, Header: http.Header{"X-Forwarded-For": strings.Split(test.forwarded, "\n")}}
		if got := netip.Prefix(senderOf(request)); got != want {
			t.Errorf("%s for %q: %v, want %v", test.peer, test.forwarded, got, want)
		}
	}
}
