package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"
)

// firstOnNode24 is each action's first major version that left Node 20, which GitHub has retired.
var firstOnNode24 = map[string]int{
	"actions/checkout":              5,
	"actions/configure-pages":       6,
	"actions/deploy-pages":          5,
	"actions/setup-go":              6,
	"actions/setup-node":            5,
	"actions/upload-pages-artifact": 5,
}

func TestNoWorkflowUsesAnActionOnARetiredNode(t *testing.T) {
	workflows, _ := filepath.Glob(".github/workflows/*.yml")
	if len(workflows) == 0 {
		t.Fatal("found no workflow")
	}
	uses := regexp.MustCompile(`uses: (\S+)@v?(\d*)`)
	for _, workflow := range workflows {
		text, err := os.ReadFile(workflow)
		if err != nil {
			t.Fatal(err)
		}
		for _, use := range uses.FindAllStringSubmatch(string(text), -1) {
			major, _ := strconv.Atoi(use[2])
			if first, known := firstOnNode24[use[1]]; !known || major < first {
				t.Errorf("%s %s, which firstOnNode24 does not allow", workflow, use[0])
			}
		}
	}
}
