package store

import (
	"cmp"
	"maps"
	"slices"
	"sort"
	"strconv"
	"time"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/link"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/app/internal/store/merge"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

const (
	// comesBackAfter is long enough to forget the square, and not the idea.
	comesBackAfter = 3 * 24 * time.Hour
	ownPuzzlesKept = 200
)

var puzzleLogFormat = kv.Format[PuzzleLog]{Version: 3, Damage: "trouble.damaged.puzzles", Merge: PuzzleLog.merge}

// A PuzzleLog is how the puzzles have gone.
type PuzzleLog struct {
	// Solved has the puzzles of each variant and length, under "VARIANT/N".
	Solved map[string]game.IDSet `json:"solved,omitempty"`
	// Revealed has those whose solution has been shown.
	Revealed game.IDSet `json:"revealed,omitempty"`
	// Own has the latest puzzles from the player's own games, by their links.
	Own map[string]OwnPuzzle `json:"own,omitempty"`
	// Days has those whose puzzle was solved in time, and Attempts the latest days that were tried, both by DayID.
	Days     game.IDSet            `json:"days,omitempty"`
	Attempts map[string]DayAttempt `json:"attempts,omitempty"`
}

// An OwnPuzzle is how far the player has got with a win that they missed.
type OwnPuzzle struct {
	Stage Stage `json:"stage"`
	// Since is when it reached that stage, in seconds since 1970, and Revision is higher for a later change.
	Since    int64 `json:"since"`
	Revision int   `json:"revision,omitempty"`
}

// A Stage is how far an own puzzle has got.
type Stage string

const (
	missed    Stage = "missed"
	postponed Stage = "postponed"
	learnt    Stage = "learnt"
)

func (o OwnPuzzle) compare(other OwnPuzzle) int {
	return cmp.Or(cmp.Compare(o.Revision, other.Revision), cmp.Compare(o.Since, other.Since), cmp.Compare(other.Stage, o.Stage))
}

// due counts a time in the future as long past, since only a wrong clock can have given it.
func (o OwnPuzzle) due(now time.Time) bool {
	return o.Stage == missed || o.Stage == postponed && now.Sub(time.Unix(o.Since, 0)).Abs() >= comesBackAfter
}

// own lists the links of the player's own puzzles, the latest first.
func (l PuzzleLog) own() []string {
	links := slices.Sorted(maps.Keys(l.Own))
	sort.Slice(links, func(i, j int) bool {
		return cmp.Or(l.Own[links[i]].compare(l.Own[links[j]]), cmp.Compare(links[i], links[j])) > 0
	})
	return links
}

func (l PuzzleLog) merge(other PuzzleLog) PuzzleLog {
	l.Revealed, l.Days = l.Revealed.Union(other.Revealed), l.Days.Union(other.Days)
	l.Attempts = mergeAttempts(l.Attempts, other.Attempts)
	l.Solved = merge.Maps(l.Solved, other.Solved, game.IDSet.Union)
	l.Own = merge.Maps(l.Own, other.Own, func(ours, theirs OwnPuzzle) OwnPuzzle {
		if ours.Stage != learnt && (theirs.Stage == learnt || theirs.compare(ours) > 0) {
			return theirs
		}
		return ours
	})
	if len(l.Own) > ownPuzzlesKept {
		old := l.own()[ownPuzzlesKept:]
		l.Own = maps.Clone(l.Own)
		maps.DeleteFunc(l.Own, func(fragment string, _ OwnPuzzle) bool { return slices.Contains(old, fragment) })
	}
	return l
}

func puzzleID(p *game.Puzzle) game.ID { return game.ID(p.Start.ID()) }

// hasPuzzle also knows one by its link, since earlier releases stored a hash of that.
func hasPuzzle(ids game.IDSet, p *game.Puzzle) bool {
	return ids.Has(puzzleID(p)) || ids.Has(game.DerivedID(link.ToPuzzle(p)))
}

func solvedName(v *tictactoe.Variant, win int) string { return v.ID() + "/" + strconv.Itoa(win) }

func (s *Store) logPuzzle(change PuzzleLog) {
	s.Puzzles.Add(change)
	s.Save()
}

func (s *Store) ownPuzzle(p *game.Puzzle) OwnPuzzle { return s.Puzzles.Get().Own[link.ToPuzzle(p)] }

func (s *Store) advance(p *game.Puzzle, stage Stage, now time.Time) {
	revision := 0
	for _, own := range s.Puzzles.Get().Own {
		revision = max(revision, own.Revision)
	}
	s.logPuzzle(PuzzleLog{Own: map[string]OwnPuzzle{link.ToPuzzle(p): {stage, now.Unix(), revision + 1}}})
}

// Solved counts a variant's solved puzzles of one length.
func (s *Store) Solved(v *tictactoe.Variant, win int) int {
	return len(s.Puzzles.Get().Solved[solvedName(v, win)])
}

// Solve counts a puzzle, once, unless its solution was shown before. An own puzzle that was due comes back no more.
func (s *Store) Solve(p *game.Puzzle, now time.Time) {
	s.Puzzles.Reload()
	due := s.ownPuzzle(p).due(now)
	if due {
		s.advance(p, learnt, now)
	}
	if name := solvedName(p.Start.Variant(), p.Win); (due || !s.Revealed(p)) && !hasPuzzle(s.Puzzles.Get().Solved[name], p) {
		s.logPuzzle(PuzzleLog{Solved: map[string]game.IDSet{name: {puzzleID(p)}}})
	}
}

// Counted reports whether a puzzle is among those solved.
func (s *Store) Counted(p *game.Puzzle) bool {
	return hasPuzzle(s.Puzzles.Get().Solved[solvedName(p.Start.Variant(), p.Win)], p)
}

// DonePuzzles returns the IDs of a variant's solved puzzles of one length, and of all that have been revealed.
func (s *Store) DonePuzzles(v *tictactoe.Variant, win int) game.IDSet {
	return s.Puzzles.Get().Solved[solvedName(v, win)].Union(s.Puzzles.Get().Revealed)
}

// Reveal notes that a puzzle's solution has been shown.
func (s *Store) Reveal(p *game.Puzzle) { s.logPuzzle(PuzzleLog{Revealed: game.IDSet{puzzleID(p)}}) }

// Revealed reports whether a puzzle's solution has ever been shown.
func (s *Store) Revealed(p *game.Puzzle) bool { return hasPuzzle(s.Puzzles.Get().Revealed, p) }

// Miss keeps a win that the player missed as a puzzle of their own, due at once, unless its position is one already.
func (s *Store) Miss(p *game.Puzzle, now time.Time) {
	s.Puzzles.Reload()
	for fragment := range s.Puzzles.Get().Own {
		if own, err := link.ReadPuzzle(fragment); err == nil && puzzleID(own) == puzzleID(p) {
			return
		}
	}
	s.advance(p, missed, now)
}

// Postpone makes an own puzzle come back in some days, unless it has been solved first time.
func (s *Store) Postpone(p *game.Puzzle, now time.Time) {
	s.Puzzles.Reload()
	if _, returns := s.Own(p); returns {
		s.advance(p, postponed, now)
	}
}

// Own reports whether a puzzle is from the player's own game, and whether it has yet to be solved first time.
func (s *Store) Own(p *game.Puzzle) (own, returns bool) {
	stage := s.ownPuzzle(p).Stage
	return stage != "", stage != "" && stage != learnt
}

// DuePuzzle returns the latest own puzzle that is due, or nil. If v is not nil, it is of that variant.
func (s *Store) DuePuzzle(v *tictactoe.Variant, now time.Time) *game.Puzzle {
	log := s.Puzzles.Get()
	for _, fragment := range log.own() {
		if !log.Own[fragment].due(now) {
			continue
		}
		if p, err := link.ReadPuzzle(fragment); err == nil && link.ToPuzzle(p) == fragment && (v == nil || v == p.Start.Variant()) {
			return p
		}
	}
	return nil
}
