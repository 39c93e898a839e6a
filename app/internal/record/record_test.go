package record

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

func TestARecordAsPeopleWriteItIsTheSameGame(t *testing.T) {
	want := game.Moves{112, 98, 84, 210} // h8 i9 j10 a1
	for _, text := range []string{
		"h8 i9 j10 a1", "h8i9j10a1", "H8, I9, J10, A1.", "h8-i9-j10-a1", "h8;i9\r\nj10\ta1\n", "\ufeff h8 → i9 → j10 → a1", "h 8, i 9, j 10, a 1",
		"1. h8 i9 2. j10 a1", "1.h8 2.i9 3.j10 4.a1", "1) h8\n2) i9\n3) j10\n4) a1", "1. h8 1... i9 2. j10 a1 1-0", "#1 h8 #2 i9 #3 j10 #4 a1",
		"1. X h8 2. O i9 3. X j10 4. O a1", "Black: h8, White: i9, Black: j10, White: a1", "Ｈ８、Ｉ９、Ｊ１０、Ａ１", "[\"h8\",\"i9\",\"j10\",\"a01\"]",
		"X O\n1. h8 i9\n2. j10 a1\n1-0", "#,X,O\n1,h8,i9\n2,j10,a1", "Move,Black,White\n1,h8,i9\n2,j10,a1", "Moves: (h8) (i9) (j10) (a1) resign", "黑h8 白i9 黑j10 白a1",
		"```\nPiskvorky 15x15\n8,8\n9,7\n10,6\n1,15\n```", "(;B[hh]C[see [1] OK];W[ig]C[\ufffd\\];B[jf];W[ao])",
		"Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,7,120\r\n10,6,7\r\n1,15,0\r\npbrain-a.exe\r\n7.zip\r\n-1\r\n1,Standard1\r\n",
		"piskvorky 15x15, 0:0, 0\r8, 8\r9, 7\r\r10, 6\r1, 15",
		"(;GM[4]FF[4]SZ[15];B[hh];W[ig];B[jf];W[ao])",
		"Saved today\n(\n;SiZe[15:15]C[a \\] (;B[aa\\]) caf\xe9]\n;B [hh]BL[10];W[ig](;B[jf];W[ao];B[])(;B[cc]))\n",
		"(;GM[4]AB[hh][jf]AW[ig];W[ao];B[tt])",
	} {
		if g, err := Read(text); err != nil || !slices.Equal(g.Moves, want) || g.Variant != Variant || g.Over() {
			t.Errorf("%q gives %v, %v", text, g.Moves, err)
		}
	}
}

func TestABadRecordIsRefusedWithItsCause(t *testing.T) {
	for text, key := range map[string]words.Key{
		" \n":                              "error.record.empty",
		"(;GM[4]SZ[15])":                   "error.record.empty",
		"Piskvorky 20x20, 11:11, 0\n8,8,0": "error.record.size",
		"(;GM[4]SZ[19];B[hh])":             "error.record.size",
		"(;GM[1];B[hh])":                   "error.record.size",
		"(;SZ[15:11];B[hh])":               "error.record.size",
		"h8 p9":                            "error.record.offBoard",
		"h8 i16":                           "error.record.offBoard",
		"h8 i0":                            "error.record.offBoard",
		"h82.i9":                           "error.record.offBoard",
		"Piskvorky 15x15\n0,3,0":           "error.record.offBoard",
		"h8 i9 H8":                         "error.record.taken",
		"a1 a2 b1 b2 c1 c2 d1 d2 e1 e2":    "error.move.over",
		"h8 9 j10":                         "error.record.word",
		"h8 ii9":                           "error.record.word",
		"h8 i 2. j10":                      "error.record.word",
		"h8 i9 j1O":                        "error.record.word",
		"h8 i9 (g7) j10":                   "error.record.word",
		"[Black \"A\"]\n1. h8":             "error.record.word",
		"Piskvorky 15x15\n8,8,0\n10,1":     "error.record.word",
		"Piskvorky 15x15\n8,8,0\n10,6,x":   "error.record.word",
		"X: h8, j10\nO: i9, a1":            "error.record.turn",
		"White h8 Black i9":                "error.record.turn",
		"Piskvorky 15x15\n8,8,0\nPiskvorky 15x15\n": "error.record.several",
		"hello":                                 "error.record.word",
		"Piskvorky 15x15\n8,8,0\n9;7,0\n10,6,0": "error.record.word",
		"(;B[hh];B[ig])":                        "error.record.turn",
		"(;B[hh];W[];B[ig])":                    "error.record.turn",
		"(;AB[hh][ig][aa])":                     "error.record.turn",
		"(;B[hh];W[ig":                          "error.record.cutShort",
		"(;B[hh](;W[ig])":                       "error.record.cutShort",
		"(;B[hh])(;B[ig])":                      "error.record.several",
		strings.Repeat(" ", MaxBytes) + "h8":    "error.record.large",
	} {
		_, err := Read(text)
		if cause, _ := errors.AsType[words.Error](err); cause.Key != key {
			t.Errorf("%.60q gives %v, want %s", text, err, key)
		}
	}
}

func TestSixInARowEndsNothing(t *testing.T) {
	for text, want := range map[string]bool{"a1 a3 b1 c3 c1 e3 e1 g3 f1 i3 d1": true, "a1 a3 b1 c3 c1 e3 e1 g3 f1 i3": false} {
		g, err := Read(text)
		if position, _ := g.Match(); err != nil || g.Over() || EndsInOverline(position) != want {
			t.Errorf("%q gives %+v, %v", text, g, err)
		}
	}
}

// wantRoundTrip holds a legal game to being read back from both of the forms that are written.
func wantRoundTrip(t *testing.T, g game.Game) {
	t.Helper()
	position, err := g.Match()
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{List(g.Moves), SGF(position)} {
		if again, err := Read(text); err != nil || !slices.Equal(again.Moves, g.Moves) || again.Over() != position.Over() {
			t.Fatalf("%q is read as %v, %v; want %v", text, again.Moves, err, g.Moves)
		}
	}
}

func TestWhatIsWrittenIsReadBack(t *testing.T) {
	for seed := range uint64(20) {
		g := game.Game{Setup: game.Setup{Variant: Variant, Vs: game.SameDevice}}
		for _, square := range rand.New(rand.NewPCG(seed, 0)).Perm(size * size) {
			if position, _ := g.Match(); !position.Over() {
				g.Moves = append(g.Moves, square)
			}
		}
		wantRoundTrip(t, g)
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range []string{"1. h8 i9", "Piskvorky 15x15, 0\n8,8,0\n9,7,0\nname\n-1", "(;GM[4]SZ[15]AB[aa]C[\\]];W[hh](;B[ab])(;B[ac]))"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		g, err := Read(text)
		if err == nil {
			wantRoundTrip(t, g)
		} else if _, worded := errors.AsType[words.Error](err); !worded {
			t.Errorf("%v is not for a player", err)
		}
	})
}
