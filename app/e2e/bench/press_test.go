//go:build bench

package bench

import (
	_ "embed"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
	"github.com/ninesquares/ninesquares/app/e2e/internal/host"
)

const (
	slowdown     = 4
	pressesATurn = 10
	// fingerDown is the length of a quick tap. The time runs from its end, when the press is known.
	fingerDown = 70 * time.Millisecond

	openSquare = `[data-cell][aria-disabled="false"]:is([data-mark="empty"], [data-mark="hidden"])`
	restart    = "#reset, #play-again"
)

//go:embed stopwatch.js
var stopwatchJS string

//go:embed without-go.js
var withoutGoJS string

var presses = flag.Int("presses", 100, "how many presses to time on each board")

// Whole games are played, and the press that starts the next is timed too. Against the same
// page without Go, the target is 1.5 at the median.
func BenchmarkPress(b *testing.B) {
	site := host.Shared(b).URL
	for _, game := range []struct{ name, link string }{
		{"classic", "/"},
		{"treasure", "/treasure/"},
		{"ultimate", "/#variant=ultimate"},
		{"five", "/#variant=five"},
		{"gomoku", "/#variant=gomoku"},
		{"large", "/treasure/#mode=large&seed=1"},
	} {
		b.Run(game.name, func(b *testing.B) {
			comparePresses(b, site, game.link, func(phone slowPhone) []float64 {
				target := openSquare
				if drive.Eval[bool](phone.Page, `document.querySelector("#status").dataset.outcome !== "playing"`) {
					target = restart
				}
				return []float64{phone.tap(target).Millis}
			})
		})
	}
}

// The person moves, and presses Undo or Reset before Expert has answered. A
// search cannot be interrupted, so it runs on beneath their next mark too. The
// target is that of BenchmarkPress. The baseline page runs no search.
func BenchmarkPressWhileThinking(b *testing.B) {
	site := host.Shared(b).URL
	for _, game := range []struct{ variant, moves string }{
		{"classic", "4.0"},
		{"ultimate", "40.30.10.32.16.31"},
		{"five", "60.61.49.71.50.48"},
	} {
		b.Run(game.variant, func(b *testing.B) {
			link, late := "/#vs=expert&variant="+game.variant+"&moves="+game.moves, 0
			comparePresses(b, site, link, func(phone slowPhone) (times []float64) {
				for _, button := range []string{"#undo", "#reset"} {
					if mark, interruption := phone.tap(openSquare), phone.tap(button); interruption.Thinking {
						times = append(times, mark.Millis, interruption.Millis)
					} else if late++; late > *presses {
						b.Fatal("the computer keeps answering before the next press")
					}
				}
				phone.WantCount(".last", 0)
				phone.Visit(link)
				phone.WantCount(".last", 1)
				return times
			})
		})
	}
}

// comparePresses times play, and taps on the same page without Go, in turns.
func comparePresses(b *testing.B, site, link string, play func(slowPhone) []float64) {
	game, bare := newSlowPhone(b, site, link), newSlowPhone(b, site, link)
	bare.Run(withoutGoJS)
	var ofGame, ofBare []float64
	for len(ofGame) < *presses {
		game.slowly(func() {
			for len(ofGame) < len(ofBare)+pressesATurn {
				ofGame = append(ofGame, play(game)...)
			}
		})
		bare.slowly(func() {
			for len(ofBare) < len(ofGame) {
				ofBare = append(ofBare, bare.tap(openSquare).Millis)
			}
		})
	}
	b.ReportMetric(0, "ns/op")
	for name, percent := range map[string]int{"median": 50, "p95": 95} {
		withGo, without := percentile(ofGame, percent), percentile(ofBare, percent)
		b.ReportMetric(withGo, name+"-ms")
		b.ReportMetric(without, name+"-bare-ms")
		b.ReportMetric(withGo/without, name+"-ratio")
	}
}

func percentile(times []float64, percent int) float64 {
	return slices.Sorted(slices.Values(times))[len(times)*percent/100]
}

// A slowPhone is a touch screen with a slowed processor, and a stopwatch in its page.
type slowPhone struct {
	*drive.Page
	random *rand.Rand
}

func newSlowPhone(b *testing.B, site, link string) slowPhone {
	p := drive.New(b, site)
	p.Phone(360, 640)
	p.BeforeLoad(stopwatchJS)
	p.Open(link)
	p.WantCount("html[data-offline-ready]", 1) // Its downloads are out of the way.
	return slowPhone{p, rand.New(rand.NewPCG(1, 2))}
}

// slowly slows one phone at a time, as slowing keeps a core busy.
func (p slowPhone) slowly(f func()) {
	drive.Call(p.Page, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: slowdown})
	f()
	drive.Call(p.Page, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 1})
}

// A lap is what the stopwatch says of one press.
type lap struct {
	Millis   float64 `json:"millis"`
	Thinking bool    `json:"thinking"`
}

// tap touches one of the matches of selector, and waits until the board's change is painted.
func (p slowPhone) tap(selector string) lap {
	at := drive.Eval[struct{ X, Y float64 }](p.Page, fmt.Sprintf("stopwatch.aim(%q, %v)", selector, p.random.Float64()))
	drive.Call(p.Page, input.DispatchTouchEvent, input.DispatchTouchEventParams{
		Type: input.DispatchTouchEventTypeTouchStart, TouchPoints: []*input.TouchPoint{{X: at.X, Y: at.Y}},
	})
	time.Sleep(fingerDown)
	drive.Call(p.Page, input.DispatchTouchEvent, input.DispatchTouchEventParams{
		Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{},
	})
	return drive.Eval[lap](p.Page, "stopwatch.lap")
}
