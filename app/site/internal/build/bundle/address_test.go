package bundle

import (
	"bytes"
	"html"
	"regexp"
	"strings"
	"testing"
)

func TestAURLGivesTheOriginAndTheBase(t *testing.T) {
	for _, test := range []struct{ url, base, want string }{
		{"", "", "/"},
		{"", "games", "/games/"},
		{"https://example.com", "", "https://example.com/"},
		{"https://example.com/", "/", "https://example.com/"},
		{"HTTPS://Example.com/Games", "", "https://example.com/Games/"},
		{"https://example.com/games/", "games", "https://example.com/games/"},
		{"http://[::1]:8080//a//b", "", "http://[::1]:8080/a/b/"},
		{"https://bücher.example/mes jeux/é", "/mes%20jeux/%C3%A9", "https://bücher.example/mes%20jeux/%C3%A9/"},
	} {
		if got, err := ParseAddress(test.url, test.base); got.URL("") != test.want || err != nil {
			t.Errorf("ParseAddress(%q, %q) = %q, %v; want %q", test.url, test.base, got.URL(""), err, test.want)
		}
	}
}

func TestABadURLIsRefusedWithTheReason(t *testing.T) {
	for _, test := range []struct{ url, base, want string }{
		{"example.com/games/", "", "does not begin with https://"},
		{"/games/", "", "does not begin with https://"},
		{"ftp://example.com/", "", "does not begin with https://"},
		{"https:example.com", "", "does not begin with https://"},
		{"https", "", "no proper host name"},
		{"https:///games/", "", "no proper host name"},
		{"https://example..com/", "", "no proper host name"},
		{`https://example.com"/`, "", "no proper host name"},
		{"https://exam ple.com/", "", "cannot be read"},
		{"https://example.com:web/", "", "invalid port"},
		{"https://example.com:65536/", "", "port outside"},
		{"https://me@example.com/", "", "login"},
		{"https://example.com/?", "", "query"},
		{"https://example.com/#vs=hard", "", "fragment"},
		{"https://example.com/games/index.html", "", "names a page"},
		{"https://example.com/a/../b", "", "path that is relative"},
		{"https://example.com/games/", "/", "has the path /games/, but the base is /;"},
		{"https://example.com/", "games", "has the path /, but the base is /games/;"},
	} {
		if _, err := ParseAddress(test.url, test.base); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("ParseAddress(%q, %q): %v, want %q", test.url, test.base, err, test.want)
		}
	}
}

// openGraph returns what a chat app reads in a page.
func openGraph(page []byte) map[string]string {
	properties := map[string]string{}
	for _, match := range regexp.MustCompile(`<meta property="og:(.+?)" content="(.*?)">`).FindAllSubmatch(page, -1) {
		properties[string(match[1])] = html.UnescapeString(string(match[2]))
	}
	return properties
}

func TestWithAnOriginEachGameHasAPreviewOfItsOwn(t *testing.T) {
	const site = "https://example.com/R&D%20jeux/"
	files, err := Assemble(checkout, compiled("ui"), Options{Address: Address{"https://example.com", "/R&D jeux/"}, Reach: OfflineToo})
	if err != nil {
		t.Fatal(err)
	}
	for _, page := range compiled("ui").Pages["en"] {
		got := openGraph(files[page.Path+"index.html"])
		picture, whole := strings.CutPrefix(got["image"], site)
		if !whole || files[picture] == nil || !strings.Contains(picture, page.Preview) {
			t.Errorf("the picture of %s is %q", page.Preview, got["image"])
		}
		if got["title"] != page.Title || got["url"] != site+page.Path || got["image:width"] != "1200" || got["image:height"] != "630" {
			t.Errorf("the preview of %s is %q", page.Preview, got)
		}
		if bytes.Contains(files[serviceWorkerName], []byte(picture)) {
			t.Errorf("every player would download %s", picture)
		}
	}
	if got := openGraph(assemble(t, compiled("ui"), "/")["index.html"]); got["title"] == "" || got["url"]+got["image"] != "" {
		t.Errorf("with no origin, the preview is %q", got)
	}
}
