package bundle

import (
	"encoding/json"
	"fmt"
)

// Scripts are the site's scripts, each joined with all that it imports. They
// are classic scripts, because a module cannot run before the first paint.
type Scripts struct {
	Loader, Worker, ServiceWorker, NotFound []byte
	// Runtime is Go's wasm_exec.js, which has to match the compiler.
	Runtime []byte
}

// withBuild returns a script that finds the JSON form of build in the constant BUILD.
func withBuild[Build any](script []byte, build Build) ([]byte, error) {
	constants, err := json.Marshal(build)
	if err != nil {
		return nil, err
	}
	return fmt.Appendf(nil, "(()=>{\"use strict\";const BUILD=%s;\n%s})();\n", constants, script), nil
}
