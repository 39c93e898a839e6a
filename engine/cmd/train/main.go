// Train fits Expert's weights for lines of five to its own games, starting from nothing.
// With no flags, run from the repository's root, it writes the committed file again.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"

	"github.com/ninesquares/ninesquares/engine/internal/search/inarow/train"
)

func main() {
	settings := train.Committed
	out := flag.String("out", "engine/internal/search/inarow/model/weights.bin", "the `file` to write")
	flag.Uint64Var(&settings.Seed, "seed", settings.Seed, "decides the openings and the first weights")
	flag.IntVar(&settings.Generations, "generations", settings.Generations, "how many times to play and then fit")
	flag.IntVar(&settings.Games, "games", settings.Games, "games in the last generation; earlier ones have fewer")
	flag.IntVar(&settings.Nodes, "nodes", settings.Nodes, "positions searched for a move")
	flag.Parse()
	if err := run(settings, *out); err != nil {
		fmt.Fprintln(os.Stderr, "train:", err)
		os.Exit(1)
	}
}

func run(settings train.Settings, out string) error {
	if settings.Generations < 1 || settings.Games < settings.Generations || settings.Nodes < 1 {
		return errors.New("-generations and -nodes must be at least 1, and -games at least -generations")
	}
	// A file that cannot be written should fail now, and not after the training.
	file, err := os.OpenFile(out, os.O_WRONLY|os.O_CREATE, 0o644)
	if err != nil {
		return err
	}
	if err := file.Close(); err != nil {
		return err
	}
	return os.WriteFile(out, train.Run(settings, os.Stdout).Encode(), 0o644)
}
