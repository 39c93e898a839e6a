package compile

import (
	"os"
	"slices"
	"strings"
	"testing"
)

// checkout returns a copy of the project's own sources.
func checkout(t *testing.T) module {
	t.Helper()
	if testing.Short() {
		t.Skip("-short skips the tests that run the go command")
	}
	dir := t.TempDir()
	if _, err := copyModule(os.DirFS("../../../../.."), dir); err != nil {
		t.Fatal(err)
	}
	return module(dir)
}

func cutCheckout(t *testing.T) module {
	t.Helper()
	m := checkout(t)
	if err := m.writeCutModule(t.Context()); err != nil {
		t.Fatal(err)
	}
	return m
}

func TestAnotherVersionOfGoAppIsRefusedPlainly(t *testing.T) {
	t.Parallel()
	m := checkout(t)
	if _, err := m.goCommand(t.Context(), wasm, "mod", "edit", "-require", goApp+"@v10.0.9"); err != nil {
		t.Fatal(err)
	}
	err := m.writeCutModule(t.Context())
	for _, want := range []string{"go-app v10.0.9", "written for " + goAppVersion, "cuts.go"} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestCallingWhatIsCutIsABuildError(t *testing.T) {
	t.Parallel()
	m := cutCheckout(t)
	names := []string{"RouteWithRegexp", "Handler", "GenerateStaticWebsite", "Context.SetState", "Context.Encrypt"}
	source := "package main\nimport \"" + goApp + "/pkg/app\"\nfunc main() {}\n"
	for _, name := range names {
		source += "var _ = app." + name + "\n"
	}
	if err := os.WriteFile(m.path(uiPackage+"/main.go"), []byte(source), 0o644); err != nil {
		t.Fatal(err)
	}
	_, err := m.goCommand(t.Context(), wasm, slices.Concat([]string{"build", "-o", os.DevNull}, uiFlags, []string{uiPackage})...)
	for _, name := range names {
		if err == nil || !strings.Contains(err.Error(), "undefined: app."+name) && !strings.Contains(err.Error(), "app."+name+" undefined") {
			t.Errorf("got %v, want app.%s to be undefined", err, name)
		}
	}
}

func TestThePageLinksNoServerAndItsNoticesSaySo(t *testing.T) {
	t.Parallel()
	m := cutCheckout(t)
	listing, err := m.goCommand(t.Context(), wasm, "list", "-modfile="+cutModFile, "-deps", uiPackage)
	if err != nil {
		t.Fatal(err)
	}
	for _, heavy := range []string{"net", "net/http", "crypto", "math/big", "regexp", "html", "github.com/google/uuid"} {
		if slices.Contains(strings.Fields(string(listing)), heavy) {
			t.Errorf("%s is linked", heavy)
		}
	}

	goroot, err := m.goroot(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	notices, err := m.licenses(t.Context(), goroot)
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]bool{goApp + " " + goAppVersion: true, "Maxence Charriere": true, "google/uuid": false} {
		if strings.Contains(string(notices), text) != want {
			t.Errorf("want %q among the notices to be %v, in:\n%s", text, want, notices)
		}
	}
}
