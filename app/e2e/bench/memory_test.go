//go:build bench

package bench

import (
	_ "embed"
	"fmt"
	"math"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/cdproto/memory"
	"github.com/chromedp/cdproto/runtime"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
	"github.com/ninesquares/ninesquares/app/e2e/internal/host"
)

//go:embed marathon.js
var marathonJS string

// eightyGames is a mix of both tabs, small and large boards, and the computer.
var eightyGames = []struct {
	tab, link string
	games     int
}{
	{"Treasure Hunt", "mode=classic", 36},
	{"Treasure Hunt", "mode=large", 6},
	{"Tic-tac-toe", "variant=five", 1},
	{"Tic-tac-toe", "variant=ultimate", 1},
	{"Tic-tac-toe", "vs=expert", 1},
	{"Tic-tac-toe", "variant=classic", 35},
}

// One page plays 1,000 games. The target for each ratio is at most 1.2.
func BenchmarkMemory(b *testing.B) {
	p := drive.New(b, serve(b, host.Export(b, "/")).URL)
	p.BeforeLoad(marathonJS)
	p.Open("/")
	p.WantCount("html[data-offline-ready]", 1)
	early := playHundred(p)
	var late footprint
	for range 9 {
		late = playHundred(p)
	}
	report := func(name string, early, late float64) {
		b.Run(name, func(b *testing.B) {
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(early, "after-100")
			b.ReportMetric(late, "after-1000")
			b.ReportMetric(late/early, "ratio")
		})
	}
	report("wasm-bytes", early.wasm, late.wasm)
	report("js-heap-bytes", early.heap, late.heap)
	report("dom-nodes", early.nodes, late.nodes)
}

type footprint struct{ wasm, heap, nodes float64 }

// playHundred plays 100 games, and measures the page after each of the last 20.
// Go holds on to dropped nodes until its own collector runs, which cannot be
// forced, so the least of those figures counts. WebAssembly's memory never
// shrinks, so of that the last counts.
func playHundred(p *drive.Page) footprint {
	play := func() { p.Run(fmt.Sprintf("await marathon.play(%q, %q)", openSquare, restart)) }
	for i, part := range eightyGames {
		if i == 0 || part.tab != eightyGames[i-1].tab { // The open tab is no link.
			p.Click(part.tab)
		}
		p.WantTextContaining("h1", part.tab)
		p.Run(fmt.Sprintf("location.hash = %q", part.link))
		p.WaitFor("!location.hash")
		p.Settle()
		for range part.games {
			play()
		}
	}
	least := footprint{heap: math.Inf(1), nodes: math.Inf(1)}
	for range 20 {
		play()
		drive.Call(p, heapprofiler.CollectGarbage, cdp.Empty{})
		least.heap = min(least.heap, drive.Call(p, runtime.GetHeapUsage, cdp.Empty{}).UsedSize)
		least.nodes = min(least.nodes, float64(drive.Call(p, memory.GetDOMCounters, cdp.Empty{}).Nodes))
	}
	least.wasm = drive.Eval[float64](p, "marathon.memory.buffer.byteLength")
	return least
}
