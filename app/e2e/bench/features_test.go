//go:build bench

package bench

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
	"github.com/ninesquares/ninesquares/app/e2e/internal/host"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// timeUntil is the time in milliseconds from an act until the page meets a condition.
const timeUntil = `(act, condition) => new Promise((resolve) => {
	const started = performance.now();
	const watcher = new MutationObserver(() => {
		if (condition()) {
			watcher.disconnect();
			resolve(performance.now() - started);
		}
	});
	watcher.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
	act();
})`

// BenchmarkNewMap opens seeds 0 to 999 by link, and times each until it is in
// the page. The target is 100 ms as a rule.
func BenchmarkNewMap(b *testing.B) {
	for _, mode := range []string{"small", "medium", "large", "expert"} {
		b.Run(mode, func(b *testing.B) {
			p := drive.New(b, host.Shared(b).URL)
			var millis []float64
			for seed := range 1000 {
				// Browsers ignore a page that changes its address too often.
				if seed%50 == 0 {
					p.Visit("about:blank")
					p.Open("/treasure/#mode=" + mode)
				}
				millis = append(millis, drive.Eval[float64](p, fmt.Sprintf(`(async () => {
					const said = () => document.querySelector("#announcer").textContent, before = said();
					return (%s)(() => { location.hash = "mode=%s&seed=%d"; }, () => said() !== before);
				})()`, timeUntil, mode, seed)))
			}
			slices.Sort(millis)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(millis[len(millis)/2], "median-ms")
			b.ReportMetric(millis[len(millis)-1], "slowest-ms")
		})
	}
}

// BenchmarkReview times the review of a random game of 60 moves. The target is about ten seconds.
func BenchmarkReview(b *testing.B) {
	for _, id := range []string{"ultimate", "five", "gomoku"} {
		b.Run(id, func(b *testing.B) {
			p := drive.New(b, host.Shared(b).URL)
			p.Open("/#variant=" + id + "&moves=" + sixtyMoves(b, id))
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(drive.Eval[float64](p, `(`+timeUntil+`)(
				() => document.querySelector("#review").click(), () => document.querySelectorAll(".timeline .column").length === 60)`)/1000, "seconds")
		})
	}
}

func sixtyMoves(b *testing.B, id string) string {
	v, err := tictactoe.Lookup(id)
	if err != nil {
		b.Fatal(err)
	}
	for random := rand.New(rand.NewPCG(1, 1)); ; {
		game := tictactoe.New(v)
		for !game.Over() {
			legal := game.Legal()
			game, _ = game.Play(legal[random.IntN(len(legal))])
		}
		if game.Ply() == 60 {
			return strings.ReplaceAll(strings.Trim(fmt.Sprint(game.Moves()), "[]"), " ", ".")
		}
	}
}
