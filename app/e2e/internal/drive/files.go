package drive

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// Download clicks the named control, and returns the file that the page saves.
func (p *Page) Download(control string) (name string, content []byte) {
	p.t.Helper()
	dir := p.t.TempDir()
	ctx, cancel := context.WithTimeout(p.ctx, p.Patience)
	defer cancel()
	_, err := chromedp.CallBrowser(ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior:         browser.SetDownloadBehaviorBehaviorAllow,
		BrowserContextID: chromedp.FromContext(p.ctx).BrowserContextID,
		DownloadPath:     dir,
	})
	p.check("allowing downloads", err)
	p.Click(control)
	p.until("downloading", func() error {
		// The browser renames its unfinished file once that is whole.
		files, err := os.ReadDir(dir)
		if err != nil {
			return err
		}
		if len(files) != 1 || files[0].Name()[0] == '.' || filepath.Ext(files[0].Name()) == ".crdownload" {
			return errors.New("no whole file has arrived")
		}
		name = files[0].Name()
		content, err = os.ReadFile(filepath.Join(dir, name))
		return err
	})
	return name, content
}

// Upload clicks the named control, and gives the file chooser that opens a file
// with this name and content.
func (p *Page) Upload(control, name string, content []byte) {
	p.t.Helper()
	path := filepath.Join(p.t.TempDir(), name)
	p.check("writing the upload", os.WriteFile(path, content, 0o600))
	Call(p, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	ctx, cancel := context.WithTimeout(p.ctx, p.Patience)
	defer cancel()
	choosers := chromedp.Events(ctx, page.FileChooserOpened)
	p.Click(control)
	for chooser, err := range choosers {
		p.check("waiting for a file chooser", err)
		Call(p, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: []string{path}, BackendNodeID: chooser.BackendNodeID})
		return
	}
	p.t.Fatal("the tab closed before a file chooser opened")
}

// Screenshot writes the viewport as a PNG, once the animations that end have.
func (p *Page) Screenshot(path string) {
	p.t.Helper()
	p.Settle()
	p.WaitFor(`document.getAnimations().every((a) => a.playState !== "running" || a.effect.getComputedTiming().endTime === Infinity)`)
	picture, err := run(p, chromedp.CaptureScreenshot())
	p.check("taking a screenshot", err)
	p.check("saving a screenshot", os.WriteFile(path, picture, 0o600))
}
