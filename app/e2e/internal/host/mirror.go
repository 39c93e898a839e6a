package host

import (
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
)

var assetName = regexp.MustCompile(`assets/[\w.-]+\.[0-9a-f]{12}\.\w+`)

// fixedNames lists the files of an export that every version has: those with no
// hash in their names. It leaves out the compressed copies and what is private.
func fixedNames(export string) ([]string, error) {
	var names []string
	err := fs.WalkDir(os.DirFS(export), ".", func(name string, entry fs.DirEntry, err error) error {
		extension := path.Ext(name)
		if err == nil && !entry.IsDir() && name[0] != '.' && extension != ".gz" && extension != ".br" && !assetName.MatchString(name) {
			names = append(names, name)
		}
		return err
	})
	return names, err
}

// mirror copies into dir the named files of a site, and each asset that they lead to.
func mirror(site, dir string, names []string) error {
	for i := 0; i < len(names); i++ {
		content, err := download(site + names[i])
		if err != nil {
			return err
		}
		file := filepath.Join(dir, names[i])
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(file, content, 0o644); err != nil {
			return err
		}
		if path.Ext(file) == ".wasm" {
			continue
		}
		for _, name := range assetName.FindAllString(string(content), -1) {
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return nil
}

func download(address string) ([]byte, error) {
	response, err := http.Get(address)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s: %s", address, response.Status)
	}
	return io.ReadAll(response.Body)
}
