package save

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/words"
)

// A turn against the computer is two moves.
const longestTakeBack = 2

// A history is all that is stored of one game: every line played in it, in any
// tab or on any device. No unfinished line is the start of another, and none is ever removed.
type history struct {
	Setup
	Lines []Line `json:"lines"`
}

// merge gives the same lines in whichever order, and however often, histories are merged.
func (h history) merge(other history) history {
	if len(h.Lines) == 0 {
		return other
	}
	if h.Setup != other.Setup {
		return h // Only an edited file can bring this about, and its moves would not fit.
	}
	h.Lines = slices.Clone(h.Lines)
	for _, line := range other.Lines {
		related := func(l Line) bool { return l.leadsTo(line) || line.leadsTo(l) }
		switch i := slices.IndexFunc(h.Lines, related); {
		case i < 0:
			h.Lines = append(h.Lines, line)
		case len(line.Moves) > len(h.Lines[i].Moves):
			h.Lines[i] = line
		case len(line.Moves) == len(h.Lines[i].Moves):
			h.Lines[i] = h.Lines[i].merge(line)
		}
	}
	return h
}

func (l Line) leadsTo(other Line) bool {
	return hasPrefix(other.Moves, l.Moves) && (!l.Resigned || len(l.Moves) == len(other.Moves))
}

// merge takes the later of two lines with the same moves, but never takes a score or a streak away.
func (l Line) merge(other Line) Line {
	late, scorings := l.Late && other.Late, []Scoring{l.Scoring, other.Scoring}
	l.Late, other.Late = late, late
	for _, scoring := range []Scoring{Unscored, Scored, InTotals} {
		if slices.Contains(scorings, scoring) {
			l.Scoring, other.Scoring = scoring, scoring
		}
	}
	return slices.MaxFunc([]Line{l, other}, compareRecency)
}

func compareRecency(a, b Line) int {
	if order := cmp.Or(slices.Compare(a.progress(), b.progress()), cmp.Compare(a.At, b.At)); order != 0 {
		return order
	}
	return bytes.Compare(encode(a), encode(b))
}

// current returns the line that the game opens on: the latest, or a day's best attempt.
func (h history) current() Line {
	return slices.MaxFunc(h.Lines, func(a, b Line) int {
		if h.FirstAttempt() && (a.Over() || b.Over()) {
			if order := compareFacts(h.fact(a), h.fact(b)); order != 0 {
				return order
			}
		}
		return compareRecency(a, b)
	})
}

// countedLines returns the lines that are listed and scored. Two players on two devices have only one.
func (h history) countedLines() []Line {
	if h.Vs == Elsewhere && len(h.Lines) > 1 {
		return []Line{h.current()}
	}
	return h.Lines
}

// takenBack reports whether a line is only a turn that was undone and then played differently.
func (h history) takenBack(line Line) bool {
	return line.Undone > 0 && line.Undone <= longestTakeBack && slices.ContainsFunc(h.Lines, func(other Line) bool {
		return other.At > line.At && hasPrefix(other.Moves, line.Played())
	})
}

func (h history) finished() bool { return slices.ContainsFunc(h.Lines, Line.Over) }

// repair checks only what needs no replay, as making hundreds of maps would hold up the start.
func (h history) repair() (history, error) {
	impossible := func(l Line) bool {
		return l.Undone < 0 || l.Undone > len(l.Moves) || l.At < 0 || l.At > latestTime ||
			l.Request.Moves < 0 || l.Request.Moves > len(l.Moves)-l.Undone || min(l.TakeBacks, l.Declined, l.Request.Number) < 0
	}
	if len(h.Lines) == 0 || h.From < 0 || (h.Variant == "") == (h.Mode == "") || slices.ContainsFunc(h.Lines, impossible) {
		return history{}, words.Error{Key: "damage.game"}
	}
	return h, nil
}

// check replays every line.
func (h history) check() error {
	for _, line := range h.Lines {
		ending, err := Game{Setup: h.Setup, Line: line}.replayEnding()
		if err != nil {
			return err
		}
		if ending.Result != line.Result {
			return words.Error{Key: "damage.result"}
		}
	}
	return nil
}
