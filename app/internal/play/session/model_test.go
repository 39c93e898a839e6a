package session_test

import (
	"fmt"
	"maps"
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// longestTurn is a person's move and the answer to it.
const longestTurn = 2

// A ledger is the model: what the player has seen, and so may count on. It shares no logic with the store.
type ledger struct {
	// lines has, for each game, the longest sequences of moves that were shown.
	lines map[game.ID][]line
	// endings are those that count, by game and moves.
	endings map[string]ending
	// cleared has the countsAs of each ending that the player has taken off the score.
	cleared map[string]bool
}

type line struct {
	moves []int
	// takenBack is set if the line was left with no more than its last turn undone.
	takenBack bool
}

type ending struct {
	id       game.ID
	moves    []int
	category score.Category
	// countsAs is the same for every attempt at one map.
	countsAs string
	// lastPosition is the rules and every move but the last.
	lastPosition string
	result       game.Result
	// streakDay is set on a daily map that was won in time.
	streakDay treasure.Date
	// winner is the name of the person who won a game of Tic-tac-toe, or disputed if two devices gave it to two people.
	winner string
}

type points struct{ played, first, second, draws int }

func newLedger() ledger {
	return ledger{map[game.ID][]line{}, map[string]ending{}, map[string]bool{}}
}

func startsWith(moves, start []int) bool {
	return len(moves) >= len(start) && slices.Equal(moves[:len(start)], start)
}

func (l ledger) has(id game.ID, moves []int) bool {
	return slices.ContainsFunc(l.lines[id], func(known line) bool { return startsWith(known.moves, moves) })
}

// addLine keeps a line, unless a longer one holds it.
func (l ledger) addLine(id game.ID, added line) {
	lines := slices.DeleteFunc(slices.Clone(l.lines[id]), func(known line) bool { return startsWith(added.moves, known.moves) })
	if l.lines[id] = lines; !l.has(id, added.moves) {
		l.lines[id] = append(lines, added)
	}
}

// mergeLine is addLine for when it is not known which of two copies is the later.
func (l ledger) mergeLine(id game.ID, added line) {
	for _, known := range l.lines[id] {
		added.takenBack = added.takenBack || known.takenBack && slices.Equal(known.moves, added.moves)
	}
	l.addLine(id, added)
}

// replayed reports whether a line's last turn was taken back, and played differently.
func (l ledger) replayed(id game.ID, old line) bool {
	return old.takenBack && slices.ContainsFunc(l.lines[id], func(other line) bool {
		return !slices.Equal(other.moves, old.moves) && startsWith(other.moves, old.moves[:max(len(old.moves)-longestTurn, 0)])
	})
}

func (l ledger) addEnding(e ending) {
	key := fmt.Sprint(e.id, e.moves)
	e.streakDay = max(e.streakDay, l.endings[key].streakDay)
	if known, found := l.endings[key]; found && known.winner != e.winner {
		e.winner = disputed
	}
	l.endings[key] = e
}

func (l ledger) endedFrom(lastPosition string) bool {
	for _, e := range l.endings {
		if e.lastPosition == lastPosition {
			return true
		}
	}
	return false
}

// plus returns all that either ledger has, with the scores cleared as they are in l.
func (l ledger) plus(other ledger) ledger {
	sum := ledger{maps.Clone(l.lines), maps.Clone(l.endings), maps.Clone(l.cleared)}
	for id, lines := range other.lines {
		for _, added := range lines {
			sum.mergeLine(id, added)
		}
	}
	for _, e := range other.endings {
		sum.addEnding(e)
	}
	return sum
}

// restored returns the ledger after a restore: a game counts if it counted on either side.
func (l ledger) restored(backup ledger) ledger {
	sum := l.plus(backup)
	maps.Copy(sum.cleared, backup.cleared)
	for _, side := range []ledger{l, backup} {
		for _, e := range side.endings {
			if !side.cleared[e.countsAs] {
				delete(sum.cleared, e.countsAs)
			}
		}
	}
	return sum
}

func (l ledger) setCleared(category score.Category, cleared bool) {
	for _, e := range l.endings {
		if e.category == category {
			l.cleared[e.countsAs] = cleared
		}
	}
	maps.DeleteFunc(l.cleared, func(_ string, cleared bool) bool { return !cleared })
}

func (l ledger) scores() map[score.Category]points {
	best := map[string]ending{}
	for _, e := range l.endings {
		if !l.cleared[e.countsAs] && best[e.countsAs].result != game.FirstWon {
			best[e.countsAs] = e
		}
	}
	scores := map[score.Category]points{}
	for _, e := range best {
		s := scores[e.category]
		switch s.played++; e.result {
		case game.FirstWon:
			s.first++
		case game.SecondWon:
			s.second++
		case game.Drawn:
			s.draws++
		}
		scores[e.category] = s
	}
	return scores
}

func (l ledger) bestStreak(today treasure.Date) (best int) {
	won := map[treasure.Date]bool{}
	for _, e := range l.endings {
		if e.streakDay != 0 && e.streakDay <= today {
			won[e.streakDay] = true
		}
	}
	for last := range won {
		days := 0
		for won[last.Add(-days)] {
			days++
		}
		best = max(best, days)
	}
	return best
}
