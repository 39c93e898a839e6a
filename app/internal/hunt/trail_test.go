package hunt

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"github.com/ninesquares/ninesquares/app/internal/save"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

func open(storage save.Memory, seed uint64) *Trail {
	return New(Needs{Store: save.Open(storage, "/"), Random: rand.New(rand.NewPCG(seed, 0))})
}

func TestAReloadNeverRerollsAMap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		storage, reloads := save.Memory{}, uint64(0)
		trail := open(storage, reloads)
		links := []string{"seed=123&moves=0"}
		t.Repeat(map[string]func(*rapid.T){
			"": func(t *rapid.T) {
				links = append(links, trail.Link())
				reloads++
				if again := open(storage, reloads); again.Link() != trail.Link() || !reflect.DeepEqual(again.View(), trail.View()) {
					t.Fatalf("a reload turns %s into %s", trail.Link(), again.Link())
				}
			},
			"dig":        func(t *rapid.T) { trail.Press(treasure.Square(rapid.IntRange(-1, 9).Draw(t, "square"))) },
			"play again": func(*rapid.T) { trail.PlayAgain() },
			"reload":     func(*rapid.T) { trail = open(storage, reloads) },
			"bring back": func(*rapid.T) { trail.BringBack() },
			"link": func(t *rapid.T) {
				if err := trail.OpenLink(rapid.SampledFrom(links).Draw(t, "link")); err != nil {
					t.Fatal(err)
				}
			},
		})
	})
}

func TestALinkSetsAnUnfinishedHuntAside(t *testing.T) {
	trail := open(save.Memory{}, 1)
	for _, link := range []string{"seed=123&moves=0", "seed=7"} {
		if err := trail.OpenLink(link); err != nil {
			t.Fatal(err)
		}
	}
	trail.BringBack()
	if _, offered := trail.Aside(); offered || trail.Link() != "mode=classic&seed=123&moves=0" {
		t.Errorf("on show: %s; another offered: %v", trail.Link(), offered)
	}
}
