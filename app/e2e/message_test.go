package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
	"github.com/ninesquares/ninesquares/app/e2e/internal/host"
)

// shareSheet stands in for the system's, and keeps the link.
const shareSheet = `navigator.share = async ({url, text}) => { window.sent = url ?? text.split("\n").pop(); };`

// phone returns a device of its own, on the first screen of site.
func phone(t *testing.T, site string) *drive.Page {
	t.Helper()
	p := drive.New(t, site)
	p.Viewport(360, 640)
	p.Media(drive.ReducedMotion)
	p.BeforeLoad(shareSheet + countCues)
	p.Open("/")
	return p
}

// press is a click that is never taken for the second half of a double tap, however soon it follows.
func press(p *drive.Page, name string) {
	p.WantEnabled(name)
	p.Run(fmt.Sprintf(`[...document.querySelectorAll("button")].findLast((button) => (button.ariaLabel ?? button.textContent) === %q).click()`, name))
}

func invite(p *drive.Page, name, way string) {
	press(p, "Invite a friend")
	p.Type("#own-name", name)
	press(p, way)
	p.WantCount("dialog", 0)
}

// send presses a button that hands over a link, and returns the link.
func send(p *drive.Page, button string) string {
	p.Run(`window.sent = ""`)
	press(p, button)
	p.WaitFor(`sent`)
	return drive.Eval[string](p, `sent`)
}

func move(p *drive.Page, square int) {
	p.WantAttr(drive.Square(square), "aria-disabled", "false")
	p.Run(fmt.Sprintf(`document.querySelector(%q).click()`, drive.Square(square)))
	wantMarked(p, square)
}

func wantMarked(p *drive.Page, square int) {
	p.WantCount(drive.Square(square)+`[data-mark="empty"]`, 0)
}

// passLinks plays the squares in turn, first's first, and returns the link that carried each.
func passLinks(first, second *drive.Page, squares ...int) (links []string) {
	for _, square := range squares {
		move(first, square)
		links = append(links, send(first, "Send your move"))
		second.Visit(links[len(links)-1])
		wantMarked(second, square)
		first, second = second, first
	}
	return links
}

func wantResult(status, x, o string, devices ...*drive.Page) {
	for _, p := range devices {
		p.WantText("#status", status)
		wantScore(p, x, "0", o)
	}
}

// boardStaysPut returns a check that the board is where it is now.
func boardStaysPut(p *drive.Page) (check func()) {
	const place = `JSON.stringify(document.querySelector(".board").getBoundingClientRect())`
	p.Settle()
	before := drive.Eval[string](p, place)
	return func() { p.WaitFor(fmt.Sprintf("%s === %q", place, before)) }
}

func TestTwoPhonesAgreeOnAGameByMessageAndItsRematch(t *testing.T) {
	t.Parallel()
	ada, ben := phone(t, host.Shared(t).URL), phone(t, host.Shared(t).URL)
	ben.Type("#name-x", "<b>Ben</b>")
	invite(ada, "Ada", "Play by message")
	wantStill := boardStaysPut(ada)
	opening := passLinks(ada, ben, 0)
	wantStill()
	ben.WantTextContaining("#exchange", "Ada invites you to Classic. You play O.")
	ada.Press(8) // It is not her turn.
	ada.Visit(opening[0])
	ada.WantTextContaining("#exchange", "your own link")
	ada.WantBoard("X..", "...", "...")
	wantStill()

	links := passLinks(ben, ada, 3, 1, 4, 2)
	wantResult("Ada Wins!", "1", "0", ada, ben)
	ben.Visit(links[3])
	ben.Reload()
	wantResult("Ada Wins!", "1", "0", ben)

	press(ben, "Rematch")
	passLinks(ben, ada, 0, 3, 1, 4, 2)
	wantResult("<b>Ben</b> Wins!", "1", "1", ada, ben)
	ada.WantValue("#name-o", "Ada")
}

func TestEachFriendHasOneGameAtItsLatestMove(t *testing.T) {
	t.Parallel()
	site := host.Shared(t).URL
	ada, ben, cy := phone(t, site), phone(t, site), phone(t, site)
	invite(ben, "Ben", "Play by message")
	invite(cy, "Cy", "Play by message")
	fromBen := passLinks(ben, ada, 4, 0, 8)
	move(cy, 2)

	// The installed app is not handed links, so they are pasted in: here, over the other game.
	ada.BeforeLoad(asSafari)
	ada.Open("/?installed")
	paste(ada, "Play with me. "+send(cy, "Send your move"))
	ada.WantTextContaining("#exchange", "Cy invites you")
	move(ada, 4)
	send(ada, "Send your move")

	for link, why := range map[string]string{
		fromBen[0]: "earlier in this game",
		strings.Replace(fromBen[2], "moves=4.0.8", "moves=5.0.8", 1): "changes earlier moves",
	} {
		ada.Run(fmt.Sprintf(`location.hash = new URL(%q).hash`, link))
		ada.WantTextContaining("#exchange", why)
		ada.WantBoard("O..", ".X.", "..X")
	}
	wantSaved(ada, "Classic vs Cy Their turn, 2 moves, today", "Classic vs Ben Your turn, 3 moves, today")
}

func TestASharedHuntIsFreshWithAResultToBeat(t *testing.T) {
	t.Parallel()
	const tree, prize = 8, 7
	ada, ben := phone(t, host.Shared(t).URL), phone(t, host.Shared(t).URL)
	ada.Open("/treasure/#mode=classic&seed=123")
	ada.Press(tree, prize)
	ada.WantAttr("#status", "data-outcome", "won")
	ben.Open(send(ada, "Share"))
	ben.WantBoard("???", "???", "???")
	ben.WantTextContaining("main", "Your friend: 2 digs.")
	ben.Press(prize)
	ben.WantTextContaining("main", "You did better!")
}
