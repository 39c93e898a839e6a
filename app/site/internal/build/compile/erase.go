package compile

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path"
	"strconv"
)

// erase returns Go source without the declarations, fields, keyed elements and
// statements that begin with one of starts, and without the imports that only
// those used. The rest keeps its line numbers, so a stack trace fits the original.
func erase(source []byte, starts []string) ([]byte, error) {
	file, err := parser.ParseFile(token.NewFileSet(), "", source, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	erased := bytes.Clone(source)
	blank := func(node ast.Node) {
		from, to := node.Pos()-file.FileStart, node.End()-file.FileStart
		if bytes.HasPrefix(source[to:], []byte(",")) {
			to++
		}
		for i := from; i < to; i++ {
			if erased[i] != '\n' {
				erased[i] = ' '
			}
		}
	}

	found, qualifiers := map[string]bool{}, map[string]bool{}
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case ast.Decl, ast.Stmt, *ast.Field, *ast.KeyValueExpr:
			for _, start := range starts {
				if bytes.HasPrefix(source[node.Pos()-file.FileStart:], []byte(start)) {
					found[start] = true
					blank(node)
					return false
				}
			}
		case *ast.SelectorExpr:
			if name, ok := node.X.(*ast.Ident); ok {
				qualifiers[name.Name] = true
			}
		}
		return true
	})
	for _, start := range starts {
		if !found[start] {
			return nil, fmt.Errorf("nothing begins with %q", start)
		}
	}
	for _, spec := range file.Imports {
		imported, _ := strconv.Unquote(spec.Path.Value) // The parser has checked it.
		if spec.Name == nil && !qualifiers[path.Base(imported)] {
			blank(spec)
		}
	}
	return erased, nil
}
