// Think answers the engine protocol on standard input and output: one JSON
// request a line, and one reply a line. See docs/formats.md.
package main

import (
	"bufio"
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/ninesquares/ninesquares/engine/thinker"
)

const usage = `Usage: think < requests

Answers one JSON request a line, such as
  {"id":1,"variant":"classic","moves":[4,0,8],"level":"expert","seed":7}
`

func main() {
	flag.Usage = func() { fmt.Fprint(os.Stderr, usage) }
	flag.Parse()
	if err := serve(os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "think:", err)
		os.Exit(1)
	}
}

func serve(in io.Reader, out io.Writer) error {
	engine := thinker.New(time.Now)
	// Unlike a Scanner, a Reader does not give up at a long line.
	lines := bufio.NewReader(in)
	for {
		line, err := lines.ReadBytes('\n')
		if len(bytes.TrimSpace(line)) > 0 {
			if _, err := fmt.Fprintf(out, "%s\n", engine.AnswerJSON(line)); err != nil {
				return err
			}
		}
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
	}
}
