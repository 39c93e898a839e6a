package remoteview

import (
	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/play/remote"
	"github.com/ninesquares/ninesquares/app/internal/play/remote/live"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/position"
	"github.com/ninesquares/ninesquares/app/internal/view/scoreboard"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

func friendOf(r *remote.Session) string {
	return scoreboard.Scoreboard{Table: r.Table}.Name(r.Game().Side(game.Second))
}

func (s *Screen) friend() string { return friendOf(s.Remote) }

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
	switch r := s.Remote; {
	case r.SendCancelled() && r.Unsent():
		return words.Say("turn.notSent")
	case r.Comparison() == remote.Behind:
		return words.Say("link.old")
	case r.Comparison() == remote.Own:
		return words.Say("link.own")
	}
	return ""
}

func (s *Screen) requestWords() string {
	r, friend := s.Remote, s.friend()
	waiting := words.Say("request.waiting", words.Args{"name": friend})
	if !r.Together() {
		waiting = words.Say("request.unheard", words.Args{"name": friend})
	}
	switch request := r.Request(); {
	case request.Rematch != "":
		return words.Sentences(words.Say("request.ownRematch"), waiting)
	case request.Undo:
		return words.Sentences(words.Say("request.ownUndo"), waiting)
	case r.Asking():
		return words.Sentences(words.Say("request.ownReset"), waiting)
	case r.AwaitsFriend():
		return words.Sentences(words.Say("request.ownRematch"), waiting)
	case r.Declined() && r.Game().Over():
		return words.Say("request.noRematch", words.Args{"name": friend})
	case r.Declined() && (r.Together() || !r.Waiting()):
		return words.Say("request.declined", words.Args{"name": friend})
	}
	return ""
}

func (s *Screen) connectionWords() string {
	switch state, connecting := s.Remote.Connection(); {
	case !connecting || state == live.Together:
		return ""
	case state == live.Joining:
		return words.Say("live.joining")
	case state == live.Taken:
		return words.Say("live.taken")
	case state == live.Replaced && s.Remote.Invited():
		return words.Say("live.openedElsewhere")
	case state == live.Replaced:
		return words.Say("live.replaced")
	case state == live.Full:
		return words.Say("live.full")
	case state == live.CutOff:
		return words.Say("live.cutOff")
	case !s.Remote.Inviting():
		return words.Sentences(s.welcome(), words.Say("live.away", words.Args{"name": s.friend()}))
	case s.Frame.Host.Relay.Loopback:
		return words.Say("live.loopback")
	}
	return words.Say("live.waiting")
}

// welcome is for someone who has been invited, and may never have seen the game.
func (s *Screen) welcome() string {
	if !s.Remote.Invited() {
		return ""
	}
	variant := s.Remote.Position().Variant()
	return words.Sentences(
		words.Say("turn.invited", words.Args{"name": s.friend(), "variant": names.Variant(variant)}), s.ownSide(),
		ui.When(s.Remote.VariantIsNew(), names.VariantSummary(variant)),
	)
}

func (s *Screen) ownSide() string {
	return words.Say("turn.side", words.Args{"mark": names.Mark(s.Remote.Game().Side(game.First))})
}

func (s *Screen) lastMove(square tictactoe.Square) string {
	return words.Say("match.played", words.Args{"name": s.friend(), "coordinates": position.Coordinates(s.Remote.Position().Position, square)})
}

func (s *Screen) turnWords() string {
	r := s.Remote
	last, moved := r.Position().Last()
	switch welcome := s.welcome(); {
	case welcome != "" && moved && !r.Together():
		return words.Sentences(welcome, s.lastMove(last))
	case welcome != "":
		return welcome
	case r.Together():
		return words.Sentences(words.Say("live.here", words.Args{"name": s.friend()}), s.ownSide())
	case !r.Waiting() && moved:
		return words.Sentences(s.lastMove(last), s.ownSide())
	case !r.Waiting():
		return words.Sentences(s.ownSide(), words.Say("turn.first"))
	case r.Unsent() && r.Player(r.Game().Side(game.First)).Person.Shown() == "":
		return words.Say("turn.unsentNameless")
	case r.Unsent():
		return words.Say("turn.unsent")
	case !moved:
		return words.Sentences(s.ownSide(), words.Say("turn.friendStarts", words.Args{"name": s.friend()}))
	}
	return words.Say("turn.sent")
}
