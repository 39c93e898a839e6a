package drive

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/chromedp/cdproto/inspector"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/runtime"
)

// goCrash matches a dying Go program, whose last words are plain console.log.
var goCrash = regexp.MustCompile(`^(panic: |fatal error: |exit code:)`)

// lateIcon matches a request for an icon or the manifest that found the server
// stopped. The browser makes those when it likes, so no test can wait for them.
// One that a server or the service worker cannot answer fails in other words.
var lateIcon = regexp.MustCompile(
	`net::ERR_(CONNECTION_\w+|EMPTY_RESPONSE|CONTENT_LENGTH_MISMATCH) \S+(icon[^/]*\.(svg|png|ico)|\.webmanifest)$`)

// A console collects the problems that the tabs of one profile report.
type console struct {
	mu       sync.Mutex
	allowed  []string
	problems []string
}

// Allow expects, from now on, reports that contain any of the fragments. A
// failed request's report holds its URL and an error such as "net::ERR_FAILED".
func (p *Page) Allow(fragments ...string) {
	p.console.mu.Lock()
	defer p.console.mu.Unlock()
	p.console.allowed = append(p.console.allowed, fragments...)
}

func (c *console) record(event any) {
	switch e := event.(type) {
	case *runtime.EventConsoleAPICalled:
		if text := joinArguments(e.Args...); e.Type == "error" || e.Type == "assert" || goCrash.MatchString(text) {
			c.add(text)
		}
	case *runtime.EventExceptionThrown:
		c.add(e.ExceptionDetails.Text + " " + joinArguments(e.ExceptionDetails.Exception))
	case *log.EventEntryAdded: // Policy violations, failed requests, and the consoles of workers.
		report := e.Entry.Text + " " + e.Entry.URL
		if e.Entry.Level == log.EntryLevelError && !lateIcon.MatchString(report) || goCrash.MatchString(report) {
			c.add(report)
		}
	case *inspector.EventTargetCrashed:
		c.add("the tab crashed")
	}
}

func (c *console) add(problem string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !slices.ContainsFunc(c.allowed, func(fragment string) bool { return strings.Contains(problem, fragment) }) {
		c.problems = append(c.problems, problem)
	}
}

func (c *console) troubled() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return len(c.problems) > 0
}

// take returns the problems so far and forgets them, so each is reported once.
func (c *console) take() []string {
	c.mu.Lock()
	defer c.mu.Unlock()
	problems := c.problems
	c.problems = nil
	return problems
}

func joinArguments(args ...*runtime.RemoteObject) string {
	var words []string
	for _, arg := range args {
		if arg == nil {
			continue
		}
		var word string
		if json.Unmarshal(arg.Value, &word) != nil {
			word = arg.Description
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}
