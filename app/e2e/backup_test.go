package e2e

import (
	"bytes"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
	"github.com/ninesquares/ninesquares/app/internal/store/backup"
)

// backUp returns a backup, and leaves Settings closed.
func backUp(p *drive.Page) []byte {
	p.Click("Settings")
	_, file := p.Download("Back up")
	p.Click("Close")
	return file
}

// restore merges a backup that has something new, and leaves Settings closed.
func restore(p *drive.Page, file []byte) {
	p.Click("Settings")
	p.Upload("Restore", "backup.json", file)
	p.Click("Restore this backup")
	p.WantText("#backup-report", "The backup is restored.")
	p.Click("Close")
}

func TestABackupMovesEverythingToAnotherDevice(t *testing.T) {
	t.Parallel()
	old := open(t, "/")
	old.Type("#name-x", "Ada")
	old.Press(winForX...)
	old.Click("Reset")
	old.Press(8)
	old.Click("Settings")
	name, file := old.Download("Back up")

	p := open(t, "/")
	p.Click("Settings")
	p.Upload("Restore", name, append([]byte("\ufeff"), file...))
	p.WantTextContaining("#backup-report", "from 0 to 1")
	wantScore(p, "0", "0", "0")
	p.Click("Restore this backup")
	p.WantBoard("...", "...", "..X")
	p.WantValue("#name-x", "Ada")
	p.Upload("Restore", name, file)
	p.WantTextContaining("#backup-report", "here already")
	wantScore(p, "1", "0", "0")
}

func TestABadBackupChangesNothing(t *testing.T) {
	t.Parallel()
	p := open(t, "/")
	p.Press(4)
	p.Click("Settings")
	_, file := p.Download("Back up")
	p.Run(`window.before = JSON.stringify(localStorage)`)
	for cause, content := range map[string][]byte{
		"cut short":                 file[:len(file)/2],
		"square 4 is taken":         bytes.Replace(file, []byte("[4]"), []byte("[4,4]"), 1),
		"not a Nine Squares backup": []byte("Dear diary"),
		"limit of 100 MB":           bytes.Repeat([]byte(" "), backup.MaxBytes+1),
	} {
		p.Upload("Restore", "backup.json", content)
		p.WantTextContaining("#backup-report", cause)
	}
	p.WaitFor(`before === JSON.stringify(localStorage)`)
}

func TestAGameFinishedOnAnotherDeviceIsOneGame(t *testing.T) {
	t.Parallel()
	a, b := open(t, "/"), open(t, "/")
	a.Press(winForX[:3]...)
	midGame := backUp(a)
	restore(b, midGame)
	b.Press(winForX[3:]...)
	restore(a, backUp(b))
	a.WantBoard("XXX", "OO.", "...")
	wantScore(a, "1", "0", "0")
	wantSaved(a, "Classic vs Friend X won, 5 moves, today")
	a.Click("Settings")
	a.Upload("Restore", "backup.json", midGame)
	a.WantTextContaining("#backup-report", "here already")
}

func TestARestoreReturnsAGameThatIsNoLongerHere(t *testing.T) {
	t.Parallel()
	p := open(t, "/")
	p.Press(4, 0)
	p.Click("Reset")
	file := backUp(p)
	p.Run(`localStorage.clear()`)
	p.Reload()
	p.Press(8)
	restore(p, file)
	p.WantBoard("...", "...", "..X")
	openSaved(p, "Classic vs Friend 2 moves, today")
	p.WantBoard("O..", ".X.", "...")
}

func TestARestoreLeavesADailyWinStanding(t *testing.T) {
	t.Parallel()
	a := openDaily(t, "2026-12-17T12:00:00Z", "2026-12-17")
	a.Press(winningDigs[17]...)
	a.WantTextContaining("#result-streak", "Streak: 1 day")
	for outcome, c := range map[string]struct {
		instant string
		digs    []int
	}{
		"bomb": {"2026-12-17T13:00:00Z", longerLoss(t, "2026-12-17", winningDigs[17])},
		"won":  {"2026-12-18T12:00:00Z", winningDigs[17]},
	} {
		b := openDaily(t, c.instant, "2026-12-17")
		b.Press(c.digs...)
		b.WantAttr("#status", "data-outcome", outcome)
		b.Open("/#variant=classic&moves=4") // So that there is something to restore.
		restore(a, backUp(b))
		a.WantAttr("#status", "data-outcome", "won")
		a.WantTextContaining("#result-streak", "Streak: 1 day")
	}
}

func TestARestoreWithoutRoomChangesNothingAndSaysSoInView(t *testing.T) {
	t.Parallel()
	p := newPage(t)
	p.Phone(375, 600)
	p.Open("/")
	p.Press(4)
	p.Click("Settings")
	fillStorage(p, 3000)
	const content = `JSON.stringify(Object.entries(localStorage).sort())`
	p.Run(`window.before = ` + content)
	p.Upload("Restore", "backup.json", fixture(t, "backup-v1-rich.json"))
	p.Click("Restore this backup")
	p.WantTextContaining("#backup-report", "too full to hold it. Nothing has changed.")
	p.WaitFor(`((report, {left, top, bottom} = report.getBoundingClientRect()) =>
		[top + 2, bottom - 2].every((y) => report.contains(document.elementFromPoint(left + 20, y))))(document.querySelector("#backup-report"))`)
	p.WaitFor(`before === ` + content)
	wantScore(p, "0", "0", "0")
}

func TestABackupIsReadInTheEncodingThatItNames(t *testing.T) {
	t.Parallel()
	old := open(t, "/")
	old.Type("#name-x", "Zoë")
	file := backUp(old)
	resaved := func(as encoding.Encoding) []byte {
		encoded, err := as.NewEncoder().Bytes(file)
		if err != nil {
			t.Fatal(err)
		}
		return encoded
	}
	p := open(t, "/")
	p.Click("Settings")
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		p.Upload("Restore", "backup.json", resaved(charmap.Windows1252))
		p.WantTextContaining("#backup-report", "not text")
		p.Upload("Restore", "backup.json", resaved(unicode.UTF16(order, unicode.UseBOM)))
		p.WantTextContaining("#backup-report", "Zoë")
	}
}
