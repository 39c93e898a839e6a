package e2e

import (
	"testing"

	"github.com/chromedp/cdproto/page"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
)

// A screen is one state that a player can meet: a link, some buttons pressed, and what then shows.
type screen struct {
	name, link string
	buttons    []string
	shows      string
}

const lostToAFork = "/#moves=0.4.8.2.6.3.7"

// invitedByAda is a first move by message.
const invitedByAda = "/#game=abcdefgh&variant=ultimate&moves=40&name=416461&from=ada&side=x"

var screens = []screen{
	{"first", "/", nil, ".board"},
	{"won", lostToAFork, nil, ".strike"},
	{"drawn", "/#moves=4.0.8.2.1.7.3.5.6", nil, "#review"},
	{"computer", "/#vs=expert&moves=0", []string{"Pick a character for X", "Bramble"}, `[data-mark="o"]`},
	{"offer", "/#variant=four&moves=0.1.2.3.4.5.6.7.8.9", []string{"Reset"}, "#bring-back"},
	{"bad link", "/#variant=chess", nil, ".notice"},
	{"hint", "/#variant=misere", []string{"Hint"}, ".striped"},
	{"outcomes", "/#moves=0.3.1.4", []string{"Settings", "Show outcomes", "Show square numbers", "Close"}, ".prospect"},
	{"review", lostToAFork, []string{"Review"}, "[data-hint]"},
	{"why", "/#moves=0.1", []string{"Hint", "Show me why"}, ".ghost-move.in-line"},
	{"why in a review", lostToAFork, []string{"Review", "Show the better move"}, ".ghost-move"},
	{"practice", lostToAFork, []string{"Review", "Try again from here"}, ".practice"},
	{"vanishing", "/#variant=vanishing&moves=0.4.2.1.7.3", nil, ".fading"},
	{"ultimate", "/#variant=ultimate&moves=40.30.10.32.16.31", nil, ".in-play"},
	{"ultimate lesson", "/#variant=ultimate&moves=40.30", nil, ".caption"},
	{"losing line", "/#variant=misere&moves=0.1.4.2.8", nil, ".caption"},
	{"four", "/#variant=four&moves=12.7.8", nil, ".last"},
	{"five", "/#variant=five&moves=60.61.50.49.70", nil, ".last"},
	{"gomoku", "/#variant=gomoku&moves=112.113.98.97", []string{"Settings", "Number the moves on large boards", "Close"}, ".move-number"},
	{"puzzle", winInTwo, nil, ".puzzle .last"},
	{"puzzle refuted", winInTwo, []string{"Row 5, column 1: empty"}, ".ghost-move"},
	{"puzzle hint", "/#puzzle=2027-01-05", []string{"Hint"}, ".in-area"},
	{"puzzle lengths", winInTwo, []string{"Puzzles · Four in a Row"}, "dialog .card"},
	{"puzzle help", winInTwo, []string{"Help"}, "dialog .keys"},
	{"variants", "/", []string{"Classic · Two players"}, "dialog .card"},
	{"characters", "/", []string{"Pick a character for O"}, "dialog .card"},
	{"help", "/#variant=ultimate", []string{"Help"}, "dialog .keys"},
	{"settings", "/", []string{"Settings"}, "dialog .toggle"},
	{"cleared scores", "/", []string{"Records", "Clear scores", "Treasure Hunt", "Records"}, ".clearing .record + .record"},
	{"won in Safari", "/?safari#moves=0.3.1.4.2", nil, "#erasure-warning"},
	{"open a game", "/", []string{"Classic · Two players", "Open a game", "Open"}, "#game-report:not(:empty)"},
	{"share", "/#moves=4", []string{"Classic · Two players", "Share"}, "#share-text"},
	{"QR code", lostToAFork, []string{"Share", "QR code"}, ".full-screen .qr-code svg"},
	{"invite", "/", []string{"Invite a friend"}, "#live"},
	{"invited", invitedByAda, nil, ".exchange"},
	{"resign", invitedByAda, []string{"Resign"}, "#resign-now"},
	{"treasure", classicMap + "&moves=0", nil, ".dug"},
	{"out of guesses", classicMap + "&moves=0.1.2.3.4", nil, ".revealed"},
	{"maps", "/treasure/", []string{"Classic"}, "dialog .card"},
	{"offer of a guide", smallMap + "&moves=4.9", nil, "#start-tour"},
	{"guided map", smallMap, []string{"Show me"}, "#end-tour"},
	{"treasure found", smallMap + "&moves=8.13.18.19.24", nil, ".en-route"},
	{"first guess", smallMap + "&moves=8.13.18.19.24", []string{"Show my first guess"}, ".light-c"},
	{"notes", smallMap + "&beat=6&time=95&flawless=1", []string{"Settings", "Show the time during a Clue Hunt", "Close", "Note", "Row 2, column 4: hidden, can be dug"}, ".noted-safe"},
	{"bomb", smallMap + "&moves=4.9.14", nil, ".was-safe"},
	{"expert hint", "/treasure/#mode=expert&seed=2&moves=33.25", []string{"Hint", "Next step"}, ".light-b"},
	{"clue hint", "/treasure/#mode=large&seed=5", []string{"Hint"}, "[data-hint]"},
	{"daily", "/treasure/#mode=daily&date=2026-12-24", []string{"Flag"}, "#daily-date"},
	{"late daily", "/treasure/#mode=daily&date=2020-01-07", nil, ".guide #daily"},
	{"today", "/treasure/#mode=daily-expert", []string{"Hint", "Today"}, ".month"},
	{"result card", "/treasure/#mode=daily&date=2026-12-17", nil, "#result-card"},
	{"clue help", smallMap, []string{"Help"}, "dialog .keys"},
	{"records", "/treasure/", []string{"Records"}, "#par-chart"},
	{"games", lostToAFork, []string{"Reset", "Row 1, column 1: empty", "Records"}, ".game-list section + section"},
	{"make room", "/records/", []string{"Settings", "Make room"}, "#free-before"},
}

