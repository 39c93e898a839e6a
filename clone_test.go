package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// The export and the tests read files as they are, so every clone has to hold
// the same bytes. Git for Windows sets core.autocrlf by default.
func TestACloneWithAutoCRLFHasTheSameBytes(t *testing.T) {
	if testing.Short() {
		t.Skip("-short skips the tests that need git")
	}
	repository, clone := t.TempDir(), t.TempDir()
	git := func(args ...string) string {
		t.Helper()
		cmd := exec.CommandContext(t.Context(), "git", append([]string{"-c", "core.autocrlf=true", "-c", "core.safecrlf=false"}, args...)...)
		cmd.Env = append(cmd.Environ(), "GIT_DIR="+repository, "GIT_INDEX_FILE="+filepath.Join(repository, "index"), "GIT_WORK_TREE=.")
		cmd.Stderr = t.Output()
		out, err := cmd.Output()
		if err != nil {
			t.Fatalf("%s: %v", cmd, err)
		}
		return string(out)
	}
	git("init", "--quiet")
	git("add", ".")
	git("checkout-index", "--all", "--prefix="+clone+"/")
	for name := range strings.SplitSeq(strings.TrimSuffix(git("ls-files", "-z"), "\x00"), "\x00") {
		if info, err := os.Lstat(name); err == nil && !info.Mode().IsRegular() {
			continue
		}
		here, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		if there, err := os.ReadFile(filepath.Join(clone, name)); err != nil || !bytes.Equal(here, there) {
			t.Fatalf("%s differs in the clone (%v)", name, err)
		}
	}
}
