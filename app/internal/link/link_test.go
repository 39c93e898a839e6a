package link_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/ninesquares/ninesquares/app/internal/game/gametest"
	"github.com/ninesquares/ninesquares/app/internal/link"
	"pgregory.net/rapid"
)

func TestEveryLinkRoundTrips(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, h := gametest.Matches.Draw(t, "match"), gametest.Hunts.Draw(t, "hunt")
		m.From, h.From = len(m.Moves), len(h.Moves)
		if got, err := link.ReadMatch(link.ToGame(m)); err != nil || !got.Same(m) {
			t.Errorf("%s opens as %v, %v", link.ToGame(m), got, err)
		}
		if got, err := link.ReadHunt(link.ToGame(h), 0, gametest.Today); err != nil || !got.Same(h) {
			t.Errorf("%s opens as %v, %v", link.ToGame(h), got, err)
		}
	})
}

var sameLinks = []string{
	"variant=classic&vs=hard&as=o&moves=4.0.8",
	"moves=4.0.8&as=o&vs=hard&from=chat",
	"VARIANT=Classic&VS=HARD&As=O&Moves=4.0.8",
	"vs=hard&amp;as=o&amp;moves=4.0.8",
	"vs=hard&as=o&moves=4.0.8?fbclid=IwAR_x",
	"vs=hard&as=o&moves=4.0.8.",
	"vs=hard&moves=4.0.8&as=o).",
	"vs=hard&as=o&moves=4.0.8%5D",
	"vs%3Dhard%26as%3Do%26moves%3D4.0.8",
}

func TestChatAppsDoNotChangeALinksGame(t *testing.T) {
	for _, fragment := range sameLinks {
		if m, err := link.ReadMatch(fragment); err != nil || link.ToGame(m) != sameLinks[0] {
			t.Errorf("%s opens as %s, %v", fragment, link.ToGame(m), err)
		}
	}
}

func TestABadLinkNamesItsCause(t *testing.T) {
	match := func(fragment string) error { _, err := link.ReadMatch(fragment); return err }
	hunt := func(fragment string) error { _, err := link.ReadHunt(fragment, 0, gametest.Today); return err }
	for cause, err := range map[string]error{
		"move 2: illegal move: square 0 is taken": match("moves=0.0"),
		"square 99 is not on the board":           match("moves=99"),
		"move 6: the game is already over":        match("moves=0.3.1.4.2.5"),
		`move 2, "", is not`:                      match("moves=4..0"),
		`move 1, "-1", is not`:                    match("moves=-1"),
		`no variant "chess"`:                      match("variant=chess"),
		`no opponent "god"`:                       match("vs=god"),
		`no side "z"`:                             match("as=z"),
		"percent-encoding":                        match("moves=%E0%A4%A"),
		"limit of 4,000":                          match("moves=4&x=" + strings.Repeat("y", 4000)),
		`no mode "huge"`:                          hunt("mode=huge"),
		`"2026-02-30" is not a date`:              hunt("mode=daily&date=2026-02-30"),
		"not beside one that is dug":              hunt("mode=small&seed=1&moves=20"),
		"from 0 to 4294967295":                    hunt("seed=4294967296"),
		"square 0 is already dug":                 hunt("seed=123&moves=0.0"),
	} {
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
	if err := match("top"); !errors.Is(err, link.ErrNoGame) {
		t.Errorf("a plain anchor gave %v", err)
	}
}

func FuzzLink(f *testing.F) {
	for _, fragment := range append(sameLinks, "mode=classic&seed=123&moves=4.0", "mode=daily&date=2026-12-24", "mode=large&seed=9", "%", "moves=.") {
		f.Add(fragment)
	}
	f.Fuzz(func(t *testing.T, fragment string) {
		if m, err := link.ReadMatch(fragment); err == nil {
			if again, err := link.ReadMatch(link.ToGame(m)); err != nil || !again.Same(m) {
				t.Errorf("%v became %v, %v", m, again, err)
			}
		}
		if h, err := link.ReadHunt(fragment, 1, gametest.Today); err == nil {
			if again, err := link.ReadHunt(link.ToGame(h), 2, gametest.Today); err != nil || !again.Same(h) {
				t.Errorf("%v became %v, %v", h, again, err)
			}
		}
	})
}

func TestALinkNamesALanguage(t *testing.T) {
	for fragment, want := range map[string]string{
		"lang=es": "es", "LANG=ES.": "es", "lang=pt-BR": "pt-br", "moves=4&lang=es": "es",
		"": "", "lang=": "", "moves=4": "", "slang=es": "",
	} {
		if got := link.ReadLanguage(fragment); got != want {
			t.Errorf("%q names %q, want %q", fragment, got, want)
		}
	}
	const refusal = `there is no language "xx"; choose from en, es, pt`
	if err := link.UnknownLanguage("xx", []string{"en", "es", "pt"}); err.Error() != refusal {
		t.Errorf("an unknown language gives %v, want %s", err, refusal)
	}
	_, matchErr := link.ReadMatch("lang=es")
	_, huntErr := link.ReadHunt("lang=es", 0, gametest.Today)
	if !errors.Is(matchErr, link.ErrNoGame) || !errors.Is(huntErr, link.ErrNoGame) {
		t.Errorf("a language alone is taken for a game: %v, %v", matchErr, huntErr)
	}
}
