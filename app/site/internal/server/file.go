package server

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/ninesquares/ninesquares/app/site/internal/build/bundle"
	"github.com/ninesquares/ninesquares/app/site/internal/build/compress"
)

// The system's own table differs between machines, and is wrong on some.
var contentTypes = map[string]string{
	".css":         "text/css; charset=utf-8",
	".html":        "text/html; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".json":        "application/json",
	".png":         "image/png",
	".svg":         "image/svg+xml",
	".txt":         "text/plain; charset=utf-8",
	".wasm":        "application/wasm",
	".webmanifest": "application/manifest+json",
}

func (h handler) serveFile(w http.ResponseWriter, r *http.Request, name string) {
	file, format, err := h.openPreferred(name, strings.Join(r.Header.Values("Accept-Encoding"), ","))
	if err != nil {
		h.serveNotFound(w, r)
		return
	}
	defer file.Close()
	tag, err := entityTag(name+format.Suffix, file)
	if err != nil {
		http.Error(w, "The file could not be read.", http.StatusInternalServerError)
		return
	}

	header := w.Header()
	header.Set("Content-Type", cmp.Or(contentTypes[path.Ext(name)], "application/octet-stream"))
	header.Set("ETag", tag)
	header.Set("Vary", "Accept-Encoding")
	if bundle.IsAsset(name) {
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	if format.Encoding != "" {
		w = encodedResponse{w, format.Encoding}
	}
	http.ServeContent(w, r, name, time.Time{}, file)
}

// encodedResponse names its encoding at the last moment, because ServeContent
// leaves out the Content-Length if it sees one.
type encodedResponse struct {
	http.ResponseWriter
	encoding string
}

func (w encodedResponse) WriteHeader(status int) {
	if status == http.StatusOK || status == http.StatusPartialContent {
		w.Header().Set("Content-Encoding", w.encoding)
	}
	w.ResponseWriter.WriteHeader(status)
}

// openPreferred opens the copy of a file that the client likes best, and of
// equals the smallest. The format is zero for the file itself, which is also
// what a client gets that accepts none of the copies.
func (h handler) openPreferred(name, acceptEncoding string) (io.ReadSeekCloser, compress.Format, error) {
	weight := func(format compress.Format) float64 {
		return weightOf(acceptEncoding, cmp.Or(format.Encoding, "identity"))
	}
	formats := []compress.Format{compress.Brotli, compress.Gzip, {}}
	slices.SortStableFunc(formats, func(a, b compress.Format) int { return cmp.Compare(weight(b), weight(a)) })
	for _, format := range formats {
		if weight(format) == 0 {
			break
		}
		if file, err := h.site.Open(name + format.Suffix); err == nil {
			return file, format, nil
		}
	}
	file, err := h.site.Open(name)
	return file, compress.Format{}, err
}

// weightOf returns how much an Accept-Encoding header wants an encoding. It is
// 0, which means "not", if the header leaves it out or garbles its weight.
func weightOf(header, encoding string) float64 {
	byWildcard := 0.0
	for item := range strings.SplitSeq(strings.ToLower(header), ",") {
		name, quality, weighted := strings.Cut(strings.Join(strings.Fields(item), ""), ";q=")
		weight := 0.0
		if !weighted {
			weight = 1
		} else if parsed, err := strconv.ParseFloat(quality, 64); err == nil && parsed > 0 {
			weight = parsed
		}
		switch name {
		case encoding:
			return weight
		case "*":
			byWildcard = weight
		}
	}
	return byWildcard
}

// entityTag hashes a file, unless its name already holds a hash: those are the
// large ones.
func entityTag(name string, file io.ReadSeeker) (string, error) {
	if bundle.IsAsset(name) {
		return strconv.Quote(path.Base(name)), nil
	}
	hash := sha256.New()
	if _, err := io.Copy(hash, file); err != nil {
		return "", err
	}
	_, err := file.Seek(0, io.SeekStart)
	return fmt.Sprintf(`"%x"`, hash.Sum(nil)[:12]), err
}
