// Package puzzle is what happens on a press in a "Win in N" puzzle, and how the wins that a player
// missed become puzzles. The engine makes, judges and defends. The game underneath is never touched.
package puzzle

import (
	"errors"
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/link"
	"github.com/ninesquares/ninesquares/app/internal/play/session"
	"github.com/ninesquares/ninesquares/app/internal/play/table"
	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/protocol"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// A Session is the puzzle on show, if there is one.
type Session struct {
	// Shown is nil while the game is on show.
	Shown *Attempt
	// Failure is why the engine did not answer, and LinkError why it refused a link.
	Failure, LinkError error

	deps   session.Deps
	engine table.Engine
	// variant is that of the puzzles to be made. Once it is picked, own puzzles keep to it too.
	variant *tictactoe.Variant
	picked  bool
	// seen has the IDs of the puzzles made since the page was loaded, the latest last.
	seen []string
	// studiedReview is the link of the last game that was studied after its review.
	studiedReview string
}

// New returns a session on the puzzle that was last on show, if any was.
func New(deps session.Deps, engine table.Engine) *Session {
	s := &Session{deps: deps, engine: engine}
	if p, reached := deps.Store.OpenPuzzle(); p != nil {
		s.show(p, Solving)
		s.Shown.Game = reached
		if reached.Over() {
			s.Shown.State = Solved
		}
		s.variant = reached.Variant()
	}
	return s
}

// Variants lists the variants that have puzzles.
func Variants() (variants []*tictactoe.Variant) {
	for _, v := range tictactoe.Variants() {
		if protocol.MaxWin(v) > 0 {
			variants = append(variants, v)
		}
	}
	return variants
}

// Due reports whether a puzzle from the player's own games is waiting.
func (s *Session) Due() bool { return s.deps.Store.DuePuzzle(nil, s.deps.Now()) != nil }

// Own reports whether the puzzle on show is from the player's own game, and whether it will come back.
func (s *Session) Own() (own, returns bool) { return s.deps.Store.Own(s.Shown.Puzzle) }

// Open shows one of the player's own puzzles, or else a new one: of the variant in play, if that has any.
func (s *Session) Open(playing *tictactoe.Variant) {
	if protocol.MaxWin(playing) > 0 {
		s.variant = playing
	}
	for _, v := range Variants() {
		if s.variant == nil && v.Presentation() == tictactoe.PlainGrid { // It has no new rule to learn.
			s.variant = v
		}
	}
	s.picked = false
	s.Next()
}

// Choose goes to the puzzles of a variant.
func (s *Session) Choose(v *tictactoe.Variant) {
	s.variant, s.picked = v, true
	if s.Shown == nil || v != s.Shown.Game.Variant() || s.Shown.Day != 0 {
		s.Next()
	}
}

// Next shows another puzzle. An own one that is passed over comes back later.
func (s *Session) Next() {
	if s.Shown != nil {
		s.deps.Store.Postpone(s.Shown.Puzzle, s.deps.Now())
	}
	only := s.variant
	if !s.picked {
		only = nil
	}
	if own := s.deps.Store.DuePuzzle(only, s.deps.Now()); own != nil {
		s.show(own, Solving)
		s.keep()
		return
	}
	s.makeNext()
}

func (s *Session) makeNext() {
	request := protocol.Request{Ask: protocol.AskPuzzle, Variant: s.variant.ID(), Win: s.length(), Seed: uint64(s.deps.Random.Uint32())}
	// Once all have been seen, one that was only passed over comes back before any that is done.
	done := s.deps.Store.DonePuzzles(s.variant, request.Win)
	request.Avoid = slices.DeleteFunc(slices.Clone(s.seen), func(id string) bool { return done.Has(game.ID(id)) })
	for _, id := range done {
		request.Avoid = append(request.Avoid, string(id))
	}
	s.make(request, 0)
}

// make shows an empty board until the engine has answered.
func (s *Session) make(request protocol.Request, day treasure.Date) {
	s.variant, _ = tictactoe.Lookup(request.Variant) // It is one of the engine's own.
	s.show(&game.Puzzle{Start: tictactoe.New(s.variant), Win: request.Win, Day: day}, Making)
	a := s.Shown
	s.whileUnchanged().send(request, func(reply *protocol.Reply, err error) {
		if err == nil && (reply.Puzzle == nil || reply.Puzzle.Win != a.Win) {
			err = table.ErrBadReply
		}
		if err == nil {
			if a.Start, err = tictactoe.Replay(a.Game.Variant(), reply.Puzzle.Moves); err != nil || a.Start.Over() {
				a.Start, err = a.Game, table.ErrBadReply
			}
		}
		if s.Failure = err; err != nil {
			return
		}
		id := a.Start.ID()
		s.seen = append(slices.DeleteFunc(s.seen, func(seen string) bool { return seen == id }), id)
		if day == 0 && s.deps.Store.Counted(a.Puzzle) && !slices.Contains(request.Avoid, id) {
			s.makeNext() // It was solved with an earlier release, which stored no ID that the engine knows.
			return
		}
		s.show(a.Puzzle, Solving)
		s.keep()
	})
}

// OpenLink shows the puzzle in a link's fragment. If the engine then finds no such
// win, it sets LinkError and brings back what was on show. Until then nothing is stored.
func (s *Session) OpenLink(fragment string) error {
	if day, err := link.ReadDailyPuzzle(fragment); !errors.Is(err, link.ErrNoPuzzle) {
		if err == nil {
			s.OpenDay(day)
		}
		return err
	}
	p, err := link.ReadPuzzle(fragment)
	if err != nil {
		return err
	}
	before := s.Shown
	if before != nil && before.Unchecked {
		before = before.before
	}
	s.show(p, Solving)
	a := s.Shown
	a.Unchecked, a.before = true, before
	if s.variant == nil {
		s.variant = p.Start.Variant()
	}
	whileShown := asker{s, func() bool { return s.Shown == a }, searchMillis}
	whileShown.solve(protocol.AskSolve, &p.Start, p.Win, func(solution *protocol.Solution, err error) {
		switch {
		case err != nil:
			err = words.Error{Key: "error.puzzle.unchecked", Args: words.Args{"cause": err}}
		case solution.Win == 0:
			err = words.Error{Key: "error.puzzle.noWin", Args: words.Args{"n": p.Win}}
		case solution.Win < p.Win:
			err = words.Error{Key: "error.puzzle.quicker", Args: words.Args{"n": p.Win}}
		default:
			a.Unchecked, a.before, s.variant = false, nil, p.Start.Variant()
			s.keep()
			return
		}
		s.Shown, s.LinkError = before, err
		if before != nil && before.Waiting() {
			s.Retry() // Its reply has been dropped.
		}
	})
	return nil
}

// Leave returns to the game.
func (s *Session) Leave() {
	s.LinkError = nil
	if s.Shown != nil {
		s.Shown, s.Failure = nil, nil
		s.deps.Store.ClosePuzzle()
	}
}

func (s *Session) show(p *game.Puzzle, state State) {
	s.Shown, s.Failure, s.LinkError = &Attempt{Puzzle: p, Game: p.Start, State: state}, nil, nil
}

// keep stores how far the solver has got, and counts the puzzle if that is its end.
func (s *Session) keep() {
	a := s.Shown
	if a.Unchecked {
		return
	}
	s.deps.Store.KeepPuzzle(a.Puzzle, &a.Game)
	if a.State == Solved {
		s.deps.Store.Solve(a.Puzzle, s.deps.Now())
	}
	s.tryDay(func(day *store.DayAttempt) { day.Solved = a.State == Solved })
}

// PlayedOut reports whether the puzzle on show was won only after its solution had been shown.
func (s *Session) PlayedOut() bool {
	a := s.Shown
	counted := a.Day == 0 && s.deps.Store.Counted(a.Puzzle) || a.Day != 0 && s.DayAttempt().Solved
	return a.State == Solved && !a.Unchecked && !counted && s.deps.Store.Revealed(a.Puzzle)
}
