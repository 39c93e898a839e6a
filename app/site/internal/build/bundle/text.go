package bundle

import (
	"regexp"
	"strings"
)

// squeeze drops comments, indentation and blank lines. It parses nothing, so
// no string in the text may span lines or hold what looks like a comment.
func squeeze(text string, comment *regexp.Regexp) string {
	var kept strings.Builder
	for line := range strings.Lines(comment.ReplaceAllString(text, "")) {
		if line = strings.TrimSpace(line); line != "" {
			kept.WriteString(line)
			kept.WriteByte('\n')
		}
	}
	return kept.String()
}
