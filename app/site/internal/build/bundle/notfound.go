package bundle

import (
	"io/fs"
	"strings"

	"github.com/ninesquares/ninesquares/app/internal/words"
)

type notFoundBuild struct {
	Languages map[string]map[words.Key]string `json:"languages"` // by tag
}

// notFoundScript returns the 404 page's script, which carries that page's few words in every language.
func notFoundScript(sources fs.FS, script []byte) ([]byte, error) {
	tags, err := words.Tags(sources)
	if err != nil {
		return nil, err
	}
	build := notFoundBuild{Languages: map[string]map[words.Key]string{}}
	for _, tag := range tags {
		catalogue, err := words.Read(sources, words.File(tag))
		if err != nil {
			return nil, err
		}
		build.Languages[tag] = sayAll(catalogue, func(key words.Key) bool {
			return key == "language.direction" || strings.HasPrefix(string(key), "notFound.")
		})
	}
	return withBuild(script, build)
}
