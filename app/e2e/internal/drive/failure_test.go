package drive_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"runtime"
	"strings"
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
)

// A witness is a test that writes its failures down instead of failing.
type witness struct {
	testing.TB
	said *strings.Builder
}

func (w witness) Errorf(format string, args ...any) { fmt.Fprintf(w.said, format+"\n", args...) }

func (w witness) Fatalf(format string, args ...any) {
	w.Errorf(format, args...)
	runtime.Goexit()
}

// failures returns what act, and then closing its page, would fail a test with.
func failures(t *testing.T, act func(*drive.Page)) string {
	t.Helper()
	if testing.Short() {
		t.Skip("-short skips the tests that need a browser")
	}
	var said strings.Builder
	t.Run("page", func(t *testing.T) {
		p := open(witness{t, &said})
		done := make(chan struct{})
		go func() {
			defer close(done)
			act(p)
		}()
		<-done
	})
	return said.String()
}

func TestAWrongPageFailsTheTestAndSaysWhy(t *testing.T) {
	t.Parallel()
	for want, act := range map[string]func(*drive.Page){
		`got "..", want "X."`:     func(p *drive.Page) { p.WantBoard("X.") },
		`got "one", want "two"`:   func(p *drive.Page) { p.WantText("button", "two") },
		`want it to contain "tw"`: func(p *drive.Page) { p.WantTextContaining("button", "tw") },
		`nothing matches`:         func(p *drive.Page) { p.WantText("#missing", "") },
		`got true, want false`:    func(p *drive.Page) { p.WantEnabled("Undo") },
		`it is still false`:       func(p *drive.Page) { p.WaitFor("await Promise.resolve(0)") },
		`it is disabled`:          func(p *drive.Page) { p.Click("Undo") },
		`"Settings" "Close"`:      func(p *drive.Page) { p.Click("Redo") },
		`it offers easy, hard`:    func(p *drive.Page) { p.Select("#level", "expert") },
		`covered by <dialog`:      func(p *drive.Page) { p.Run("dialog.showModal()"); p.Press(0) },
	} {
		if got := failures(t, func(p *drive.Page) { p.Patience = 0; act(p) }); !strings.Contains(got, want) {
			t.Errorf("the failure was %q, want it to contain %q", got, want)
		}
	}
}

func TestTroubleInTheConsoleFailsTheTestUnlessAllowed(t *testing.T) {
	t.Parallel()
	const trouble = `
		console.error("logged");
		console.log("panic: in the page");
		setTimeout(() => { throw new Error("thrown") });
		Promise.reject(new Error("rejected"));
		document.head.append(Object.assign(document.createElement("script"), { text: "0" }));
		const worker = new Worker(URL.createObjectURL(new Blob(['console.log("panic: in a worker"); postMessage(0)'])));
		await new Promise((done) => (worker.onmessage = done));
		await fetch("missing");`
	reports := []string{"logged", "in the page", "thrown", "rejected", "Content Security Policy", "in a worker", "404"}

	got := failures(t, func(p *drive.Page) { p.Run(trouble); p.Settle() })
	for _, want := range reports {
		if !strings.Contains(got, want) {
			t.Errorf("no failure mentions %q:\n%s", want, got)
		}
	}
	if got := failures(t, func(p *drive.Page) { p.Allow(reports...); p.Run(trouble); p.Settle() }); got != "" {
		t.Errorf("what was allowed failed the test:\n%s", got)
	}
}

func TestOnlyAnIconMayComeTooLateForItsServer(t *testing.T) {
	t.Parallel()
	server := httptest.NewServer(http.NotFoundHandler())
	defer server.Close()
	got := failures(t, func(p *drive.Page) {
		p.Allow("/start", "/favicon.ico")
		ask := func(name string) { p.Run(`await fetch("` + name + `").catch(() => {})`) }
		p.Visit(server.URL + "/start")
		ask("icon-missing.png")
		server.Close()
		ask("icon-late.svg")
		ask("late.js")
		p.Settle()
	})
	for name, want := range map[string]bool{"icon-missing.png": true, "icon-late.svg": false, "late.js": true} {
		if strings.Contains(got, name) != want {
			t.Errorf("want a failure for %s to be %t:\n%s", name, want, got)
		}
	}
}
