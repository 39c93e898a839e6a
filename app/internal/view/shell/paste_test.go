package shell

import "testing"

func TestALinkIsFoundInWhateverIsPasted(t *testing.T) {
	const site = "https://example.org/games/"
	for text, want := range map[string]string{
		site + "#moves=4":                                             "#moves=4",
		site + "#not-yet-known":                                       "#not-yet-known",
		site + "?fbclid=a/treasure#moves=4":                           "#moves=4",
		site + "treasure#seed=3":                                      "treasure/#seed=3",
		site + "treasure/index.html#seed=3":                           "treasure/#seed=3",
		"Map #12, in 9 digs\n<" + site + "treasure/#mode=daily> Try!": "treasure/#mode=daily>",
		"example.net/treasure/#mode=small":                            "treasure/#mode=small",
		"https://example.net/#moves=0.0":                              "#moves=0.0",
		"https://example.net/video#t=30":                              "",
		"javascript:alert(1)#moves=4":                                 "",
		site:                                                          "",
		site + "#":                                                    "",
		" ":                                                           "",
	} {
		got := ""
		if page, fragment, found := findLink(text, site); found {
			got = page.Path + "#" + fragment
		}
		if got != want {
			t.Errorf("in %q found %q, want %q", text, got, want)
		}
	}
}
