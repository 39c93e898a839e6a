package drive

import (
	"context"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"
)

// Returning is [New] for someone who has looked at site once, and played nothing:
// the service worker has its files, and there is no other storage. It costs far
// less than a first visit. The site has to outlast the run.
func Returning(tb testing.TB, site string) *Page {
	tb.Helper()
	origin := originOf(tb, site)
	pr := borrowProfile(tb, func(pr *profile) bool { return pr.stored == origin || pr.stored == "" })
	if pr.stored == "" {
		pr.store(tb, site)
		pr.stored, pr.origins = origin, append(pr.origins, origin)
	}
	ctx, cancel := context.WithTimeout(pr.anchor, patience)
	defer cancel()
	erase := storage.ClearDataForOriginParams{Origin: origin, StorageTypes: "local_storage"}
	if _, err := cdp.Call(ctx, chromedp.FromContext(ctx).Target, storage.ClearDataForOrigin, erase); err != nil {
		tb.Fatalf("erasing what the last test stored: %v", err)
	}
	return pr.newTab(tb, site)
}

// holdPrograms compiles every stored WebAssembly file, and keeps the modules. V8 then
// shares their machine code with each later page, which would otherwise compile its own.
const holdPrograms = `(async () => {
	const files = await (await caches.open((await caches.keys()).find((name) => !name.endsWith(":loan")))).keys();
	window.programs = await Promise.all(files.filter(({ url }) => url.endsWith(".wasm")).map((file) => WebAssembly.compileStreaming(fetch(file))));
})()`

// store makes a first visit to site, and stays until its files are stored.
func (pr *profile) store(tb testing.TB, site string) {
	tb.Helper()
	p := pr.newTab(tb, site)
	p.Open("/")
	p.WantCount("html[data-offline-ready]", 1)
	manifest := Eval[string](p, `document.querySelector("link[rel=manifest]").href`)
	p.close()
	ctx, cancel := context.WithTimeout(pr.anchor, patience)
	defer cancel()
	err := chromedp.Do(ctx, chromedp.Navigate(manifest)) // It has the origin, and runs no game.
	if err == nil {
		_, err = chromedp.Run(ctx, chromedp.Evaluate[chromedp.Void](holdPrograms, chromedp.EvalAwaitPromise))
	}
	if err != nil {
		tb.Fatalf("holding the site's programs: %v", err)
	}
}
