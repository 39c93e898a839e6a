//go:build browsers

package browsers

import (
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
	"github.com/ninesquares/ninesquares/app/e2e/internal/host"
)

func TestMain(m *testing.M) {
	defer host.Close()
	defer drive.Close()
	m.Run()
}

func TestFirefox(t *testing.T) { playAll(t, launchFirefox(t)) }

func TestWebKit(t *testing.T) { playAll(t, launchWebKit(t)) }

func playAll(t *testing.T, b browser) {
	for _, game := range []struct {
		name string
		play func(page)
	}{
		{"Friends", playFriends},
		{"Keyboard", playByKeyboard},
		{"Computer", playComputer},
		{"Ultimate", playUltimate},
		{"LinkAndHint", playLinkAndHint},
		{"Dialog", useSettings},
		{"TreasureHunt", playTreasureHunt},
		{"ClueHunt", playClueHunt},
		{"Live", playLive},
		{"Offline", playOffline},
	} {
		t.Run(game.name, func(t *testing.T) {
			// A new port is a new origin, so each game starts with nothing stored.
			game.play(page{t, b, host.Serve(t, "-dir", host.Export(t, "/"))})
		})
	}
}

func playFriends(p page) {
	p.open("/")
	p.clickOn("#name-x")
	p.keys("ada")
	p.wantText("#status", "ada's Turn")
	p.press(0, 3, 1)
	p.wantBoard("XX.", "O..", "...")
	p.reload()
	p.wantBoard("XX.", "O..", "...")
	p.press(4, 2)
	p.wantText("#status", "ada Wins!")
	p.wantText("#score-x", "1")
	p.click("Reset")
	p.wantBoard("...", "...", "...")
}

func playByKeyboard(p page) {
	p.open("/")
	p.press(0)
	p.keys(arrowRight + enter + arrowDown + " ")
	p.wantBoard("XO.", ".X.", "...")
	p.keys("u")
	p.wantBoard("XO.", "...", "...")
}

func playComputer(p page) {
	p.open("/#vs=expert")
	p.press(0)
	p.wantBoard("X..", ".O.", "...")
	p.press(1)
	p.wantBoard("XXO", ".O.", "...")
	p.press(3)
	p.wantText("#status", "Computer Wins!")
}

func playUltimate(p page) {
	p.open("/#variant=ultimate&vs=expert")
	p.press(40)
	p.wantCount(`[data-mark="o"]`, 1)
	p.clickOn(`[data-mark="empty"][aria-disabled="false"]`)
	p.wantCount(`[data-mark="o"]`, 2)
	board := p.read(boardJS)
	p.reload()
	p.wantBoard(board)
}

func playLinkAndHint(p page) {
	p.open("/#moves=0.4.1")
	p.wantBoard("XX.", ".O.", "...")
	p.want("location.hash", "")
	p.click("Hint")
	p.clickOn("[data-hint]")
	p.wantBoard("XXO", ".O.", "...")
}

func useSettings(p page) {
	p.open("/#moves=0.3.1.4")
	p.click("Settings")
	p.wantCount("dialog:modal", 1)
	p.click("Show outcomes")
	p.keys(escape)
	p.wantCount("dialog[open]", 0)
	p.wantCount("#settings:focus", 1)
	p.wantCount(square(2)+` [data-figure="win in 1"]`, 1)
}

func playTreasureHunt(p page) {
	const tree, prize = 8, 7
	p.open("/treasure/#mode=classic&seed=123")
	p.press(tree)
	p.wantText("#guesses-left", "4")
	p.reload()
	p.wantText(square(tree), "🌳")
	p.press(prize)
	p.wantText("#status", "Treasure! You Won!")
}

func playClueHunt(p page) {
	p.open("/treasure/#mode=small&seed=1")
	p.point(element(".diggable"), rightButton)
	p.point(element(".flagged"), rightButton)
	p.wantCount(".flagged", 0)
	for p.read(element("#status")+".dataset.outcome") == "playing" {
		p.click("Hint")
		p.clickOn("[data-hint]")
		p.wantCount("[data-hint]", 0)
	}
	p.wantCount(`#status[data-outcome="won"]`, 1)
}

// playLive has the friend in Chromium.
func playLive(p page) {
	p.open("/")
	p.read(`void (navigator.share = async ({url}) => { document.documentElement.dataset.sent = url; })`)
	p.click("Invite a friend")
	p.wantCount("#live", 1)
	p.read(element("#live") + ".click()") // A press this soon after the last could pass for a double tap.
	p.wantCount(`html[data-live="waiting"]`, 1)
	p.read(element("#send") + ".click()")
	p.wantCount("html[data-sent]", 1)
	friend := drive.New(p.t, p.server.URL)
	friend.Open(p.read("document.documentElement.dataset.sent"))
	p.wantCount(`html[data-live="connected"]`, 1)

	p.press(0)
	friend.WantBoard("X..", "...", "...")
	friend.Press(3)
	p.wantBoard("X..", "O..", "...")
	p.reload()
	p.press(1)
	friend.WantBoard("XX.", "O..", "...")
	friend.Press(4)
	p.wantBoard("XX.", "OO.", "...")
	p.press(2)
	p.wantText("#score-x", "1")
	friend.WantText("#score-x", "1")
}

func playOffline(p page) {
	p.open("/")
	p.wantCount("html[data-offline-ready]", 1)
	p.server.Stop()
	p.reload()
	playTreasureHunt(p)
	playComputer(p)
}
