package score

import (
	"maps"
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/game"
)

// A Book is every score, at one moment.
type Book struct {
	ledger    *Index
	recent    Entries
	recentIDs map[Category][]game.ID
	// totals has one Total for each history, and allTotals those that are copies as well.
	totals, allTotals Totals
	people            People
}

// Has reports whether a game has a result, cleared or not.
func (b *Book) Has(category Category, id game.ID) bool {
	return b.ledger.Has(category, id) || b.recent[id].Category == category
}

// Categories lists those that have a result, cleared or not, by name.
func (b *Book) Categories() []Category {
	categories := slices.Collect(maps.Keys(b.ledger.groups))
	categories = slices.AppendSeq(categories, maps.Keys(b.recentIDs))
	for _, total := range b.totals {
		categories = slices.AppendSeq(categories, maps.Keys(total.Tallies))
	}
	slices.Sort(categories)
	return slices.Compact(categories)
}

// A count is how many games have one entry, and how many of those have been cleared.
type count struct {
	Entry
	all, hidden int
}

func (b *Book) counts(category Category) (counts []count) {
	for _, group := range b.ledger.groups[category] {
		counts = append(counts, count{group.Entry, len(group.IDs), group.hidden})
	}
	for _, id := range b.recentIDs[category] {
		entry, hidden := b.recent[id], 0
		if b.ledger.cleared[category].IDs.Has(id) {
			hidden = 1
		}
		if i := b.ledger.find(category, id); i < 0 {
			counts = append(counts, count{entry, 1, hidden})
		} else if entry.Compare(counts[i].Summary) > 0 { // The recent result takes the place of the ledger's.
			counts[i].all, counts[i].hidden = counts[i].all-1, counts[i].hidden-hidden
			counts = append(counts, count{entry, 1, hidden})
		}
	}
	return counts
}

// Rows returns the scores of a category, the most played first.
func (b *Book) Rows(category Category) []Row {
	rows := rows{book: b, vs: category.Game().Vs}
	for _, count := range b.counts(category) {
		rows.add(count.Players, count.tally(count.all-count.hidden))
	}
	hidden := b.ledger.cleared[category].Unnamed
	for _, unnamed := range b.unnamed(category) {
		rows.addRow(Row{unnamed.Players, unnamed.minus(hidden)})
		hidden = hidden.minus(unnamed.Tally)
	}
	return rows.sorted()
}

// unnamed returns the part of the Totals that no known game accounts for.
func (b *Book) unnamed(category Category) []Row {
	if len(b.totals) == 0 {
		return nil
	}
	totals, known := rows{book: b, vs: category.Game().Vs}, rows{book: b, vs: category.Game().Vs}
	for _, id := range slices.Sorted(maps.Keys(b.totals)) {
		totals.add(b.totals[id].Players, b.totals[id].Tallies[category])
	}
	for _, count := range b.counts(category) {
		if count.Scoring == game.InTotals {
			known.add(count.Players, count.tally(count.all))
		}
	}
	unnamed := totals.sorted()
	for i, row := range unnamed {
		unnamed[i].Tally = row.minus(between(known.list, row.Players))
	}
	return unnamed
}

// Tally returns the score of a category by seat, whoever played.
func (b *Book) Tally(category Category) Tally {
	total := sum(b.unnamed(category)).minus(b.ledger.cleared[category].Unnamed)
	for _, count := range b.counts(category) {
		total = total.Plus(count.tally(count.all - count.hidden))
	}
	return total
}

// Of returns the score of a category as two people see it: each has their own wins, whoever those were against.
func (b *Book) Of(category Category, players [2]Identity) (t Tally) {
	if vs := category.Game().Vs; vs != game.SameDevice {
		return between(b.Rows(category), seated(vs, players))
	}
	for _, row := range b.Rows(category) {
		tookPart := false
		for seat, who := range players {
			if i := slices.IndexFunc(row.Players[:], who.Is); i >= 0 {
				t.Wins[seat], tookPart = t.Wins[seat]+row.Wins[i], true
			}
		}
		if tookPart {
			t.Played, t.Draws = t.Played+row.Played, t.Draws+row.Draws
		}
	}
	return t
}

// Played returns how many games count towards any score.
func (b *Book) Played() (games int) {
	for _, category := range b.Categories() {
		games += b.Tally(category).Played
	}
	return games
}

// MayOverlap reports whether other has Totals from another device that may or may not count the same games as these.
func (b *Book) MayOverlap(other *Book) bool {
	for id, theirs := range other.totals {
		if _, known := b.allTotals[id]; known {
			continue
		}
		for category := range theirs.Tallies {
			if sum(b.unnamed(category)).Played+sum(other.unnamed(category)).Played > 0 && len(b.unnamed(category)) > 0 {
				return true
			}
		}
	}
	return false
}
