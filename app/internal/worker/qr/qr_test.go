package qr

import (
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"testing"

	qrcode "github.com/skip2/go-qrcode"
)

func TestTheDrawingCoversExactlyTheDarkModules(t *testing.T) {
	const link = `https://example.com/#name=<b>"é"</b>`
	code, err := qrcode.New(link, qrcode.Low)
	if err != nil {
		t.Fatal(err)
	}
	want := code.Bitmap()
	whole := regexp.MustCompile(fmt.Sprintf(`^<svg viewBox="0 0 %d %[1]d"><path d="([MhvHz\d ]+)"/></svg>$`, len(want)))
	path := whole.FindStringSubmatch(SVG(link))
	if path == nil {
		t.Fatalf("got %s", SVG(link))
	}
	got := make([][]bool, len(want))
	for y := range got {
		got[y] = make([]bool, len(want))
	}
	for run := range strings.SplitSeq(strings.TrimSuffix(path[1], "z"), "z") {
		var x, y, length, back int
		if _, err := fmt.Sscanf(run, "M%d %dh%dv1H%d", &x, &y, &length, &back); err != nil || back != x {
			t.Fatalf("%q is no rectangle: %v", run, err)
		}
		for i := range length {
			got[y][x+i] = true
		}
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %s for:\n%s", path[1], code.ToSmallString(false))
	}
}

func TestTextThatIsTooLongIsNotDrawn(t *testing.T) {
	if got := SVG(strings.Repeat("x", 3000)); got != "" {
		t.Errorf("got %.80s", got)
	}
}
