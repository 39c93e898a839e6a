package tictactoe

import (
	"errors"
	"fmt"
)

// A Search names the method by which the computer plays a variant.
type Search uint8

// The searches.
const (
	// SolvedSearch looks up the exact value of every position of a 3×3 game.
	SolvedSearch Search = iota + 1
	// UltimateSearch plays nine small boards.
	UltimateSearch
	// InARowSearch plays plain in-a-row on a larger grid.
	InARowSearch
)

// A Presentation names what a screen must show of a variant, beyond its marks.
type Presentation uint8

// The presentations.
const (
	// PlainGrid is a grid of squares and nothing more.
	PlainGrid Presentation = iota + 1
	// FadingMarks also shows the mark that [Position.Fading] returns.
	FadingMarks
	// SmallBoards groups the squares into small boards, and shows which are won and which are in play.
	SmallBoards
)

// declare returns v, or panics as the program starts if its parts don't fit together.
func declare(v Variant) *Variant {
	if err := v.validate(); err != nil {
		panic(fmt.Sprintf("tictactoe: variant %q: %v", v.id, err))
	}
	return &v
}

// Unlisted returns a plain in-a-row variant that is not among [Variants], for programs that name a board by its size.
func Unlisted(size, line int, exactLine bool) (*Variant, error) {
	v := &Variant{id: "unlisted", size: size, line: line, exactLine: exactLine, rules: inARow{}, search: InARowSearch, presentation: PlainGrid}
	return v, v.validate()
}

// validate holds the table of what each search can play and how it is shown.
// It matches the exact type of the rules, so rules that embed familiar ones are not taken for them.
func (v *Variant) validate() error {
	var fits bool
	var limits string
	presentation := PlainGrid
	plain := v.rules == inARow{}
	switch v.search {
	case SolvedSearch:
		limits = "SolvedSearch plays lines of 3 on 3×3, under inARow, losingLine, or vanishingMarks with a move limit"
		vanishes := v.rules == vanishingMarks{}
		fits = v.size == 3 && v.line == 3 && (plain || v.LineLoses() || vanishes && v.moveLimit > 0)
		if vanishes {
			presentation = FadingMarks
		}
	case UltimateSearch:
		limits = "UltimateSearch plays lines of 3 on 9×9, under nestedBoards with no move limit"
		fits = v.size == 9 && v.line == 3 && v.Nested() && v.moveLimit == 0
		presentation = SmallBoards
	case InARowSearch:
		limits = "InARowSearch plays lines of 3 to 6 that fit on 4×4 to 15×15, under inARow with no move limit"
		fits = v.size >= 4 && v.size <= MaxSize && v.line >= 3 && v.line <= min(v.size, MaxLine) && plain && v.moveLimit == 0
	default:
		return errors.New("it names no search")
	}
	switch {
	case !fits:
		return fmt.Errorf("it has lines of %d on %d×%[2]d under %T, but %s", v.line, v.size, v.rules, limits)
	case v.exactLine && v.search != InARowSearch:
		return errors.New("only InARowSearch plays exact lines")
	case v.presentation != presentation:
		return fmt.Errorf("its presentation is missing, or does not show the rules %T", v.rules)
	}
	return nil
}
