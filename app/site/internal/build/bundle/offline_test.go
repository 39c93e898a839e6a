package bundle

import (
	"bytes"
	"testing"
)

func TestTheServiceWorkerChangesWithTheSiteAndOnlyThen(t *testing.T) {
	script := func(compiled Compiled) []byte { return assemble(t, compiled, "/")[serviceWorkerName] }
	original := script(compiled("ui"))
	if !bytes.Equal(original, script(compiled("ui"))) {
		t.Error("the same input gave another script")
	}
	for part, change := range map[string]func(*Compiled){
		"page's program":   func(c *Compiled) { c.UI = nil },
		"worker's program": func(c *Compiled) { c.Worker = nil },
		"licences":         func(c *Compiled) { c.Licenses = []byte("terms") },
		"title":            func(c *Compiled) { c.Pages["en"][1].Title = "Dig" },
	} {
		changed := compiled("ui")
		change(&changed)
		if bytes.Equal(original, script(changed)) {
			t.Errorf("a change to the %s is no update", part)
		}
	}
}

func TestAnOnlineOnlySiteNeitherHasNorNamesAServiceWorker(t *testing.T) {
	files, err := Assemble(checkout, compiled("ui"), Options{Address: Address{Base: "/"}, Reach: OnlineOnly})
	if err != nil {
		t.Fatal(err)
	}
	for name, content := range files {
		if name == serviceWorkerName || bytes.Contains(content, []byte(serviceWorkerName)) {
			t.Errorf("found it in %s", name)
		}
	}
}
