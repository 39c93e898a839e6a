package compile

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// The page's build reads a module file of its own, which points at the cut copy.
// The path is relative, so that it is the same in every build, and in Go's cache.
const (
	cutModFile = "cut.mod"
	cutSumFile = "cut.sum"
	cutFolder  = "./go-app"
)

// writeCutModule adds the cut copy of go-app to the module, and the module file that uses it.
func (m module) writeCutModule(ctx context.Context) error {
	for from, to := range map[string]string{"go.mod": cutModFile, "go.sum": cutSumFile} {
		if err := copyFile(m.path(from), m.path(to)); err != nil {
			return err
		}
	}
	version, err := m.required(ctx, goApp)
	if err != nil || version == "" {
		return err
	}
	if version != goAppVersion {
		return fmt.Errorf("go.mod asks for go-app %s, but the cuts that make the page smaller were written for %s.\n"+
			"Go back to that version, or review app/site/internal/build/compile/cuts.go against the new one", version, goAppVersion)
	}
	stock, err := m.goCommand(ctx, wasm, "list", "-find", "-f", "{{.Module.Dir}}", goApp+"/pkg/app")
	if err != nil {
		return err
	}
	if err := copyGoApp(strings.TrimSpace(string(stock)), m.path(cutFolder)); err != nil {
		return fmt.Errorf("copying go-app: %w", err)
	}
	for _, c := range cuts {
		if err := c.apply(m.path(cutFolder + "/pkg/app")); err != nil {
			return fmt.Errorf("cutting go-app's %s: %w", c.file, err)
		}
	}
	if err := raiseFrameRate(m.path(cutFolder + "/pkg/app/" + frameRateFile)); err != nil {
		return fmt.Errorf("changing go-app's %s: %w", frameRateFile, err)
	}
	_, err = m.goCommand(ctx, wasm, "mod", "edit", "-replace", goApp+"="+cutFolder, cutModFile)
	return err
}

// required returns the version of a module that go.mod asks for, or "".
func (m module) required(ctx context.Context, path string) (string, error) {
	listing, err := m.goCommand(ctx, wasm, "mod", "edit", "-json")
	if err != nil {
		return "", err
	}
	var file struct {
		Require []struct{ Path, Version string }
	}
	if err := json.Unmarshal(listing, &file); err != nil {
		return "", fmt.Errorf("reading go.mod: %w", err)
	}
	for _, requirement := range file.Require {
		if requirement.Path == path {
			return requirement.Version, nil
		}
	}
	return "", nil
}

// copyGoApp copies the licence, and the two packages that a page links.
func copyGoApp(from, to string) error {
	names := []string{"go.mod", "LICENSE"}
	for _, pkg := range []string{"pkg/app", "pkg/errors"} {
		entries, err := os.ReadDir(filepath.Join(from, pkg))
		if err != nil {
			return err
		}
		if err := os.MkdirAll(filepath.Join(to, pkg), 0o755); err != nil {
			return err
		}
		for _, entry := range entries {
			if name := entry.Name(); filepath.Ext(name) == ".go" && isSource(name) {
				names = append(names, filepath.Join(pkg, name))
			}
		}
	}
	for _, name := range names {
		if err := copyFile(filepath.Join(from, name), filepath.Join(to, name)); err != nil {
			return err
		}
	}
	return nil
}

func copyFile(from, to string) error {
	content, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return os.WriteFile(to, content, 0o644)
}

func (c cut) apply(dir string) error {
	name := filepath.Join(dir, c.file)
	if c.starts == nil {
		return os.Remove(name)
	}
	source, err := os.ReadFile(name)
	if err != nil {
		return err
	}
	if source, err = erase(source, c.starts); err != nil {
		return err
	}
	return os.WriteFile(name, source, 0o644)
}

func raiseFrameRate(name string) error {
	source, err := os.ReadFile(name)
	if err != nil {
		return err
	}
	before, after, found := strings.Cut(string(source), stockFrameRate)
	if !found {
		return fmt.Errorf("it has no %q", stockFrameRate)
	}
	return os.WriteFile(name, []byte(before+frameRate+after), 0o644)
}
