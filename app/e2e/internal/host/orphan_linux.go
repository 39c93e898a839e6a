package host

import (
	"os/exec"
	"syscall"
)

// endWithTests keeps cmd from outliving a run that panics or times out.
func endWithTests(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
}
