//go:build bench

package bench

import (
	"fmt"
	"slices"
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
	"github.com/ninesquares/ninesquares/app/e2e/internal/host"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/app/internal/store/storetest"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

const (
	today = treasure.Date(20261224)
	// stoppedClock holds the page's calendar at noon, today.
	stoppedClock = `window.Date = class extends Date { constructor(...given) { super(...(given.length ? given : [2026, 11, 24, 12])); } };`
)

// BenchmarkHistory sets a profile with ten years of a daily map, a puzzle and five games a day
// beside an empty one, which is the floor. The target is a ratio of at most 1.5.
func BenchmarkHistory(b *testing.B) {
	site, years := serve(b, host.Export(b, "/")), storetest.History(3652, 5, 0)
	b.Logf("ten years take %d characters", years.Size())
	full, empty := newProfile(b, site, years), newProfile(b, site, kv.Memory{})
	b.Run("dig", func(b *testing.B) { compareDigs(b, full, empty) })
	for _, page := range [][2]string{{"start-tictactoe", "/"}, {"start-daily-map", "/treasure/"}} {
		b.Run(page[0], func(b *testing.B) {
			startFull, startEmpty := returner(b, full, site, page[1]), returner(b, empty, site, page[1])
			medians(2, startFull, startEmpty) // The browser fills its caches of compiled code.
			ofFull, ofEmpty := medians(11, startFull, startEmpty)
			compare(b, "ms", ofFull, ofEmpty)
		})
	}
	b.Run("move", func(b *testing.B) { compareMoves(b, full, empty) })
}

// BenchmarkRecords opens Records for the first time after a start, with the storage nearly full and
// 300 friends, beside an empty profile. The target is a ratio of at most 3.
func BenchmarkRecords(b *testing.B) {
	site, years := serve(b, host.Export(b, "/")), storetest.History(3652, 10, 300)
	b.Logf("the profile takes %d characters", years.Size())
	opener := func(p *drive.Page) func() float64 {
		return func() float64 {
			p.Open("/")
			p.Settle()
			return timeClick(p, `.tabs [href="/records/"]`, `document.querySelector(".records")`)
		}
	}
	ofFull, ofEmpty := medians(11, opener(newProfile(b, site, years)), opener(newProfile(b, site, kv.Memory{})))
	compare(b, "ms", ofFull, ofEmpty)
}

// timeClick returns how long it takes from a click until a condition holds, in milliseconds.
func timeClick(p *drive.Page, selector, condition string) float64 {
	return drive.Eval[float64](p, fmt.Sprintf(`((target) => (%s)(() => target.click(), () => %s))(document.querySelector(%q))`, timeUntil, condition, selector))
}

// compareMoves plays games of Classic in both profiles, a move in each by turns.
func compareMoves(b *testing.B, full, empty *drive.Page) {
	times := map[*drive.Page][]float64{}
	for _, p := range []*drive.Page{full, empty} {
		p.Open("/#variant=classic")
	}
	for range 11 {
		for _, square := range []int{0, 3, 1, 4, 2} {
			for _, p := range []*drive.Page{full, empty} {
				p.Settle()
				times[p] = append(times[p], timeClick(p, drive.Square(square), `target.dataset.mark !== "empty"`))
				if square == 2 {
					timeClick(p, "#reset", `!document.querySelector('[data-mark="x"]')`)
				}
			}
		}
	}
	compare(b, "ms", median(times[full]), median(times[empty]))
}

// compareDigs wins today's map over and over in both profiles, a dig in each by turns.
func compareDigs(b *testing.B, full, empty *drive.Page) {
	digs := solve(b, treasure.Daily, uint32(today))
	profiles := []*drive.Page{full, empty}
	ordinary, winning := map[*drive.Page][]float64{}, map[*drive.Page][]float64{}
	for range 11 {
		slices.Reverse(profiles)
		for _, p := range profiles {
			p.Run(fmt.Sprintf(`localStorage.removeItem("%streasure-game/daily-%d")`, storetest.Prefix, today))
			p.Visit("about:blank")
			p.Open("/treasure/#mode=daily")
			p.WantCount(".dug", 1)
		}
		for i, square := range digs {
			times := ordinary
			if i == len(digs)-1 {
				times = winning
			}
			for _, p := range profiles {
				p.Settle()
				times[p] = append(times[p], timeClick(p, drive.Square(int(square)), `target.dataset.mark !== "hidden"`))
			}
		}
	}
	full.WantTextContaining("#result-streak", "Streak")
	compare(b, "ms", median(ordinary[full]), median(ordinary[empty]))
	b.ReportMetric(median(winning[full]), "winning-ms")
	b.ReportMetric(median(winning[full])/median(winning[empty]), "winning-ratio")
}

// newProfile returns a tab that has read the stored values, and has today's map on show.
func newProfile(b *testing.B, site *host.Recorder, stored kv.Memory) *drive.Page {
	p := drive.New(b, site.URL)
	p.BeforeLoad(stoppedClock)
	p.Open("/")
	p.WantCount("html[data-offline-ready]", 1)
	p.Run(fmt.Sprintf(`void Object.assign(localStorage, %s)`, kv.JSON(stored)))
	p.Open("/treasure/#mode=daily")
	return p
}

// solve returns the digs that the hints lead to.
func solve(b *testing.B, mode treasure.Mode, seed uint32) []treasure.Square {
	game, err := treasure.New(mode, seed)
	for err == nil && game.Outcome() == treasure.Playing {
		hint, _ := game.Hint()
		game, err = game.Dig(hint.Square)
	}
	if err != nil || game.Outcome() != treasure.Won {
		b.Fatalf("the hints do not win %s map %d: %v", mode, seed, err)
	}
	return game.Digs()
}
