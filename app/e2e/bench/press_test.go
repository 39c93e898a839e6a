//go:build bench

package bench

import (
	_ "embed"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/css"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
	"github.com/ninesquares/ninesquares/app/e2e/internal/host"
)

const (
	slowdown = 4
	presses  = 100
	// fingerDown is the length of a quick tap. The time runs from its end, when the press is known.
	fingerDown = 70 * time.Millisecond

	openSquare = `[data-cell][aria-disabled="false"]:is([data-mark="empty"], [data-mark="hidden"])`
	restart    = "#reset, #play-again"
)

//go:embed stopwatch.js
var stopwatchJS string

// Whole games are played, and the press that starts the next is timed too. The
// target at the 95th percentile is 50 ms on 3×3, and 100 ms on the others.
func BenchmarkPress(b *testing.B) {
	site := serve(b, host.Export(b, "/")).URL
	for _, game := range []struct{ name, link string }{
		{"classic", "/"},
		{"treasure", "/treasure/"},
		{"ultimate", "/#variant=ultimate"},
		{"five", "/#variant=five"},
		{"large", "/treasure/#mode=large&seed=1"},
	} {
		b.Run(game.name, func(b *testing.B) {
			phone := newSlowPhone(b, site, game.link)
			var times []float64
			for range presses {
				target := openSquare
				if drive.Eval[bool](phone.Page, `document.querySelector("#status").dataset.outcome !== "playing"`) {
					target = restart
				}
				times = append(times, phone.tap(target).Millis)
			}
			reportPresses(b, times)
		})
	}
}

// bareBoard swaps the page for a copy that Go does not know of, whose squares take a mark from one line of script.
const bareBoard = `
	const copy = document.querySelector("#app").cloneNode(true);
	document.querySelector("#app").replaceWith(copy);
	onclick = null;
	copy.querySelector(".grid").onclick = ({target}) => {
		const square = target.closest("button");
		square.dataset.mark = "empty";
		square.innerHTML = '<svg class="art art-x"><use href="#art-x"/></svg>';
	}`

// BenchmarkPressWithoutGo is the least that BenchmarkPress/classic could be on this machine.
func BenchmarkPressWithoutGo(b *testing.B) {
	phone := newSlowPhone(b, serve(b, host.Export(b, "/")).URL, "/")
	phone.Run(bareBoard)
	times := make([]float64, presses)
	for i := range times {
		times[i] = phone.tap(openSquare).Millis
	}
	reportPresses(b, times)
}

// The person moves, and presses Undo or Reset before Expert has answered. A
// search cannot be interrupted, so it runs on beneath their next mark too. The
// targets are those of BenchmarkPress.
func BenchmarkPressWhileThinking(b *testing.B) {
	site := serve(b, host.Export(b, "/")).URL
	for _, game := range []struct{ variant, moves string }{
		{"classic", "4.0"},
		{"ultimate", "40.30.10.32.16.31"},
		{"five", "60.61.49.71.50.48"},
	} {
		b.Run(game.variant, func(b *testing.B) {
			link := "/#vs=expert&variant=" + game.variant + "&moves=" + game.moves
			phone := newSlowPhone(b, site, link)
			var times []float64
			for late := 0; len(times) < presses; {
				for _, button := range []string{"#undo", "#reset"} {
					mark, interruption := phone.tap(openSquare), phone.tap(button)
					if interruption.Thinking {
						times = append(times, mark.Millis, interruption.Millis)
					} else if late++; late > presses {
						b.Fatal("the computer keeps answering before the next press")
					}
				}
				phone.Visit(link)
				phone.WantCount(".last", 1)
			}
			reportPresses(b, times)
		})
	}
}

func reportPresses(b *testing.B, times []float64) {
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(times[len(times)/2], "median-ms")
	b.ReportMetric(times[len(times)*95/100], "p95-ms")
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
	// chromedp has DevTools report each change to the page, which no player's browser does.
	drive.Call(p, css.Disable, cdp.Empty{})
	drive.Call(p, dom.Disable, cdp.Empty{})
	drive.Call(p, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: slowdown})
	return slowPhone{p, rand.New(rand.NewPCG(1, 2))}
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
