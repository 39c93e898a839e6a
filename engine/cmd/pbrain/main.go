// Pbrain plays Expert over the Gomocup protocol, on standard input and output, so that
// a tournament manager can run it. See docs/formats.md.
package main

import (
	"fmt"
	"os"
	"time"

	"github.com/ninesquares/ninesquares/engine/internal/gomocup"
)

func main() {
	if err := gomocup.Serve(os.Stdin, os.Stdout, time.Now); err != nil {
		fmt.Fprintln(os.Stderr, "pbrain:", err)
		os.Exit(1)
	}
}
