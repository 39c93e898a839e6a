//go:build arena

package coach

import "testing"

func TestArenaMostMistakesAreExplained(t *testing.T) {
	for _, variant := range []string{"ultimate", "five", "gomoku"} {
		t.Run(variant, func(t *testing.T) { explainMistakes(t, variant, 9, 0, 80) })
	}
}
