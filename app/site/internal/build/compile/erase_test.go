package compile

import (
	"strings"
	"testing"
)

const whole = `package p

import (
	_ "embed"
	"net/http"
	"strings"
)

type site struct {
	http.Handler
	name string
}

func serve() {
	http.NotFound(nil, nil)
}

func open() site {
	serve()
	return site{
		Handler: http.NotFoundHandler(),
		name:    strings.ToLower("func serve("),
	}
}
`

func TestErasingTakesWhatIsNamedAndItsImportsAndKeepsTheLines(t *testing.T) {
	erased, err := erase([]byte(whole), []string{"http.Handler", "func serve(", "serve()", "Handler:"})
	if err != nil {
		t.Fatal(err)
	}
	const want = `package p import ( _ "embed" "strings" ) type site struct { name string } ` +
		`func open() site { return site{ name: strings.ToLower("func serve("), } }`
	if got := strings.Join(strings.Fields(string(erased)), " "); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	original := strings.Split(whole, "\n")
	for i, line := range strings.Split(string(erased), "\n") {
		if strings.TrimSpace(line) != "" && line != original[i] {
			t.Errorf("line %d is %q, and was %q", i+1, line, original[i])
		}
	}
}

func TestACutThatFindsNothingIsAnError(t *testing.T) {
	if _, err := erase([]byte(whole), []string{"func serve(", "func close("}); err == nil || !strings.Contains(err.Error(), `"func close("`) {
		t.Errorf("got %v, want the stale cut named", err)
	}
}
