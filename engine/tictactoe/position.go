package tictactoe

// The limits of a variant's grid, and of its lines.
const (
	MaxSize    = 15
	MaxSquares = MaxSize * MaxSize
	MaxLine    = 6
)

// A Position is a board and whose turn it is. It is a plain value: copying
// one is cheap, and playing on a copy allocates nothing.
type Position struct {
	variant *Variant
	marks   [MaxSquares]Mark
	recent  [7]uint8 // the latest squares played, newest first
	boards  [Boards]Outcome
	ply     int
	outcome Outcome
	// conceded is set if the outcome is not the one on the board.
	conceded bool
}

// Variant returns the rules in force.
func (p Position) Variant() *Variant { return p.variant }

// At returns the mark on a square of the grid.
func (p Position) At(square Square) Mark { return p.marks[square] }

// Ply returns the number of moves played.
func (p Position) Ply() int { return p.ply }

// Turn returns the side to move, or that would be if the game were not over.
func (p Position) Turn() Mark { return X + Mark(p.ply&1) }

// Outcome returns how the game stands.
func (p Position) Outcome() Outcome { return p.outcome }

// Over reports whether the game has ended.
func (p Position) Over() bool { return p.outcome != Playing }

// Last returns the square played last, if any has been.
func (p Position) Last() (Square, bool) { return p.Earlier(0) }

// Earlier returns the square played a number of moves before the last. A position remembers up to six.
func (p Position) Earlier(moves int) (Square, bool) {
	if moves < 0 || moves >= min(p.ply, len(p.recent)) {
		return 0, false
	}
	return Square(p.recent[moves]), true
}

func (p *Position) last() Square { return Square(p.recent[0]) }

// Allows reports whether the side to move may play on square.
func (p Position) Allows(square Square) bool {
	return !p.Over() && p.onGrid(square) && p.marks[square] == Empty && p.variant.rules.open(p).has(square)
}

func (p *Position) onGrid(square Square) bool {
	return square >= 0 && int(square) < p.variant.Squares()
}

// Legal returns the squares that may be played, in ascending order.
func (p Position) Legal() []Square {
	if p.Over() {
		return []Square{}
	}
	open := p.variant.rules.open(p)
	legal := make([]Square, 0, open.count())
	for square := range open.all {
		if p.marks[square] == Empty {
			legal = append(legal, square)
		}
	}
	return legal
}

// After returns the position after a move that p allows. It checks nothing,
// for the sake of searches; [Game.Play] is the checked form.
func (p Position) After(square Square) Position {
	p.marks[square] = p.Turn()
	copy(p.recent[1:], p.recent[:])
	p.recent[0] = uint8(square)
	p.ply++
	return p.variant.rules.settle(p)
}

// Line returns the squares that decided a won game, from end to end, or nil.
func (p Position) Line() []Square {
	if p.outcome.Winner() == Empty || p.conceded {
		return nil
	}
	return p.variant.rules.line(p)
}
