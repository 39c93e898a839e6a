package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
	"github.com/ninesquares/ninesquares/app/e2e/internal/host"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

const germanBrowser = `Object.defineProperty(navigator, "languages", { value: ["xx", "de-AT", "en"] });`

// watchForEnglish sets sawEnglish if any frame is drawn with the English bar or title.
const watchForEnglish = `(function look() {
	window.sawEnglish ||= /Treasure Hunt/.test(document.body?.innerText) || Boolean(document.body) && /Tic-tac-toe/.test(document.title);
	requestAnimationFrame(look);
})();`

func TestTheBrowsersLanguageShowsFirstAndAllWorkOffline(t *testing.T) {
	t.Parallel()
	p := newStalledPage(t)
	p.BeforeLoad(germanBrowser + watchForEnglish)
	p.stallAt("/")
	p.WantVisible(drive.Square(4))
	p.WantText("#status", "Spieler X ist dran")
	p.Press(4)
	p.finish()
	p.WantBoard("...", ".X.", "...")
	p.WaitFor(`sawEnglish === false && document.title === "Tic-Tac-Toe · Nine Squares"`)

	waitStored(p.Page)
	p.Reload()
	p.WantText("#status", "Spieler O ist dran")
	p.WaitFor(`sawEnglish === false`)

	goOffline(p.Page, p.server.Stop)
	p.Reload()
	p.Click("Einstellungen")
	for _, tag := range drive.Eval[[]string](p.Page, `[...document.querySelectorAll("#language [lang]")].map((option) => option.value)`) {
		p.Select("#language", tag)
		p.WantText("#dialog-title", catalogue(t, tag).Message("dialog.settings", 0))
		p.WantAttr("html", "lang", tag)
	}
}

func TestSettingsChangesTheLanguageAndLosesNothing(t *testing.T) {
	t.Parallel()
	p := newPage(t)
	p.BeforeLoad(countCues)
	p.Open("/")
	p.Type("#name-o", "Ada")
	switchSound(p)
	p.Press(0)
	p.WantTextContaining("#announcer", "played")
	p.Click("Settings")
	p.WantCount("#language", 1)
	p.Run(`window.notesBefore = notes; document.querySelector("#language").focus()`)
	p.Select("#language", "ar")
	p.WantText("#status", "دور Ada")
	p.WantAttr("html", "dir", "rtl")
	p.WantFocus("#language")
	p.WantText("#announcer", "")
	p.WaitFor(`notes === notesBefore && document.title.startsWith("إكس أو")`)
	p.Click("إغلاق")
	p.WantFocus("#settings")
	p.WantValue("#name-o", "Ada")
	p.WantBoard("X..", "...", "...")
	p.WaitFor(`((squares) => squares[0].getBoundingClientRect().x < squares[1].getBoundingClientRect().x)(document.querySelectorAll("[data-cell]"))`)

	p.Click("الإعدادات")
	p.Select("#language", "auto")
	p.WantText("#status", "Ada's Turn")
}

func TestAReaderOfTraditionalChineseGetsTheirNextChoice(t *testing.T) {
	t.Parallel()
	p := newPage(t)
	p.BeforeLoad(`Object.defineProperty(navigator, "languages", { value: location.search.slice(1).split(",") });`)
	for languages, want := range map[string]string{"zh-TW,en": "en", "zh-Hant-HK,fr": "fr", "zh-CN,en": "zh", "zh-TW": "zh"} {
		p.Open("/?" + languages)
		p.WantAttr("html", "lang", want)
	}
}

func TestALinkSetsTheLanguage(t *testing.T) {
	t.Parallel()
	p := open(t, "/#moves=4.0&lang=de")
	p.WantBoard("O..", ".X.", "...")
	p.WantText("#status", "Spieler X ist dran")

	p.Visit("/#lang=xx")
	p.WantTextContaining(".notice", `Die Sprache "xx" gibt es nicht; wähle aus ar, de, en`)
	p.Visit("/#lang=pt-BR")
	p.WantAttr("html", "lang", "pt")
	p.Visit("/#lang=ar")
	p.WantAttr("html", "lang", "ar")
	p.WantCount(".notice", 0)

	p.BeforeLoad(watchForEnglish)
	p.Open("/?again#lang=es")
	p.WantBoard("O..", ".X.", "...")
	p.Reload()
	p.WantAttr("html", "lang", "es")
	p.WaitFor(`sawEnglish === false`)
}

