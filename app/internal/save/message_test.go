package save

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

var fullMessage = &Message{
	Game: "k3x-2", Variant: "classic", Room: strings.Repeat("5e", 16), Moves: []int{4, 0, 8},
	From: "ann1", Person: Person{"Änn & Co.", "fox"}, Side: tictactoe.O,
	TakeBacks: 1, Declined: 2, Request: Request{3, 2}, Resigned: true,
}

const fullLink = "game=k3x-2&variant=classic&moves=4.0.8&back=1&ask=3.2&no=2&resign=1&room=5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e" +
	"&name=c3846e6e202620436f2e&character=fox&from=ann1&side=o"

func TestChatAppsDoNotChangeAMessage(t *testing.T) {
	if got := fullMessage.Link(); !strings.EqualFold(got, fullLink) {
		t.Errorf("the link is %s", got)
	}
	for _, link := range []string{
		fullLink, strings.ToUpper(fullLink), strings.ReplaceAll(fullLink, "&", "&amp;"), strings.ReplaceAll(fullLink, "=", "%3D"),
		fullLink + ").", fullLink + "%5D", fullLink + "?from=chat&fbclid=x",
	} {
		if got, err := ReadMessage(link); err != nil || !reflect.DeepEqual(got, fullMessage) {
			t.Errorf("%s opens as %+v, %v", link, got, err)
		}
	}
}

func TestAMessageThatIsCutShortSaysSo(t *testing.T) {
	for end := len("game=k"); end < len(fullLink); end++ {
		if _, err := ReadMessage(fullLink[:end]); err == nil || !strings.Contains(err.Error(), "its end is missing") {
			t.Errorf("%s gave %v", fullLink[:end], err)
		}
	}
}

func TestADamagedMessageNamesThePart(t *testing.T) {
	for _, pair := range strings.Fields("game=a:b game=a/b game=a-0 game=a-01 game=a--1 game=a-10000 game=-1 back=10000 back=-1 " +
		"no=99999999999999999999 ask=1.4 ask=x room=short name=zz from=a:b side=z") {
		key, _, _ := strings.Cut(pair, "=")
		if _, err := ReadMessage(fullLink + "&" + pair); err == nil || !strings.Contains(err.Error(), `"`+key+`"`) {
			t.Errorf("%s gave %v", pair, err)
		}
	}
}

func TestAPlainLinkIsNoMessage(t *testing.T) {
	for _, link := range append([]string{"vs=hard&game=1&side=x"}, sameLinks...) {
		if _, err := ReadMessage(link); !errors.Is(err, ErrNoMessage) {
			t.Errorf("%s gave %v", link, err)
		}
	}
}

func TestAFinishedHuntIsSharedAsAFreshMapAndAResult(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		hunt := hunts.Draw(t, "hunt")
		want := Game{Setup: hunt.Plain()}
		switch hunt.Result {
		case Unfinished:
			want.Moves, want.From = hunt.Moves, len(hunt.Moves)
		case FirstWon:
			want.ToBeat = len(hunt.Moves)
		default:
			want.ToBeat = NotFound
		}
		if got, err := ReadHuntLink(hunt.Challenge(), 0, today); err != nil || !got.Same(want) {
			t.Errorf("%s opens as %+v, %v", hunt.Challenge(), got, err)
		}
	})
}
