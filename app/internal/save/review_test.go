package save

import (
	"reflect"
	"strings"
	"testing"

	"github.com/ninesquares/ninesquares/engine/analysis"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

const reviewOfA = prefix + reviewFolder + "a"

var someVerdicts = []analysis.Verdict{
	{Grade: analysis.Good, Chance: 50},
	{Grade: analysis.Mistake, Chance: 100, Weight: 301, Best: analysis.Advice{Square: 4, Reason: analysis.OnlyDraw},
		Allowed: &analysis.Advice{Square: 1, Reason: analysis.Forks, Squares: []tictactoe.Square{2, 7}}},
}

func reviewed() (Memory, *Store, Game) {
	storage := Memory{}
	store := Open(storage, "/")
	game := store.Matches.Put(classicWin("a"), noon)
	store.KeepReview(game, someVerdicts)
	return storage, store, game
}

func TestAReviewSurvivesABackupAndFitsOnlyItsGame(t *testing.T) {
	_, store, game := reviewed()
	other := Open(Memory{}, "/")
	restore(t, other, store.Backup())
	if got := other.Review(game); !reflect.DeepEqual(got, someVerdicts) {
		t.Errorf("the restored review is %+v", got)
	}
	if got := other.Review(classic("a", 0, 3, 1, 5, 2)); got != nil {
		t.Errorf("other moves have the review %+v", got)
	}
}

func TestADamagedReviewIsNeverUsed(t *testing.T) {
	storage, store, game := reviewed()
	text := storage[reviewOfA]
	for i := range len(text) {
		for _, damaged := range []string{text[:i], text[:i] + text[i+1:], text[:i] + "7" + text[i+1:], text[:i] + "null" + text[i+1:]} {
			storage[reviewOfA] = damaged
			if got := store.Review(game); got != nil && !reflect.DeepEqual(got, someVerdicts) {
				t.Fatalf("%s gives %+v", damaged, got)
			}
		}
	}
}

func TestALaterReleasesReviewIsLeftAlone(t *testing.T) {
	storage, store, game := reviewed()
	const later = `{"version":2,"data":"?"}`
	storage[reviewOfA] = later
	if store.KeepReview(game, someVerdicts); storage[reviewOfA] != later || store.Review(game) != nil {
		t.Errorf("it is now %s", storage[reviewOfA])
	}
}

func TestAReviewGoesWhenItsGameIsFolded(t *testing.T) {
	storage, store, game := reviewed()
	backup := store.Backup()
	for i := range keptWhole + foldBatch + 2 {
		store.Matches.Put(classicWin(derivedID([]byte{byte(i)})), noon)
	}
	for name, bringBack := range map[string]func(){
		"folding":        func() {},
		"a late verdict": func() { store.KeepReview(game, someVerdicts) },
		"an old backup":  func() { restore(t, store, backup) },
	} {
		if bringBack(); storage[reviewOfA] != "" {
			t.Errorf("it is there after %s", name)
		}
	}
}

// watched is a storage that notes which keys are read.
type watched struct {
	Memory
	read []string
}

func (w *watched) Get(key string) (string, bool, error) {
	w.read = append(w.read, key)
	return w.Memory.Get(key)
}

func TestTheStartReadsNoReview(t *testing.T) {
	storage, _, _ := reviewed()
	w := &watched{Memory: storage}
	Open(w, "/").Matches.List()
	if read := strings.Join(w.read, " "); !strings.Contains(read, "tictactoe/a") || strings.Contains(read, reviewFolder) {
		t.Errorf("it reads %s", read)
	}
}
