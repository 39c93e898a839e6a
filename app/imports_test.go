package app_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const (
	module = "github.com/ninesquares/ninesquares"
	goApp  = "github.com/maxence-charriere/go-app/v10/pkg/app"
)

// below gives the direction of imports. Each package belongs to one key, and may
// import what is listed there, whatever those may import, and so on down. A key
// ending in /... is a package and its subpackages, which may import each other.
var below = map[string][]string{
	".":                             {"app/site/..."},
	"app/site/...":                  {"app/cmd/*"},
	"app/cmd/*":                     {"app/internal/view/shell", "app/internal/worker/qr", "app/internal/worker/pace", "engine/thinker"},
	"app/internal/worker/pace":      {},
	"app/internal/worker/qr":        {},
	"app/internal/view/shell":       {"app/internal/view/*view"},
	"app/internal/view/*view":       {"app/internal/view/frame", "app/internal/view/advice", "app/internal/view/maptile", "app/internal/store/backup"},
	"app/internal/view/frame":       {"app/internal/view/scoreboard"},
	"app/internal/view/scoreboard":  {"app/internal/view/position"},
	"app/internal/view/advice":      {"app/internal/view/position"},
	"app/internal/view/position":    {"app/internal/view/board", "app/internal/view/names"},
	"app/internal/view/maptile":     {"app/internal/view/ui"},
	"app/internal/view/names":       {"app/internal/store"},
	"app/internal/view/board":       {"app/internal/view/ui"},
	"app/internal/view/ui":          {"app/internal/browser", "app/internal/play/modes", "app/internal/play/hunt", "app/internal/play/today", "app/internal/record"},
	"app/internal/browser":          {"app/internal/store", "app/internal/play/remote/live"},
	"app/internal/play/playtest":    {"app/internal/play/modes", "app/internal/store/migrate", "engine/thinker"},
	"app/internal/play/modes":       {"app/internal/play/match", "app/internal/play/remote", "app/internal/play/review", "app/internal/play/puzzle"},
	"app/internal/play/match":       {"app/internal/play/coach"},
	"app/internal/play/review":      {"app/internal/play/coach"},
	"app/internal/play/remote":      {"app/internal/play/table"},
	"app/internal/play/puzzle":      {"app/internal/play/table"},
	"app/internal/play/coach":       {"app/internal/play/table"},
	"app/internal/play/table":       {"app/internal/play/session"},
	"app/internal/play/hunt":        {"app/internal/play/session"},
	"app/internal/play/today":       {"app/internal/play/session"},
	"app/internal/play/session":     {"app/internal/store", "app/internal/play/remote/live"},
	"app/internal/play/remote/live": {"app/internal/wire"},
	"app/internal/wire":             {},
	"app/internal/store/storetest":  {"app/internal/store/backup", "app/internal/game/gametest"},
	"app/internal/store/backup":     {"app/internal/store/migrate"},
	"app/internal/store/migrate":    {"app/internal/store"},
	"app/internal/store":            {"app/internal/store/kv", "app/internal/store/score", "app/internal/link"},
	"app/internal/store/kv":         {"app/internal/words/..."},
	"app/internal/store/merge":      {},
	"app/internal/store/score":      {"app/internal/store/merge", "app/internal/game"},
	"app/internal/record":           {"app/internal/game"},
	"app/internal/link":             {"app/internal/game"},
	"app/internal/game/gametest":    {"app/internal/game"},
	"app/internal/game":             {"app/internal/words/...", "engine/protocol"},
	"app/internal/words/...":        {"engine/treasure/..."},
	"engine/cmd/*":                  {"engine/thinker", "engine/internal/gomocup"},
	"engine/internal/gomocup":       {"engine/internal/search/..."},
	"engine/thinker":                {"engine/internal/coach", "engine/internal/puzzle"},
	"engine/protocol":               {"engine/analysis", "engine/treasure/..."},
	"engine/analysis":               {"engine/tictactoe"},
	"engine/internal/coach":         {"engine/analysis", "engine/internal/search/..."},
	"engine/internal/puzzle":        {"engine/protocol", "engine/internal/search/..."},
	"engine/internal/arena":         {"engine/internal/search/..."},
	"engine/internal/search/...":    {"engine/tictactoe"},
	"engine/tictactoe":              {},
	"engine/treasure/...":           {},
	"app/e2e/...":                   {"engine/protocol"},
}

