package app_test

import (
	"flag"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// releasedAPI lists what the last release exports, one fact a line.
const releasedAPI = "testdata/api.txt"

var recordAPI = flag.Bool("record-api", false, "rewrite "+releasedAPI+"; run it only on the commit of a release")

func TestTheReleasedAPIStillHolds(t *testing.T) {
	listing, err := os.ReadFile(releasedAPI)
	if err != nil {
		t.Fatal(err)
	}
	current := append(describeAPI(publicPackages(t), string(listing)), describeVariants()...)
	if *recordAPI {
		if err := os.WriteFile(releasedAPI, []byte(strings.Join(current, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
		return
	}
	for fact := range strings.SplitSeq(strings.TrimSpace(string(listing)), "\n") {
		if fact = strings.TrimSpace(fact); slices.Contains(current, fact) {
			continue
		}
		subject, _, _ := strings.Cut(fact, " ")
		now := slices.DeleteFunc(slices.Clone(current), func(f string) bool { return !strings.HasPrefix(f, subject+" ") })
		if len(now) == 0 {
			now = []string{"gone"}
		}
		t.Errorf("\nreleased: %s\n     now: %s", fact, strings.Join(now, "; "))
	}
}

func describeVariants() (facts []string) {
	for _, v := range tictactoe.Variants() {
		facts = append(facts,
			fmt.Sprintf("variant.%s.Name %q", v.ID(), v.Name()),
			fmt.Sprintf("variant.%s.Summary %q", v.ID(), v.Summary()),
			fmt.Sprintf("variant.%s.Help %q", v.ID(), v.Help()),
			fmt.Sprintf("variant.%s Size=%d LineLength=%d LineLoses=%t Nested=%t MarksKept=%d MoveLimit=%d Solved=%t",
				v.ID(), v.Size(), v.LineLength(), v.LineLoses(), v.Nested(), v.MarksKept(), v.MoveLimit(), v.Solved()))
	}
	return facts
}

// publicPackages loads the compiler's export data for every package that another module can import.
func publicPackages(t *testing.T) (packages []*types.Package) {
	t.Helper()
	roots := []string{"engine", "app/site"}
	list := exec.Command("go", "list", "-export", "-f", `{{if ne .Name "main"}}{{.ImportPath}} {{.Export}}{{end}}`)
	for _, root := range roots {
		list.Args = append(list.Args, module+"/"+root+"/...")
		// go test can't see what go list reads. Opening the folders makes an edit invalidate its cached result.
		if err := fs.WalkDir(os.DirFS(".."), root, func(_ string, _ fs.DirEntry, err error) error { return err }); err != nil {
			t.Fatal(err)
		}
	}
	list.Stderr = t.Output()
	out, err := list.Output()
	if err != nil {
		t.Fatalf("listing the packages: %v", err)
	}
	exportFiles := map[string]string{}
	loader := importer.ForCompiler(token.NewFileSet(), "gc", func(pkg string) (io.ReadCloser, error) { return os.Open(exportFiles[pkg]) })
	for line := range strings.Lines(string(out)) {
		name, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		if file == "" || slices.Contains(strings.Split(name, "/"), "internal") {
			continue
		}
		exportFiles[name] = file
		pkg, err := loader.Import(name)
		if err != nil {
			t.Fatal(err)
		}
		packages = append(packages, pkg)
	}
	return packages
}

// An api collects the facts on which a caller can depend.
type api struct {
	// names says what callers call each type, which for an alias is not where it is defined.
	names map[types.Type]string
	facts []string
}

// describeAPI returns the facts of packages. A type with several names goes by the one in the released listing.
func describeAPI(packages []*types.Package, released string) []string {
	a := api{names: map[types.Type]string{}}
	var exported []types.Object
	for _, pkg := range packages {
		for _, name := range pkg.Scope().Names() {
			if token.IsExported(name) {
				exported = append(exported, pkg.Scope().Lookup(name))
			}
		}
	}
	for _, object := range exported {
		_, isType := object.(*types.TypeName)
		if named, ok := types.Unalias(object.Type()).(*types.Named); ok && isType {
			if a.names[named] == "" || strings.Contains(released, qualified(object)+" type ") {
				a.names[named] = qualified(object)
			}
		}
	}
	for _, object := range exported {
		switch name := qualified(object); object := object.(type) {
		case *types.Const:
			a.add("%s const %s = %s", name, a.spell(object.Type()), object.Val().ExactString())
		case *types.Var:
			a.add("%s var %s", name, a.spell(object.Type()))
		case *types.Func:
			a.add("%s %s", name, a.spell(object.Type()))
		case *types.TypeName:
			a.addType(name, types.Unalias(object.Type()))
		}
	}
	return a.facts
}

func qualified(object types.Object) string {
	return strings.TrimPrefix(object.Pkg().Path(), module+"/") + "." + object.Name()
}

func (a *api) add(format string, args ...any) {
	a.facts = append(a.facts, fmt.Sprintf(format, args...))
}

func (a *api) addType(name string, t types.Type) {
	if s, ok := t.Underlying().(*types.Struct); ok {
		a.add("%s type struct", name)
		a.addFields(name, s)
	} else {
		a.add("%s type %s", name, a.spell(t.Underlying()))
	}
	if types.Comparable(t) {
		a.add("%s comparable", name)
	}
	// A method of the value is listed for the pointer too, so it may move from the pointer to the value but not back.
	for _, receiver := range []struct {
		kind string
		typ  types.Type
	}{{"value", t}, {"pointer", types.NewPointer(t)}} {
		for method := range types.NewMethodSet(receiver.typ).Methods() {
			if method.Obj().Exported() {
				a.add("%s.%s %s method %s", name, method.Obj().Name(), receiver.kind, a.spell(method.Type()))
			}
		}
	}
}

// addFields numbers the exported fields, since unkeyed literals and JSON follow their order.
func (a *api) addFields(name string, s *types.Struct) {
	number := 0
	for i := range s.NumFields() {
		field, kind := s.Field(i), "field"
		if !field.Exported() {
			continue
		}
		if field.Embedded() {
			kind = "embedded field"
		}
		number++
		a.add("%s.%s %s %d %s `%s`", name, field.Name(), kind, number, a.spell(field.Type()), s.Tag(i))
	}
}

// spell writes a type as a caller would, without the names of parameters.
func (a *api) spell(t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		if name, ok := a.names[t]; ok {
			return name
		}
	case *types.Pointer:
		return "*" + a.spell(t.Elem())
	case *types.Slice:
		return "[]" + a.spell(t.Elem())
	case *types.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), a.spell(t.Elem()))
	case *types.Map:
		return "map[" + a.spell(t.Key()) + "]" + a.spell(t.Elem())
	case *types.Signature:
		return strings.TrimSuffix("func"+a.spellList(t.Params(), t.Variadic())+" "+a.spellList(t.Results(), false), " ()")
	}
	return types.Unalias(t).String()
}

func (a *api) spellList(list *types.Tuple, variadic bool) string {
	var parts []string
	for v := range list.Variables() {
		parts = append(parts, a.spell(v.Type()))
	}
	if last := len(parts) - 1; variadic {
		parts[last] = "..." + strings.TrimPrefix(parts[last], "[]")
	}
	return "(" + strings.Join(parts, ", ") + ")"
}
