package bundle

import (
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"
)

var (
	styleComment = regexp.MustCompile(`(?s)/\*.*?\*/`)
	styleImport  = regexp.MustCompile(`^@import "([^"]+)";$`)
)

// joinStyle returns, as one sheet, the sheets that index imports.
func joinStyle(sources fs.FS, index string) ([]byte, error) {
	imports, err := fs.ReadFile(sources, index)
	if err != nil {
		return nil, err
	}
	var joined []byte
	for line := range strings.Lines(squeeze(string(imports), styleComment)) {
		line = strings.TrimSpace(line)
		match := styleImport.FindStringSubmatch(line)
		if match == nil {
			return nil, fmt.Errorf(`%s may hold only lines like @import "css/board.css"; but has: %s`, index, line)
		}
		sheet, err := fs.ReadFile(sources, path.Join(path.Dir(index), match[1]))
		if err != nil {
			return nil, err
		}
		joined = append(joined, squeeze(string(sheet), styleComment)...)
	}
	return joined, nil
}
