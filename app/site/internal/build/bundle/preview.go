package bundle

import (
	"bytes"
	"fmt"
	"image/png"
	"io/fs"
)

// A preview is what a chat app shows for a link to a page. Such apps run no
// script, and follow only whole addresses.
type preview struct {
	URL, Picture  string
	Width, Height int
}

// addPreview adds a page's picture. A site of unknown origin has no previews.
func (f Files) addPreview(sources fs.FS, address Address, page Page) (*preview, error) {
	if address.Origin == "" {
		return nil, nil
	}
	name := "preview-" + page.Preview + ".png"
	picture, err := fs.ReadFile(sources, "web/screenshots/"+name)
	if err != nil {
		return nil, err
	}
	size, err := png.DecodeConfig(bytes.NewReader(picture))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return &preview{
		URL:     address.URL(page.Path),
		Picture: address.URL(f.addAsset(screenshotPrefix+name, picture)),
		Width:   size.Width,
		Height:  size.Height,
	}, nil
}
