//go:build bench

package bench

import (
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
	"github.com/ninesquares/ninesquares/app/e2e/internal/host"
)

// countTimers counts every callback that the page has scheduled, as it runs, and
// offers a wait that is not counted. Go's timers all come through setTimeout.
const countTimers = `window.timersRun = 0;
const uncounted = setTimeout;
window.wait = (millis) => new Promise((resolve) => uncounted(resolve, millis));
for (const name of ["setTimeout", "setInterval", "requestAnimationFrame", "requestIdleCallback"]) {
	const schedule = window[name];
	window[name] = (callback, ...rest) => schedule((...args) => (timersRun++, callback(...args)), ...rest);
}`

// The page is left alone after a move, and watched for 15 seconds once its last
// remark has had time to go. The target is no timer and no animation.
func BenchmarkIdle(b *testing.B) {
	site := serve(b, host.Export(b, "/")).URL
	for _, game := range []struct{ name, link, played string }{
		{"computer", "/#vs=expert", `.last[data-mark="o"]`},
		{"treasure", "/treasure/", ".dug"},
	} {
		b.Run(game.name, func(b *testing.B) {
			p := drive.New(b, site)
			p.BeforeLoad(countTimers)
			p.Open(game.link)
			p.WantCount("html[data-offline-ready]", 1)
			p.Press(4)
			p.WantCount(game.played, 1)
			p.Run("await wait(5000)")
			busy := drive.Eval[float64](p, "timersRun")
			if busy == 0 {
				b.Fatal("no timer was counted even during play")
			}
			p.Run("await wait(15000)")
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(drive.Eval[float64](p, "timersRun")-busy, "timers")
			b.ReportMetric(drive.Eval[float64](p, `document.getAnimations().filter((a) => a.playState === "running").length`), "animations")
		})
	}
}
