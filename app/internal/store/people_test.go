package store_test

import (
	"testing"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/game/gametest"
	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/store/backup"
	"github.com/ninesquares/ninesquares/app/internal/store/storetest"
)

func wantScore(t *testing.T, saves *store.Store, first, second int) {
	t.Helper()
	if got := saves.Score(gametest.Classic("")).Wins; got != [2]int{first, second} {
		t.Errorf("%v have %v, want %d and %d", saves.Players.Get(), got, first, second)
	}
}

// wonBy returns a device on which the first of two people has won a game.
func wonBy(id game.ID, first, second string) *store.Store {
	saves := storetest.New()
	storetest.Name(saves, first, second)
	saves.Matches.Put(gametest.ClassicWin(id), gametest.Noon)
	return saves
}

func TestWinsFollowPeopleToAnotherDevice(t *testing.T) {
	b := wonBy("b", "Q", "P")
	storetest.Restore(t, b, backup.Write(wonBy("a", "P", "Q")))
	wantScore(t, b, 1, 1)

	storetest.Restore(t, b, backup.Write(wonBy("c", "Qq", "Pp")))
	wantScore(t, b, 1, 1)
	storetest.Name(b, "Pp", "Qq")
	wantScore(t, b, 0, 1)
}

func TestAWinCountsForItsWinnerWhateverTheOtherSeatWasCalled(t *testing.T) {
	b := wonBy("b", "Q", "P")
	storetest.Restore(t, b, backup.Write(wonBy("a", "P", "")))
	wantScore(t, b, 1, 1)
}

func TestWinsFollowPeopleWhoChangeSeats(t *testing.T) {
	saves := wonBy("a", "Ana", "Ben")
	for _, typed := range [][2]string{{"", "Ben"}, {"Be", "Ben"}, {"Ben", "Ben"}, {"Ben", "An"}, {"Ben", "ana"}} {
		storetest.Name(saves, typed[0], typed[1])
	}
	wantScore(t, saves, 0, 1)
	saves.Matches.Put(gametest.ClassicWin("b"), gametest.Noon)
	wantScore(t, saves, 1, 1)
}

func TestACorrectedNameKeepsItsWinsAndAnotherDoesNot(t *testing.T) {
	for _, c := range []struct {
		from, to string
		wins     int
	}{
		{"", "Ana", 1}, {"Anna", "Ana", 1}, {"Bne", "Ben", 1}, {"Sam", "Samantha", 1}, {"Cristofer", "Christofe", 1}, {"ana", "Ana", 1},
		{"Ana", "Carl", 0}, {"P", "Q", 0}, {"Ana", "", 0},
	} {
		saves := wonBy("a", c.from, "Zoë")
		storetest.Name(saves, c.to, "Zoë")
		wantScore(t, saves, c.wins, 0)
		saves.Matches.Put(gametest.ClassicWin("b"), gametest.Noon)
		wantScore(t, saves, c.wins+1, 0)
	}
}

func TestThePlayerHasTheLastWordOnANewName(t *testing.T) {
	for name, same := range map[string]bool{"Grace": true, "Tim": false} {
		saves := wonBy("a", "Tom", "Zoë")
		storetest.Name(saves, name, "Zoë")
		if changes := saves.NameChanges(); len(changes) != 1 || changes[0].Corrected == same {
			t.Fatalf("the changes are %+v", changes)
		}
		saves.Settle(game.First, same)
		if got := saves.Score(gametest.Classic("")).Wins[game.First]; (got == 1) != same || saves.NameChanges() != nil {
			t.Errorf("%s has %d wins", name, got)
		}
	}
}

func TestACorrectionTravelsInEitherDirection(t *testing.T) {
	a, b := wonBy("a", "Tom", "Zoë"), storetest.New()
	old := backup.Write(a)
	storetest.Restore(t, b, old)
	storetest.Name(a, "Grace", "Zoë")
	a.Settle(game.First, true)
	storetest.Restore(t, a, old)
	storetest.Restore(t, b, backup.Write(a))
	for _, saves := range []*store.Store{a, b} {
		if wantScore(t, saves, 1, 0); saves.Players.Get()[game.First].Name != "Grace" {
			t.Errorf("the players are %v", saves.Players.Get())
		}
	}
}

func TestAChoiceOfTheDefaultSurvivesARestore(t *testing.T) {
	saves := storetest.New()
	saves.Settings.Update(func(s *store.Settings) { s.Sound.Toggle(); s.Theme, s.Language = store.DarkTheme, "es" })
	file := backup.Write(saves)
	saves.Settings.Update(func(s *store.Settings) {
		s.Sound.Toggle()
		s.Theme, s.Language = store.SystemTheme, store.BrowsersLanguage
	})
	chosen := saves.Settings.Get()
	if storetest.Restore(t, saves, file); saves.Settings.Get() != chosen {
		t.Errorf("the settings are %+v", saves.Settings.Get())
	}
}

func TestAFriendsLaterNameIsNewsWhateverTheClockSaid(t *testing.T) {
	a, b := storetest.New(), storetest.New()
	a.Meet("sam", game.Person{Name: "Sam"}, gametest.Noon.AddDate(5, 0, 0))
	storetest.Restore(t, b, backup.Write(a))
	a.Meet("sam", game.Person{Name: "Samuel"}, gametest.Noon)
	read, _ := backup.Read(backup.Write(a))
	if read.Preview(b, true).None() || read.Restore(b, true) != nil || b.RemotePlayer("sam").Name != "Samuel" {
		t.Errorf("the friend is %v", b.RemotePlayer("sam"))
	}
}

func TestTwoDevicesThatNameOneNamelessPlayerDifferentlyKeepTheirOwnWins(t *testing.T) {
	a, b := wonBy("nameless", "", ""), storetest.New()
	storetest.Restore(t, b, backup.Write(a))
	storetest.Name(a, "Ann", "")
	winMany(a, "a", 2, gametest.Noon)
	storetest.Name(b, "Bob", "")
	winMany(b, "b", 1, gametest.Noon)
	storetest.Restore(t, a, backup.Write(b))
	wantScore(t, a, 3, 0)
	storetest.Name(a, "Bob", "")
	wantScore(t, a, 1, 0)
}

func TestANameFromABackupTakesNobodysWins(t *testing.T) {
	saves := wonBy("nameless", "", "")
	storetest.Restore(t, saves, backup.Write(wonBy("a", "Ann", "")))
	wantScore(t, saves, 1, 0)
	storetest.Name(saves, "", "")
	wantScore(t, saves, 1, 0)
}
