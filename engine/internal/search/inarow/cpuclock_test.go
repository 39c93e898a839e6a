//go:build arena && unix

package inarow

import (
	"syscall"
	"time"
)

// cpuClock returns a clock that runs only while this process does, so that other work on the
// machine takes no thinking time away. Asking the kernel is slow, so it asks at most every 200 µs.
func cpuClock(wall func() time.Time) func() time.Time {
	var asked, now time.Time
	return func() time.Time {
		if t := wall(); t.Sub(asked) >= 200*time.Microsecond {
			var usage syscall.Rusage
			if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
				panic(err)
			}
			asked, now = t, time.Unix(0, usage.Utime.Nano()+usage.Stime.Nano())
		}
		return now
	}
}
