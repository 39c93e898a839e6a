package save

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

const (
	// comesBackAfter is long enough to forget the square, and not the idea.
	comesBackAfter = 3 * 24 * time.Hour
	ownPuzzlesKept = 200
)

var puzzleLogFormat = format[puzzleLog]{version: 2, damage: "trouble.damaged.puzzles", merge: puzzleLog.merge}

// A puzzleLog has two kinds of entry. Under "VARIANT/N" and "revealed" is an idSet of puzzles.
// Under the link of a puzzle from the player's own game is "SECONDS STAGE": when it reached which stage.
//
// It has the underlying type of importedTexts, so that the page links one copy of Value for both.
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

func (l puzzleLog) stage(link string) (since int64, stage string) {
	seconds, stage, _ := strings.Cut(l[link], " ")
	since, _ = strconv.ParseInt(seconds, 10, 64)
	return since, stage
}

// compareEntries orders two "SECONDS STAGE" by time. The number with more digits is the greater.
func compareEntries(a, b string) int {
	return cmp.Or(cmp.Compare(strings.IndexByte(a, ' '), strings.IndexByte(b, ' ')), cmp.Compare(a, b))
}

func (l puzzleLog) due(link string, now time.Time) bool {
	since, stage := l.stage(link)
	return stage == missed || stage == postponed && now.Unix()-since >= int64(comesBackAfter/time.Second)
}

// own lists the links of the player's own puzzles, the latest first.
func (l puzzleLog) own() (links []string) {
	for name := range l {
		if isOwn(name) {
			links = append(links, name)
		}
	}
	sortBy(links, func(a, b string) int { return cmp.Or(compareEntries(l[b], l[a]), cmp.Compare(b, a)) })
	return links
}

func (l puzzleLog) merge(other puzzleLog) puzzleLog {
	if len(other) == 0 {
		return l
	}
	merged := puzzleLog{}
	maps.Copy(merged, l)
	for name, theirs := range other {
		if ours := merged[name]; !isOwn(name) {
			merged[name] = string(newIDSet(idSet(ours + " " + theirs).ids()))
		} else if compareEntries(theirs, ours) > 0 {
			merged[name] = theirs
		}
	}
	for i, link := range merged.own() {
		if i >= ownPuzzlesKept {
			delete(merged, link)
		}
	}
	return merged
}

func (l puzzleLog) repair() (_ puzzleLog, err error) {
	for _, link := range l.own() {
		if since, stage := l.stage(link); since <= 0 || stage == "" {
			delete(l, link)
			err = words.Error{Key: "damage.game"}
		}
	}
	return l, err
}

func (s *Store) logPuzzle(name, entry string) {
	s.puzzles.add(puzzleLog{name: entry})
	s.save()
}

func (s *Store) advance(p *Puzzle, stage string, now time.Time) {
	since, _ := s.puzzles.Get().stage(p.Link())
	s.logPuzzle(p.Link(), strconv.FormatInt(max(now.Unix(), since+1), 10)+" "+stage)
}

// Solved counts a variant's solved puzzles of one length.
func (s *Store) Solved(v *tictactoe.Variant, win int) int {
	return len(idSet(s.puzzles.Get()[solvedName(v, win)]).ids())
}

// Solve counts a puzzle, once, unless its solution was shown before. An own puzzle that was due comes back no more.
func (s *Store) Solve(p *Puzzle, now time.Time) {
	s.puzzles.reload()
	due := s.puzzles.Get().due(p.Link(), now)
	if due {
		s.advance(p, learnt, now)
	}
	if due || !s.Revealed(p) {
		s.logPuzzle(solvedName(p.Start.Variant(), p.Win), p.id())
	}
}

// Reveal notes that a puzzle's solution has been shown.
func (s *Store) Reveal(p *Puzzle) { s.logPuzzle(revealed, p.id()) }

// Revealed reports whether a puzzle's solution has ever been shown.
func (s *Store) Revealed(p *Puzzle) bool {
	return slices.Contains(idSet(s.puzzles.Get()[revealed]).ids(), p.id())
}

// Miss keeps a win that the player missed as a puzzle of their own, due at once, unless it is one already.
func (s *Store) Miss(p *Puzzle, now time.Time) {
	s.puzzles.reload()
	if s.puzzles.Get()[p.Link()] == "" {
		s.advance(p, missed, now)
	}
}

// Postpone makes an own puzzle come back in some days, unless it has been solved first time.
func (s *Store) Postpone(p *Puzzle, now time.Time) {
	s.puzzles.reload()
	if own, returns := s.Own(p); own && returns {
		s.advance(p, postponed, now)
	}
}

// Own reports whether a puzzle is from the player's own game, and whether it has yet to be solved first time.
func (s *Store) Own(p *Puzzle) (own, returns bool) {
	_, stage := s.puzzles.Get().stage(p.Link())
	return stage != "", stage != "" && stage != learnt
}

// DuePuzzle returns the latest own puzzle that is due, or nil. If v is not nil, it is of that variant.
func (s *Store) DuePuzzle(v *tictactoe.Variant, now time.Time) *Puzzle {
	log := s.puzzles.Get()
	for _, link := range log.own() {
		if !log.due(link, now) {
			continue
		}
		if p, err := ReadPuzzleLink(link); err == nil && p.Link() == link && (v == nil || v == p.Start.Variant()) {
			return p
		}
	}
	return nil
}
