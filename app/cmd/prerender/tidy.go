package main

import (
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	indentation = regexp.MustCompile(`\n(?:  )*`)
	openingTag  = regexp.MustCompile(`<(\w+)((?: [\w-]+(?:="(?:[^"\\]|\\.)*")?)+)>`)
	attribute   = regexp.MustCompile(` ([\w-]+)(?:=("(?:[^"\\]|\\.)*"))?`)
	// In the browser, go-app sets these as properties.
	flags = []string{"checked", "disabled", "hidden", "readonly", "selected"}
)

// tidy makes go-app's HTML say what its DOM would, and in the same bytes every
// time. go-app indents inline content, writes attributes in map order and in
// Go's quoting, leaves "true" out, and writes disabled="false", which disables.
func tidy(markup string) string {
	return openingTag.ReplaceAllStringFunc(indentation.ReplaceAllString(markup, ""), func(tag string) string {
		parts := openingTag.FindStringSubmatch(tag)
		var attributes []string
		for _, found := range attribute.FindAllStringSubmatch(parts[2], -1) {
			attributes = append(attributes, tidyAttribute(strings.ToLower(found[1]), found[2]))
		}
		slices.Sort(attributes)
		return "<" + parts[1] + strings.Join(attributes, "") + ">"
	})
}

func tidyAttribute(name, quoted string) string {
	value, err := strconv.Unquote(quoted)
	if err != nil {
		value = "true"
	}
	switch {
	case !slices.Contains(flags, name):
		return " " + name + `="` + html.EscapeString(value) + `"`
	case value == "true":
		return " " + name
	}
	return ""
}
