package remoteview

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/play/remote"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// question returns what the player has to decide, and the buttons that do, or "".
func (s *Screen) question() (string, app.UI) {
	r, friend := s.Remote, s.friend()
	catchUp := &answers{ID: "catch-up", Yes: words.Say("button.catchUp"), OnYes: r.CatchUp, No: ui.When(!r.Together(), words.Say("button.notMine")), OnNo: r.Dismiss}
	letIn := &answers{ID: "let-in", Yes: words.Say("button.letIn"), OnYes: r.LetIn, No: words.Say("button.notNow"), OnNo: r.Dismiss}
	allow := &answers{ID: "agree", Yes: words.Say("button.agree"), OnYes: r.Agree, No: words.Say("button.decline"), OnNo: r.Decline}
	switch asked, comparison := r.Asked(), r.Comparison(); {
	case comparison == remote.MovesForUs && len(r.MovesToCatchUp()) > 0:
		return words.Say("doubt.moves", words.Args{"name": friend}), catchUp
	case comparison == remote.MovesForUs:
		return words.Say("doubt.board", words.Args{"name": friend}), catchUp
	case comparison == remote.Rewrites && r.Together():
		return words.Say("doubt.differ", words.Args{"name": friend}), &answers{ID: "their-board", Yes: words.Say("button.theirBoard"), OnYes: r.CatchUp}
	case comparison == remote.Rewrites:
		return words.Say("link.rewrites"), &answers{ID: "send", Yes: words.Say("button.sendBoard"), OnYes: s.send, No: words.Say("button.theirBoard"), OnNo: r.CatchUp}
	case comparison == remote.Stranger:
		return words.Say("link.stranger", words.Args{"name": friend}), letIn
	case r.Knocking():
		return words.Say("live.knock", words.Args{"name": friend}), letIn
	case asked.Rematch != "":
		return words.Sentences(s.howItEnded(), RematchOffer(r)), &answers{ID: "rematch", Yes: words.Say("button.rematch"), OnYes: r.Agree, No: words.Say("button.noThanks"), OnNo: r.Decline}
	case asked.Moves > 1 && asked.Moves == r.Position().Ply() && !asked.Undo:
		return words.Say("request.reset", words.Args{"name": friend}), allow
	case asked.Moves > 0:
		return words.Say("request.undo", words.Args{"name": s.friend(), "n": asked.Moves}), allow
	case comparison == remote.ResultsForUs:
		return words.Say("doubt.results", words.Args{"name": friend}), catchUp
	}
	return "", nil
}

// armAfter is long enough for a finger that was on its way to something else to land.
const armAfter = 600 * time.Millisecond

// answers are the buttons of a question. They appear without warning, so at first they take no press.
type answers struct {
	app.Compo

	// ID is that of the Yes button. Without a No, there is only that one.
	ID, Yes, No string
	OnYes, OnNo func()

	armed bool
}

// CompoID makes the buttons of another question wait afresh.
func (a *answers) CompoID() string { return a.ID }

func (a *answers) OnMount(ctx app.Context) {
	ctx.After(armAfter, func(app.Context) { a.armed = true })
}

func (a *answers) Render() app.UI {
	return app.Div().Class("offers").Body(
		app.If(a.No != "", func() app.UI { return &ui.Button{ID: "decline", Label: a.No, Disabled: !a.armed, OnPress: a.OnNo} }).Else(ui.Placeholder),
		&ui.Button{ID: a.ID, Label: a.Yes, Style: ui.Filled, Disabled: !a.armed, OnPress: a.OnYes},
	)
}
