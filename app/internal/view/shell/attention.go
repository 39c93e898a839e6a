package shell

import (
	"github.com/ninesquares/ninesquares/app/internal/browser"
	"github.com/ninesquares/ninesquares/app/internal/play/modes"
	"github.com/ninesquares/ninesquares/app/internal/view/remoteview"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// attention is what the browser was last told of a game with a friend elsewhere.
type attention struct {
	title, call, liveHook string
	badge                 int
	wakeLock              browser.WakeLock
}

// call is why the friend's game on the table wants the player, or "".
func (s *shell) call() string {
	if s.modes.Playing() != modes.Remote {
		return ""
	}
	return remoteview.Call(s.modes.Remote)
}

// applyAttention lets the player know that it is their turn without watching. It calls the browser only for a change.
func (s *shell) applyAttention() {
	a, title, call := &s.attention, s.Page.Title(), s.call()
	if call != "" {
		title = words.Say("bar.calling", words.Args{"call": call, "title": title})
	}
	if title != a.title {
		a.title = title
		browser.SetTitle(title)
	}
	if call != a.call {
		a.call = call
		s.applyBadge()
	}
	hook := ui.When(s.showsTable(), remoteview.LiveHook(s.modes.Remote))
	if hook != a.liveHook {
		a.liveHook = hook
		browser.SetHook("live", hook)
	}
	a.wakeLock.Hold(hook != "" && !s.modes.Table.Game().Over())
}

// applyBadge counts the games that wait for the player, on the installed app's icon.
func (s *shell) applyBadge() {
	if waiting := len(s.agenda.Turns()); waiting != s.attention.badge {
		s.attention.badge = waiting
		browser.SetBadge(waiting)
	}
}

// returned is for when the player or the network has come back.
func (s *shell) returned() {
	s.modes.Remote.Wake()
	s.attention.wakeLock.Renew()
}

// rematchNotice shows a friend's offer wherever their game is not on show.
func (s *shell) rematchNotice() []ui.Notice {
	r := s.modes.Remote
	if s.modes.Playing() != modes.Remote || s.Page == matchPage && s.modes.Current() == modes.Remote || r.Asked().Rematch == "" {
		return nil
	}
	return []ui.Notice{{Text: remoteview.RematchOffer(r), Action: words.Say("button.rematch"), OnDismiss: r.Decline, OnAction: func() {
		r.Agree()
		s.modes.Puzzles.Leave()
		if s.Page != matchPage {
			s.goToBoard(matchPage)
		}
	}}}
}
