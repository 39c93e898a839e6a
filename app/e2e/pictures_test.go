//go:build pictures

package e2e

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
	"github.com/ninesquares/ninesquares/app/e2e/internal/host"
)

// A scene is a link, opened by a newcomer whose device has this theme, and the buttons that they then press.
type scene struct {
	link    string
	theme   drive.Preference
	buttons []string
}

func light(link string, buttons ...string) scene { return scene{link, drive.Light, buttons} }
func dark(link string, buttons ...string) scene  { return scene{link, drive.Dark, buttons} }

var (
	matchScene  = light("/#vs=hard&moves=4.0.8.2")
	huntScene   = light("/treasure/#mode=classic&seed=123&moves=0.4")
	gomokuScene = dark("/#variant=gomoku&vs=expert&moves=112.113.98.126.128.96.97.99.127.142.143.158.111.83")
	cluesScene  = light("/treasure/#mode=expert&seed=2&moves=33.25.17.18.19.11.27.20.28.21.29.10.3", "No thanks")

	// web/manifest.json states these sizes too.
	phoneScreen, wideScreen = image.Pt(390, 780), image.Pt(1280, 800)

	// Chat apps crop a link's picture to this shape.
	previewScreen = image.Pt(1200, 630)
)

// TestPictures redraws the project's PNG files from icon.svg and the real page.
func TestPictures(t *testing.T) {
	for name, picture := range map[string]image.Image{
		"web/icons/icon-192.png": drawIcon(t, 192, 1, false),
		"web/icons/icon-512.png": drawIcon(t, 512, 1, false),
		"web/icons/apple.png":    drawIcon(t, 180, 0.9, true),
		// A launcher may cut away all but a circle of four fifths of the width.
		"web/icons/maskable.png": drawIcon(t, 512, 0.75, true),

		"web/screenshots/narrow-tictactoe.png":  drawScene(t, matchScene, phoneScreen),
		"web/screenshots/narrow-treasure.png":   drawScene(t, huntScene, phoneScreen),
		"web/screenshots/wide.png":              drawScene(t, matchScene, wideScreen),
		"web/screenshots/preview-tictactoe.png": drawScene(t, matchScene, previewScreen),
		"web/screenshots/preview-treasure.png":  drawScene(t, huntScene, previewScreen),

		"docs/pictures/games.png":     drawSideBySide(t, matchScene, gomokuScene, cluesScene, light("/today/")),
		"docs/pictures/tictactoe.png": drawSideBySide(t, matchScene, light("/#variant=ultimate&moves=40.30.10.32.16.31.13.60.0.1.4.12.37.20", "Hint"), gomokuScene),
		"docs/pictures/treasure.png":  drawSideBySide(t, huntScene, cluesScene, light(smallMap+"&moves=8.13.18.19.24")),
		"docs/pictures/reasoning.png": drawSideBySide(t,
			light("/treasure/#mode=small&seed=38", "Hint"),
			light("/treasure/#mode=small&seed=38&moves=6.11.10", "Hint"),
			light("/treasure/#mode=expert&seed=2&moves=33.25", "Hint", "Next step"),
		),
	} {
		var file bytes.Buffer
		if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, withPalette(picture)); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(host.Root(t), name), file.Bytes(), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

// drawIcon scales the icon about its centre. A filled one has no clear corners.
func drawIcon(t *testing.T, size int, scale float64, filled bool) image.Image {
	t.Helper()
	svg, err := os.ReadFile(filepath.Join(host.Root(t), "web/icons/icon.svg"))
	if err != nil {
		t.Fatal(err)
	}
	p := drive.New(t, "")
	p.Viewport(size, size)
	// The typed command leaves out an alpha of 0, which then means opaque.
	drive.Call(p, cdp.Command[map[string]map[string]int, cdp.Empty]{Method: emulation.CommandSetDefaultBackgroundColorOverride},
		map[string]map[string]int{"color": {"r": 0, "g": 0, "b": 0, "a": 0}})
	p.Run(fmt.Sprintf(`document.body.innerHTML = %q;
		const icon = document.querySelector("svg");
		icon.style = "position: fixed; inset: 0; scale: %v";
		if (%t) document.body.style.background = icon.querySelector("rect").getAttribute("fill");`, svg, scale, filled))
	return capture(t, p)
}

func drawScene(t *testing.T, s scene, size image.Point) image.Image {
	t.Helper()
	p := newPage(t)
	if size == phoneScreen {
		p.Phone(size.X, size.Y)
	} else {
		p.Viewport(size.X, size.Y)
	}
	p.Media(s.theme, drive.ReducedMotion)
	p.Timezone("UTC")
	p.BeforeLoad(clockAt("2027-01-07T12:00:00Z"))
	p.Open(s.link)
	for _, button := range s.buttons {
		p.Click(button)
	}
	if slices.Contains(s.buttons, "Hint") {
		p.WantVisible("[data-hint]")
	}
	p.WantCount("html[data-offline-ready]", 1)
	p.WantCount(".notice", 0)
	return capture(t, p)
}

func drawSideBySide(t *testing.T, scenes ...scene) image.Image {
	t.Helper()
	const gap = 24
	step := phoneScreen.X + gap
	row := image.NewNRGBA(image.Rect(0, 0, len(scenes)*step-gap, phoneScreen.Y))
	for i, s := range scenes {
		draw.Draw(row, row.Rect.Add(image.Pt(i*step, 0)), drawScene(t, s, phoneScreen), image.Point{}, draw.Src)
	}
	return row
}

func capture(t *testing.T, p *drive.Page) image.Image {
	t.Helper()
	path := filepath.Join(t.TempDir(), "screen.png")
	p.Screenshot(path)
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	picture, err := png.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// withPalette keeps the 256 commonest colours, which flat drawings hardly exceed.
func withPalette(picture image.Image) image.Image {
	bounds := picture.Bounds()
	counts := map[color.NRGBA]int{}
	for y := range bounds.Dy() {
		for x := range bounds.Dx() {
			counts[color.NRGBAModel.Convert(picture.At(x, y)).(color.NRGBA)]++
		}
	}
	commonest := slices.SortedFunc(maps.Keys(counts), func(a, b color.NRGBA) int {
		return cmp.Or(counts[b]-counts[a], bytes.Compare([]byte{a.R, a.G, a.B, a.A}, []byte{b.R, b.G, b.B, b.A}))
	})
	reduced := image.NewPaletted(bounds, nil)
	for _, c := range commonest[:min(256, len(commonest))] {
		reduced.Palette = append(reduced.Palette, c)
	}
	draw.Draw(reduced, bounds, picture, image.Point{}, draw.Src)
	return reduced
}
