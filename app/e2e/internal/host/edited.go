package host

import (
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
)

// edit is a change to the page's Go code, and to nothing else.
const edit = `package main

import "github.com/maxence-charriere/go-app/v10/pkg/app"

func init() { app.Window().Set("edited", true) }
`

var editedProgram = sync.OnceValues(func() (string, error) {
	if _, err := shared(); err != nil { // It fills Go's build cache.
		return "", err
	}
	to := filepath.Join(run.scratch, "edited")
	if err := copyCheckout(to); err != nil {
		return "", err
	}
	if err := os.WriteFile(filepath.Join(to, "app", "cmd", "ui", "edit.go"), []byte(edit), 0o600); err != nil {
		return "", err
	}
	path := filepath.Join(to, "ninesquares")
	build := exec.Command("go", "build", "-o", path, ".")
	build.Dir = to
	return path, complete(build)
})

var editedExport = sync.OnceValues(func() (string, error) {
	path, err := editedProgram()
	if err != nil {
		return "", err
	}
	original, err := export("/")
	if err != nil {
		return "", err
	}
	names, err := fixedNames(original)
	if err != nil {
		return "", err
	}
	// The server has the same files as an export, without half a minute of Brotli.
	server := newServer(path, "127.0.0.1:0", []string{"-live=false"})
	defer server.Stop()
	if err := server.start(); err != nil {
		return "", err
	}
	dir := filepath.Join(run.scratch, "edited-export")
	return dir, mirror(server.URL, dir, names)
})

// EditedExport is [Export] for the base "/", after a change to the Go code
// alone, and with no compressed copies. Its pages set window.edited.
func EditedExport(tb testing.TB) string {
	tb.Helper()
	return built(tb, editedExport)
}

// StartEdited is [Server.Start] after the change that [EditedExport] has.
func (s *Server) StartEdited(tb testing.TB) {
	tb.Helper()
	s.program = built(tb, editedProgram)
	s.Start(tb)
}
