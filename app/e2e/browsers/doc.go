// Package browsers plays the real build in Firefox and in WebKit, with pointer
// and key input sent through each browser's own automation protocol. The tests
// need the build tag "browsers", and "make test-browsers" runs them.
package browsers
