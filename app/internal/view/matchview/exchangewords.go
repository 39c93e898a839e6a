package matchview

import (
	"github.com/ninesquares/ninesquares/app/internal/play/remote/live"
	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

func (s *Screen) friend() string { return s.name(s.Match.Game().Side(save.Second)) }

// exchangeWords says how things stand with the friend. What is most pressing comes first, and stands alone.
func (s *Screen) exchangeWords() string {
	for _, say := range []func() string{s.requestWords, s.linkWords, s.endWords, s.connectionWords} {
		if text := say(); text != "" {
			return text
		}
	}
	return s.turnWords()
}

func (s *Screen) linkWords() string {
	switch s.Match.LinkFit() {
	case save.Behind:
		return words.Say("link.old")
	case save.Own:
		return words.Say("link.own")
	case save.Rewrites:
		return words.Say("link.rewrites")
	case save.Oversteps:
		return words.Say("link.oversteps")
	case save.Stranger:
		return words.Say("link.stranger", words.Args{"name": s.friend()})
	}
	return ""
}

func (s *Screen) requestWords() string {
	switch m := s.Match; {
	case m.Asked() > 0 && m.Asked() == m.Position().Ply() && m.Asked() > 1:
		return words.Say("request.reset", words.Args{"name": s.friend()})
	case m.Asked() > 0:
		return words.Say("request.undo", words.Args{"name": s.friend(), "n": m.Asked()})
	case m.Asking() && !s.together():
		return words.Say("request.unheard", words.Args{"name": s.friend()})
	case m.Asking():
		return words.Say("request.waiting", words.Args{"name": s.friend()})
	case m.Declined() && (s.together() || !m.Waiting()):
		return words.Say("request.declined", words.Args{"name": s.friend()})
	}
	return ""
}

func (s *Screen) endWords() string {
	game := s.Match.Game()
	if !game.Over() {
		return ""
	}
	var how string
	switch {
	case !game.Resigned:
	case game.Result == save.FirstWon:
		how = words.Say("end.friendResigned", words.Args{"name": s.friend()})
	case game.Result == save.SecondWon:
		how = words.Say("end.resigned")
	default:
		how = words.Say("end.bothResigned")
	}
	_, canSend := s.sendLabel()
	switch state, connecting := s.Match.Connection(); {
	case connecting && state == live.Alone && game.With != "":
		return words.Sentences(how, words.Say("end.left", words.Args{"name": s.friend()}))
	case s.Match.RematchOffered():
		return words.Sentences(how, words.Say("end.rematchOffered", words.Args{"name": s.friend()}))
	case s.sendIsDue(), canSend && connecting:
		return words.Sentences(how, words.Say("end.send", words.Args{"name": s.friend()}))
	}
	return words.Sentences(how, words.Say("end.rematch"))
}

func (s *Screen) connectionWords() string {
	joined := s.Match.Game().With != ""
	switch state, connecting := s.Match.Connection(); {
	case !connecting || state == live.Together:
		return ""
	case state == live.Joining:
		return words.Say("live.joining")
	case state == live.Taken:
		return words.Say("live.taken")
	case state == live.Replaced:
		return words.Say("live.replaced")
	case state == live.Full:
		return words.Say("live.full")
	case state == live.CutOff:
		return words.Say("live.cutOff")
	case joined:
		return words.Sentences(s.welcome(), words.Say("live.away", words.Args{"name": s.friend()}))
	case s.Host.Relay.Loopback:
		return words.Say("live.loopback")
	}
	return words.Say("live.waiting")
}

// welcome is for someone who has been invited, and may never have seen the game.
func (s *Screen) welcome() string {
	if !s.Match.Invited() {
		return ""
	}
	variant := s.Match.Position().Variant()
	return words.Sentences(
		words.Say("turn.invited", words.Args{"name": s.friend(), "variant": names.Variant(variant)}), s.ownSide(),
		ui.When(s.Match.VariantIsNew(), names.VariantSummary(variant)),
	)
}

func (s *Screen) ownSide() string {
	return words.Say("turn.side", words.Args{"mark": names.Mark(s.Match.Game().Side(save.First))})
}

func (s *Screen) lastMove(square tictactoe.Square) string {
	return words.Say("match.played", words.Args{"name": s.friend(), "coordinates": coordinates(s.Match.Position().Position, square)})
}

func (s *Screen) turnWords() string {
	m := s.Match
	last, moved := m.Position().Last()
	switch welcome := s.welcome(); {
	case welcome != "" && moved && !s.together():
		return words.Sentences(welcome, s.lastMove(last))
	case welcome != "":
		return welcome
	case s.together():
		return words.Sentences(words.Say("live.here", words.Args{"name": s.friend()}), s.ownSide())
	case !m.Waiting() && moved:
		return words.Sentences(s.lastMove(last), s.ownSide())
	case !m.Waiting():
		return words.Sentences(s.ownSide(), words.Say("turn.first"))
	case m.Unsent() && m.Player(m.Game().Side(save.First)).Person.Shown() == "":
		return words.Say("turn.unsentNameless")
	case m.Unsent():
		return words.Say("turn.unsent")
	case !moved:
		return words.Sentences(s.ownSide(), words.Say("turn.friendStarts", words.Args{"name": s.friend()}))
	}
	return words.Say("turn.sent")
}