func TestThePageForAWrongAddressIsInThePlayersLanguage(t *testing.T) {
	t.Parallel()
	p := open(t, "/#lang=ar")
	p.Allow("404")
	p.Visit("/no/such/page")
	arabic := catalogue(t, "ar")
	for selector, key := range map[string]words.Key{"title": "notFound.title", "h1": "notFound.heading", "p": "notFound.text", "a": "notFound.back"} {
		p.WaitFor(fmt.Sprintf(`document.querySelector("html[lang=ar][dir=rtl] %s")?.textContent === %q`, selector, words.SayIn(arabic, key)))
	}
}

func TestAFailedDownloadIsReportedInThePlayersLanguage(t *testing.T) {
	t.Parallel()
	for _, asset := range []string{"ui.", "words-de."} {
		p := drive.New(t, withAssetFrom(t, asset, http.NotFound).URL)
		p.Allow("404")
		p.BeforeLoad(germanBrowser)
		p.Visit("/")
		p.WantTextContaining("#load-error", "Das Spiel konnte nicht geladen werden.")
	}
}

func catalogue(t *testing.T, tag string) words.Catalogue {
	t.Helper()
	messages, err := words.Read(os.DirFS(host.Root(t)), words.File(tag))
	if err != nil {
		t.Fatal(err)
	}
	return messages
}

// pseudoTag is the language that the pseudo-language stands in for. The browser's dates in it have no Latin letters.
const pseudoTag = "ja"

var letterOrArgument = regexp.MustCompile(`\{[^}]*\}|[A-Za-z]`)

// pseudoLanguage is English, padded and in full-width letters, so that any plain word has bypassed the catalogue.
func pseudoLanguage(t *testing.T) []byte {
	t.Helper()
	messages := catalogue(t, "en")
	for key, forms := range messages {
		if key == "language.direction" {
			continue
		}
		for form, text := range forms {
			forms[form] = "⟦" + letterOrArgument.ReplaceAllStringFunc(text, func(match string) string {
				if len(match) > 1 {
					return match
				}
				return string(rune(match[0]) - 'A' + 'Ａ')
			}) + "··⟧"
		}
	}
	messages["language.tag"] = words.Forms{"other": pseudoTag}
	content, err := json.Marshal(messages)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

// switchLanguage changes the stored setting, as another tab would, and waits for the redraw.
func switchLanguage(p *drive.Page, tag string) {
	p.Run(fmt.Sprintf(`const key = "ninesquares:/:settings", settings = JSON.parse(localStorage[key] ?? '{"version": 1, "data": {}}');
		settings.data.language = %q;
		localStorage[key] = JSON.stringify(settings);
		dispatchEvent(new StorageEvent("storage", { key }));`, tag))
	p.WaitFor(fmt.Sprintf(`document.documentElement.lang === %q && document.title.includes(document.querySelector("h1").textContent)`, tag))
	p.Settle()
}

// textsAndLabels lists what the page says to the eye or to a screen reader, but for the languages' own names.
const textsAndLabels = `[document.title, ...[...document.querySelectorAll("#app, #app :not(option[lang])")].flatMap((element) => [
	...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
	...["aria-label", "aria-valuetext", "aria-description", "placeholder", "title", "alt"].map((name) => element.getAttribute(name) ?? ""),
])]`

var (
	// notOurWords are the players' names on these screens, and the spellings that a bad link's message quotes.
	notOurWords = regexp.MustCompile(`Ada|Bramble|Wilhelmina Montgomer|chess|classic|misere|vanishing|ultimate|four|five|gomoku`)
	plainWord   = regexp.MustCompile(`[A-Za-z]{2}`)
)

// wantTranslatable checks that the screen fits in German and Arabic, and that all its words come from the catalogue.
func wantTranslatable(t *testing.T, p *drive.Page) {
	t.Helper()
	for _, tag := range []string{"de", "ar"} {
		switchLanguage(p, tag)
		if cut := drive.Eval[[]string](p, overflowing); len(cut) > 0 {
			t.Errorf("in %s these overflow: %q", tag, cut)
		}
	}
	// It is put in at the fetch, as the screens have several servers, and a stored site asks none of them.
	p.Run(fmt.Sprintf(`const pseudo = %s;
		for (const [owner, name] of [[window, "fetch"], [window.caches, "match"]].filter(([owner]) => owner)) {
			const real = owner[name].bind(owner);
			owner[name] = async (address, options) => String(address).includes("words-%s.") ? Response.json(pseudo) : real(address, options);
		}`, pseudoLanguage(t), pseudoTag))
	switchLanguage(p, pseudoTag)
	texts := drive.Eval[[]string](p, textsAndLabels)
	if !strings.HasPrefix(texts[0], "⟦") {
		t.Fatalf("the title %q is not in the pseudo-language", texts[0])
	}
	for _, text := range texts {
		if plainWord.MatchString(notOurWords.ReplaceAllString(text, "")) {
			t.Errorf("%q bypasses the catalogue", text)
		}
	}
}
