package protocol

import (
	"os"
	"reflect"
	"regexp"
	"testing"
)

// go doc shows no fields for an alias, so its comment has to list them.
func TestTheCommentOnAnAliasListsItsFields(t *testing.T) {
	source, err := os.ReadFile("advice.go")
	if err != nil {
		t.Fatal(err)
	}
	for _, alias := range []reflect.Type{reflect.TypeFor[Advice](), reflect.TypeFor[Prospect](), reflect.TypeFor[Verdict](), reflect.TypeFor[Line]()} {
		pattern := `Its fields are:\s+//\s+`
		for field := range alias.Fields() {
			pattern += `//\t` + field.Name + ` .*\n`
		}
		if pattern += "type " + alias.Name() + " ="; !regexp.MustCompile(pattern).Match(source) {
			t.Errorf("the comment on %s does not match %s", alias.Name(), pattern)
		}
	}
}
