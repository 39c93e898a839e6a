// Package train fits the weights of package model, from nothing but the rules. The first generation of games is
// played with the plain model, and each later one with the weights that were fitted to the games before it.
//
// The same settings give the same weights with any number of cores. Another kind of processor may round differently.
package train

import (
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/ninesquares/ninesquares/engine/internal/search/inarow/model"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// Settings are all that decides the weights.
type Settings struct {
	Seed        uint64
	Generations int
	// Games are played in the last generation, and fewer in proportion in those before it.
	Games int
	// Nodes is the positions searched for each move.
	Nodes int
}

// Committed are the settings that made model/weights.bin.
var Committed = Settings{Seed: 1, Generations: 12, Games: 10_000, Nodes: 2500}

// Run trains a model, and reports on each generation to log.
func Run(settings Settings, log io.Writer) *model.Weights {
	var (
		current = model.Plain()
		weights *model.Weights
		value   *valueNetwork
		policy  = newPolicy()
		history [][]lesson
	)
	for generation := 1; generation <= settings.Generations; generation++ {
		games := settings.Games * generation / settings.Generations
		fresh := playGeneration(current, settings, generation, games)
		// The earlier half of the generations played too badly to learn from.
		history = append(history, fresh)
		clear(history[:generation/2])
		lessons := slices.Concat(history...)

		random := func(stream uint64) *rand.Rand {
			return rand.New(rand.NewPCG(settings.Seed, stream<<32|uint64(generation)))
		}
		if value == nil {
			value = newValueNetwork(lessons, random(1))
		}
		fmt.Fprintf(log, "generation %d: %d games, %d positions; on them the last fit had an error of %.4f and a surprise of %.3f bits\n",
			generation, games, len(fresh), value.errorOn(fresh), policy.surpriseOn(fresh))
		var fits sync.WaitGroup
		fits.Go(func() { fit(value, lessons, random(2)) })
		fits.Go(func() { fit(policy, lessons, random(3)) })
		fits.Wait()

		weights = new(model.Weights)
		value.round(weights)
		policy.round(weights)
		current = model.New(weights)
	}
	return weights
}

// playGeneration has a model play itself on every core, on each variant with lines of five.
func playGeneration(m *model.Model, settings Settings, generation, games int) []lesson {
	var variants []*tictactoe.Variant
	for _, v := range tictactoe.Variants() {
		if v.LineLength() == model.TrainedLine {
			variants = append(variants, v)
		}
	}
	lessons := make([][]lesson, games)
	var next atomic.Int64
	var players sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		players.Go(func() {
			p := newSelfPlayer(m, settings.Nodes)
			for i := int(next.Add(1)) - 1; i < games; i = int(next.Add(1)) - 1 {
				random := rand.New(rand.NewPCG(settings.Seed+uint64(generation)<<32, uint64(i)))
				lessons[i] = p.play(variants[i%len(variants)], random)
			}
		})
	}
	players.Wait()
	return slices.Concat(lessons...)
}
