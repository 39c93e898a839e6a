package bundle

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strconv"
	"strings"
)

// An Address is where a site is served.
type Address struct {
	Origin string // such as https://example.com, or empty if it is not known
	Base   string // as ParseBase spells it
}

// URL returns the address of one of the site's files.
func (a Address) URL(name string) string {
	return a.Origin + (&url.URL{Path: a.Base + name}).EscapedPath()
}

// ParseAddress reads a site's public URL and its base path. Either may be
// empty; if both are given, they have to agree.
func ParseAddress(publicURL, base string) (Address, error) {
	path, err := ParseBase(base)
	if err != nil || publicURL == "" {
		return Address{Base: path}, err
	}
	address, err := parseURL(publicURL)
	if err != nil {
		return Address{}, fmt.Errorf("the URL %q %w; give the site's public address, such as https://example.com/games/", publicURL, err)
	}
	if base != "" && path != address.Base {
		return Address{}, fmt.Errorf("the URL %q has the path %s, but the base is %s; make them agree, or leave out the base", publicURL, address.Base, path)
	}
	return address, nil
}

// A host is a name in any script, or an IP address.
var hostName = regexp.MustCompile(`^[\pL\pM\pN_-]+(\.[\pL\pM\pN_-]+)*\.?$|^[0-9a-fA-F.]*:[0-9a-fA-F:.]+$`)

// parseURL fails with the end of a sentence about the URL.
func parseURL(spelling string) (Address, error) {
	if scheme, _, _ := strings.Cut(strings.ToLower(spelling), "://"); scheme != "https" && scheme != "http" {
		return Address{}, errors.New("does not begin with https:// or http://")
	}
	parsed, err := url.Parse(spelling)
	if err != nil {
		return Address{}, fmt.Errorf("cannot be read (%w)", errors.Unwrap(err))
	}
	port, _ := strconv.ParseUint(parsed.Port(), 10, 64)
	switch {
	case parsed.User != nil:
		return Address{}, errors.New("holds a login, which every page would publish")
	case !hostName.MatchString(parsed.Hostname()):
		return Address{}, errors.New("has no proper host name")
	case parsed.Port() != "" && (port < 1 || port > 65535):
		return Address{}, errors.New("has a port outside 1 to 65535")
	case strings.ContainsAny(spelling, "?#"):
		return Address{}, errors.New("has a query or a fragment")
	case strings.HasSuffix(parsed.Path, ".html"):
		return Address{}, errors.New("names a page, not a folder")
	}
	base, err := cleanPath(parsed.EscapedPath())
	if err != nil {
		return Address{}, fmt.Errorf("has a path that %w", err)
	}
	return Address{Origin: parsed.Scheme + "://" + strings.ToLower(strings.TrimSuffix(parsed.Host, ":")), Base: base}, nil
}
