package ui

import (
	"strconv"
)

// Count returns a number with its noun: "1 game", "2 games".
func Count(n int, one, many string) string { return strconv.Itoa(n) + " " + Noun(n, one, many) }

// Noun returns the form that goes with n.
func Noun(n int, one, many string) string {
	if n == 1 {
		return one
	}
	return many
}

// When returns text if on, and otherwise "", which go-app leaves out of a class list or an element's attributes.
func When(on bool, text string) string {
	if on {
		return text
	}
	return ""
}
