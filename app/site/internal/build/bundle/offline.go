package bundle

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
)

// A Reach says whether a site needs its host after the first visit.
type Reach int

// A site that is OnlineOnly has no service worker, and an earlier one that
// finds its script gone removes itself.
const (
	OnlineOnly Reach = iota
	OfflineToo
)

// PreviewHeader marks the responses of a host that builds from the sources.
// On the same machine, the service worker then shows the latest pages at once,
// where for any other host it offers an update.
const PreviewHeader = "Ninesquares-Preview"

// No other project on the same port or in the same folder will have this name.
const serviceWorkerName = "ninesquares-sw.js"

// serviceWorkerBuild is what the service worker knows as BUILD.
type serviceWorkerBuild struct {
	Version       string            `json:"version"`
	CachePrefix   string            `json:"cachePrefix"`
	PreviewHeader string            `json:"previewHeader"`
	Pages         []string          `json:"pages"`
	Files         map[string]string `json:"files"` // SHA-256 in base64, by name
}

// addServiceWorker adds the script that stores the other files.
func (f Files) addServiceWorker(script []byte, shared frame) error {
	build := serviceWorkerBuild{
		Version:       shared.Version,
		CachePrefix:   "ninesquares:" + shared.Base + ":",
		PreviewHeader: PreviewHeader,
		Files:         map[string]string{},
	}
	for _, name := range slices.Sorted(maps.Keys(f)) {
		switch dir, file := path.Split(name); {
		case file == "index.html":
			build.Pages = append(build.Pages, dir)
		case file != "404.html" && file != serviceWorkerName && file != RelayFile && !strings.HasPrefix(file, screenshotPrefix):
			sum := sha256.Sum256(f[name])
			build.Files[name] = base64.StdEncoding.EncodeToString(sum[:])
		}
	}
	script, err := withBuild(script, build)
	f[serviceWorkerName] = script
	return err
}

// Version returns a hash of every file's name and content.
func (f Files) Version() string {
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(f)) {
		fmt.Fprintf(hash, "%q %x\n", name, sha256.Sum256(f[name]))
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:8])
}
