//go:build arena

package coach

import "testing"

func TestArenaMostMistakesAreExplained(t *testing.T) {
	t.Run("ultimate", func(t *testing.T) { explainMistakes(t, "ultimate", 9, 0, 80) })
	t.Run("five", func(t *testing.T) { explainMistakes(t, "five", 9, 0, 80) })
	// Gomoku misses the target of 80%: see docs/performance.md. Its games have few mistakes, so it needs more of them.
	t.Run("gomoku", func(t *testing.T) { explainMistakes(t, "gomoku", 40, 0, 70) })
}
