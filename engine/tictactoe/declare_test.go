package tictactoe

import (
	"fmt"
	"strings"
	"testing"
)

// gravity stands for new rules that are built on familiar ones.
type gravity struct{ inARow }

// complaint returns what declare panics with, if it does.
func complaint(v Variant) (message string) {
	defer func() {
		if r := recover(); r != nil {
			message = fmt.Sprint(r)
		}
	}()
	declare(v)
	return ""
}

func TestAVariantThatCannotBePlayedOrShownFailsWhereItIsDeclared(t *testing.T) {
	for _, c := range []struct {
		from   *Variant
		change func(*Variant)
		want   string
	}{
		{five, func(v *Variant) { v.line = 7 }, "lines of 7 on 11×11 under tictactoe.inARow, but InARowSearch plays lines of 3 to 6"},
		{five, func(v *Variant) { v.line = 2 }, "lines of 2"},
		{five, func(v *Variant) { v.size = 16 }, "on 16×16"},
		{five, func(v *Variant) { v.size = 4 }, "lines of 5 on 4×4"},
		{five, func(v *Variant) { v.rules = gravity{} }, "under tictactoe.gravity"},
		{five, func(v *Variant) { v.rules = losingLine{} }, "under tictactoe.losingLine"},
		{five, func(v *Variant) { v.rules = nil }, "under <nil>"},
		{five, func(v *Variant) { v.moveLimit = 40 }, "no move limit"},
		{five, func(v *Variant) { v.search = 0 }, "names no search"},
		{five, func(v *Variant) { v.search = SolvedSearch }, "SolvedSearch plays"},
		{five, func(v *Variant) { v.presentation = 0 }, "presentation"},
		{classic, func(v *Variant) { v.rules = gravity{} }, "under tictactoe.gravity"},
		{classic, func(v *Variant) { v.presentation = SmallBoards }, "presentation"},
		{vanishing, func(v *Variant) { v.moveLimit = 0 }, "with a move limit"},
		{vanishing, func(v *Variant) { v.presentation = PlainGrid }, "presentation"},
		{ultimate, func(v *Variant) { v.rules = inARow{} }, "UltimateSearch plays"},
		{ultimate, func(v *Variant) { v.search = InARowSearch }, "under tictactoe.nestedBoards"},
	} {
		v := *c.from
		c.change(&v)
		if got := complaint(v); !strings.Contains(got, c.want) || !strings.Contains(got, v.id) {
			t.Errorf("%s: the complaint is %q, want one with its ID and %q", v.id, got, c.want)
		}
	}
}

func TestEveryPlainShapeCanBeDeclared(t *testing.T) {
	v := *five
	for v.size = 4; v.size <= 12; v.size++ {
		for v.line = 3; v.line <= min(v.size, 6); v.line++ {
			if got := complaint(v); got != "" {
				t.Error(got)
			}
		}
	}
}

func TestEveryListedVariantIsValid(t *testing.T) {
	for _, v := range Variants() {
		if err := v.validate(); err != nil {
			t.Errorf("%s: %v", v.id, err)
		}
	}
}
