package link_test

import (
	"net/url"
	"reflect"
	"strings"
	"testing"

	"github.com/ninesquares/ninesquares/app/internal/game/gametest"
	"github.com/ninesquares/ninesquares/app/internal/link"
	"pgregory.net/rapid"
)

// asSent returns a fragment as a chat app may pass it on, and as the browser then escapes it.
func asSent(t *rapid.T, fragment string) string {
	fragment = strings.ReplaceAll(fragment, "&", rapid.SampledFrom([]string{"&", "&amp;", "&amp;amp;", "&#38;", "&#x26;", "&amp;#38;", "%26"}).Draw(t, "ampersand"))
	if rapid.Bool().Draw(t, "capitals") {
		fragment = strings.ToUpper(fragment)
	}
	fragment += rapid.SampledFrom([]string{"", "", "?utm_source=chat", "&from=singlemessage&isappinstalled=0"}).Draw(t, "tracking")
	after := gametest.AfterALink.Draw(t, "after")
	if rapid.Bool().Draw(t, "escaped") {
		after = url.PathEscape(after)
	}
	return fragment + after
}

func TestWhatChatAppsPutAroundALinkChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		match, hunt := gametest.Matches.Draw(t, "match"), gametest.Hunts.Draw(t, "hunt")
		sent := asSent(t, link.ToGame(match))
		if got, err := link.ReadMatch(sent); err != nil || !got.SamePosition(match) {
			t.Errorf("%q opens as %+v, %v", sent, got, err)
		}
		want, _ := link.ReadHunt(link.ToChallenge(hunt), 0, gametest.Today)
		sent = asSent(t, link.ToChallenge(hunt))
		if got, err := link.ReadHunt(sent, 0, gametest.Today); err != nil || !got.Same(want) || got.ToBeat.Digs == 0 {
			t.Errorf("%q opens as %+v, %v", sent, got, err)
		}
		sent = asSent(t, fullLink)
		if got, err := link.ReadMessage(sent); err != nil || !reflect.DeepEqual(got, fullMessage) {
			t.Errorf("%q opens as %+v, %v", sent, got, err)
		}
	})
}

func TestALinkThatCouldBeTwoGamesIsRefused(t *testing.T) {
	for fragment, part := range map[string]string{
		"moves=4,0,8": "moves", "moves=4 0 8": "moves", "moves=4.0.%0A8": "moves", "moves=4&moves=0": "moves", "variant=mis ere&moves=4": "variant",
	} {
		if g, err := link.ReadMatch(fragment); err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("%q opens as %+v, %v", fragment, g, err)
		}
	}
	if g, err := link.ReadHunt("mode=small&seed=1&beat=9th", 0, gametest.Today); err == nil {
		t.Errorf("a damaged result opens as %+v", g)
	}
}
