package e2e

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"

	"github.com/coder/websocket"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
	"github.com/ninesquares/ninesquares/app/e2e/internal/host"
)

const anyPort = "-addr=127.0.0.1:0"

func commandIn(dir, program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Dir = dir
	return cmd
}

func deleteFolder(t *testing.T, dir string) {
	t.Helper()
	if err := os.RemoveAll(dir); err != nil {
		t.Fatal(err)
	}
}

// saveEdit gives the page's program a file that sets window.edited to value.
func saveEdit(t *testing.T, checkout, value string) {
	t.Helper()
	source := `package main
		import "syscall/js"
		func init() { js.Global().Set("edited", ` + value + `) }`
	if err := os.WriteFile(filepath.Join(checkout, "app", "cmd", "ui", "edit.go"), []byte(source), 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestTheArchiveRunsWithoutGo(t *testing.T) {
	t.Parallel()
	host.Export(t, "/") // The cache then spares make a second compression.
	checkout, unpacked := host.Checkout(t), t.TempDir()
	host.Complete(t, commandIn(checkout, "make", "dist"))
	if _, err := os.Stat(filepath.Join(checkout, "dist", "site", "index.html")); err != nil {
		t.Error(err)
	}
	archive := filepath.Join(checkout, "dist", "ninesquares-"+runtime.GOOS+"-"+runtime.GOARCH+".tar.gz")
	host.Complete(t, commandIn(unpacked, "tar", "-xzf", archive))
	deleteFolder(t, checkout)

	serve := commandIn(t.TempDir(), filepath.Join(unpacked, "ninesquares", "ninesquares"), anyPort)
	serve.Env = []string{"PATH="}
	playBothGames(drive.New(t, host.Launch(t, serve).URL()))
}

func TestTheInstalledCommandOutlivesItsClone(t *testing.T) {
	t.Parallel()
	checkout, bin := host.Checkout(t), t.TempDir()
	install := commandIn(checkout, "go", "install", ".")
	install.Env = append(install.Environ(), "GOBIN="+bin)
	host.Complete(t, install)
	deleteFolder(t, checkout)

	serve := commandIn(t.TempDir(), filepath.Join(bin, "ninesquares"), anyPort)
	// An empty cache makes the command build the site, as it would for a
	// newcomer. Go keeps its own, which would otherwise move too.
	goCache, err := exec.Command("go", "env", "GOCACHE").Output()
	if err != nil {
		t.Fatal(err)
	}
	serve.Env = append(serve.Environ(), "XDG_CACHE_HOME="+t.TempDir(), "GOCACHE="+string(bytes.TrimSpace(goCache)))
	playBothGames(drive.New(t, host.Launch(t, serve).URL()))
}

func TestCtrlCStopsTheServerCleanly(t *testing.T) {
	t.Parallel()
	host.Shared(t) // It fills the build cache.
	server := host.Launch(t, exec.Command(host.Program(t), anyPort))
	stopUnder(openStored(t, server.URL()), func() {
		if status := server.Interrupt(); status != 0 {
			t.Errorf("exit status %d, want 0", status)
		}
	})
	server.WaitOutput("Stopped")
}

func TestEverySeatedClientHearsThatTheRelayIsGoingAway(t *testing.T) {
	t.Parallel()
	host.Shared(t) // It fills the build cache.
	server := host.Launch(t, exec.Command(host.Program(t), anyPort))
	const clients = 30
	codes := make(chan websocket.StatusCode, clients)
	for i := range clients {
		socket := takeSeat(t, server.URL(), i/2, []string{"host", "guest"}[i%2])
		go func() {
			for {
				if _, _, err := socket.Read(t.Context()); err != nil {
					codes <- websocket.CloseStatus(err)
					return
				}
			}
		}()
	}
	if status := server.Signal(syscall.SIGTERM); status != 0 {
		t.Errorf("exit status %d, want 0", status)
	}
	told := 0
	for range clients {
		if <-codes == websocket.StatusGoingAway {
			told++
		}
	}
	if told != clients {
		t.Errorf("%d of %d clients got the close code 1001", told, clients)
	}
}

// takeSeat returns a connection to the site's relay, once that has answered its join.
func takeSeat(t *testing.T, site string, room int, seat string) *websocket.Conn {
	t.Helper()
	socket, _, err := websocket.Dial(t.Context(), fmt.Sprintf("%srelay?room=%d", site, room), nil) //nolint:bodyclose // Dial does.
	if err != nil {
		t.Fatal(err)
	}
	if err := socket.Write(t.Context(), websocket.MessageText, fmt.Appendf(nil, "join %s secret%d device", seat, room)); err != nil {
		t.Fatal(err)
	}
	if _, _, err := socket.Read(t.Context()); err != nil {
		t.Fatal(err)
	}
	return socket
}

func TestAnEditToTheBuildItselfCompilesAgain(t *testing.T) {
	t.Parallel()
	checkout := host.Checkout(t)
	file := filepath.Join(checkout, "app", "site", "internal", "build", "compile", "segments.go")
	// The edit has to differ from any that an earlier run left in the cache.
	if err := os.WriteFile(file, fmt.Appendf(contentOf(t, file), "\n// %s\n", checkout), 0o644); err != nil {
		t.Fatal(err)
	}
	host.Complete(t, commandIn(checkout, "go", "build", "-o", "edited.exe", "."))
	server := host.Launch(t, exec.Command(filepath.Join(checkout, "edited.exe"), anyPort))
	server.WaitOutput(`(?s)Compiling the games.*Nine Squares is at`)
}

func TestDevReloadsOnAnEditAndOutlivesACompileError(t *testing.T) {
	t.Parallel()
	checkout := host.Checkout(t)
	dev := host.Launch(t, commandIn(checkout, host.Program(t), "dev", anyPort))
	p := drive.New(t, dev.URL())
	p.Patience *= 5 // It waits for the compiler.
	p.Open("/")
	p.Press(4)
	p.WantText("#status", "Player O's Turn")

	saveEdit(t, checkout, "noSuchWords")
	p.WantTextContaining("#build-error", "undefined: noSuchWords")
	dev.WaitOutput("undefined: noSuchWords")

	p.Reloads(func() { saveEdit(t, checkout, "true") })
	wantEdited(t, p, true)
	p.WantText("#status", "Player O's Turn")
	p.WantCount("#build-error", 0)
	p.WaitFor(`(await navigator.serviceWorker.getRegistrations()).length === 0`)
}
