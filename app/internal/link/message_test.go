package link_test

import (
	"errors"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/game/gametest"
	"github.com/ninesquares/ninesquares/app/internal/link"
	"github.com/ninesquares/ninesquares/app/internal/store/backup"
	"github.com/ninesquares/ninesquares/app/internal/store/storetest"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
	"pgregory.net/rapid"
)

var fullMessage = &link.Message{
	Game: "k3x-2", Variant: "classic", Room: strings.Repeat("5e", 16), Moves: []int{4, 0, 8},
	From: "ann1", Person: game.Person{Name: "Änn & Co.", Character: "fox"}, Side: tictactoe.O,
	TakeBacks: 1, Declined: 2, Request: game.Request{Number: 3, Moves: 2}, Concession: game.Resignation,
}

const fullLink = "game=k3x-2&variant=classic&moves=4.0.8&back=1&ask=3.2&no=2&resign=1&room=5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e" +
	"&name=c3846e6e202620436f2e&character=fox&from=ann1&side=o"

func TestChatAppsDoNotChangeAMessage(t *testing.T) {
	if got := fullMessage.Link(); !strings.EqualFold(got, fullLink) {
		t.Errorf("the link is %s", got)
	}
	for _, fragment := range []string{
		fullLink, strings.ToUpper(fullLink), strings.ReplaceAll(fullLink, "&", "&amp;"), strings.ReplaceAll(fullLink, "=", "%3D"),
		fullLink + ").", fullLink + "%5D", fullLink + "&from=singlemessage&isappinstalled=0", fullLink + "?from=chat&fbclid=x",
	} {
		if got, err := link.ReadMessage(fragment); err != nil || !reflect.DeepEqual(got, fullMessage) {
			t.Errorf("%s opens as %+v, %v", fragment, got, err)
		}
	}
}

func TestAMessageThatIsCutShortSaysSo(t *testing.T) {
	for end := len("game=k"); end < len(fullLink); end++ {
		if _, err := link.ReadMessage(fullLink[:end]); err == nil || !strings.Contains(err.Error(), "its end is missing") {
			t.Errorf("%s gave %v", fullLink[:end], err)
		}
	}
}

func TestADamagedMessageNamesThePart(t *testing.T) {
	for _, pair := range strings.Fields("game=a.b game=a-0 game=a-01 game=a--1 game=a-10000 game=-1 back=10000 back=-1 " +
		"no=99999999999999999999 ask=1.4 ask=x room=short name=zz from=a.b side=z") {
		key, _, _ := strings.Cut(pair, "=")
		if _, err := link.ReadMessage(regexp.MustCompile(`\b`+key+`=[^&]*`).ReplaceAllString(fullLink, pair)); err == nil || !strings.Contains(err.Error(), `"`+key+`"`) {
			t.Errorf("%s gave %v", pair, err)
		}
	}
}

func TestAPlainLinkIsNoMessage(t *testing.T) {
	for _, fragment := range append([]string{"vs=hard&game=1&side=x"}, sameLinks...) {
		if _, err := link.ReadMessage(fragment); !errors.Is(err, link.ErrNoMessage) {
			t.Errorf("%s gave %v", fragment, err)
		}
	}
}

func FuzzMessage(f *testing.F) {
	for _, fragment := range []string{fullLink, "game=g&variant=five&from=f&side=x", "game=g&variant=classic&moves=0.3.1.4.2&name=e280aeff20&from=f&side=x"} {
		f.Add(fragment)
	}
	f.Fuzz(func(t *testing.T, fragment string) {
		m, err := link.ReadMessage(fragment)
		if err != nil {
			return
		}
		if again, err := link.ReadMessage(m.Link()); err != nil || again.Link() != m.Link() {
			t.Errorf("%+v became %+v, %v", m, again, err)
		}
		saves := storetest.New()
		g := m.NewGame("self")
		saves.Matches.Update(g, gametest.Noon)
		saves.Meet(m.From, m.Person, gametest.Noon)
		other := storetest.New()
		if storetest.Restore(t, other, backup.Write(saves)); len(storetest.All(other.Matches)) != 1 {
			t.Errorf("%+v does not survive a backup", g)
		}
	})
}

func TestAFinishedHuntIsSharedAsAFreshMapAndAResult(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		hunt := gametest.Hunts.Draw(t, "hunt")
		want := game.Game{Setup: hunt.Plain()}
		switch hunt.Result {
		case game.Unfinished:
			return
		case game.FirstWon:
			want.ToBeat.Digs = len(hunt.Moves)
		default:
			want.ToBeat.Digs = game.NotFound
		}
		if got, err := link.ReadHunt(link.ToChallenge(hunt), 0, gametest.Today); err != nil || !got.Same(want) {
			t.Errorf("%s opens as %+v, %v", link.ToChallenge(hunt), got, err)
		}
	})
}
