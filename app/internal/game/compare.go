package game

import (
	"cmp"
	"slices"
)

// Same reports whether two games differ only in when they were played and opened, and for how long.
func (g Game) Same(other Game) bool {
	return g.ID == other.ID && g.Setup == other.Setup && g.compareContent(other.Branch) == 0
}

// SameRules reports whether two games are played by the same rules, on the same map or against the same computer.
func (s Setup) SameRules(other Setup) bool { return s.rules() == other.rules() }

func (s Setup) rules() Setup {
	if s.Vs == Remote || s.Vs == SameDevice {
		return Setup{Variant: s.Variant}
	}
	return Setup{Variant: s.Variant, Vs: s.Vs, Swapped: s.Swapped, Mode: s.Mode, Seed: s.Seed}
}

// SamePosition reports whether two games have the same rules, and the same moves on the board.
func (g Game) SamePosition(other Game) bool {
	return g.SameRules(other.Setup) && slices.Equal(g.Played(), other.Played())
}

// CompareOpened puts the game that was last on show last.
func CompareOpened(a, b Game) int {
	return cmp.Or(cmp.Compare(a.Opened.Order, b.Opened.Order), CompareRevisions(a, b))
}

// CompareRevisions puts the game that was last changed last.
func CompareRevisions(a, b Game) int {
	return cmp.Or(cmp.Compare(a.Revision, b.Revision), cmp.Compare(a.PlayedAt, b.PlayedAt), cmp.Compare(a.ID, b.ID), a.compareContent(b.Branch))
}

// compareVersions puts the later of two branches of one game last.
func compareVersions(a, b Branch) int {
	return cmp.Or(slices.Compare(a.progress(), b.progress()), CompareRevisions(Game{Branch: a}, Game{Branch: b}))
}

// compareContent is 0 only for branches that hold the same. Its order has no meaning, but every device finds the same one.
func (b Branch) compareContent(other Branch) int {
	return cmp.Or(
		slices.Compare(b.Moves, other.Moves), cmp.Compare(b.Undone, other.Undone), slices.Compare(b.Flags, other.Flags),
		slices.Compare(b.DigsBeforeHints, other.DigsBeforeHints), slices.Compare(b.HintedMoves, other.HintedMoves),
		compareBools(b.Touched, other.Touched), compareBools(b.Late, other.Late), cmp.Compare(b.Scoring, other.Scoring), slices.Compare(b.Players[:], other.Players[:]),
		slices.Compare(b.SafeNotes, other.SafeNotes), slices.Compare(b.TreasureNotes, other.TreasureNotes),
		compareBools(b.Flawless, other.Flawless), b.ToBeat.compareContent(other.ToBeat),
		cmp.Compare(b.Result, other.Result), cmp.Compare(b.Reason, other.Reason), cmp.Compare(b.OverPar, other.OverPar), b.compareRemote(other.RemoteState),
	)
}

func (r RemoteState) compareRemote(other RemoteState) int {
	return cmp.Or(
		cmp.Compare(r.SelfID, other.SelfID), cmp.Compare(r.PeerID, other.PeerID), cmp.Compare(r.Sent, other.Sent),
		cmp.Compare(r.TakeBacks, other.TakeBacks), cmp.Compare(r.Declined, other.Declined),
		r.Request.compare(other.Request), r.Asked.compare(other.Asked),
		cmp.Compare(r.FirstRound, other.FirstRound), cmp.Compare(r.PeerHas, other.PeerHas), compareBools(r.Looking, other.Looking),
	)
}

func (c Challenge) compareContent(other Challenge) int {
	return cmp.Or(cmp.Compare(c.Digs, other.Digs), compareBools(c.Hinted, other.Hinted), cmp.Compare(c.Seconds, other.Seconds), compareBools(c.Flawless, other.Flawless))
}

func (r Request) compare(other Request) int {
	return cmp.Or(cmp.Compare(r.Number, other.Number), cmp.Compare(r.Moves, other.Moves), compareBools(r.Undo, other.Undo), cmp.Compare(r.Rematch, other.Rematch))
}

// compareBools puts false first.
func compareBools(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}
