package compile

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const linkedModule = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"

var noticeName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice)(-\w+)?(\.md|\.txt)?$`)

// licenses gathers the notices of Go and of each module in the WebAssembly.
func (m module) licenses(ctx context.Context, goroot string) ([]byte, error) {
	listing, err := m.goCommand(ctx, wasm, "list", "-modfile="+cutModFile, "-deps", "-f", linkedModule, uiPackage, workerPackage)
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	text.WriteString("Nine Squares contains the following software, under these terms.\n")
	section := func(title string, notice []byte) {
		fmt.Fprintf(&text, "\n\n%s\n%s\n\n%s\n", title, strings.Repeat("=", len(title)), bytes.TrimSpace(notice))
	}
	section("Go", goNotice(goroot))
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(string(listing)))) {
		title, dir, found := strings.Cut(strings.TrimSpace(line), "\t")
		if !found {
			continue
		}
		notice, err := notices(dir)
		if err != nil {
			return nil, fmt.Errorf("reading the licence of %s: %w", title, err)
		}
		section(strings.TrimSpace(title), notice)
	}
	return text.Bytes(), nil
}

// goNotice finds Go's licence, which some packagers move out of GOROOT. The
// modules that Go vendors carry the same text.
func goNotice(goroot string) []byte {
	for _, dir := range []string{".", "src/vendor/golang.org/x/net"} {
		if notice, err := notices(filepath.Join(goroot, dir)); err == nil {
			return notice
		}
	}
	return []byte("Copyright The Go Authors. Used under the terms at https://go.dev/LICENSE")
}

func notices(dir string) ([]byte, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var texts [][]byte
	for _, entry := range entries {
		if entry.IsDir() || !noticeName.MatchString(entry.Name()) {
			continue
		}
		text, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		if err != nil {
			return nil, err
		}
		texts = append(texts, text)
	}
	if len(texts) == 0 {
		return nil, fmt.Errorf("no LICENSE, COPYING or NOTICE file in %s", dir)
	}
	return bytes.Join(texts, []byte("\n")), nil
}
