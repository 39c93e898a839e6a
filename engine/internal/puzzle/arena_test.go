//go:build arena

package puzzle_test

import "testing"

func TestArenaBruteForceConfirmsPuzzles(t *testing.T) {
	confirmLengths(t, sample{
		"vanishing": {50, 50, 50, 50, 50},
		"ultimate":  {50, 50, 50, 50, 30},
		"four":      {50, 50, 50, 50, 20},
		"five":      {50, 50, 50, 20, 1},
	})
}

func TestArenaNoWinIsMissedOrImagined(t *testing.T) {
	confirmSolutions(t, "vanishing", 200, 5)
	confirmSolutions(t, "ultimate", 20, 4)
	confirmSolutions(t, "four", 20, 4)
	confirmSolutions(t, "five", 10, 2)
}
