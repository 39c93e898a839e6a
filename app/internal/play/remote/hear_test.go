package remote_test

import (
	"strings"
	"testing"
	"time"

	"github.com/ninesquares/ninesquares/app/internal/play/remote"
	"github.com/ninesquares/ninesquares/app/internal/save"
)

func FuzzMessage(f *testing.F) {
	for _, link := range []string{
		"game=k3x-2&variant=classic&moves=4.0.8&back=1&ask=2.1&no=3&resign=1&room=" + strings.Repeat("5e", 16) + "&name=416e6e&character=fox&from=ann&side=o",
		"game=g&variant=five&from=f&side=x",
		"game=g&variant=classic&moves=0.3.1.4.2&name=e280aeff20&from=f&side=x",
	} {
		f.Add(link)
	}
	f.Fuzz(func(t *testing.T, link string) {
		m, err := save.ReadMessage(link)
		if err != nil {
			return
		}
		if again, err := save.ReadMessage(m.Link()); err != nil || again.Link() != m.Link() {
			t.Errorf("%+v became %+v, %v", m, again, err)
		}
		store := save.Open(save.Memory{}, "/")
		game, _, _ := remote.Hear(m.NewGame("self"), m)
		store.Matches.Update(game)
		store.Meet(m.From, m.Person, time.Now())
		restored := save.Open(save.Memory{}, "/")
		backup, err := save.ReadBackup(store.Backup())
		if err == nil {
			err = restored.Restore(backup)
		}
		if err != nil || len(restored.Matches.List()) != 1 {
			t.Errorf("%+v does not survive a backup: %v", game, err)
		}
	})
}
