package store

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/link"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

const (
	// comesBackAfter is long enough to forget the square, and not the idea.
	comesBackAfter = 3 * 24 * time.Hour
	ownPuzzlesKept = 200
)

var puzzleLogFormat = kv.Format[puzzleLog]{Version: 2, Damage: "trouble.damaged.puzzles", Merge: puzzleLog.merge, Repair: puzzleLog.repair}

// A puzzleLog has two kinds of entry. Under "VARIANT/N" and "revealed" is an idSet of puzzles.
// Under the fragment of a puzzle from the player's own game is "SECONDS STAGE": when it reached which stage.
type puzzleLog map[string]string

const revealed = "revealed"

// The stages of a puzzle from the player's own game.
const (
	missed    = "missed"
	postponed = "postponed"
	learnt    = "learnt"
)

func isOwn(name string) bool { return strings.HasPrefix(name, "variant=") }

func solvedName(v *tictactoe.Variant, win int) string { return v.ID() + "/" + strconv.Itoa(win) }

func (l puzzleLog) stage(fragment string) (since int64, stage string) {
	seconds, stage, _ := strings.Cut(l[fragment], " ")
	since, _ = strconv.ParseInt(seconds, 10, 64)
	return since, stage
}

// compareEntries orders two "SECONDS STAGE" by time. The number with more digits is the greater.
func compareEntries(a, b string) int {
	return cmp.Or(cmp.Compare(strings.IndexByte(a, ' '), strings.IndexByte(b, ' ')), cmp.Compare(a, b))
}

func (l puzzleLog) due(fragment string, now time.Time) bool {
	since, stage := l.stage(fragment)
	return stage == missed || stage == postponed && now.Unix()-since >= int64(comesBackAfter/time.Second)
}

// own lists the fragments of the player's own puzzles, the latest first.
func (l puzzleLog) own() (fragments []string) {
	for name := range l {
		if isOwn(name) {
			fragments = append(fragments, name)
		}
	}
	slices.SortFunc(fragments, func(a, b string) int { return cmp.Or(compareEntries(l[b], l[a]), cmp.Compare(b, a)) })
	return fragments
}

func (l puzzleLog) merge(other puzzleLog) puzzleLog {
	if len(other) == 0 {
		return l
	}
	merged := puzzleLog{}
	maps.Copy(merged, l)
	for name, theirs := range other {
		if ours := merged[name]; !isOwn(name) {
			merged[name] = strings.Join(slices.Compact(slices.Sorted(strings.FieldsSeq(ours+" "+theirs))), " ")
		} else if compareEntries(theirs, ours) > 0 {
			merged[name] = theirs
		}
	}
	for i, fragment := range merged.own() {
		if i >= ownPuzzlesKept {
			delete(merged, fragment)
		}
	}
	return merged
}

func (l puzzleLog) repair() (_ puzzleLog, err error) {
	for _, fragment := range l.own() {
		if since, stage := l.stage(fragment); since <= 0 || stage == "" {
			delete(l, fragment)
			err = words.Error{Key: "damage.game"}
		}
	}
	return l, err
}

func (s *Store) logPuzzle(name, entry string) {
	s.puzzles.Add(puzzleLog{name: entry})
	s.Save()
}

func (s *Store) advance(p *game.Puzzle, stage string, now time.Time) {
	since, _ := s.puzzles.Get().stage(link.ToPuzzle(p))
	s.logPuzzle(link.ToPuzzle(p), strconv.FormatInt(max(now.Unix(), since+1), 10)+" "+stage)
}

// Solved counts a variant's solved puzzles of one length.
func (s *Store) Solved(v *tictactoe.Variant, win int) int {
	return len(strings.Fields(s.puzzles.Get()[solvedName(v, win)]))
}

// Solve counts a puzzle, once, unless its solution was shown before. An own puzzle that was due comes back no more.
func (s *Store) Solve(p *game.Puzzle, now time.Time) {
	s.puzzles.Reload()
	due := s.puzzles.Get().due(link.ToPuzzle(p), now)
	if due {
		s.advance(p, learnt, now)
	}
	if due || !s.Revealed(p) {
		s.logPuzzle(solvedName(p.Start.Variant(), p.Win), puzzleID(p))
	}
}

// Reveal notes that a puzzle's solution has been shown.
func (s *Store) Reveal(p *game.Puzzle) { s.logPuzzle(revealed, puzzleID(p)) }

// Revealed reports whether a puzzle's solution has ever been shown.
func (s *Store) Revealed(p *game.Puzzle) bool {
	return slices.Contains(strings.Fields(s.puzzles.Get()[revealed]), puzzleID(p))
}

// Miss keeps a win that the player missed as a puzzle of their own, due at once, unless it is one already.
func (s *Store) Miss(p *game.Puzzle, now time.Time) {
	s.puzzles.Reload()
	if s.puzzles.Get()[link.ToPuzzle(p)] == "" {
		s.advance(p, missed, now)
	}
}

// Postpone makes an own puzzle come back in some days, unless it has been solved first time.
func (s *Store) Postpone(p *game.Puzzle, now time.Time) {
	s.puzzles.Reload()
	if own, returns := s.Own(p); own && returns {
		s.advance(p, postponed, now)
	}
}

// Own reports whether a puzzle is from the player's own game, and whether it has yet to be solved first time.
func (s *Store) Own(p *game.Puzzle) (own, returns bool) {
	_, stage := s.puzzles.Get().stage(link.ToPuzzle(p))
	return stage != "", stage != "" && stage != learnt
}

// DuePuzzle returns the latest own puzzle that is due, or nil. If v is not nil, it is of that variant.
func (s *Store) DuePuzzle(v *tictactoe.Variant, now time.Time) *game.Puzzle {
	log := s.puzzles.Get()
	for _, fragment := range log.own() {
		if !log.due(fragment, now) {
			continue
		}
		if p, err := link.ReadPuzzle(fragment); err == nil && link.ToPuzzle(p) == fragment && (v == nil || v == p.Start.Variant()) {
			return p
		}
	}
	return nil
}

func puzzleID(p *game.Puzzle) string { return string(game.DerivedID(link.ToPuzzle(p))) }
