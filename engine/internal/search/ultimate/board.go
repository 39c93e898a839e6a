package ultimate

import "github.com/ninesquares/ninesquares/engine/tictactoe"

// A cell names a square by its small board and its place there.
type cell struct{ board, place uint8 }

func (c cell) square() tictactoe.Square { return tictactoe.Board(c.board).Square(int(c.place)) }

// A side is what one player holds.
type side struct {
	marks   [tictactoe.Boards]uint16
	won     set
	threats set // the boards that one more mark would win; closed ones mean nothing
}

// A position is the rules of Ultimate again, on bitboards, for speed.
type position struct {
	sides [2]side
	turn  uint64
	open  set  // the boards neither won nor full
	next  set  // the boards in which the next move may be played; none once the game is over
	lost  bool // whether the last move won the game
}

func (p *position) mover() *side    { return &p.sides[p.turn&1] }
func (p *position) opponent() *side { return &p.sides[^p.turn&1] }

// free returns the empty places of a small board.
func (p *position) free(board uint8) set {
	return all &^ set(p.sides[0].marks[board]|p.sides[1].marks[board])
}

// replay returns the position after a game's moves.
func (t *tables) replay(moves []tictactoe.Square) position {
	p := position{open: all, next: all}
	for _, square := range moves {
		board, place := tictactoe.BoardOf(square)
		t.play(&p, cell{uint8(board), uint8(place)})
	}
	return p
}

// play makes a legal move.
func (t *tables) play(p *position, c cell) {
	me, you := p.mover(), p.opponent()
	board, place := set(1)<<(c.board&15), set(1)<<(c.place&15)
	before, yours := set(me.marks[c.board]), set(you.marks[c.board])
	mine := before | place
	free := all &^ (mine | yours)

	me.marks[c.board] = uint16(mine)
	me.threats |= board & ifAny(t.completes(mine)&free)
	you.threats &^= board &^ ifAny(t.completes(yours)&free)
	taken := board & ifAny(t.completes(before)&place)
	p.lost = t.completes(me.won)&taken != 0
	me.won |= taken
	p.open &^= taken | board&^ifAny(free)
	p.next = prefer(p.open, place)
	if p.lost {
		p.next = 0
	}
	p.turn ^= 1
}

// winningBoards returns the open boards in which s could win the game with one mark.
func (t *tables) winningBoards(s *side, open set) set { return s.threats & t.completes(s.won) & open }

// ifAny returns a mask that keeps everything if s has a member, and nothing if
// not. Random play defeats branch prediction, so arithmetic is quicker than an if.
func ifAny(s set) set { return set(-int64(s) >> 63) }

// prefer narrows options to the wanted ones, unless that would leave none.
func prefer(options, wanted set) set { return options & (wanted | ^ifAny(options&wanted)) }
