package e2e

import (
	"net/http"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
	"github.com/ninesquares/ninesquares/app/e2e/internal/host"
	"github.com/ninesquares/ninesquares/app/e2e/internal/https"
)

// homeNetwork returns the shared site under a name that a browser does not trust as it does localhost.
func homeNetwork(t *testing.T) string {
	t.Helper()
	return strings.Replace(host.Shared(t).URL, "127.0.0.1", https.Name, 1)
}

func wantLive(state string, devices ...*drive.Page) {
	for _, p := range devices {
		p.WantAttr("html", "data-live", state)
	}
}

// meetLive has Ada invite her friend, and returns the invitation.
func meetLive(ada, friend *drive.Page) string {
	invite(ada, "Ada", "Play live")
	wantLive("waiting", ada)
	invitation := send(ada, "Send invitation")
	friend.Visit(invitation)
	wantLive("connected", ada, friend)
	return invitation
}

// playLive plays the squares in turn, first's first.
func playLive(first, second *drive.Page, squares ...int) {
	for _, square := range squares {
		move(first, square)
		wantMarked(second, square)
		first, second = second, first
	}
}

func TestALiveGameAndItsRematchOnAHomeNetwork(t *testing.T) {
	t.Parallel()
	ada, ben := phone(t, homeNetwork(t)), phone(t, homeNetwork(t))
	ada.WaitFor(`!isSecureContext && !navigator.clipboard && delete navigator.share`)
	ben.Type("#name-x", "<img src=x>")
	switchSound(ben)
	ben.Open("/treasure/")

	invite(ada, "Ada", "Play live")
	ada.WantVisible("#qr-code svg")
	wantStill := boardStaysPut(ada)
	press(ada, "Send invitation")
	ada.WantVisible("#share-text")
	words := strings.Fields(drive.Eval[string](ada, `document.querySelector("#share-text").value`))
	press(ada, "Close")
	ada.WantCount("dialog", 0)
	press(ada, "Enlarge the QR code")
	ada.WantVisible("dialog .qr-code svg")
	ben.Open(words[len(words)-1])
	wantLive("connected", ada, ben)
	ada.WantCount("dialog", 0)
	wantStill()

	ben.Press(8) // It is not his turn, but a page may make no sound until it has been pressed.
	playLive(ada, ben, 0)
	ben.WantTextContaining("#announcer", "Ada played")
	ben.WaitFor(`notes > 0`)
	ben.WantCount("#hint", 0)
	playLive(ben, ada, 3, 1, 4, 2)
	wantResult("Ada Wins!", "1", "0", ada, ben)
	press(ben, "Review")
	ben.WantVisible("#close-review")
	wantLive("connected", ben)
	press(ben, "Done")

	press(ben, "Rematch")
	ada.WantText("#exchange", "<img src=x> wants a rematch.")
	press(ada, "Rematch")
	playLive(ben, ada, 4)
	press(ada, "Resign")
	ada.ClickOn("#resign-now")
	wantResult("<img src=x> Wins!", "1", "1", ada, ben)
	wantStill()

	press(ben, "Leave")
	ben.WantCount("html[data-live]", 0)
	wantLive("away", ada)
}

// noteAllow records whether Allow could be pressed as it appeared.
const noteAllow = `new MutationObserver(() => { window.cameDisabled ??= document.querySelector("#agree")?.disabled; })
	.observe(document.body, {subtree: true, childList: true})`

func TestGoingBackTakesBothPlayersAndAThirdHasNoSeat(t *testing.T) {
	t.Parallel()
	site := host.Shared(t).URL
	ada, ben, cy := phone(t, site), phone(t, site), phone(t, site)
	invitation := meetLive(ada, ben)
	playLive(ada, ben, 4, 0, 8)

	cy.Visit(invitation)
	cy.WantTextContaining("#exchange", "This game is taken")
	cy.WantCount(`html[data-live], [data-cell][aria-disabled="false"]`, 0)
	press(ada, "Not now")
	press(ben, "Not now")

	ben.Run(noteAllow)
	wantStill := boardStaysPut(ben)
	press(ada, "Undo")
	ben.WantText("#exchange", "Ada asks to take back 1 move.")
	ben.WaitFor(`cameDisabled`)
	wantStill()
	ben.Click("Don't allow")
	ada.WantTextContaining("#exchange", "would rather play on")
	ada.WantBoard("O..", ".X.", "..X")

	press(ada, "Undo")
	ben.Click("Allow")
	ada.WantBoard("O..", ".X.", "...")
	press(ben, "Reset")
	ada.Click("Allow")
	ben.WantBoard("...", "...", "...")
	playLive(ada, ben, 2)
}

