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
	if _, err := program(); err != nil {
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
	build := exec.Command("go", "build", "-trimpath", "-o", path, ".")
	build.Dir = to
	return path, complete(build)
})

var editedExport = sync.OnceValues(func() (string, error) {
	path, err := editedProgram()
	if err != nil {
		return "", err
	}
	dir := filepath.Join(run.scratch, "edited-export")
	return dir, complete(exec.Command(path, "export", "-out", dir))
})

// EditedExport is [Export] for the base "/", after a change to the Go code
// alone. Its pages set window.edited.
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
