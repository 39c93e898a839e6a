//go:build axe

package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
	"github.com/ninesquares/ninesquares/app/e2e/internal/host"
)

// violations runs axe-core's default rules, and WCAG 2.2's target size, which is off by default.
const violations = `axe.run({preload: false, rules: {"target-size": {enabled: true}}}).then(({violations}) =>
	violations.flatMap(({id, nodes}) => nodes.map((node) => id + " at " + node.target + ": " + node.failureSummary)))`

func audit(t *testing.T, p *drive.Page) {
	t.Helper()
	axe, err := os.ReadFile(filepath.Join(host.Root(t), ".ci/node_modules/axe-core/axe.min.js"))
	if err != nil {
		t.Fatalf("%v; make test-axe installs it", err)
	}
	p.Run(string(axe))
	for _, size := range [][2]int{{360, 640}, {1280, 800}} {
		p.Viewport(size[0], size[1])
		for _, theme := range []drive.Preference{drive.Light, drive.Dark} {
			p.Media(theme, drive.ReducedMotion)
			p.Settle()
			for _, violation := range drive.Eval[[]string](p, violations) {
				t.Errorf("%v, %s: %s", size, theme.Value, violation)
			}
		}
	}
}

func TestAxeFindsNothingOnAnyScreen(t *testing.T) { eachScreen(t, audit) }

func TestAxeFindsNothingOnTheMissingPage(t *testing.T) {
	p := newPage(t)
	p.Allow("404")
	p.Visit("/nowhere")
	p.WantVisible("main.lost")
	audit(t, p)
}
