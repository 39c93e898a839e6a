package bundle

import (
	"fmt"
	"html"
	"net/url"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// ParseBase returns a base path in the one spelling that the site uses: not
// percent-encoded, and with a slash at each end.
func ParseBase(spelling string) (string, error) {
	refuse := func(reason string) (string, error) {
		return "", fmt.Errorf("the base %q %s; give just a path, such as /games/", spelling, reason)
	}
	if strings.Contains(spelling, "://") {
		return refuse("is a whole address")
	}
	decoded, err := url.PathUnescape(spelling)
	if err != nil || !utf8.ValidString(decoded) {
		return refuse("is not properly encoded")
	}
	for _, r := range decoded {
		if !unicode.IsPrint(r) || strings.ContainsRune(`?#%\:"<>`, r) {
			return refuse(fmt.Sprintf("contains %q", r))
		}
	}
	base := "/"
	for segment := range strings.FieldsFuncSeq(decoded, func(r rune) bool { return r == '/' }) {
		if segment == "." || segment == ".." {
			return refuse("is relative")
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
