//go:build browsers

package browsers

import (
	"bufio"
	"encoding/json"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/ninesquares/ninesquares/app/e2e/internal/host"
)

// A session is what a browser says of itself as it starts.
type session struct {
	SessionID    string
	Capabilities struct{ BrowserName, BrowserVersion string }
}

func launchFirefox(t *testing.T) browser {
	program := find(t, "firefox-esr", "firefox-esr", "firefox")
	profile := t.TempDir()
	check(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(`user_pref("marionette.port", 0);`), 0o600))
	firefox := host.Launch(t, atHome(t, program, "--headless", "--marionette", "--no-remote", "--profile", profile))
	const announcement = "Listening on port "
	port := strings.TrimPrefix(firefox.WaitOutput(announcement+`\d+`), announcement)

	conn, err := net.Dial("tcp", "127.0.0.1:"+port)
	check(t, err)
	t.Cleanup(func() { conn.Close() })
	m := marionette{conn, bufio.NewReader(conn)}
	_, err = m.receive() // Firefox speaks first.
	check(t, err)
	answer, err := m.send(newSession, object{})
	check(t, err)
	var started session
	check(t, json.Unmarshal(answer, &started))
	t.Log(started.Capabilities)
	t.Cleanup(func() {
		_, err := m.send(quit, object{})
		check(t, err)
		_, _ = m.receive() // It fails as Firefox hangs up, having finished with its profile.
	})
	return m
}

func launchWebKit(t *testing.T) browser {
	const packages = "webkit2gtk-driver xvfb"
	program, xvfb := find(t, packages, "WebKitWebDriver"), find(t, packages, "Xvfb")
	// WebKitGTK has no headless mode, so it gets a screen of its own.
	screen := host.Launch(t, exec.Command(xvfb, "-displayfd", "1", "-screen", "0", "1400x1000x24"))
	display := screen.WaitOutput(`(?m)^\d+$`)
	t.Cleanup(func() { screen.Interrupt() }) // Killed, it would leave its socket behind.

	port := freePort(t)
	driver := atHome(t, program, "--port="+port)
	driver.Env = append(driver.Env, "DISPLAY=:"+display, "GDK_BACKEND=x11")
	// The browser's processes outlive the driver, and write to its home. They inherit this pipe, so the test waits for them.
	driver.Stderr, driver.WaitDelay = io.Discard, time.Minute
	host.Launch(t, driver)
	until(t, "WebKitWebDriver to listen", func() error {
		conn, err := net.Dial("tcp", "127.0.0.1:"+port)
		if err != nil {
			return err
		}
		return conn.Close()
	})

	w := webDriver{"http://127.0.0.1:" + port + "/session"}
	answer, err := w.send(newSession, object{"capabilities": object{}})
	check(t, err)
	var started struct{ Value session }
	check(t, json.Unmarshal(answer, &started))
	t.Log(started.Value.Capabilities)
	w.url += "/" + started.Value.SessionID
	t.Cleanup(func() {
		_, err := w.send(quit, object{})
		check(t, err)
	})
	return w
}

// find returns the first of names on the PATH, or says which packages to install.
func find(t *testing.T, packages string, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Fatalf("%s is missing. On Debian, type: sudo apt-get install %s", names[0], packages)
	return ""
}

// atHome returns a command that keeps its caches and settings out of the user's own.
func atHome(t *testing.T, program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	home := t.TempDir()
	cmd.Env = append(os.Environ(), "HOME="+home, "XDG_CACHE_HOME="+home, "XDG_CONFIG_HOME="+home, "XDG_DATA_HOME="+home)
	return cmd
}

// freePort is for a program that cannot choose a port and say which.
func freePort(t *testing.T) string {
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	check(t, err)
	defer listener.Close()
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
