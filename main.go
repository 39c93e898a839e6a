// Ninesquares serves and exports Nine Squares: Tic-tac-toe and Treasure Hunt
// in one WebAssembly page. Run it with -h for its commands.
package main

import (
	"context"
	"embed"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/ninesquares/ninesquares/app/site"
)

// The program carries its sources, so that it can build the site wherever it
// is installed.
//
//go:embed go.mod go.sum app engine web
var sources embed.FS

const commands = `Commands:
  serve    serve the games (the default)
  export   write the games as a static site
  dev      serve this checkout, and reload the page on each edit

"ninesquares COMMAND -h" lists a command's flags.
`

// A usageError is a mistake on the command line.
type usageError struct{ error }

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	status := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	os.Exit(status)
}

// run carries out a command line and returns the exit status.
func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	err := dispatch(ctx, args, stdout)
	if err == nil || errors.Is(err, flag.ErrHelp) {
		return 0
	}
	fmt.Fprintln(stderr, "ninesquares:", err)
	if errors.As(err, new(usageError)) {
		fmt.Fprint(stderr, "\n", commands)
		return 2
	}
	return 1
}

func dispatch(ctx context.Context, args []string, out io.Writer) error {
	command := "serve"
	if len(args) > 0 && !strings.HasPrefix(args[0], "-") {
		command, args = args[0], args[1:]
	}
	switch command {
	case "serve":
		return serve(ctx, args, out)
	case "export":
		return export(ctx, args, out)
	case "dev":
		return dev(ctx, args, out)
	case "help":
		fmt.Fprint(out, commands)
		return nil
	}
	return usageError{fmt.Errorf("unknown command %q", command)}
}

func serve(ctx context.Context, args []string, out io.Writer) error {
	flags := flag.NewFlagSet("serve", flag.ContinueOnError)
	addr := addrFlag(flags)
	var config site.ServeConfig
	flags.StringVar(&config.Dir, "dir", siteBesideProgram(),
		"serve the exported site in this `folder`, and build nothing;\na folder named \"site\" beside the program is found by itself")
	live := flags.Bool("live", true, "relay live games between devices; -live=false turns that off")
	flags.Func("allow-origin", "let pages from this `origin`, such as https://example.com, use the relay;\nmay be repeated", func(origin string) error {
		config.AllowOrigins = append(config.AllowOrigins, origin)
		return nil
	})
	if err := parse(flags, args, out); err != nil {
		return err
	}
	config.NoLive = !*live
	return config.Serve(ctx, sources, *addr, out)
}

func export(ctx context.Context, args []string, out io.Writer) error {
	flags := flag.NewFlagSet("export", flag.ContinueOnError)
	dir := flags.String("out", "dist/site", "the `folder` to write; other files in it are left alone")
	var config site.ExportConfig
	flags.StringVar(&config.Base, "base", "",
		"the `path` at which the host will serve that folder, such as /games/;\nby default the path of -url, or else /")
	flags.StringVar(&config.URL, "url", "",
		"the site's public `address`, such as https://example.com/games/;\nwith it, chat apps show a picture for a shared link")
	flags.StringVar(&config.Relay, "relay", "",
		"the `address` of a \"ninesquares serve\", such as https://live.example.com/;\nwith it, the site offers live games")
	flags.StringVar(&config.Language, "lang", "en", "the `language` for a browser that asks for none of ours, such as es")
	if err := parse(flags, args, out); err != nil {
		return err
	}
	return config.Export(ctx, sources, *dir, out)
}

func dev(ctx context.Context, args []string, out io.Writer) error {
	flags := flag.NewFlagSet("dev", flag.ContinueOnError)
	addr := addrFlag(flags)
	if err := parse(flags, args, out); err != nil {
		return err
	}
	return site.Develop(ctx, ".", *addr, out)
}

func addrFlag(flags *flag.FlagSet) *string {
	return flags.String("addr", "localhost:3000", "the `host:port` to listen on; :3000 lets other devices connect")
}

// parse reads a command's flags, or prints its help and returns flag.ErrHelp.
func parse(flags *flag.FlagSet, args []string, out io.Writer) error {
	flags.SetOutput(io.Discard)
	switch err := flags.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		fmt.Fprintf(out, "Usage: ninesquares %s [flags]\n\n", flags.Name())
		flags.SetOutput(out)
		flags.PrintDefaults()
		fmt.Fprint(out, "\n", commands)
		return err
	case err != nil:
		return usageError{err}
	case flags.NArg() > 0:
		return usageError{fmt.Errorf("unexpected argument %q: the command comes first, then only flags", flags.Arg(0))}
	}
	return nil
}

// siteBesideProgram returns the site that was packed with the program, if any.
func siteBesideProgram() string {
	program, err := os.Executable()
	if err != nil {
		return ""
	}
	if target, err := filepath.EvalSymlinks(program); err == nil {
		program = target
	}
	dir := filepath.Join(filepath.Dir(program), "site")
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return ""
	}
	return dir
}
