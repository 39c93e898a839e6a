// The floor is the least that a go-app page can be: nine buttons that take a
// mark. As go-app intends, the one program is the page and writes its site.
package main

import (
	"log"
	"os"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

type board struct {
	app.Compo
	marks [9]string
}

// OnMount raises the flag that the game raises, once the buttons are in the page.
func (b *board) OnMount(ctx app.Context) {
	ctx.Defer(func(app.Context) {
		app.Window().Get("document").Get("documentElement").Call("setAttribute", "data-ready", "")
	})
}

func (b *board) Render() app.UI {
	return app.Div().Body(app.Range(b.marks[:]).Slice(func(square int) app.UI {
		return app.Button().Text(b.marks[square]).OnClick(func(app.Context, app.Event) { b.marks[square] = "X" })
	}))
}

func main() {
	app.Route("/", func() app.Composer { return new(board) })
	app.RunWhenOnBrowser()
	// Inline, so that the compiler leaves the rest out of the WebAssembly.
	if app.IsServer {
		// The default icons are on other hosts, which the service worker would fetch.
		icon := app.Icon{Default: "/web/icon.svg", Large: "/web/icon.svg", SVG: "/web/icon.svg", Maskable: "/web/icon.svg"}
		if err := app.GenerateStaticWebsite(os.Args[1], &app.Handler{Name: "Floor", Icon: icon}); err != nil {
			log.Fatal(err)
		}
	}
}
