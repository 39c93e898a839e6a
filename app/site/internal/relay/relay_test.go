package relay

import (
	"net/http"
	"strings"
	"sync"
	"testing"
	"unicode/utf8"

	"github.com/coder/websocket"
)

func TestTheHoldersOfASecretHearEachOtherAndNobodyElse(t *testing.T) {
	onNetwork(t, func(n *network) {
		host, guest := n.pair("one")
		otherHost, otherGuest := n.pair("two")
		host.send("say <b>é</b>  two spaces").send("say ").send("ping")
		guest.send("say here")
		guest.want("say <b>é</b>  two spaces", "say ")
		host.want("pong", "say here")
		otherHost.want()
		otherGuest.want()
	})
}

func TestASeatIsFreeOnceItsHolderLeavesAndNothingWaitsThere(t *testing.T) {
	onNetwork(t, func(n *network) {
		host, guest := n.pair("one")
		n.join("guest one c").want(closed(errTaken))
		host.want()
		guest.want()

		guest.line.Close()
		host.want("away")
		host.send("say to nobody")
		n.join("guest one c").want("here")
		host.want("here")
	})
}

func TestADeviceTakesOverItsOwnSeat(t *testing.T) {
	onNetwork(t, func(n *network) {
		host, guest := n.pair("one")
		again := n.join("guest one b")
		guest.want(closed(errReplaced))
		host.want("here")
		host.send("say hello")
		again.want("here", "say hello")
	})
}

func TestAReplacedConnectionNoLongerSpeaksForItsSeat(t *testing.T) {
	onNetwork(t, func(n *network) {
		host := n.join("host one a")
		stale, _ := n.dial(nil)
		stale.send("join guest one b")
		n.join("guest one b")
		stale.send("say late")
		wait(closeLimit)
		host.want("away", "here", "here")
	})
}

func TestDevicesThatRaceForASeatLeaveOneHolder(t *testing.T) {
	onNetwork(t, func(n *network) {
		host := n.join("host one a")
		var rivals []*page
		var joins sync.WaitGroup
		for range 20 {
			rivals = append(rivals, n.connect(""))
		}
		for i, rival := range rivals {
			joins.Go(func() {
				_ = rival.socket.Write(n.Context(), websocket.MessageText, []byte("join guest one "+"bc"[i%2:][:1]))
			})
		}
		joins.Wait()
		host.news()
		host.send("say who is there")
		holders := 0
		for _, rival := range rivals {
			switch heard := strings.Join(rival.news(), "|"); {
			case heard == "here|say who is there":
				holders++
			case heard != closed(errTaken) && !strings.HasSuffix(heard, closed(errReplaced)):
				n.Errorf("one heard %q", heard)
			}
		}
		if holders != 1 {
			n.Errorf("%d hold the seat", holders)
		}
	})
}

func TestOnlyItsOwnOriginAndThoseAllowedGetIn(t *testing.T) {
	onNetwork(t, func(n *network) {
		for origin, allowed := range map[string]bool{
			"":                            true,
			"http://games.test":           true,
			"https://GAMES.test":          true,
			"https://friend.test":         true,
			"http://friend.test":          false,
			"https://friend.test:444":     false,
			"https://friend.test.example": false,
			"http://games.test:8080":      false,
			"games.test":                  false,
			"null":                        false,
		} {
			if p, status := n.dial(http.Header{"Origin": {origin}}); (p != nil) != allowed || !allowed && status != http.StatusForbidden {
				n.Errorf("%q: status %d", origin, status)
			}
		}
	})
}

func TestStoppingClosesEveryConnection(t *testing.T) {
	onNetwork(t, func(n *network) {
		seated, unseated := n.join("host one a"), n.connect("")
		n.stop()
		seated.want("away", closed(errGoingAway))
		unseated.want(closed(errGoingAway))
	})
}

