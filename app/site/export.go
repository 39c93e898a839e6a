package site

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/app/site/internal/build"
	"github.com/ninesquares/ninesquares/app/site/internal/build/bundle"
	"github.com/ninesquares/ninesquares/app/site/internal/build/compress"
	"github.com/ninesquares/ninesquares/app/site/internal/export"
)

// An ExportConfig holds the options of an export.
type ExportConfig struct {
	// Base is the path at which the host serves the folder. By default it is
	// the path of URL, or else the root.
	Base string

	// URL is the site's public address, such as https://example.com/games/.
	// With it, chat apps show a picture for a shared link.
	URL string

	// Relay is the address of a server, such as https://live.example.com/, through
	// which the site offers live games. Without it, friends play by message only.
	Relay string

	// Language is the one for a browser that asks for none of ours, such as "es". By default it is English.
	Language string
}

// Export builds the site from sources and writes it to dir. The same sources,
// options and Go version give the same bytes. Files that an earlier export
// wrote are replaced or removed; any other file is left alone, and if one is in
// the way nothing is written.
func (c ExportConfig) Export(ctx context.Context, sources fs.FS, dir string, out io.Writer) error {
	address, err := bundle.ParseAddress(c.URL, c.Base)
	if err != nil {
		return err
	}
	relay, err := bundle.ParseRelay(c.Relay, address)
	if err != nil {
		return err
	}
	if tags, _ := words.Tags(sources); c.Language != "" && !slices.Contains(tags, c.Language) {
		return fmt.Errorf("there is no language %q; choose from %s", c.Language, strings.Join(tags, ", "))
	}
	// A folder that cannot be made is better reported before a long build.
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return fmt.Errorf("cannot export to %q: %w", dir, err)
	}
	options := bundle.Options{Address: address, Reach: bundle.OfflineToo, Relay: relay, Language: c.Language}
	files, err := build.Site(ctx, sources, options, out, compress.Gzip, compress.Brotli)
	if ctx.Err() != nil {
		return errors.New("interrupted; nothing was exported")
	}
	if err != nil {
		return err
	}
	if err := export.Folder(dir).Write(files); err != nil {
		return err
	}
	fmt.Fprintf(out, "Exported %d files to %s, to be served at %s\n", len(files), dir, address.Origin+address.Base)
	if relay.URL != "" {
		fmt.Fprintf(out, "Live games go through %s. On another origin, that server needs: -allow-origin %s\n",
			relay.URL, cmp.Or(address.Origin, "ORIGIN-OF-THIS-SITE"))
	}
	return nil
}
