package words_test

import (
	"go/ast"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/ninesquares/ninesquares/app/internal/words"
)

var (
	keyShape    = regexp.MustCompile(`^[a-z][a-zA-Z]*(\.\w+)+$`)
	placeholder = regexp.MustCompile(`\{(\w+)(?::short)?\}`)
	// A key in a script is a whole string. In a template it follows a function whose name begins with "say".
	scriptKey   = regexp.MustCompile(`"([a-z][a-zA-Z]*(?:\.\w+)+)"`)
	templateKey = regexp.MustCompile("\\{\\{say\\w* `([^`]*)`([^}]*)")
	templateArg = regexp.MustCompile(`"(\w+)" (?:"[^"]*"|\.\w+)`)
	entry       = regexp.MustCompile(`(?m)^  "([^"]+)":`)
)

// A use is a key in the sources, with the names of the arguments beside it.
type use struct {
	at   string
	key  words.Key
	args []string
	// certain is set where the string can only be a key.
	certain bool
}

func english(t *testing.T) words.Catalogue {
	t.Helper()
	catalogue, err := words.Read(checkout, words.English)
	if err != nil {
		t.Fatal(err)
	}
	return catalogue
}

func TestEveryKeyHasAMessageWithTheSameArguments(t *testing.T) {
	catalogue := english(t)
	sections := map[string]bool{}
	for key := range catalogue {
		sections[section(key)] = true
	}
	found, _ := uses(t)
	for _, u := range found {
		forms, exists := catalogue[u.key]
		slices.Sort(u.args)
		switch given, want := slices.Compact(u.args), arguments(forms); {
		case !exists && (u.certain || sections[section(u.key)]):
			t.Errorf("%s: %s has no %q", u.at, words.English, u.key)
		// This package fills in its own messages, away from their keys.
		case exists && !slices.Equal(given, want) && !strings.HasPrefix(u.at, "app/internal/words/"):
			t.Errorf("%s: %q takes %q, but the Args literal beside it gives %q", u.at, u.key, want, given)
		}
	}
}

func TestEveryMessageIsUsed(t *testing.T) {
	found, families := uses(t)
	for key := range english(t) {
		named := slices.ContainsFunc(found, func(u use) bool { return u.key == key })
		if !named && !slices.ContainsFunc(families, func(family *regexp.Regexp) bool { return family.MatchString(string(key)) }) {
			t.Errorf("nothing says %q", key)
		}
	}
}

func TestNoKeyIsGivenTwice(t *testing.T) {
	eachSource(t, path.Dir(words.English), []string{".json"}, func(name, content string) {
		seen := map[string]bool{}
		for _, match := range entry.FindAllStringSubmatch(content, -1) {
			if seen[match[1]] {
				t.Errorf("%s has %q twice", name, match[1])
			}
			seen[match[1]] = true
		}
	})
}

func section(key words.Key) string {
	first, _, _ := strings.Cut(string(key), ".")
	return first
}

// arguments returns the sorted names that a message needs.
func arguments(forms words.Forms) []string {
	names := map[string]bool{}
	if len(forms) > 1 {
		names["n"] = true
	}
	for _, text := range forms {
		for _, match := range placeholder.FindAllStringSubmatch(text, -1) {
			names[match[1]] = true
		}
	}
	return slices.Sorted(maps.Keys(names))
}

// uses returns the keys that the sources spell out, and patterns for those that
// they build, as in words.Key("mode." + mode + ".name"). Whichever package
// builds a key tests that each of its values has a message.
func uses(t *testing.T) (found []use, families []*regexp.Regexp) {
	t.Helper()
	eachSource(t, "app/internal", []string{".go"}, func(name, content string) {
		inspect(t, name, content, func(at string, node ast.Node, ancestors []ast.Node) {
			if text, ok := stringOf(node); ok {
				if certain := inKeyPosition(node, ancestors); certain || keyShape.MatchString(text) {
					found = append(found, use{at, words.Key(text), argumentsBeside(node, ancestors), certain})
				}
			}
			if call, ok := node.(*ast.CallExpr); ok && nameOf(call.Fun) == "Key" && len(call.Args) == 1 {
				if sum, ok := call.Args[0].(*ast.BinaryExpr); ok {
					families = append(families, regexp.MustCompile("^"+family(sum)+"$"))
				}
			}
		})
	})
	eachSource(t, "web/js", []string{".js"}, func(name, content string) {
		for _, match := range scriptKey.FindAllStringSubmatch(content, -1) {
			found = append(found, use{name, words.Key(match[1]), nil, strings.Contains(content, "message("+match[0])})
		}
	})
	eachSource(t, "web", []string{".html", ".json"}, func(name, content string) {
		for _, match := range templateKey.FindAllStringSubmatch(content, -1) {
			u := use{at: name, key: words.Key(match[1]), certain: true}
			for _, pair := range templateArg.FindAllStringSubmatch(match[2], -1) {
				u.args = append(u.args, pair[1])
			}
			found = append(found, u)
		}
	})
	return found, families
}

func family(expr ast.Expr) string {
	if sum, ok := expr.(*ast.BinaryExpr); ok {
		return family(sum.X) + family(sum.Y)
	}
	if text, ok := stringOf(expr); ok {
		return regexp.QuoteMeta(text)
	}
	return `[\w-]+`
}

func inKeyPosition(node ast.Node, ancestors []ast.Node) bool {
	switch parent := ancestors[len(ancestors)-1].(type) {
	case *ast.CallExpr:
		return (nameOf(parent.Fun) == "Say" || nameOf(parent.Fun) == "Around") && parent.Args[0] == node
	case *ast.KeyValueExpr:
		return nameOf(parent.Key) == "Key" && nameOf(ancestors[len(ancestors)-2].(*ast.CompositeLit).Type) == "Error"
	}
	return false
}

// argumentsBeside returns the names in the Args literal that shares a call, a return or an Error with key.
func argumentsBeside(key ast.Node, ancestors []ast.Node) (names []string) {
	parent := ancestors[len(ancestors)-1]
	if _, field := parent.(*ast.KeyValueExpr); field {
		parent = ancestors[len(ancestors)-2]
	}
	var siblings []ast.Expr
	var around bool
	switch parent := parent.(type) {
	case *ast.CallExpr:
		siblings, around = parent.Args, nameOf(parent.Fun) == "Around"
	case *ast.ReturnStmt:
		siblings = parent.Results
	case *ast.CompositeLit:
		siblings = parent.Elts
	}
	for _, sibling := range siblings {
		if field, ok := sibling.(*ast.KeyValueExpr); ok {
			sibling = field.Value
		}
		if name, ok := stringOf(sibling); ok && around && sibling != key {
			names = append(names, name)
		}
		if args, ok := sibling.(*ast.CompositeLit); ok && nameOf(args.Type) == "Args" {
			for _, arg := range args.Elts {
				name, _ := stringOf(arg.(*ast.KeyValueExpr).Key)
				names = append(names, name)
			}
		}
	}
	return names
}
