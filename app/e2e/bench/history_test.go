//go:build bench

package bench

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
	"github.com/ninesquares/ninesquares/app/e2e/internal/host"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

const (
	today     = treasure.Date(20261224)
	keyPrefix = "ninesquares:/:"
	// stoppedClock holds the page's calendar at noon, today.
	stoppedClock = `window.Date = class extends Date { constructor(...given) { super(...(given.length ? given : [2026, 11, 24, 12])); } };`
)

type object = map[string]any

// BenchmarkHistory sets a profile with a long history beside an empty one, which
// is the floor. The target with ten years of daily maps is a ratio of at most 1.5.
func BenchmarkHistory(b *testing.B) {
	site, years := serve(b, host.Export(b, "/")), tenYears(b)
	for _, history := range []struct {
		name   string
		stored object
		// dropped is a key that is deleted once the page has read it.
		dropped string
	}{
		{"ten-years", years, "daily"},
		{"ten-years-from-version-1", years, ""},
		{"ten-years-of-three-maps", tenYearsOfThree(b), ""},
		{"200-games-of-each", finishedGames(b, 200), ""},
	} {
		b.Run(history.name, func(b *testing.B) {
			full, empty := newProfile(b, site, history.stored), newProfile(b, site, object{})
			full.Run(fmt.Sprintf("localStorage.removeItem(%q)", keyPrefix+history.dropped))
			b.Run("dig", func(b *testing.B) { compareDigs(b, full, empty) })
			for _, page := range [][2]string{{"start-tictactoe", "/"}, {"start-daily-map", "/treasure/"}} {
				b.Run(page[0], func(b *testing.B) {
					startFull, startEmpty := returner(b, full, site, page[1]), returner(b, empty, site, page[1])
					medians(2, startFull, startEmpty) // The browser fills its caches of compiled code.
					ofFull, ofEmpty := medians(11, startFull, startEmpty)
					compare(b, "ms", ofFull, ofEmpty)
				})
			}
		})
	}
}

// compareDigs wins today's map over and over in both profiles, a dig in each by turns.
func compareDigs(b *testing.B, full, empty *drive.Page) {
	digs := solve(b, treasure.Daily, uint32(today))
	profiles := []*drive.Page{full, empty}
	ordinary, winning := map[*drive.Page][]float64{}, map[*drive.Page][]float64{}
	for range 11 {
		slices.Reverse(profiles)
		for _, p := range profiles {
			p.Run(fmt.Sprintf(`localStorage.removeItem("%streasure/daily-%d")`, keyPrefix, today))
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
				times[p] = append(times[p], drive.Eval[float64](p, fmt.Sprintf(
					`((square) => (%s)(() => square.click(), () => square.dataset.mark !== "hidden"))(document.querySelector(%q))`,
					timeUntil, drive.Square(int(square)))))
			}
		}
	}
	full.WantTextContaining("#coach", "Streak")
	compare(b, "ms", median(ordinary[full]), median(ordinary[empty]))
	b.ReportMetric(median(winning[full]), "winning-ms")
	b.ReportMetric(median(winning[full])/median(winning[empty]), "winning-ratio")
}

// newProfile returns a tab that has read the stored values, and has today's map on show.
func newProfile(b *testing.B, site *host.Recorder, stored object) *drive.Page {
	values, err := json.Marshal(stored)
	if err != nil {
		b.Fatal(err)
	}
	p := drive.New(b, site.URL)
	p.Patience *= 4 // Version 1's maps are all replayed, once.
	p.BeforeLoad(stoppedClock)
	p.Open("/")
	p.WantCount("html[data-offline-ready]", 1)
	p.Run(fmt.Sprintf(`for (const [name, value] of Object.entries(%s)) localStorage[%q + name] = JSON.stringify(value)`, values, keyPrefix))
	p.Open("/treasure/#mode=daily")
	p.WantCount(".notice", 0)
	return p
}

// tenYears is a win on each day up to yesterday, as version 1 stored them.
func tenYears(b *testing.B) object {
	days := map[treasure.Date]object{}
	for ago := range 3652 {
		date := today.Add(-1 - ago)
		days[date] = object{"moves": solve(b, treasure.Daily, uint32(date)), "outcome": "won"}
	}
	return object{"daily": object{"version": 1, "data": object{"days": days}}}
}

// tenYearsOfThree is a win on all three maps of each day up to yesterday, folded as the page would leave them.
func tenYearsOfThree(b *testing.B) object {
	const keptLoaded = 10
	stored := object{}
	var folded []object
	for _, mode := range []treasure.Mode{treasure.DailySmall, treasure.Daily, treasure.DailyExpert} {
		var ids []string
		var moves []treasure.Square
		for ago := range 3652 {
			date := today.Add(-1 - ago)
			id := fmt.Sprintf("%s-%d", mode, date)
			if ago < keptLoaded {
				moves = solve(b, mode, uint32(date))
			} else { // It is never opened, so only the length of its moves matters.
				ids = append(ids, id)
			}
			line := object{"moves": moves, "result": "first", "at": date.Time().UnixMilli()}
			stored["treasure/"+id] = object{"version": 2, "data": object{"mode": mode, "seed": date, "lines": []object{line}}}
		}
		slices.Sort(ids)
		folded = append(folded, object{"category": mode, "result": "first", "ids": strings.Join(ids, " ")})
	}
	stored["totals"] = object{"version": 2, "data": object{"folded": folded}}
	return stored
}

// finishedGames is n won games of Tic-tac-toe, and as many of Treasure Hunt.
func finishedGames(b *testing.B, n int) object {
	stored := object{}
	for i := range n {
		won := func(setup object, moves any) object {
			setup["lines"] = []object{{"moves": moves, "result": "first", "at": 1_700_000_000_000 + i}}
			return object{"version": 2, "data": setup}
		}
		stored[fmt.Sprint("tictactoe/", i)] = won(object{"variant": "classic", "vs": "friend"}, []int{0, 3, 1, 4, 2})
		stored[fmt.Sprint("treasure/", i)] = won(object{"mode": treasure.Medium, "seed": i}, solve(b, treasure.Medium, uint32(i)))
	}
	return stored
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
