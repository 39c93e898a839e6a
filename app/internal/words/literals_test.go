package words_test

import (
	"go/ast"
	"go/token"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	viewFile = regexp.MustCompile(`^app/internal/view/`)
	prose    = regexp.MustCompile(`^\W*[A-Z][a-z]+\b| [a-z]+[.!?…]( |$)|[a-z], [a-z]`)
	// A single letter is the name of a key.
	word = regexp.MustCompile(`\pL\pL`)

	// textArguments gives the argument that a function shows or speaks; textFields are the fields that are.
	textArguments = map[string]int{
		"Text": 0, "Textf": 0, "Title": 0, "Placeholder": 0, "Remark": 0, "Speak": 0, "say": 0,
		"Section": 0, "Coach": 0, "Practice": 0, "Note": 1, "Spoken": 1,
	}
	textFields = []string{"Label", "Title", "Summary", "Text", "Action", "Words", "Keys", "Does", "Placeholder"}
)

func TestTheViewsHoldNoText(t *testing.T) {
	eachSource(t, "app/internal", []string{".go"}, func(name, content string) {
		if viewFile.MatchString(name) {
			for _, literal := range literalTexts(t, name, content) {
				t.Errorf("%s: say it through the catalogue", literal)
			}
		}
	})
}

func TestLiteralTextIsToldFromCode(t *testing.T) {
	for code, want := range map[string]int{
		`app.P().Text("wins")`:                           1,
		`app.P().Text(name + " wins")`:                   1,
		`app.P().Text(ui.When(on, "on"))`:                1,
		`app.P().Text(outcome.String())`:                 1,
		`app.P().Aria("label", "board")`:                 1,
		`cell.Note("last", "last move")`:                 1,
		`_ = ui.Button{ID: "undo", Label: "undo"}`:       1,
		`label := "Undo"`:                                1,
		`return "it wins the game."`:                     1,
		`_ = words.Args{"name": "nobody"}`:               1,
		`app.P().Class("lit dashed").Aria("live", "on")`: 0,
		`app.P().Text(words.Say("button.undo"))`:         0,
		`_ = key.Name == "Home"`:                         0,
	} {
		if got := literalTexts(t, "example.go", "package p; func f() {"+code+"}"); len(got) != want {
			t.Errorf("%s: found %q, want %d", code, got, want)
		}
	}
}

func TestThePagesHoldNoText(t *testing.T) {
	notText := regexp.MustCompile(`(?s)\{\{.*?\}\}|<!--.*?-->`)
	text := regexp.MustCompile(`>[^<]*\pL[^<]*<|(?:aria-label|title|alt)="[^"]+"|"(?:name|short_name|description|label)": "[^"]+"`)
	eachSource(t, "web", []string{".html", ".json"}, func(name, content string) {
		if found := text.FindString(notText.ReplaceAllString(content, "")); found != "" && !strings.HasPrefix(name, "web/lang/") {
			t.Errorf("%s: say %q through the catalogue", name, found)
		}
	})
}

// literalTexts returns the strings that read like prose, and whatever else is shown but is in no catalogue.
func literalTexts(t *testing.T, name, content string) (found []string) {
	t.Helper()
	inspect(t, name, content, func(at string, node ast.Node, ancestors []ast.Node) {
		if text, ok := stringOf(node); ok && !compared(ancestors[len(ancestors)-1]) {
			if prose.MatchString(text) || word.MatchString(text) && shown(node, ancestors) {
				found = append(found, at+": "+text)
			}
		}
		if call, ok := node.(*ast.CallExpr); ok && nameOf(call.Fun) == "String" && shown(node, ancestors) {
			found = append(found, at+": an identifier")
		}
	})
	return found
}

func compared(parent ast.Node) bool {
	binary, ok := parent.(*ast.BinaryExpr)
	return ok && (binary.Op == token.EQL || binary.Op == token.NEQ)
}

// shown reports whether the value of node goes straight to the screen, or into a message.
func shown(node ast.Node, ancestors []ast.Node) bool {
	above := ancestors[:len(ancestors)-1]
	switch parent := ancestors[len(above)].(type) {
	case *ast.BinaryExpr:
		return shown(parent, above)
	case *ast.KeyValueExpr:
		_, literal := stringOf(node)
		argument := literal && nameOf(above[len(above)-1].(*ast.CompositeLit).Type) == "Args"
		return parent.Value == node && (argument || slices.Contains(textFields, nameOf(parent.Key)))
	case *ast.CallExpr:
		switch function := nameOf(parent.Fun); function {
		case "When", "Sentences", "Notes":
			return function != "When" || shown(parent, above)
		case "Aria":
			attribute, _ := stringOf(parent.Args[0])
			return attribute == "label" && parent.Args[1] == node
		default:
			i, shows := textArguments[function]
			return shows && i < len(parent.Args) && parent.Args[i] == node
		}
	}
	return false
}
