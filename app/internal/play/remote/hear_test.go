package remote_test

import (
	"strings"
	"testing"

	"github.com/ninesquares/ninesquares/app/internal/link"
	"github.com/ninesquares/ninesquares/app/internal/play/playtest"
	"github.com/ninesquares/ninesquares/app/internal/store/backup"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/app/internal/store/migrate"
	"github.com/ninesquares/ninesquares/app/internal/store/storetest"
)

func FuzzMessage(f *testing.F) {
	for _, fragment := range []string{
		"game=k3x-2&variant=classic&moves=4.0.8&back=1&ask=2.1&no=3&resign=1&room=" + strings.Repeat("5e", 16) + "&name=416e6e&character=fox&from=ann&side=o",
		"game=g-1&variant=four&first=1&ask=1.0&rematch=five&won=resign&has=abcd&results=h.classic.0-3-1-4-2.0...x&toname=426f&to=bo&from=f&side=o",
		"game=g&variant=five&from=f&side=x",
		"game=g&variant=classic&moves=0.3.1.4.2&name=e280aeff20&from=f&side=x",
	} {
		f.Add(fragment)
	}
	f.Fuzz(func(t *testing.T, fragment string) {
		m, err := link.ReadMessage(fragment)
		if err != nil {
			return
		}
		if again, err := link.ReadMessage(m.Link()); err != nil || again.Link() != m.Link() {
			t.Errorf("%+v became %+v, %v", m, again, err)
		}
		tab := playtest.NewTab(kv.Memory{}, 1)
		tab.MustOpen(t, fragment)
		restored := migrate.Open(kv.Memory{}, "/")
		read, err := backup.Read(backup.Write(tab.Store))
		if err == nil {
			err = read.Restore(restored, true)
		}
		if err != nil || len(storetest.All(restored.Matches)) != len(storetest.All(tab.Store.Matches)) {
			t.Errorf("%+v does not survive a backup: %v", tab.Game(), err)
		}
	})
}
