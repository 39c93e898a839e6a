package bundle

import (
	"bytes"
	"html/template"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"github.com/ninesquares/ninesquares/app/internal/words"
)

// A Page is a tab's first screen, as the prerender program prints it.
type Page struct {
	Path        string        `json:"path"` // from the base: empty, or ending in a slash
	Name        string        `json:"name"`
	Preview     string        `json:"preview"` // names its picture in web/screenshots
	Title       string        `json:"title"`
	Description string        `json:"description"`
	Body        template.HTML `json:"body"`
}

// A frame is what all pages have in common.
type frame struct {
	Address
	Version                 string
	Loader, Style, Manifest string
	NotFoundScript          string
	Icon, AppleIcon         string
	Sprites                 template.HTML

	words words.Catalogue
}

func (f Files) addPages(sources fs.FS, shared frame, pages []Page) error {
	templates, err := template.New("").Funcs(template.FuncMap{
		"say":         func(key words.Key) string { return words.SayIn(shared.words, key) },
		"sayWithCode": shared.sayWithCode,
	}).ParseFS(sources, "web/page.html", "web/404.html")
	if err != nil {
		return err
	}
	add := func(name, templateName string, page Page, shown *preview) error {
		var html bytes.Buffer
		err := templates.ExecuteTemplate(&html, templateName, struct {
			frame
			Page
			Shown *preview
		}{shared, page, shown})
		f[name] = html.Bytes()
		return err
	}
	for _, page := range pages {
		shown, err := f.addPreview(sources, shared.Address, page)
		if err != nil {
			return err
		}
		if err := add(page.Path+"index.html", "page.html", page, shown); err != nil {
			return err
		}
	}
	return add("404.html", "404.html", Page{}, nil)
}

// sayWithCode returns a message whose arguments, given as pairs of a name and a value, are set as code.
func (f frame) sayWithCode(key words.Key, pairs ...string) template.HTML {
	markup := template.HTMLEscapeString(words.SayIn(f.words, key))
	for pair := range slices.Chunk(pairs, 2) {
		markup = strings.Replace(markup, "{"+pair[0]+"}", "<code>"+template.HTMLEscapeString(pair[1])+"</code>", 1)
	}
	return template.HTML(markup)
}

var markupComment = regexp.MustCompile(`(?s)<!--.*?-->|<\?xml.*?\?>`)

// joinSprites returns the matching SVG files as markup to put in a page, without comments or indentation.
func joinSprites(sources fs.FS, pattern string) (template.HTML, error) {
	names, err := fs.Glob(sources, pattern)
	if err != nil {
		return "", err
	}
	var sprites strings.Builder
	for _, name := range names {
		svg, err := fs.ReadFile(sources, name)
		if err != nil {
			return "", err
		}
		for line := range strings.Lines(markupComment.ReplaceAllString(string(svg), "")) {
			if line = strings.TrimSpace(line); line != "" {
				sprites.WriteString(line + "\n")
			}
		}
	}
	return template.HTML(sprites.String()), nil
}
