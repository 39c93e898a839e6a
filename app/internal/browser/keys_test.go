package browser

import "testing"

func TestALatinLayoutKeepsItsLettersAndAnyOtherGoesByPlace(t *testing.T) {
	for layout, test := range map[string]struct {
		key  Key
		want string
	}{
		"Russian":            {Key{Name: "г", Code: "KeyU"}, "u"},
		"Russian, Caps Lock": {Key{Name: "Г", Code: "KeyU"}, "u"},
		"Russian, Ctrl":      {Key{Name: "я", Code: "KeyZ", Command: true}, "command+z"},
		"Greek":              {Key{Name: "θ", Code: "KeyU"}, "u"},
		"Hebrew":             {Key{Name: "ו", Code: "KeyU"}, "u"},
		"Arabic":             {Key{Name: "ع", Code: "KeyU"}, "u"},
		"Thai":               {Key{Name: "ี", Code: "KeyU"}, "u"},
		"Korean":             {Key{Name: "ㅕ", Code: "KeyU"}, "u"},
		"AZERTY":             {Key{Name: "z", Code: "KeyW", Command: true}, "command+z"},
		"Dvorak":             {Key{Name: "g", Code: "KeyU"}, "g"},
		"Dvorak's semicolon": {Key{Name: ";", Code: "KeyZ", Command: true}, "command+;"},
		"Turkish F":          {Key{Name: "ı", Code: "KeyR"}, "ı"},
		"a symbol":           {Key{Name: "€", Code: "KeyU"}, "€"},
		"a dead key":         {Key{Name: "Dead", Code: "KeyY"}, "dead"},
		"no name":            {Key{Code: "KeyU"}, ""},
	} {
		if got := test.key.Chord(); got != test.want {
			t.Errorf("%s: %+v is %q, want %q", layout, test.key, got, test.want)
		}
	}
}
