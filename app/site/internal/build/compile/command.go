package compile

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"
)

var errNoGo = errors.New(`building the site needs Go, and there is no "go" command on the PATH.
Install Go from https://go.dev/dl/, or serve an exported site with: ninesquares serve -dir FOLDER`)

// A target is a platform to compile for.
type target struct{ os, arch string }

var (
	wasm   = target{"js", "wasm"}
	native = target{runtime.GOOS, runtime.GOARCH}
)

// A module is a folder that holds a copy of the Go sources.
type module string

func (m module) path(name string) string { return filepath.Join(string(m), name) }

// goCommand runs go inside the module, whose go.mod may choose the toolchain.
func (m module) goCommand(ctx context.Context, t target, args ...string) ([]byte, error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = string(m)
	// The user's own flags and workspace must not change what is built.
	cmd.Env = append(cmd.Environ(), "GOOS="+t.os, "GOARCH="+t.arch, "GOWORK=off", "GOFLAGS=-buildvcs=false")
	stdout, err := output(cmd)
	if errors.Is(err, exec.ErrNotFound) {
		return nil, errNoGo
	}
	if err != nil {
		return nil, fmt.Errorf("go %s: %w", args[0], err)
	}
	return stdout, nil
}

func (m module) goroot(ctx context.Context) (string, error) {
	dir, err := m.goCommand(ctx, wasm, "env", "GOROOT")
	return strings.TrimSpace(string(dir)), err
}

// output runs cmd, and on failure reports all that it wrote to standard error.
func output(cmd *exec.Cmd) ([]byte, error) {
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	cmd.WaitDelay = time.Second // A cancelled go leaves compilers that hold its pipes.
	stdout, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%w\n%s", err, bytes.TrimSpace(stderr.Bytes()))
	}
	return stdout, nil
}
