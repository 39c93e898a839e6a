package train

import (
	"io"
	"math/rand/v2"
	"runtime"
	"testing"

	"github.com/ninesquares/ninesquares/engine/internal/arena"
	"github.com/ninesquares/ninesquares/engine/internal/search/inarow"
	"github.com/ninesquares/ninesquares/engine/internal/search/inarow/model"
	"github.com/ninesquares/ninesquares/engine/internal/search/move"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

func TestTheSeedAloneDecidesTheWeights(t *testing.T) {
	settings := Settings{Seed: 1, Generations: 2, Games: 40, Nodes: 100}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(3))
	first := Run(settings, io.Discard)
	runtime.GOMAXPROCS(1)
	if *Run(settings, io.Discard) != *first {
		t.Error("one core and three give different weights")
	}
	if settings.Seed++; *Run(settings, io.Discard) == *first {
		t.Error("another seed gives the same weights")
	}
}

// Such a run scores about 65%. At that strength, 200 games fall short of 53% less than once in 1,000.
func TestAShortRunBeatsThePlainModel(t *testing.T) {
	if testing.Short() {
		t.Skip("it needs many games")
	}
	player := func(m *model.Model) arena.Player {
		p := &inarow.Player{Model: m}
		return arena.Player{Level: move.Expert, Choose: func(q move.Query) move.Choice { q.Nodes = 300; return p.Choose(q) }}
	}
	v, err := tictactoe.Lookup("gomoku")
	if err != nil {
		t.Fatal(err)
	}
	trained := model.New(Run(Settings{Seed: 1, Generations: 2, Games: 700, Nodes: 300}, io.Discard))
	score := arena.Play(player(trained), player(model.Plain()), func(random *rand.Rand) tictactoe.Game { return arena.Scatter(v, 4, 3, random) }, 200)
	if t.Log(score); score.Share() < 0.53 {
		t.Error("want at least 53%")
	}
}
