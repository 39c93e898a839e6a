package main

import (
	"context"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestCommandLinesThatEndAtOnce(t *testing.T) {
	taken, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	t.Chdir(t.TempDir())
	t.Setenv("PATH", "")
	if err := os.WriteFile("notes.txt", nil, 0o644); err != nil {
		t.Fatal(err)
	}

	for _, test := range []struct {
		line   string
		status int
		says   string
	}{
		{"help", 0, "export   write"},
		{"-h", 0, "export   write"},
		{"serve -h", 0, `(default "localhost:3000")`},
		{"export -h", 0, "-base path"},
		{"dev -h", 0, "Usage: ninesquares dev"},
		{"play", 2, `unknown command "play"`},
		{"serve -port 80", 2, "not defined: -port"},
		{"export public", 2, `unexpected argument "public"`},
		{"-addr 3000", 1, `"3000" is not a host and port`},
		{"-addr " + taken.Addr().String(), 1, "already in use"},
		{"-addr 127.0.0.1:0", 1, "needs Go"},
		{"export", 1, "needs Go"},
		{"export -base ../games", 1, "is relative"},
		{"export -url example.com", 1, "does not begin with https://"},
		{"export -url https://example.com/games/ -base /", 1, "but the base is /;"},
		{"export -url https://example.com/games/", 1, "needs Go"},
		{"export -lang xx", 1, `there is no language "xx"; choose from ar, de, en`},
		{"export -relay example.com", 1, `the relay "example.com" does not begin with`},
		{"export -relay wss://example.com", 1, "needs Go"},
		{"-allow-origin https://example.com/games/ -allow-origin https://example.com", 1, "has a path"},
		{"export -out notes.txt", 1, `cannot export to "notes.txt"`},
		{"serve -dir nowhere", 1, "nowhere is not an exported site"},
		{"dev -addr 127.0.0.1:0", 1, "checkout"},
	} {
		var stdout, stderr strings.Builder
		status := run(t.Context(), strings.Fields(test.line), &stdout, &stderr)
		said := stderr.String()
		if test.status == 0 {
			said = stdout.String()
		}
		if status != test.status || !strings.Contains(said, test.says) {
			t.Errorf("%s: status %d and %q, want %d and %q", test.line, status, said, test.status, test.says)
		}
	}
}

// interrupter stands for someone who presses Ctrl-C on seeing the address.
type interrupter struct {
	strings.Builder
	interrupt func()
}

func (i *interrupter) Write(text []byte) (int, error) {
	i.interrupt()
	return i.Builder.Write(text)
}

func TestASiteBesideTheProgramIsServedWithoutGo(t *testing.T) {
	program, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	dir := filepath.Join(filepath.Dir(program), "site")
	if err := os.Mkdir(dir, 0o755); err != nil {
		t.Fatal(err)
	}
	defer os.RemoveAll(dir)
	if err := os.WriteFile(filepath.Join(dir, "index.html"), []byte(`<script data-base="/games/">`), 0o644); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", "")

	ctx, cancel := context.WithCancel(t.Context())
	out := &interrupter{interrupt: cancel}
	status := run(ctx, []string{"-addr", "127.0.0.1:0"}, out, out)
	if said := out.String(); status != 0 || !strings.Contains(said, "/games/\n") || !strings.HasSuffix(said, "Stopped.\n") {
		t.Errorf("status %d and %q, want 0, an address under /games/ and a clean stop", status, said)
	}
}

// Embedding silently leaves out folders that hold a go.mod, and names that
// begin with an underscore.
func TestEveryPartOfTheSiteIsEmbedded(t *testing.T) {
	for _, root := range []string{"app/cmd", "app/internal", "engine", "web"} {
		err := fs.WalkDir(os.DirFS("."), root, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || strings.HasPrefix(entry.Name(), ".") {
				return err
			}
			_, err = fs.Stat(sources, name)
			return err
		})
		if err != nil {
			t.Error(err)
		}
	}
}
