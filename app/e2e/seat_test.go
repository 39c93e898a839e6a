package e2e

import (
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
	"github.com/ninesquares/ninesquares/app/e2e/internal/host"
)

func TestAFriendByMessageMayChangeBrowserOnEveryMove(t *testing.T) {
	t.Parallel()
	site := host.Shared(t).URL
	ada, usual, chat := phone(t, site), phone(t, site), phone(t, site)
	invite(ada, "Ada", "Play by message")
	passLinks(ada, usual, 0)
	usual.Type("#own-name", "Ben")
	press(usual, "Done")
	usual.WantCount("#own-name", 0)
	passLinks(usual, ada, 3)
	passLinks(ada, chat, 1)
	chat.WantValue("#name-o", "Ben")
	passLinks(chat, ada, 4)

	move(ada, 8)
	usual.Visit(send(ada, "Send your move"))
	usual.WantBoard("X..", "O..", "...")
	usual.Reload()
	press(usual, "Catch up")
	passLinks(usual, ada, 5)
	wantResult("Ben Wins!", "0", "1", ada, usual)

	// In the rematch he starts, and Ada's answer is opened where the last game never ended.
	press(usual, "Rematch")
	passLinks(usual, ada, 4)
	move(ada, 0)
	chat.Visit(send(ada, "Send your move"))
	press(chat, "Catch up")
	chat.WantBoard("O..", ".X.", "...")

	// The chat app's "Open in browser" hands over the address as it is now.
	third := phone(t, site)
	third.Visit(drive.Eval[string](chat, `location.href`))
	third.WantBoard("O..", ".X.", "...")
	press(third, "Resign")
	third.ClickOn("#resign-now")
	ada.Visit(send(third, "Send the result"))
	wantResult("Ada Wins!", "1", "1", ada, third)
}

func TestALiveFriendMayChangeBrowserOnEveryMove(t *testing.T) {
	t.Parallel()
	site := host.Shared(t).URL
	ada, looker, ben := phone(t, site), phone(t, site), phone(t, site)
	invitation := meetLive(ada, looker)
	ben.Visit(invitation)
	looker.WantTextContaining("#exchange", "opened somewhere else")
	playLive(ada, ben, 0, 3, 1)

	// The last browser is still connected, as one in a chat app may be.
	looker.Reload()
	looker.WantTextContaining("#exchange", "This game is taken")
	press(ada, "Let them in")
	playLive(looker, ada, 4, 8)

	// The host comes back through her own invitation.
	adaAgain := phone(t, site)
	adaAgain.Visit(invitation)
	press(looker, "Let them in")
	wantLive("connected", adaAgain)

	ben.Reload()
	press(ben, "Catch up")
	playLive(ben, adaAgain, 5)
	wantResult("Player O Wins!", "0", "1", adaAgain)
	wantResult("You Win!", "0", "1", ben)
}

func TestAClosedShareSheetSendsNothing(t *testing.T) {
	t.Parallel()
	p := phone(t, host.Shared(t).URL)
	invite(p, "Ada", "Play by message")
	move(p, 4)
	p.Run(`navigator.share = async (data) => { window.offered = data; throw new DOMException("", "AbortError"); };
		navigator.clipboard.writeText = async (text) => { window.copied = text; }`)
	press(p, "Send your move")
	p.WantTextContaining("#exchange", "hasn't been sent")
	p.WantEnabled("Undo")
	p.WaitFor(`offered.url && !offered.text`)
	press(p, "Copy link")
	p.WaitFor(`copied.includes("moves=4&")`)
	p.WantDisabled("Undo")
	p.ClickOn("#setup")
	p.WantVisible("#setup-invite")
	p.WantCount("#share", 0)
}

// watchDevice stands in for the app's badge and the screen's wake lock.
const watchDevice = `window.awake = 0;
	navigator.setAppBadge = async (count) => { window.badge = count; };
	Object.defineProperty(navigator, "wakeLock", {value: {request: async () => { awake++; return {release: () => { awake--; }}; }}});`

func TestALiveGameCallsForItsPlayerAndKeepsTheScreenOn(t *testing.T) {
	t.Parallel()
	site := host.Shared(t).URL
	ada, ben := phone(t, site), phone(t, site)
	ada.BeforeLoad(watchDevice)
	ada.Reload()
	press(ada, "Invite a friend")
	ada.Select("#invite-variant", "misere")
	ada.ClickOn(`.starter label:last-child`)
	press(ada, "Play live")
	wantLive("waiting", ada)
	ada.WaitFor(`awake === 1 && badge === 0`)
	invitation := send(ada, "Send invitation")
	ada.Click("Treasure Hunt")
	ada.WaitFor(`awake === 0`)

	ben.Visit(invitation)
	ben.WantTextContaining("#setup", "Misère")
	ada.WaitFor(`document.title.includes("is here")`)
	move(ben, 0)
	ada.WaitFor(`document.title.startsWith("● Your Turn") && badge === 1`)
	ada.WantAttr(".tabs .news:first-child", "aria-description", "Your Turn")
	ada.Click("Tic-tac-toe")
	playLive(ada, ben, 4)
	ada.WaitFor(`awake === 1 && badge === 0 && !document.title.includes("Turn")`)

	press(ben, "React")
	press(ben, "Nice move!")
	ada.WantText("#reaction", "Nice move!")
	press(ada, "React")
	ada.Click("Mute reactions")
	ada.Click("Close")
	ada.WantText("#reaction", "")
	press(ben, "React")
	press(ben, "Oops!")
	playLive(ben, ada, 1)
	if said := ada.Text("#reaction"); said != "" {
		t.Errorf("a muted friend said %q", said)
	}
	playLive(ada, ben, 5, 2)
	ada.WaitFor(`awake === 0`)

	press(ada, "Review")
	press(ben, "Another game")
	ben.Click("Ultimate")
	ada.WantTextContaining("#notices", "wants to play Ultimate next")
	ada.WantVisible("#close-review")
	press(ada, "Rematch")
	ben.WantCount("[data-cell]", 81)
	playLive(ada, ben, 40)
}
