package host

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"testing"
	"time"
)

// A Process is a command that keeps running, as if in a terminal.
type Process struct {
	tb     testing.TB
	cmd    *exec.Cmd
	output string // the file that takes all it prints
	ended  chan struct{}
}

// Complete runs cmd to its end, and fails the test if it fails.
func Complete(tb testing.TB, cmd *exec.Cmd) {
	tb.Helper()
	if err := complete(cmd); err != nil {
		tb.Fatal(err)
	}
}

// Launch starts cmd, and kills it when the test ends. Its errors join its output, unless cmd sends them elsewhere.
func Launch(tb testing.TB, cmd *exec.Cmd) *Process {
	tb.Helper()
	output, err := os.Create(filepath.Join(tb.TempDir(), "output"))
	if err != nil {
		tb.Fatal(err)
	}
	defer output.Close()
	cmd.Stdout = output
	if cmd.Stderr == nil {
		cmd.Stderr = output
	}
	endWithTests(cmd)
	if err := cmd.Start(); err != nil {
		tb.Fatal(err)
	}
	p := &Process{tb, cmd, output.Name(), make(chan struct{})}
	go func() {
		_ = cmd.Wait() // The outcome is kept in cmd.ProcessState.
		close(p.ended)
	}()
	tb.Cleanup(func() {
		_ = cmd.Process.Kill() // It fails only if the process has ended already.
		<-p.ended
	})
	return p
}

// URL waits for the process to print the address of the site, and returns it.
func (p *Process) URL() string {
	p.tb.Helper()
	return p.WaitOutput(`http://127\.0\.0\.1:\d+/\S*`)
}

// WaitOutput waits for the process to print a match of pattern, and returns it.
func (p *Process) WaitOutput(pattern string) string {
	p.tb.Helper()
	wanted, limit := regexp.MustCompile(pattern), time.After(startLimit)
	for last := false; ; {
		printed, err := os.ReadFile(p.output)
		if match := wanted.Find(printed); match != nil {
			return string(match)
		}
		if last || err != nil {
			p.tb.Fatalf("%s never printed %s (%v):\n%s", p.cmd, pattern, err, printed)
		}
		select {
		case <-p.ended:
			last = true
		case <-limit:
			last = true
		case <-time.After(25 * time.Millisecond):
		}
	}
}

// Interrupt presses Ctrl-C, and returns the exit status.
func (p *Process) Interrupt() int {
	p.tb.Helper()
	return p.Signal(os.Interrupt)
}

// Signal sends a signal that should end the process, and returns the exit status.
func (p *Process) Signal(signal os.Signal) int {
	p.tb.Helper()
	if runtime.GOOS == "windows" {
		p.tb.Skip("Windows has no signals to send")
	}
	if err := p.cmd.Process.Signal(signal); err != nil {
		p.tb.Fatal(err)
	}
	select {
	case <-p.ended:
	case <-time.After(startLimit):
		p.tb.Fatalf("%s outlived the signal %q", p.cmd, signal)
	}
	return p.cmd.ProcessState.ExitCode()
}
