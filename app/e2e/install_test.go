package e2e

import (
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
	"github.com/ninesquares/ninesquares/app/e2e/internal/host"
)

// manifestFaults lists each address that leaves the base, and each picture that is not as stated.
const manifestFaults = `(async () => {
	const manifest = await (await fetch(document.querySelector("link[rel=manifest]").href)).json();
	const { id, scope, start_url, shortcuts, icons, screenshots } = manifest;
	const pictures = [...icons, ...screenshots];
	const faults = [id, scope, start_url, ...shortcuts.map((s) => s.url), ...pictures.map((p) => p.src)]
		.filter((address) => !address.startsWith("` + nestedBase + `"));
	for (const { src, sizes } of pictures) {
		const image = Object.assign(new Image(), { src });
		await image.decode();
		if (sizes !== "any" && sizes !== image.width + "x" + image.height) faults.push(src);
	}
	return faults;
})()`

const countPersists = `window.persists = 0; navigator.storage.persist = async () => ++persists > 0;`

func TestTheBrowserFindsTheAppInstallable(t *testing.T) {
	t.Parallel()
	p := drive.NewInMainProfile(t, host.Serve(t, "-dir", host.Export(t, nestedBase)).URL)
	p.Open("/treasure/")
	waitStored(p)
	for _, fault := range drive.Call(p, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors {
		t.Errorf("not installable: %s", fault.ErrorID)
	}
	for _, fault := range drive.Call(p, page.GetAppManifest, page.GetAppManifestParams{}).Errors {
		t.Errorf("in the manifest: %s", fault.Message)
	}
	p.WaitFor(`(await (await fetch(document.querySelector("link[rel=manifest]").href)).json()).shortcuts
		.some(({ name, url }) => name === "Today" && url === "` + nestedBase + `today/")`)
	if faults := drive.Eval[[]string](p, manifestFaults); len(faults) > 0 {
		t.Errorf("outside the base, or of the wrong size: %q", faults)
	}
}

func TestInstallShowsTheBrowsersPromptAndThenAsksToKeepTheStorage(t *testing.T) {
	t.Parallel()
	const offered = `document.querySelector(".settings").textContent.includes("Install")`
	p := newPage(t)
	p.BeforeLoad(countPersists)
	p.Open("/")
	p.Click("Settings")
	p.WaitFor("!" + offered)
	// A private window gets no offer, and a real prompt cannot be answered from here.
	p.Run(`dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: async () => { window.prompted = true; } }))`)
	p.Click("Install")
	p.WaitFor("window.prompted && persists === 0 && !" + offered)
	p.Run(`dispatchEvent(new Event("appinstalled"))`)
	p.WaitFor("persists === 1")
}

func TestAnIPhoneIsToldTheStepsUntilTheAppIsInstalled(t *testing.T) {
	t.Parallel()
	p := newPage(t)
	p.Phone(390, 780)
	p.BeforeLoad(countPersists + `navigator.standalone = location.search === "?installed"`)
	p.Open("/")
	p.Click("Settings")
	p.WantTextContaining(".settings ol", "Add to Home Screen")
	p.WantTextContaining(".settings", "starts empty")
	p.WaitFor("persists === 0")

	p.Open("/?installed")
	p.Click("Settings")
	p.WantVisible(".settings")
	p.WantCount(".settings ol", 0)
	p.WaitFor("persists === 1")
}

// asSafari imitates an iPhone, at an address that ends in ?safari or ?installed.
const asSafari = `
	if (location.search) {
		Object.defineProperty(navigator, "vendor", {value: "Apple Computer, Inc."});
		navigator.standalone = location.search === "?installed";
	}`

func TestSafariIsWarnedOfItsSevenDaysOnceAGameEnds(t *testing.T) {
	t.Parallel()
	p := newPage(t)
	p.Phone(360, 640)
	p.BeforeLoad(asSafari)
	p.Open("/?safari")
	p.WantCount("#erasure-warning", 0)
	p.Press(winForX...)
	p.Click("Keep them")
	p.WantTextContaining("#erasure", "install the app or back up")
	p.WantTextContaining(".settings ol", "Add to Home Screen")
	p.WantEnabled("Back up")

	p.Open("/?installed")
	p.Click("Settings")
	p.WantVisible(".settings")
	p.WantCount("#erasure, #erasure-warning", 0)
}

func TestTheBrowsersBarsFollowAChosenTheme(t *testing.T) {
	t.Parallel()
	const colours = `[...document.querySelectorAll("meta[name=theme-color]")].map((tag) => tag.content).join() === `
	p := open(t, "/")
	p.Click("Settings")
	p.Click("Dark")
	p.WaitFor(colours + `"#171a2b,#171a2b"`)
	p.Reload()
	p.WaitFor(colours + `"#171a2b,#171a2b"`)
	p.Click("Settings")
	p.Click("System")
	p.WaitFor(colours + `"#f6f1e7,#171a2b"`)
}
