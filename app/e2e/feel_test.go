package e2e

import (
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
)

const countCues = `
	window.notes = window.buzzes = 0;
	const start = OscillatorNode.prototype.start;
	OscillatorNode.prototype.start = function (when) { notes++; window.audio = this.context; start.call(this, when); };
	navigator.vibrate = () => ++buzzes;`

func TestSoundAndVibrationAreOffUntilSwitchedOn(t *testing.T) {
	t.Parallel()
	p := newPage(t)
	p.Phone(360, 640)
	p.BeforeLoad(countCues)
	p.Open("/")
	p.Press(winForX[:4]...)
	p.WantBoard("XX.", "OO.", "...")
	p.WaitFor(`notes === 0 && buzzes === 0`)
	p.Click("Settings")
	p.Click("Sound")
	p.Click("Vibration")
	p.Reload()
	p.Press(winForX[4])
	p.WaitFor(`notes === 4 && buzzes === 1`)
}

// switchSound switches the sound on or off, and leaves Settings closed.
func switchSound(p *drive.Page) {
	p.Click("Settings")
	p.Click("Sound")
	p.Click("Close")
	p.WantCount("dialog", 0)
}

func TestSettingsHasOnlyWhatAppliesToTheDevice(t *testing.T) {
	t.Parallel()
	const switches = `[...document.querySelectorAll(".settings .toggle")].filter((toggle) => toggle.checkVisibility()).map((toggle) => toggle.textContent).join() === `
	p := open(t, "/")
	p.Click("Settings")
	p.WaitFor(switches + `"Sound,Show square numbers,Number the moves on large boards,Show the time during a Clue Hunt,Show outcomes,Letter shortcuts"`)
	p.Phone(360, 640)
	p.Reload()
	p.Click("Settings")
	p.WaitFor(switches + `"Sound,Vibration,Show square numbers,Number the moves on large boards,Show the time during a Clue Hunt,Show outcomes,Tap twice to play on large boards"`)
}

func TestTheAudioRestsBetweenSounds(t *testing.T) {
	t.Parallel()
	p := newPage(t)
	p.BeforeLoad(countCues)
	p.Open("/")
	switchSound(p)
	p.WaitFor(`audio.currentTime > 0.3 && audio.state === "suspended"`)
	p.Run(`window.restedAt = audio.currentTime`)
	p.Press(4)
	p.WaitFor(`audio.currentTime > restedAt + 0.3`)
}

func TestAChosenThemeIsThereBeforeTheBodyIs(t *testing.T) {
	t.Parallel()
	const background = `getComputedStyle(document.documentElement).backgroundColor`
	p := open(t, "/")
	light := drive.Eval[string](p, background)
	p.Media(drive.Dark)
	p.WaitFor(background + ` !== "` + light + `"`)
	p.Click("Settings")
	p.Click("Light")
	p.BeforeLoad(`new MutationObserver(() => { if (document.body) window.firstTheme ??= String(document.documentElement.dataset.theme); })
		.observe(document, {subtree: true, childList: true})`)
	p.Reload()
	p.WaitFor(`firstTheme === "light" && ` + background + ` === "` + light + `"`)
}

func TestAnIdlePageRunsNoTimersOrAnimations(t *testing.T) {
	t.Parallel()
	p := openWithHeldWorker(t, "/#vs=expert")
	p.Run(`release()`)
	p.Press(0)
	p.WantBoard("X..", ".O.", "...")
	waitIdle(p)
	p.WaitFor(`document.getAnimations().every((animation) => animation.playState !== "running")`)
}
