package bundle

import (
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

var checkout = os.DirFS("../../../../..")

func compiled(ui string) Compiled {
	return Compiled{UI: []byte(ui), Worker: []byte("worker"), Style: []byte("a{}"), Pages: map[string][]Page{"en": {
		{Name: "tictactoe", Preview: "tictactoe", Title: "A & B", Body: `<div id="app"></div>`},
		{Path: "treasure/", Name: "treasure", Preview: "treasure", Body: `<div id="app"></div>`},
	}}}
}

func assemble(t *testing.T, compiled Compiled, base string) Files {
	t.Helper()
	files, err := Assemble(checkout, compiled, Options{Address: Address{Base: base}, Reach: OfflineToo})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func tree(texts map[string]string) fs.FS {
	files := fstest.MapFS{}
	for name, text := range texts {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return files
}

func TestEveryAddressInAPageIsAFileUnderTheBase(t *testing.T) {
	files := assemble(t, compiled("ui"), "/games/nine/")
	address := regexp.MustCompile(`(?:src|href)="([^"#][^"]*)"`)
	for _, page := range []string{"index.html", "treasure/index.html", "404.html"} {
		matches := address.FindAllStringSubmatch(string(files[page]), -1)
		if len(matches) == 0 {
			t.Errorf("%s refers to nothing", page)
		}
		for _, match := range matches {
			if name, under := strings.CutPrefix(match[1], "/games/nine/"); !under || name != "" && files[name] == nil {
				t.Errorf("%s refers to %s", page, match[1])
			}
		}
	}
}

func TestAPageBeginsWithTheAppAndHasNoInlineCode(t *testing.T) {
	page := assemble(t, compiled("ui"), "/")["index.html"]
	for pattern, want := range map[string]bool{
		`<body>\s*<div id="app">`:           true,
		`<title>A &amp; B</title>`:          true,
		`<style|\sstyle=|<script[^>]*>[^<]`: false,
	} {
		if regexp.MustCompile(pattern).Match(page) != want {
			t.Errorf("want a match of %s to be %v in:\n%s", pattern, want, page)
		}
	}
}

func TestAChangeRenamesOnlyTheAssetsThatDependOnIt(t *testing.T) {
	before, after := assemble(t, compiled("old"), "/"), assemble(t, compiled("new"), "/")
	var renamed []string
	for _, name := range slices.Sorted(maps.Keys(after)) {
		if before[name] == nil && IsAsset(name) {
			renamed = append(renamed, strings.Split(name, ".")[0])
		}
	}
	if want := []string{"assets/loader", "assets/ui"}; !slices.Equal(renamed, want) {
		t.Errorf("renamed %v, want %v", renamed, want)
	}
}

func TestBasesHaveOneSpellingWhichThePageRecords(t *testing.T) {
	for want, spellings := range map[string][]string{
		"/":              {"", "/", "//"},
		"/games/":        {"games", "/games", "games/", "/games/", "//games//"},
		"/~me/v1.2/":     {"~me/v1.2"},
		"/R&D's jeux+é/": {"R&D's jeux+é", "/R%26D's%20jeux+%C3%A9/"},
	} {
		for _, spelling := range spellings {
			if got, err := ParseBase(spelling); got != want || err != nil {
				t.Errorf("ParseBase(%q) = %q, %v; want %q", spelling, got, err, want)
			}
		}
		if got, _ := BaseOf(assemble(t, compiled("ui"), want)["index.html"]); got != want {
			t.Errorf("the page for %q records %q", want, got)
		}
	}
}

func TestABadBaseIsRefusedWithTheReason(t *testing.T) {
	for spelling, want := range map[string]string{
		"https://example.com/games/":  "whole address",
		"./games":                     "relative",
		"/a/%2e%2e/":                  "relative",
		"/games?x":                    "'?'",
		"/games#x":                    "'#'",
		`C:\games`:                    "on a disk",
		"C:/Program Files/Git/games/": "Git Bash",
		"/a:b":                        "':'",
		"/a\nb":                       `'\n'`,
		"/100%":                       "encoded",
		"/%ff":                        "encoded",
	} {
		if _, err := ParseBase(spelling); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("ParseBase(%q): %v, want %q", spelling, err, want)
		}
	}
}