// banned lists imports from outside the module that a package must do without.
var banned = map[string][]string{
	"engine/...":             {goApp, "syscall/js", "math/rand"},
	"app/internal/words/...": {goApp, "syscall/js"},
	"app/internal/store/...": {goApp, "syscall/js"},
	"app/internal/game/...":  {goApp, "syscall/js"},
	"app/internal/link":      {goApp, "syscall/js"},
	"app/internal/play/...":  {goApp, "syscall/js"},
}

func TestImportsPointOneWay(t *testing.T) {
	for pkg, imports := range sourceImports(t) {
		from := layerOf(pkg)
		if from == "" {
			t.Errorf("%s is not listed: give it a place in the table of imports", pkg)
			continue
		}
		for _, imported := range imports {
			local, ok := strings.CutPrefix(imported, module+"/")
			if ok && !mayImport(from, layerOf(local)) {
				t.Errorf("%s imports %s, which is not below it", pkg, local)
			}
		}
	}
}

func TestRulesAndSavesArePlainGo(t *testing.T) {
	for pkg, imports := range sourceImports(t) {
		for pattern, bans := range banned {
			for _, ban := range bans {
				if matches(pattern, pkg) && slices.Contains(imports, ban) {
					t.Errorf("%s imports %s", pkg, ban)
				}
			}
		}
	}
}

func TestTheRelayKnowsNothingOfTheGames(t *testing.T) {
	local := slices.DeleteFunc(sourceImports(t)["app/site/internal/relay"], func(imported string) bool {
		return !matches(module+"/...", imported)
	})
	if !slices.Equal(local, []string{module + "/app/internal/wire"}) {
		t.Errorf("the relay imports %q, want the wire format alone", local)
	}
}

func TestTheWorkerLinksNoGoApp(t *testing.T) {
	if _, ok := linked(t, module+"/app/cmd/worker")[goApp]; ok {
		t.Error("the worker links go-app")
	}
}

func TestThePageLinksNoTemplatesOrSiteCode(t *testing.T) {
	unavoidable := linked(t, goApp)
	for pkg, imports := range linked(t, module+"/app/cmd/ui") {
		if _, ok := unavoidable[pkg]; ok {
			continue
		}
		for _, imported := range imports {
			if imported == "text/template" || imported == "html/template" || matches(module+"/app/site/...", imported) {
				t.Errorf("the page links %s, through %s", imported, pkg)
			}
		}
	}
}

func matches(pattern, pkg string) bool {
	if root, ok := strings.CutSuffix(pattern, "/..."); ok {
		return pkg == root || strings.HasPrefix(pkg, root+"/")
	}
	ok, err := path.Match(pattern, pkg)
	return ok && err == nil
}

func layerOf(pkg string) string {
	for layer := range below {
		if matches(layer, pkg) {
			return layer
		}
	}
	return ""
}

func mayImport(from, to string) bool {
	if from == to {
		return strings.HasSuffix(from, "/...")
	}
	return slices.ContainsFunc(below[from], func(next string) bool { return next == to || mayImport(next, to) })
}

// sourceImports returns the imports of each package of the module, tests aside.
// It reads the files itself, so that no build constraint can hide one.
func sourceImports(t *testing.T) map[string][]string {
	t.Helper()
	imports := map[string][]string{}
	err := fs.WalkDir(os.DirFS(".."), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
			return err
		case entry.IsDir() && (entry.Name() == "testdata" || entry.Name()[0] == '.'):
			return fs.SkipDir
		case !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), path.Join("..", name), nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		found := imports[path.Dir(name)]
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value) // The parser has checked it.
			if !slices.Contains(found, imported) {
				found = append(found, imported)
			}
		}
		imports[path.Dir(name)] = found
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return imports
}

// linked returns the packages in pkg's WebAssembly, each with its imports.
func linked(t *testing.T, pkg string) map[string][]string {
	t.Helper()
	list := exec.Command("go", "list", "-deps", "-f", `{{.ImportPath}} {{join .Imports " "}}`, pkg)
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	list.Stderr = t.Output()
	out, err := list.Output()
	if err != nil {
		t.Fatalf("listing %s: %v", pkg, err)
	}
	imports := map[string][]string{}
	for line := range strings.Lines(string(out)) {
		fields := strings.Fields(line)
		imports[fields[0]] = fields[1:]
	}
	return imports
}
