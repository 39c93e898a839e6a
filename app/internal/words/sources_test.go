package words_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var checkout = os.DirFS("../../..")

// eachSource calls visit with every file below root that has one of the extensions, tests aside.
func eachSource(t *testing.T, root string, extensions []string, visit func(name, content string)) {
	t.Helper()
	err := fs.WalkDir(checkout, root, func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !slices.Contains(extensions, path.Ext(name)) || strings.HasSuffix(name, "_test.go") {
			return err
		}
		content, err := fs.ReadFile(checkout, name)
		visit(name, string(content))
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

// inspect calls visit with each node of a Go file but its imports, with the node's place and its ancestors, the nearest last.
func inspect(t *testing.T, name, content string, visit func(at string, node ast.Node, ancestors []ast.Node)) {
	t.Helper()
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, name, content, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	ast.PreorderStack(file, nil, func(node ast.Node, ancestors []ast.Node) bool {
		if _, imports := node.(*ast.ImportSpec); imports {
			return false
		}
		visit(files.Position(node.Pos()).String(), node, ancestors)
		return true
	})
}

func stringOf(node ast.Node) (string, bool) {
	literal, ok := node.(*ast.BasicLit)
	if !ok || literal.Kind != token.STRING {
		return "", false
	}
	text, err := strconv.Unquote(literal.Value)
	return text, err == nil
}

// nameOf returns "Say" for both Say and words.Say.
func nameOf(node ast.Node) string {
	switch node := node.(type) {
	case *ast.Ident:
		return node.Name
	case *ast.SelectorExpr:
		return node.Sel.Name
	}
	return ""
}
