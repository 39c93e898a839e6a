package tictactoe

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// countSequences adds to counts[n] the move sequences of length n+1 that can follow p.
func countSequences(p Position, counts []int) {
	legal := p.Legal()
	counts[0] += len(legal)
	if len(counts) > 1 {
		for _, square := range legal {
			countSequences(p.After(square), counts[1:])
		}
	}
}

func TestMoveSequencesMatchTheKnownCounts(t *testing.T) {
	for v, want := range map[*Variant][]int{
		vanishing: {9, 72, 504, 3_024, 15_120, 54_720, 148_176, 396_576, 1_059_984},
		ultimate:  {81, 720, 6_336, 55_080, 473_256, 4_020_960, 33_782_544},
	} {
		if testing.Short() {
			want = want[:len(want)-2]
		}
		got := make([]int, len(want))
		if countSequences(New(v).Position, got); !slices.Equal(got, want) {
			t.Errorf("%s: %v, want %v", v.id, got, want)
		}
	}
}

func TestMisereIsClassicWithTheWinnerReversed(t *testing.T) {
	outcomes := map[Outcome]int{}
	walk(New(misere).Position, func(p Position) { outcomes[p.Outcome()]++ })
	if outcomes[OWins] != 131_184 || outcomes[XWins] != 77_904 || outcomes[Draw] != 46_080 {
		t.Errorf("games by outcome = %v", outcomes)
	}
}

func TestTheOldestMarkVanishesBeforeALineIsLookedFor(t *testing.T) {
	game := replay(t, vanishing, 0, 3, 1, 4, 8, 7)
	if fading, found := game.Fading(); !found || fading != 0 || game.Allows(0) {
		t.Errorf("fading: %d, %t; its square allowed: %t", fading, found, game.Allows(0))
	}
	after := game.After(2)
	if got, want := picture(after), []string{".XX", "OO.", ".OX"}; !slices.Equal(got, want) || after.Over() {
		t.Errorf("board = %q, over %t; want %q in play", got, after.Over(), want)
	}
}

func TestVanishingIsADrawAfterSixtyMoves(t *testing.T) {
	game, round := New(vanishing), []Square{0, 1, 2, 5, 3, 6, 7, 8}
	for !game.Over() {
		game = replay(t, vanishing, append(game.Moves(), round[game.Ply()%len(round)])...)
	}
	if game.Outcome() != Draw || game.Ply() != 60 {
		t.Errorf("%v after %d moves", game.Outcome(), game.Ply())
	}
}

func TestUltimateSendsToTheMatchingBoardUnlessItIsClosed(t *testing.T) {
	game := replay(t, ultimate, 40, 30, 10, 32, 16, 31)
	if board, sent := game.SentTo(); !sent || board != 1 || game.BoardOutcome(4) != OWins {
		t.Fatalf("sent to %d (%t), with the middle board %v", board, sent, game.BoardOutcome(4))
	}
	for board := range Board(Boards) {
		if game.InPlay(board) != (board == 1) {
			t.Errorf("board %d is in play: %t", board, game.InPlay(board))
		}
	}
	if _, err := game.Play(0); !errors.Is(err, ErrIllegal) {
		t.Errorf("playing outside the board gives %v", err)
	}
	free := game.After(13)
	if _, sent := free.SentTo(); sent || free.Allows(39) || len(free.Legal()) != 81-9-3 {
		t.Errorf("sent to a won board, the moves are %v", free.Legal())
	}
}

// hasRun looks for a line by plain text search, sharing nothing with the rules.
func hasRun(rows []string, mark string, length int, exact bool) bool {
	text := strings.Join(rows, "|") + "|"
	width := len(rows) + 1
	for _, stride := range []int{1, width - 1, width, width + 1} {
		for start := range stride {
			var line strings.Builder
			for i := start; i < len(text); i += stride {
				line.WriteByte(text[i])
			}
			for run := range strings.FieldsFuncSeq(line.String(), func(r rune) bool { return string(r) != mark }) {
				if len(run) == length || len(run) > length && !exact {
					return true
				}
			}
		}
	}
	return false
}

func TestALargeGameIsWonJustWhenThereIsALine(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := rapid.SampledFrom([]*Variant{four, five, gomoku, ultimate}).Draw(t, "variant")
		for p := New(v).Position; !p.Over(); {
			p = p.After(rapid.SampledFrom(p.Legal()).Draw(t, "square"))
			rows := picture(p)
			if v.Nested() {
				rows = heldBoards(rows)
			}
			if hasRun(rows, "X", v.line, v.exactLine) != (p.Outcome() == XWins) || hasRun(rows, "O", v.line, v.exactLine) != (p.Outcome() == OWins) {
				t.Fatalf("%q is %v", picture(p), p.Outcome())
			}
		}
	})
}

func TestSixInARowWinOnlyWhereTheLineNeedNotBeExact(t *testing.T) {
	for v, want := range map[*Variant]Outcome{five: XWins, gomoku: Playing} {
		far := Square(v.size * 4)
		if game := replay(t, v, 0, far, 1, far+2, 2, far+4, 4, far+6, 5, far+8, 3); game.Outcome() != want {
			t.Errorf("%s: %v", v.id, game.Outcome())
		}
	}
	// The last move makes six across, and five down.
	game := replay(t, gomoku, 0, 100, 1, 102, 2, 104, 4, 130, 5, 132, 18, 134, 33, 160, 48, 162, 63, 164, 3)
	if !slices.Equal(game.Line(), []Square{3, 18, 33, 48, 63}) {
		t.Errorf("the line is %v", game.Line())
	}
}

// heldBoards turns a picture of Ultimate into one of who holds each small board.
func heldBoards(rows []string) []string {
	held := make([]string, 3)
	for board := range 9 {
		top, left, holder := board/3*3, board%3*3, "."
		small := []string{rows[top][left : left+3], rows[top+1][left : left+3], rows[top+2][left : left+3]}
		for _, mark := range []string{"X", "O"} {
			if hasRun(small, mark, 3, false) {
				holder = mark
			}
		}
		held[board/3] += holder
	}
	return held
}
