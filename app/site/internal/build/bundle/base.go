package bundle

import (
	"errors"
	"fmt"
	"html"
	"net/url"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

var drive = regexp.MustCompile(`^[A-Za-z]:[/\\]`)

// ParseBase returns a base path in the one spelling that the site uses: not
// percent-encoded, and with a slash at each end.
func ParseBase(spelling string) (string, error) {
	if drive.MatchString(spelling) {
		return "", fmt.Errorf("the base %q is a folder on a disk. Git Bash makes that of a leading slash, so leave it out, as in: -base games", spelling)
	}
	base, err := cleanPath(spelling)
	if err != nil {
		return "", fmt.Errorf("the base %q %w; give just a path, such as /games/", spelling, err)
	}
	return base, nil
}

// cleanPath fails with the end of a sentence about the path.
func cleanPath(spelling string) (string, error) {
	if strings.Contains(spelling, "://") {
		return "", errors.New("is a whole address")
	}
	decoded, err := url.PathUnescape(spelling)
	if err != nil || !utf8.ValidString(decoded) {
		return "", errors.New("is not properly encoded")
	}
	for _, r := range decoded {
		if !unicode.IsPrint(r) || strings.ContainsRune(`?#%\:"<>`, r) {
			return "", fmt.Errorf("contains %q", r)
		}
	}
	base := "/"
	for segment := range strings.FieldsFuncSeq(decoded, func(r rune) bool { return r == '/' }) {
		if segment == "." || segment == ".." {
			return "", errors.New("is relative")
		}
		base += segment + "/"
	}
	return base, nil
}

var baseAttribute = regexp.MustCompile(`\sdata-base="(/(?:[^"]*/)?)"`)

// BaseOf returns the base path that a game's page was assembled for.
func BaseOf(page []byte) (base string, found bool) {
	match := baseAttribute.FindSubmatch(page)
	if match == nil {
		return "", false
	}
	return html.UnescapeString(string(match[1])), true
}
