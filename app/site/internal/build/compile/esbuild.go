package compile

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ninesquares/ninesquares/app/site/internal/build/bundle"
	"github.com/ninesquares/ninesquares/app/site/internal/build/cache"
)

const (
	// esbuildPackage is a tool in go.mod. It runs as a program of its own, so that the server does not link it.
	esbuildPackage = "github.com/evanw/esbuild/cmd/esbuild"
	esbuildFile    = "esbuild.exe"

	// browsersFile gives the oldest version of each supported browser, by esbuild's name for it.
	browsersFile = "web/browsers.json"
)

// esbuild returns the path of that program, and builds it unless store has it.
func (m module) esbuild(ctx context.Context, store cache.Cache, out io.Writer) (string, error) {
	goMod, err := os.ReadFile(m.path("go.mod"))
	if err != nil {
		return "", err
	}
	key := cache.Key(goMod, fmt.Append(nil, esbuildPackage, native))
	entry, err := store.Entry(key, []string{esbuildFile}, func(entry string) error {
		fmt.Fprintln(out, "Building esbuild, which joins the scripts and styles...")
		args := slices.Concat([]string{"build", "-o", filepath.Join(entry, esbuildFile)}, nativeFlags(), []string{esbuildPackage})
		_, err := m.goCommand(ctx, native, args...)
		return err
	})
	return filepath.Join(entry, esbuildFile), err
}

// joinWeb returns the scripts and the style sheet: each joined with what it
// imports, minified, and lowered to the supported browsers.
func joinWeb(ctx context.Context, esbuild string, sources fs.FS, goRuntime []byte) (scripts bundle.Scripts, style []byte, err error) {
	target, err := browserTarget(sources)
	if err != nil {
		return scripts, nil, err
	}
	dir, err := os.MkdirTemp("", "ninesquares-")
	if err != nil {
		return scripts, nil, err
	}
	defer os.RemoveAll(dir)
	if _, err := copyFiles(sources, []string{"web"}, dir); err != nil {
		return scripts, nil, err
	}
	if err := os.WriteFile(filepath.Join(dir, runtimeFile), goRuntime, 0o644); err != nil {
		return scripts, nil, err
	}

	for _, entry := range []struct {
		name   string
		joined *[]byte
	}{
		{runtimeFile, &scripts.Runtime},
		{"web/js/loader.js", &scripts.Loader},
		{"web/js/worker.js", &scripts.Worker},
		{"web/js/service-worker.js", &scripts.ServiceWorker},
		{"web/js/not-found.js", &scripts.NotFound},
		{"web/style.css", &style},
	} {
		// The empty tsconfig keeps esbuild from finding someone else's in a folder above.
		cmd := exec.CommandContext(ctx, esbuild, "./"+entry.name,
			"--bundle", "--format=iife", "--minify", "--target="+target, "--tsconfig-raw={}", "--log-level=warning")
		cmd.Dir = dir
		if *entry.joined, err = outputWithoutWarnings(cmd); err != nil {
			return scripts, nil, fmt.Errorf("joining %s: %w", entry.name, err)
		}
	}
	return scripts, style, nil
}

// browserTarget returns the supported browsers as esbuild takes them, such as "chrome100,safari15.4".
func browserTarget(sources fs.FS) (string, error) {
	content, err := fs.ReadFile(sources, browsersFile)
	if err != nil {
		return "", err
	}
	var oldest map[string]string
	if err := json.Unmarshal(content, &oldest); err != nil {
		return "", fmt.Errorf("%s: %w", browsersFile, err)
	}
	var browsers []string
	for _, name := range slices.Sorted(maps.Keys(oldest)) {
		browsers = append(browsers, name+oldest[name])
	}
	return strings.Join(browsers, ","), nil
}

// outputWithoutWarnings fails on a warning too, which is all that esbuild gives for broken CSS.
func outputWithoutWarnings(cmd *exec.Cmd) ([]byte, error) {
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if stderr.Len() > 0 {
		return nil, errors.New(strings.TrimSpace(stderr.String()))
	}
	return stdout, err
}
