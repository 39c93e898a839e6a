package host

import (
	"os/exec"
	"testing"
)

// Floor is the package of the least that a go-app page can be, from the root of the checkout.
const Floor = "./app/e2e/bench/testdata/floor"

// CompileFloor writes the floor's WebAssembly to a file, against go-app as it comes.
func CompileFloor(tb testing.TB, file string) {
	tb.Helper()
	build := exec.Command("go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", file, Floor)
	build.Dir = Root(tb)
	build.Env = append(build.Environ(), "GOOS=js", "GOARCH=wasm")
	Complete(tb, build)
}
