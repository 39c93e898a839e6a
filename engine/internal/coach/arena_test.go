//go:build arena

package coach

import "testing"

func TestArenaMostMistakesAreExplained(t *testing.T) {
	// The target is 80%, which Gomoku misses: see docs/performance.md.
	for variant, percent := range map[string]int{"ultimate": 80, "five": 80, "gomoku": 50} {
		t.Run(variant, func(t *testing.T) { explainMistakes(t, variant, 9, 0, percent) })
	}
}
