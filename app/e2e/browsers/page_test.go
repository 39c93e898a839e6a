//go:build browsers

package browsers

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/ninesquares/ninesquares/app/e2e/internal/host"
)

// A page is a browser's tab, on a server that no other test uses.
type page struct {
	t       *testing.T
	browser browser
	server  *host.Server
}

func (p page) do(c command, parameters object) {
	p.t.Helper()
	_, err := p.browser.send(c, parameters)
	check(p.t, err)
}

func (p page) open(path string) {
	p.t.Helper()
	p.do(navigate, object{"url": strings.TrimSuffix(p.server.URL, "/") + path})
	p.wantCount("html[data-ready]", 1)
}

func (p page) reload() {
	p.t.Helper()
	born := p.read("performance.timeOrigin")
	// Firefox's Refresh command is a forced reload, which passes the service worker by.
	p.read("setTimeout(() => location.reload())")
	p.want("performance.timeOrigin === "+born, "false")
	p.wantCount("html[data-ready]", 1)
}

// evaluate returns the value of a JavaScript expression, as a string.
func (p page) evaluate(js string) (string, error) {
	answer, err := p.browser.send(executeScript, object{"script": "return String(" + js + ")", "args": []string{}})
	if err != nil {
		return "", err
	}
	var result struct{ Value string }
	err = json.Unmarshal(answer, &result)
	return result.Value, err
}

// read waits until js can be evaluated, and returns its value.
func (p page) read(js string) (value string) {
	p.t.Helper()
	until(p.t, js, func() (err error) {
		value, err = p.evaluate(js)
		return err
	})
	return value
}

// want waits for js to have a value.
func (p page) want(js, value string) {
	p.t.Helper()
	until(p.t, js, func() error {
		got, err := p.evaluate(js)
		if err == nil && got != value {
			return fmt.Errorf("got %q, want %q", got, value)
		}
		return err
	})
}

func (p page) wantCount(selector string, n int) {
	p.t.Helper()
	p.want(fmt.Sprintf("document.querySelectorAll(%q).length", selector), fmt.Sprint(n))
}

func (p page) wantText(selector, text string) {
	p.t.Helper()
	p.want(element(selector)+".textContent.trim()", text)
}

// boardJS draws each square as the initial of its mark, and an empty one as a dot.
const boardJS = `[...document.querySelectorAll("button[data-cell]")]
	.map(({dataset: {mark}}) => mark === "empty" ? "." : mark[0].toUpperCase()).join("")`

func (p page) wantBoard(rows ...string) {
	p.t.Helper()
	p.want(boardJS, strings.Join(rows, ""))
}

func element(selector string) string { return fmt.Sprintf("document.querySelector(%q)", selector) }

// until tries again and again, and fails the test with the last error if patience runs out.
func until(t *testing.T, what string, try func() error) {
	t.Helper()
	deadline := time.Now().Add(patience)
	for err := try(); err != nil; err = try() {
		if time.Now().After(deadline) {
			t.Fatalf("waiting for %s: %v", what, err)
		}
		time.Sleep(25 * time.Millisecond)
	}
}
