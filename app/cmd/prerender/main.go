// Prerender prints each page's first screen as HTML, in JSON, for the site's build.
// It reads the catalogue of words from standard input.
//
// Usage:
//
//	prerender BASE < web/lang/en.json
package main

import (
	"encoding/json"
	"fmt"
	"os"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/view/shell"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/app/internal/words/plurals"
)

type rendered struct {
	Path        string `json:"path"`
	Name        string `json:"name"`
	Preview     string `json:"preview"`
	Title       string `json:"title"`
	Description string `json:"description"`
	Body        string `json:"body"`
}

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: prerender BASE < CATALOGUE")
		os.Exit(2)
	}
	if err := run(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "prerender:", err)
		os.Exit(1)
	}
}

func run(base string) error {
	var catalogue words.Catalogue
	if err := json.NewDecoder(os.Stdin).Decode(&catalogue); err != nil {
		return fmt.Errorf("reading the catalogue: %w", err)
	}
	words.Use(plurals.Language{Catalogue: catalogue})
	return json.NewEncoder(os.Stdout).Encode(render(base))
}

func render(base string) []rendered {
	var pages []rendered
	for _, page := range shell.Pages() {
		pages = append(pages, rendered{page.Path, page.Name, page.Preview, page.Title(), page.Description(), tidy(app.HTMLString(page.Render(base)))})
	}
	return pages
}