func TestWhatIsNotTheProtocolIsRefusedWithAReason(t *testing.T) {
	onNetwork(t, func(n *network) {
		long := strings.Repeat("x", tokenBytes+1)
		for _, first := range []string{"", "ping", "say a b c", "join host one", "join host one a b", "join judge one a", "join host  a", "join host one ", "join host " + long + " a", "join host one " + long} {
			n.connect("").send(first).want(closed(errNotJoin))
		}
		for message, why := range map[string]websocket.CloseError{
			"": errNotSay, "say": errNotSay, "here": errNotSay, "ping ": errNotSay, "join host one a": errNotSay, "say \xff": errNotText,
		} {
			n.join("host one a").send(message).want("away", closed(why))
		}
		p := n.join("host one a")
		_ = p.socket.Write(n.Context(), websocket.MessageBinary, []byte("ping")) // A failure shows below.
		p.want("away", closed(errNotText))
	})
}

// FuzzReader sends any bytes after the handshake, as frames or inside one. The
// other seat has to hear only the protocol, and another room nothing.
func FuzzReader(f *testing.F) {
	frame := func(head byte, text string) string {
		return string([]byte{head, 0x80 | byte(len(text)), 0, 0, 0, 0}) + text // masked with zeros
	}
	for _, joined := range []bool{false, true} {
		for _, text := range []string{"join guest one b", "join host one a", "say hello", "ping", "say \xff", "away"} {
			f.Add(joined, true, []byte(text))
		}
		for _, frames := range []string{
			frame(0x01, "say ha") + frame(0x89, "") + frame(0x80, "lves"),
			frame(0x88, "\x03\xe8"), frame(0x88, "\x00"), frame(0xf1, "say"), "\x81\x03say",
			"\x81\xff\x7f\xff\xff\xff\xff\xff\xff\xff\x00\x00\x00\x00say endless",
		} {
			f.Add(joined, false, []byte(frames))
		}
	}
	f.Fuzz(func(t *testing.T, joined, framed bool, data []byte) {
		onNetwork(t, func(n *network) {
			bystander, host, stranger := n.join("host two"+strings.Repeat("x", 64)+" a"), n.join("host one z"), n.connect("")
			if joined {
				stranger.send("join guest one b")
			}
			if framed {
				stranger.send(string(data))
			} else {
				_, _ = stranger.line.Write(data) // The relay may hang up halfway.
			}
			wait(joinLimit + closeLimit)
			for _, heard := range host.news() {
				ordinary := heard == "here" || heard == "away" || strings.HasPrefix(heard, "say ") || heard == closed(errReplaced)
				if !ordinary || !utf8.ValidString(heard) || len(heard) > messageBytes {
					n.Errorf("the other seat heard %q", heard)
				}
			}
			bystander.send("ping").want("away", "pong")
		})
	})
}

func TestAVisitorsSeatGoesToWhoeverComesNextUntilItIsClaimed(t *testing.T) {
	onNetwork(t, func(n *network) {
		first := n.join("guest one -")
		first.want("away")
		second := n.join("guest one -")
		first.want(closed(errReplaced))
		second.want("away")
		player := n.join("guest one b")
		second.want(closed(errTaken))
		player.send("claim -").want("away")
		third := n.join("guest one -")
		player.want(closed(errReplaced))
		third.send("claim c").want("away")
		n.join("guest one b").want(closed(errTaken))
	})
}

func TestAVisitorWaitsAtTheDoorOfAHeldSeatAndHearsOnlyWhatIsSaidThere(t *testing.T) {
	onNetwork(t, func(n *network) {
		host, guest := n.pair("one")
		earlier := n.join("guest one -")
		earlier.want("door")
		visitor := n.join("guest one -")
		earlier.want(closed(errReplaced))
		visitor.send("claim b").send("door nothing").send("say knock").want("door")
		host.want("door knock")
		host.send("say a move").send("door come in")
		guest.want("door knock", "say a move")
		visitor.want("say come in")

		guest.line.Close()
		visitor.want("here")
		host.want("here")
	})
}
