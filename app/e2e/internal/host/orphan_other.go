//go:build !linux

package host

import "os/exec"

// endWithTests does nothing: only Linux can tie a process to its parent's life.
func endWithTests(*exec.Cmd) {}
