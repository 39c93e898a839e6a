package store_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/game/gametest"
	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/store/backup"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/app/internal/store/migrate"
	"github.com/ninesquares/ninesquares/app/internal/store/storetest"
	"github.com/ninesquares/ninesquares/engine/analysis"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

const reviewOfA = storetest.Prefix + "review/" + "a"

var someVerdicts = []analysis.Verdict{
	{Grade: analysis.Good, Chance: 50},
	{Grade: analysis.Mistake, Chance: 100, Weight: 301, Best: analysis.Advice{Square: 4, Reason: analysis.OnlyDraw},
		Allowed: &analysis.Advice{Square: 1, Reason: analysis.Forks, Squares: []tictactoe.Square{2, 7}}},
}

func reviewed() (kv.Memory, *store.Store, game.Game) {
	storage := kv.Memory{}
	saves := migrate.Open(storage, "/")
	g := saves.Matches.Put(gametest.ClassicWin("a"), gametest.Noon)
	saves.KeepReview(g, someVerdicts)
	return storage, saves, g
}

func TestAReviewSurvivesABackupAndFitsOnlyItsGame(t *testing.T) {
	_, saves, g := reviewed()
	other := storetest.New()
	storetest.Restore(t, other, backup.Write(saves))
	if got := other.Review(g); !reflect.DeepEqual(got, someVerdicts) {
		t.Errorf("the restored review is %+v", got)
	}
	if got := other.Review(gametest.Classic("a", 0, 3, 1, 5, 2)); got != nil {
		t.Errorf("other moves have the review %+v", got)
	}
}

func TestADamagedReviewIsNeverUsed(t *testing.T) {
	storage, saves, g := reviewed()
	text := storage[reviewOfA]
	for i := range len(text) {
		for _, damaged := range []string{text[:i], text[:i] + text[i+1:], text[:i] + "7" + text[i+1:], text[:i] + "null" + text[i+1:]} {
			storage[reviewOfA] = damaged
			if got := saves.Review(g); got != nil && !reflect.DeepEqual(got, someVerdicts) {
				t.Fatalf("%s gives %+v", damaged, got)
			}
		}
	}
}

func TestAnEarlierReleasesReviewIsKeptOnlyWhereItIsExact(t *testing.T) {
	for variant, kept := range map[string]bool{"classic": true, "five": false} {
		storage, saves, g := reviewed()
		g.Variant = variant
		saves.KeepReview(g, someVerdicts)
		storage[reviewOfA] = strings.Replace(storage[reviewOfA], `"version":2`, `"version":1`, 1)
		if got := saves.Review(g); (got != nil) != kept {
			t.Errorf("%s has the review %+v", variant, got)
		}
	}
}

func TestALaterReleasesReviewIsLeftAlone(t *testing.T) {
	storage, saves, g := reviewed()
	const later = `{"version":3,"data":"?"}`
	storage[reviewOfA] = later
	if saves.KeepReview(g, someVerdicts); storage[reviewOfA] != later || saves.Review(g) != nil {
		t.Errorf("it is now %s", storage[reviewOfA])
	}
}

func TestAReviewGoesWhenItsGameIsPackedAndCanBeMadeAgain(t *testing.T) {
	storage, saves, g := reviewed()
	winMany(saves, "later", 100, gametest.Noon)
	if storage[reviewOfA] != "" {
		t.Error("it is still there")
	}
	if saves.KeepReview(g, someVerdicts); !reflect.DeepEqual(saves.Review(g), someVerdicts) {
		t.Errorf("the new review is %+v", saves.Review(g))
	}
}

// watched is a storage that notes which keys are read.
type watched struct {
	kv.Memory
	read []string
}

func (w *watched) Get(key string) (string, bool, error) {
	w.read = append(w.read, key)
	return w.Memory.Get(key)
}

func TestTheStartReadsNoReview(t *testing.T) {
	storage, _, _ := reviewed()
	w := &watched{Memory: storage}
	storetest.All(migrate.Open(w, "/").Matches)
	if read := strings.Join(w.read, " "); !strings.Contains(read, "tictactoe-game/a") || strings.Contains(read, "review/") {
		t.Errorf("it reads %s", read)
	}
}
