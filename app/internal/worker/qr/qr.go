// Package qr draws QR codes. The worker links it, so that the page need not.
package qr

import (
	"fmt"
	"strings"

	qrcode "github.com/skip2/go-qrcode"
)

// SVG returns text as an <svg> of the dark modules, with the quiet zone around
// them. It holds nothing of text but the code, and is "" if text is too long for one.
func SVG(text string) string {
	// A screen is not torn or smudged, so larger modules help more than error correction.
	code, err := qrcode.New(text, qrcode.Low)
	if err != nil {
		return ""
	}
	rows := code.Bitmap()
	var path strings.Builder
	for y, row := range rows {
		for x := 0; x < len(row); x++ {
			start := x
			for x < len(row) && row[x] {
				x++
			}
			if x > start {
				fmt.Fprintf(&path, "M%d %dh%dv1H%[1]dz", start, y, x-start)
			}
		}
	}
	return fmt.Sprintf(`<svg viewBox="0 0 %d %[1]d"><path d="%s"/></svg>`, len(rows), &path)
}
