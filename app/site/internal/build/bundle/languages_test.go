package bundle

import (
	"maps"
	"strings"
	"testing"

	"github.com/ninesquares/ninesquares/app/internal/words"
)

func TestEachLanguageIsAnAssetAndTheLoaderKeepsOnlyWhatCannotWait(t *testing.T) {
	files := Files{}
	languages, err := files.addLanguages(tree(map[string]string{
		"web/lang/en.json":    `{"language.tag": "en", "loader.downloadFailed": "Failed.", "wins": {"one": "A win", "other": "{n} wins"}}`,
		"web/lang/pt-BR.json": `{"language.tag": "pt-BR", "loader.downloadFailed": "Falhou."}`,
	}), map[string][]Page{"pt-BR": {{Name: "treasure", Preview: "treasure", Body: "Tesouro"}}})
	if err != nil {
		t.Fatal(err)
	}
	for tag, want := range map[string]struct{ failed, file string }{
		"en":    {"Failed.", `{"language.tag":"en","loader.downloadFailed":"Failed.","wins":{"one":"A win","other":"{n} wins"}}`},
		"pt-BR": {"Falhou.", `{"firstScreen:treasure":"Tesouro","language.tag":"pt-BR","loader.downloadFailed":"Falhou."}`},
	} {
		got := languages[tag]
		if !IsAsset(got.File) || string(files[got.File]) != want.file {
			t.Errorf("%s: %q holds %s, want an asset with %s", tag, got.File, files[got.File], want.file)
		}
		if !maps.Equal(got.Words, map[words.Key]string{"loader.downloadFailed": want.failed}) {
			t.Errorf("%s: the loader has %q, want only %q", tag, got.Words, want.failed)
		}
	}
}

func TestABadCatalogueIsRefusedByName(t *testing.T) {
	for _, french := range []string{`{"language.tag": "en"}`, `{"language.tag": "fr",}`} {
		_, err := Files{}.addLanguages(tree(map[string]string{"web/lang/en.json": `{"language.tag": "en"}`, "web/lang/fr.json": french}), nil)
		if err == nil || !strings.Contains(err.Error(), "web/lang/fr.json") {
			t.Errorf("%s: %v, want the file named", french, err)
		}
	}
}
