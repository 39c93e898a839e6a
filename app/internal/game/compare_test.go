package game_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/link"
	"pgregory.net/rapid"
)

// eachField calls visit with every field that holds a value, at any depth.
func eachField(name string, v reflect.Value, visit func(name string, field reflect.Value)) {
	if v.Kind() != reflect.Struct && v.Kind() != reflect.Array {
		visit(name, v)
		return
	}
	if v.Kind() == reflect.Array {
		for i := range v.Len() {
			eachField(name, v.Index(i), visit)
		}
		return
	}
	for i := range v.NumField() {
		eachField(v.Type().Field(i).Name, v.Field(i), visit)
	}
}

func TestGamesThatDifferInAnyFieldAreNotTheSame(t *testing.T) {
	var changed game.Game
	eachField("", reflect.ValueOf(&changed).Elem(), func(name string, field reflect.Value) {
		switch {
		case field.CanInt():
			field.SetInt(1)
		case field.CanUint():
			field.SetUint(1)
		case field.Kind() == reflect.Bool:
			field.SetBool(true)
		case field.Kind() == reflect.String:
			field.SetString("x")
		default:
			field.Set(reflect.MakeSlice(field.Type(), 1, 1))
		}
		if same := changed.Same(game.Game{}); same != slices.Contains([]string{"PlayedAt", "Revision", "Order", "On", "Millis"}, name) {
			t.Errorf("with another %s, Same is %t", name, same)
		}
		field.SetZero()
	})
}

func TestGamesHaveTheSamePositionJustWhenTheirLinksAreTheSame(t *testing.T) {
	short := rapid.Custom(func(t *rapid.T) game.Game {
		g := game.Game{Setup: game.Setup{
			Variant: rapid.SampledFrom([]string{"classic", "misere"}).Draw(t, "variant"),
			Vs:      rapid.SampledFrom([]game.Opponent{game.SameDevice, game.Remote, "easy"}).Draw(t, "vs"),
			Swapped: rapid.Bool().Draw(t, "swapped"),
		}}
		g.Moves = game.Moves{4, 0}[:rapid.IntRange(1, 2).Draw(t, "moves")]
		g.Undone = rapid.IntRange(0, 1).Draw(t, "undone")
		return g
	})
	rapid.Check(t, func(t *rapid.T) {
		a, b := short.Draw(t, "a"), short.Draw(t, "b")
		if a.SamePosition(b) != (link.ToGame(a) == link.ToGame(b)) {
			t.Errorf("SamePosition is %t for #%s and #%s", a.SamePosition(b), link.ToGame(a), link.ToGame(b))
		}
	})
}
