// Prerender prints each page's first screen as HTML, in JSON, for the site's build.
//
// Usage:
//
//	prerender BASE
package main

import (
	"encoding/json"
	"fmt"
	"os"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/shell"
)

type rendered struct {
	shell.Page
	Body string `json:"body"`
}

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: prerender BASE")
		os.Exit(2)
	}
	if err := json.NewEncoder(os.Stdout).Encode(render(os.Args[1])); err != nil {
		fmt.Fprintln(os.Stderr, "prerender:", err)
		os.Exit(1)
	}
}

func render(base string) []rendered {
	var pages []rendered
	for _, page := range shell.Pages() {
		pages = append(pages, rendered{page, tidy(app.HTMLString(page.Render(base)))})
	}
	return pages
}
