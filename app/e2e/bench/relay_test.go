//go:build bench

package bench

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/ninesquares/ninesquares/app/e2e/internal/host"
)

const (
	liveGames = 2000
	moveBytes = 250
	// The relay and the echo take turns, each of so many moves in every game.
	turns, movesATurn = 3, 10
)

// A crowd is the two players of each game, on one server.
type crowd struct {
	games  [liveGames][2]host.Socket
	heard  chan time.Duration
	delays []time.Duration
	lost   int
}

var epoch = time.Now()

// gather connects the players. With no relay, each hears its own moves.
func gather(b *testing.B, site string, relayed bool) *crowd {
	c := &crowd{heard: make(chan time.Duration, liveGames*movesATurn)}
	for game := range c.games {
		seats := &c.games[game]
		for seat := range seats {
			var err error
			if seats[seat], err = host.Dial(b, nil, site, strconv.Itoa(game), nil); err != nil {
				b.Fatalf("game %d: %v", game, err)
			}
		}
		if relayed {
			host.Meet(seats[0], seats[1], strconv.Itoa(game))
		}
		for seat, socket := range seats {
			if relayed {
				seat = 1 - seat
			}
			go c.listen(b, socket, moveOf(game, seat))
		}
	}
	return c
}

func moveOf(game, seat int) string { return fmt.Sprintf("say %d %d ", game, seat) }

// listen times the moves that begin with from. One that reaches the wrong player is therefore lost.
func (c *crowd) listen(b *testing.B, socket host.Socket, from string) {
	for {
		_, message, err := socket.Read(b.Context())
		if err != nil {
			return
		}
		now := time.Since(epoch)
		if stamp, found := strings.CutPrefix(string(message), from); found {
			if sent, err := strconv.ParseInt(strings.TrimSpace(stamp), 10, 64); err == nil {
				c.heard <- now - time.Duration(sent)
			}
		}
	}
}

// play makes a move a second in each game, evenly spread. Each player also pings once, as a page would.
func (c *crowd) play() {
	start := time.Now()
	for i := range liveGames * movesATurn {
		time.Sleep(time.Until(start.Add(time.Duration(i) * time.Second / liveGames)))
		game, move := i%liveGames, i/liveGames
		seat := move % 2
		c.games[game][seat].Send(fmt.Sprintf("%s%-*d", moveOf(game, seat), moveBytes, time.Since(epoch)))
		if move/2 == game%(movesATurn/2) {
			c.games[game][seat].Send("ping")
		}
	}
	giveUp := time.After(10 * time.Second)
	for missing := liveGames * movesATurn; missing > 0; missing-- {
		select {
		case delay := <-c.heard:
			c.delays = append(c.delays, delay)
		case <-giveUp:
			c.lost += missing
			return
		}
	}
}

// micros returns a percentile of the delays.
func (c *crowd) micros(percent int) float64 {
	slices.Sort(c.delays)
	return c.delays[len(c.delays)*percent/100].Seconds() * 1e6
}

// The targets are no move lost, under 300 MB, and a median within three times the echo's.
func BenchmarkRelay(b *testing.B) {
	host.Shared(b) // It fills the build cache, so that the memory is not a compiler's.
	serve := exec.Command(host.Program(b), "serve", "-addr", "127.0.0.1:0")
	relay := gather(b, host.Launch(b, serve).URL(), true)

	program := filepath.Join(b.TempDir(), "echo")
	host.Complete(b, exec.Command("go", "build", "-o", program, "./testdata/echo"))
	echo := gather(b, host.Launch(b, exec.Command(program)).URL(), false)

	for range turns {
		relay.play()
		echo.play()
	}
	if relay.lost+echo.lost > 0 {
		b.Fatalf("the relay lost %d moves, and the echo %d", relay.lost, echo.lost)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(len(relay.delays)), "moves")
	b.ReportMetric(relay.micros(50), "median-µs")
	b.ReportMetric(echo.micros(50), "echo-median-µs")
	b.ReportMetric(relay.micros(50)/echo.micros(50), "median-ratio")
	b.ReportMetric(relay.micros(99), "p99-µs")
	b.ReportMetric(echo.micros(99), "echo-p99-µs")
	if megabytes, err := peakMegabytes(serve.Process); err != nil {
		b.Logf("the server's memory is measured only on Linux: %v", err)
	} else {
		b.ReportMetric(megabytes, "peak-MB")
	}
}

// peakMegabytes returns the most that a process has had resident.
func peakMegabytes(process *os.Process) (float64, error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", process.Pid))
	if err != nil {
		return 0, err
	}
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	var kibibytes float64
	_, err = fmt.Sscan(peak, &kibibytes)
	return kibibytes * 1024 / 1e6, err
}
