package export

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/ninesquares/ninesquares/app/site/internal/build/bundle"
)

const ledgerName = ".ninesquares-files"

// A ledger is the set of files that exports wrote, as lines in the format of
// sha256sum. A file that was edited since matches no line: it is the editor's.
type ledger map[string]bool

var ledgerLine = regexp.MustCompile(`^[0-9a-f]{64}  (.+)$`)

func line(name string, content []byte) string {
	return fmt.Sprintf("%x  %s", sha256.Sum256(content), name)
}

func ledgerOf(files bundle.Files) ledger {
	lines := ledger{}
	for name, content := range files {
		lines[line(name, content)] = true
	}
	return lines
}

func readLedger(root *os.Root) (ledger, error) {
	text, err := root.ReadFile(ledgerName)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	lines := ledger{}
	for entry := range strings.Lines(string(text)) {
		entry = strings.TrimRight(entry, "\r\n")
		if !ledgerLine.MatchString(entry) {
			return nil, fmt.Errorf("%s, the list of exported files, is damaged; export to an empty folder", ledgerName)
		}
		lines[entry] = true
	}
	return lines, nil
}

func (l ledger) write(root *os.Root) error {
	return replace(root, ledgerName, []byte(strings.Join(slices.Sorted(maps.Keys(l)), "\n")+"\n"))
}

func (l ledger) names() []string {
	var names []string
	for entry := range l {
		names = append(names, ledgerLine.FindStringSubmatch(entry)[1])
	}
	return names
}

// owns reports whether the named file is on disk just as an export wrote it.
func (l ledger) owns(root *os.Root, name string) bool {
	if info, err := root.Lstat(name); err != nil || !info.Mode().IsRegular() {
		return false
	}
	content, err := root.ReadFile(name)
	return err == nil && l[line(name, content)]
}