// someRecords gives Records something to show, and leaves Share only its last resort.
const someRecords = `
	localStorage["ninesquares:/:scores"] ??= JSON.stringify({version: 1, data: {
		pairings: {"classic/friend": {wins: [3, 2], draws: 4}, "five/medium": {wins: [1, 12], draws: 0}},
		hunts: {classic: {played: 12, won: 5}, small: {played: 9, won: 8, overPar: [1, 4, 2, 1, 0, 0]}},
	}});
	if (location.hash.includes("daily")) localStorage["ninesquares:/:daily"] ??= JSON.stringify({version: 1, data: {days: {
		20200102: {outcome: "won"}, 20200103: {outcome: "bomb"}, 20261217: {moves: [35, 36, 43, 37, 38, 31, 32, 25, 26], outcome: "won"},
	}}});
	delete Navigator.prototype.share;
	delete Navigator.prototype.clipboard;`

// eachScreen shows every screen to a check, in a profile of its own.
func eachScreen(t *testing.T, check func(*testing.T, *drive.Page)) {
	for _, s := range screens {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			p := newPage(t)
			p.BeforeLoad(someRecords + asSafari)
			p.Media(drive.ReducedMotion)
			p.Open(s.link)
			for _, button := range s.buttons {
				p.Click(button)
			}
			p.WantVisible(s.shows)
			check(t, p)
		})
	}
	t.Run("live", func(t *testing.T) {
		t.Parallel()
		ada, ben := phone(t, homeNetwork(t)), phone(t, homeNetwork(t))
		invite(ada, "Wilhelmina Montgomer", "Play live")
		ada.WantVisible("#qr-code svg")
		check(t, ada)
		switchLanguage(ada, "en") // A check may have left another.
		ben.Visit(send(ada, "Send invitation"))
		wantLive("connected", ada, ben)
		playLive(ada, ben, 4)
		press(ada, "Undo")
		ben.WantEnabled("Allow")
		check(t, ben)
	})
	t.Run("restore", func(t *testing.T) {
		t.Parallel()
		p := newPage(t)
		p.Media(drive.ReducedMotion)
		p.Open("/")
		p.Click("Settings")
		p.Upload("Restore", "backup.json", fixture(t, "backup-v1-rich.json"))
		p.WantVisible("#backup-report li")
		check(t, p)
	})
}

// overflowing lists what makes the page scroll sideways, or cuts its own words off. A name or a choice may end in an ellipsis.
const overflowing = `[document.documentElement, ...document.querySelectorAll(".dialog-sheet, .button, .card, .toggle, #status, #coach, .panel, .counters, .agenda > button, .player")]
	.filter((element) => element.scrollWidth > element.clientWidth + 1 && element.clientWidth > 0)
	.map((element) => element.outerHTML.slice(0, 120))`

func TestEveryScreenReflowsTranslatesAndKeepsStill(t *testing.T) {
	t.Parallel()
	eachScreen(t, func(t *testing.T, p *drive.Page) {
		if moving := drive.Eval[int](p, `document.getAnimations().length`); moving > 0 {
			t.Errorf("%d animations run in spite of reduced motion", moving)
		}
		for _, device := range []struct{ width, height, text int }{{568, 320, 16}, {360, 640, 32}, {1280, 800, 32}, {320, 568, 16}} {
			p.Viewport(device.width, device.height)
			drive.Call(p, page.SetFontSizes, page.SetFontSizesParams{FontSizes: &page.FontSizes{Standard: int64(device.text)}})
			p.Settle()
			if cut := drive.Eval[[]string](p, overflowing); len(cut) > 0 {
				t.Errorf("at %v these overflow: %q", device, cut)
			}
		}
		wantTranslatable(t, p)
	})
}
