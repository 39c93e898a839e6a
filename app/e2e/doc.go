// Package e2e tests the games as a player meets them: in a real browser, on
// the site that the real command builds and serves.
//
// The tests use the Chrome or Chromium that $CHROME names, or else the one they
// find installed. Without a browser they fail. Only -short skips them.
package e2e