// noteHookAtReady records html[data-live] as Go begins to handle input.
const noteHookAtReady = `new MutationObserver(() => { window.hookAtReady ??= String(document.documentElement.dataset.live); })
	.observe(document, {subtree: true, attributeFilter: ["data-ready"]});`

func TestAStaticSitesGameOutlivesItsRelay(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	site := host.ServeStatic(t, http.FileServer(http.Dir(dir)))
	relay := host.Serve(t, "-dir", host.Export(t, "/"), "-allow-origin", site.URL)
	host.Complete(t, exec.Command(host.Program(t), "export", "-out", dir, "-relay", relay.URL))
	ada, ben := phone(t, site.URL), phone(t, site.URL)
	ada.Allow("WebSocket connection")
	ben.Allow("WebSocket connection")
	meetLive(ada, ben)
	playLive(ada, ben, 0)

	relay.Stop()
	wantLive("away", ada, ben)
	passLinks(ben, ada, 8)
	press(ben, "Undo")
	ada.Visit(send(ben, "Send your request"))
	press(ada, "Allow")
	ben.Visit(send(ada, "Send your move"))
	passLinks(ben, ada, 3)
	move(ada, 1)
	relay.Start(t)
	ben.WantBoard("XX.", "O..", "...")
	wantLive("connected", ada, ben)

	ben.BeforeLoad(noteHookAtReady)
	ben.Reload()
	ben.WaitFor(`hookAtReady === "waiting"`)
	playLive(ben, ada, 4, 2)
	wantResult("Ada Wins!", "1", "0", ada, ben)
}

// countSockets counts what the page's list of resources leaves out.
const countSockets = `window.sockets = 0;
	window.WebSocket = class extends WebSocket { constructor(url) { super(url); sockets++; } };`

func TestWithoutARelayThereIsNoLivePlayAndNoOtherOrigin(t *testing.T) {
	t.Parallel()
	p := phone(t, host.ServeStatic(t, http.FileServer(http.Dir(host.Export(t, "/")))).URL)
	p.Run(countSockets)
	press(p, "Invite a friend")
	p.WantTextContaining("#no-live", "not available")
	p.WantCount("#live", 0)
	press(p, "Play by message")
	move(p, 4)
	send(p, "Send your move")
	p.WaitFor(`sockets === 0 && performance.getEntriesByType("resource").every(({name}) => name.startsWith(location.origin + "/"))`)
}

// holdRelayFile keeps back the site's word on live play until release is called.
const holdRelayFile = `const fetchNow = fetch, released = new Promise((resolve) => { window.release = resolve; });
	window.fetch = async (...request) => { await released; return fetchNow(...request); };`

func TestPlayLiveMovesNothingAsItArrivesAndConnectsOnlyWhenPressed(t *testing.T) {
	t.Parallel()
	const place = `document.querySelector("#by-message").getBoundingClientRect().y`
	p := phone(t, host.Shared(t).URL)
	asked := drive.Eval[[]string](p, `performance.getEntriesByType("resource").map(({name}) => name)`)
	if slices.ContainsFunc(asked, func(name string) bool { return strings.Contains(name, "relay") }) {
		t.Errorf("the page asked for the relay unbidden: %q", asked)
	}
	p.Run(countSockets + holdRelayFile)
	press(p, "Invite a friend")
	p.WantVisible("#by-message")
	p.Run(`window.before = ` + place + `; release()`)
	p.WantVisible("#live")
	p.WaitFor(`sockets === 0 && before === ` + place)
	press(p, "Play live")
	p.WantTextContaining("#exchange", "restart it with -addr")
	p.WaitFor(`sockets === 1`)
}

func TestOnlyALiveGamesLinksUseTheHomeNetworksAddress(t *testing.T) {
	t.Parallel()
	const home = "http://kitchen.test"
	site := host.Shared(t).URL
	p := phone(t, site)
	p.Run(`window.fetch = async () => Response.json({url: "relay", origin: "` + home + `"})`)
	invite(p, "Ada", "Play live")
	if link := send(p, "Send invitation"); !strings.HasPrefix(link, home+"/#") {
		t.Errorf("the invitation is %s, want it at %s", link, home)
	}
	press(p, "Leave")
	invite(p, "Ada", "Play by message")
	move(p, 4)
	if link := send(p, "Send your move"); !strings.HasPrefix(link, site+"#") {
		t.Errorf("the move is %s, want it at %s, where the game is stored", link, site)
	}
}
