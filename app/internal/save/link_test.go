package save

import (
	"errors"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestEveryLinkRoundTrips(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, h := matches.Draw(t, "match"), hunts.Draw(t, "hunt")
		m.From, h.From = len(m.Moves), len(h.Moves)
		if got, err := ReadMatchLink(m.Link()); err != nil || !got.Same(m) {
			t.Errorf("%s opens as %v, %v", m.Link(), got, err)
		}
		if got, err := ReadHuntLink(h.Link(), 0, today); err != nil || !got.Same(h) {
			t.Errorf("%s opens as %v, %v", h.Link(), got, err)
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
	for _, link := range sameLinks {
		if m, err := ReadMatchLink(link); err != nil || m.Link() != sameLinks[0] {
			t.Errorf("%s opens as %s, %v", link, m.Link(), err)
		}
	}
}

func TestABadLinkNamesItsCause(t *testing.T) {
	match := func(link string) error { _, err := ReadMatchLink(link); return err }
	hunt := func(link string) error { _, err := ReadHuntLink(link, 0, today); return err }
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
	if err := match("top"); !errors.Is(err, ErrNoGame) {
		t.Errorf("a plain anchor gave %v", err)
	}
}

func FuzzLink(f *testing.F) {
	for _, link := range append(sameLinks, "mode=classic&seed=123&moves=4.0", "mode=daily&date=2026-12-24", "mode=large&seed=9", "%", "moves=.") {
		f.Add(link)
	}
	f.Fuzz(func(t *testing.T, link string) {
		if m, err := ReadMatchLink(link); err == nil {
			if again, err := ReadMatchLink(m.Link()); err != nil || !again.Same(m) {
				t.Errorf("%v became %v, %v", m, again, err)
			}
		}
		if h, err := ReadHuntLink(link, 1, today); err == nil {
			if again, err := ReadHuntLink(h.Link(), 2, today); err != nil || !again.Same(h) {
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
		if got := ReadLanguageLink(fragment); got != want {
			t.Errorf("%q names %q, want %q", fragment, got, want)
		}
	}
	const refusal = `there is no language "xx"; choose from en, es, pt`
	if err := UnknownLanguage("xx", []string{"en", "es", "pt"}); err.Error() != refusal {
		t.Errorf("an unknown language gives %v, want %s", err, refusal)
	}
	_, matchErr := ReadMatchLink("lang=es")
	_, huntErr := ReadHuntLink("lang=es", 0, today)
	if !errors.Is(matchErr, ErrNoGame) || !errors.Is(huntErr, ErrNoGame) {
		t.Errorf("a language alone is taken for a game: %v, %v", matchErr, huntErr)
	}
}
