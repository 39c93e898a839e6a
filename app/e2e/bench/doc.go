// Package bench measures the page in a real browser, beside the floor: the
// go-app page of nine buttons in testdata/floor. The benchmarks need the build
// tag "bench", and "make bench" runs them. Each takes its own samples, so one
// iteration is enough.
package bench
