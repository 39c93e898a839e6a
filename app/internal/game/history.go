package game

import (
	"cmp"
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/words"
)

// A turn against the computer is two moves.
const longestTakeBack = 2

// A History is all that is stored of one game: every branch played in it, in any
// tab or on any device. No unfinished branch is the start of another, and none is ever removed.
type History struct {
	Setup
	Branches []Branch `json:"lines"`
}

// Merge gives the same branches in whichever order, and however often, histories are merged.
func (h History) Merge(other History) History {
	if len(h.Branches) == 0 {
		return other
	}
	h.From = min(h.From, other.From) // Two devices may have come to one map by different links.
	if other.From = h.From; h.Setup != other.Setup {
		return h.choose(other)
	}
	h.Branches = slices.Clone(h.Branches)
	for _, branch := range other.Branches {
		related := func(b Branch) bool { return b.leadsTo(branch) || branch.leadsTo(b) }
		switch i := slices.IndexFunc(h.Branches, related); {
		case i < 0:
			h.Branches = append(h.Branches, branch)
		case len(branch.Moves) > len(h.Branches[i].Moves):
			h.Branches[i] = h.absorb(branch, h.Branches[i])
		case len(branch.Moves) == len(h.Branches[i].Moves):
			h.Branches[i] = h.Branches[i].merge(branch)
		default:
			h.Branches[i] = h.absorb(h.Branches[i], branch)
		}
	}
	return h
}

// choose is for histories whose moves would not fit together. Two browsers can take up a friend's game in different
// seats or variants: one that was played in beats one that was only looked at, and then the later wins.
func (h History) choose(other History) History {
	if h.Vs != Remote || other.Vs != Remote || len(other.Branches) == 0 {
		return h
	}
	ours, theirs := h.Game(""), other.Game("")
	if cmp.Or(compareBools(ours.Looking, theirs.Looking), CompareRevisions(theirs, ours)) > 0 {
		return other
	}
	return h
}

// absorb returns a branch in place of its own start. A remote game that came finished counts once its start shows that it was played here.
func (h History) absorb(longer, start Branch) Branch {
	longer.Opened = longer.Opened.later(start.Opened)
	if h.Vs == Remote && start.Scoring == Scored {
		longer.Scoring = Scored
	}
	return longer
}

func (b Branch) leadsTo(other Branch) bool {
	return other.Moves.StartWith(b.Moves) && (!b.Conceded() || len(b.Moves) == len(other.Moves))
}

// merge takes the later of two branches with the same moves, but never takes a score or a streak away.
func (b Branch) merge(other Branch) Branch {
	if b.Over() && b.Late != other.Late {
		b.Late, other.Late = false, false
	}
	scorings := []Scoring{b.Scoring, other.Scoring}
	for _, scoring := range []Scoring{Unscored, Scored, InTotals} {
		if slices.Contains(scorings, scoring) {
			b.Scoring, other.Scoring = scoring, scoring
		}
	}
	merged := slices.MaxFunc([]Branch{b, other}, compareVersions)
	merged.Opened, merged.Players = b.Opened.later(other.Opened), cmp.Or(b.Players, other.Players)
	merged.Millis = max(b.Millis, other.Millis)
	if b.Over() && b.Ending == other.Ending { // A copy's time can only be later than the ending.
		merged.PlayedAt = cmp.Or(min(b.PlayedAt, other.PlayedAt), max(b.PlayedAt, other.PlayedAt))
	}
	return merged
}

func (o Opened) later(other Opened) Opened {
	if cmp.Or(cmp.Compare(other.Order, o.Order), cmp.Compare(other.On, o.On)) > 0 {
		return other
	}
	return o
}

// Current returns the branch that the game opens on: the last on show, or a map's best attempt.
func (h History) Current() Branch {
	return slices.MaxFunc(h.Branches, func(a, b Branch) int {
		if h.FirstAttempt() && (a.Over() || b.Over()) {
			if order := a.Summary().Compare(b.Summary()); order != 0 {
				return order
			}
		}
		if h.Vs == Remote {
			return compareVersions(a, b)
		}
		return CompareOpened(Game{Branch: a}, Game{Branch: b})
	})
}

// CountedBranches returns the branches that are listed and scored. Two players on two devices have only one.
func (h History) CountedBranches() []Branch {
	if h.Vs == Remote && len(h.Branches) > 1 {
		return []Branch{h.Current()}
	}
	return h.Branches
}

// takenBack reports whether a branch is only a turn that was undone and then played differently.
func (h History) takenBack(branch Branch) bool {
	return branch.Undone > 0 && branch.Undone <= longestTakeBack && slices.ContainsFunc(h.Branches, func(other Branch) bool {
		return compareVersions(other, branch) > 0 && other.Moves.StartWith(branch.Played())
	})
}

// Repair checks only what needs no replay, as making hundreds of maps would hold up the start.
func (h History) Repair() (History, error) {
	impossible := func(b Branch) bool {
		return b.Undone < 0 || b.Undone > len(b.Moves) || min(b.Revision, b.Opened.Order) < 0 ||
			min(b.Request.Moves, b.Asked.Moves, b.TakeBacks, b.Declined, b.Request.Number, b.FirstRound) < 0 ||
			max(b.Request.Moves, b.Asked.Moves) > len(b.Moves)-b.Undone
	}
	if len(h.Branches) == 0 || h.From < 0 || (h.Variant == "") == (h.Mode == "") || slices.ContainsFunc(h.Branches, impossible) {
		return History{}, words.Error{Key: "damage.game"}
	}
	return h, nil
}

// Check replays every branch.
func (h History) Check() error {
	for _, branch := range h.Branches {
		ending, err := Game{Setup: h.Setup, Branch: branch}.ReplayEnding()
		if err != nil {
			return err
		}
		if ending.Result != branch.Result {
			return words.Error{Key: "damage.result"}
		}
	}
	return nil
}

// Game returns the game as it opens.
func (h History) Game(id ID) Game { return Game{id, h.Setup, h.Current()} }

// History returns a history that has only this game's branch.
func (g Game) History() History { return History{g.Setup, []Branch{g.Branch}} }

// PlayedAt returns when the game was last played, in any branch.
func (h History) PlayedAt() (latest int64) {
	for _, branch := range h.Branches {
		latest = max(latest, branch.PlayedAt)
	}
	return latest
}

// Listed returns the games worth going back to. One that was played on in two ways is there twice.
func (h History) Listed(id ID) (games []Game) {
	h.Branches = h.CountedBranches()
	for _, branch := range h.Branches {
		if g := (Game{id, h.Setup, branch}); g.Begun() && !h.takenBack(branch) {
			games = append(games, g)
		}
	}
	return games
}
