// Package compile runs the go command and esbuild on the sources, and returns
// the programs, scripts, styles and first screens that they make.
package compile

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/app/site/internal/build/bundle"
	"github.com/ninesquares/ninesquares/app/site/internal/build/cache"
)

const (
	uiPackage        = "./app/cmd/ui"
	workerPackage    = "./app/cmd/worker"
	prerenderPackage = "./app/cmd/prerender"
)

// The files of a cache entry.
const (
	uiFile        = "ui.wasm"
	workerFile    = "worker.wasm"
	runtimeFile   = "wasm_exec.js"
	licensesFile  = "licenses.txt"
	prerenderFile = "prerender.exe" // Windows needs the suffix, and others do not mind it.
)

// wasmFlags keep this machine's paths, and anything else that varies between
// two builds of the same code, out of the WebAssembly.
var wasmFlags = []string{"-trimpath", "-ldflags=-s -w -buildid="}

// uiFlags add to those what makes the page's download smaller: the cut go-app, and
// no inlining. The later patterns keep it where the time goes: in maps and numbers,
// in calls to the browser, and in the rules.
var uiFlags = append([]string{
	"-modfile=" + cutModFile,
	"-gcflags=all=-l",
	"-gcflags=internal/...=", "-gcflags=math/bits=", "-gcflags=sync/atomic=",
	"-gcflags=syscall/js=",
	"-gcflags=./engine/...=",
}, wasmFlags...)

// nativeFlags follow those of the running program, so that the prerenderer
// shares the packages that Go has already compiled for that.
func nativeFlags() []string {
	info, found := debug.ReadBuildInfo()
	if found && slices.Contains(info.Settings, debug.BuildSetting{Key: "-trimpath", Value: "true"}) {
		return []string{"-trimpath"}
	}
	return nil
}

// Sources builds the programs, unless store has them, joins the scripts and
// styles, and prerenders the pages for base, in every language.
func Sources(ctx context.Context, sources fs.FS, base string, store cache.Cache, out io.Writer) (bundle.Compiled, error) {
	programs, esbuild, err := cachedBuild(ctx, sources, store, out)
	if err != nil {
		return bundle.Compiled{}, err
	}
	var compiled bundle.Compiled
	var goRuntime []byte
	for name, content := range map[string]*[]byte{
		uiFile:       &compiled.UI,
		workerFile:   &compiled.Worker,
		runtimeFile:  &goRuntime,
		licensesFile: &compiled.Licenses,
	} {
		if *content, err = os.ReadFile(filepath.Join(programs, name)); err != nil {
			return bundle.Compiled{}, err
		}
	}
	if compiled.Scripts, compiled.Style, err = joinWeb(ctx, esbuild, sources, goRuntime); err != nil {
		return bundle.Compiled{}, err
	}
	tags, err := words.Tags(sources)
	if err != nil {
		return bundle.Compiled{}, err
	}
	compiled.Pages = map[string][]bundle.Page{}
	for _, tag := range tags {
		if compiled.Pages[tag], err = prerender(ctx, filepath.Join(programs, prerenderFile), sources, base, tag); err != nil {
			return bundle.Compiled{}, fmt.Errorf("prerendering the pages with %s: %w", words.File(tag), err)
		}
	}
	return compiled, nil
}

func prerender(ctx context.Context, program string, sources fs.FS, base, language string) (pages []bundle.Page, err error) {
	catalogue, err := fs.ReadFile(sources, words.File(language))
	if err != nil {
		return nil, err
	}
	command := exec.CommandContext(ctx, program, base)
	command.Stdin = bytes.NewReader(catalogue)
	printed, err := output(command)
	if err != nil {
		return nil, err
	}
	err = json.Unmarshal(printed, &pages)
	return pages, err
}

// cachedBuild returns the cache entry that holds the programs built from sources, and the path of esbuild.
func cachedBuild(ctx context.Context, sources fs.FS, store cache.Cache, out io.Writer) (programs, esbuild string, err error) {
	dir, err := os.MkdirTemp("", "ninesquares-")
	if err != nil {
		return "", "", err
	}
	defer os.RemoveAll(dir)
	sourceKey, err := copyModule(sources, dir)
	if err != nil {
		return "", "", fmt.Errorf("reading the sources: %w", err)
	}
	if programs, err = module(dir).programs(ctx, sourceKey, store, out); err != nil {
		return "", "", err
	}
	esbuild, err = module(dir).esbuild(ctx, store, out)
	return programs, esbuild, err
}

// programs returns the cache entry for the module's sources, and fills it if it is new.
func (m module) programs(ctx context.Context, sourceKey string, store cache.Cache, out io.Writer) (string, error) {
	settings, err := m.goCommand(ctx, wasm, "env", "GOVERSION", "GOEXPERIMENT", "GOWASM")
	if err != nil {
		return "", err
	}
	builderKey, err := ownKey()
	if err != nil {
		return "", err
	}
	key := cache.Key([]byte(sourceKey), []byte(builderKey), settings, fmt.Append(nil, native))
	names := []string{uiFile, workerFile, runtimeFile, licensesFile, prerenderFile}
	return store.Entry(key, names, func(entry string) error { return m.build(ctx, entry, out) })
}

func (m module) build(ctx context.Context, entry string, out io.Writer) error {
	if err := m.writeCutModule(ctx); err != nil {
		return err
	}
	for _, step := range []struct {
		doing     string
		target    target
		flags     []string
		pkg, file string
	}{
		{"Compiling the games to WebAssembly (a first build can take a minute)", wasm, uiFlags, uiPackage, uiFile},
		{"Compiling the computer player", wasm, wasmFlags, workerPackage, workerFile},
		{"Drawing the pages", native, nativeFlags(), prerenderPackage, prerenderFile},
	} {
		fmt.Fprintf(out, "%s...\n", step.doing)
		args := append([]string{"build", "-o", filepath.Join(entry, step.file)}, step.flags...)
		if _, err := m.goCommand(ctx, step.target, append(args, step.pkg)...); err != nil {
			return err
		}
	}
	for _, file := range []string{uiFile, workerFile} {
		if err := joinSegmentsIn(filepath.Join(entry, file)); err != nil {
			return fmt.Errorf("joining the data segments of %s: %w", file, err)
		}
	}

	goroot, err := m.goroot(ctx)
	if err != nil {
		return err
	}
	runtime, err := os.ReadFile(filepath.Join(goroot, "lib", "wasm", runtimeFile))
	if err != nil {
		return fmt.Errorf("this Go installation lacks its WebAssembly support: %w", err)
	}
	if err := os.WriteFile(filepath.Join(entry, runtimeFile), runtime, 0o644); err != nil {
		return err
	}
	licenses, err := m.licenses(ctx, goroot)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(entry, licensesFile), licenses, 0o644)
}
