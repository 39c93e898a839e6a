package store

import (
	"maps"
	"time"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

// nearlyFull is four fifths of the five million characters that browsers give a site.
const nearlyFull = 4_000_000

const nearlyFullTrouble words.Key = "notice.nearlyFull"

// measure tells the player when it is time to free old games.
func (s *Store) measure() { s.Warn(nearlyFullTrouble, s.Size() >= nearlyFull && !s.Failing()) }

// RoomWouldHelp reports whether Free may end a trouble. A storage that is blocked looks empty.
func (s *Store) RoomWouldHelp(trouble words.Key) bool {
	return trouble == nearlyFullTrouble || trouble == kv.NotSaving && s.Size() > 0
}

// saveMakingRoom saves, if need be at the cost of the reviews, which the coach can make again.
func (s *Store) saveMakingRoom() {
	if !s.Save() && s.dropReviews(func(game.ID) bool { return true }) {
		s.Save()
	}
}

// freeable reports whether Free would take a game. One that a remote player may still answer stays.
func freeable(h game.History, before time.Time) bool {
	return h.Branches != nil && h.PlayedAt() < before.Unix() && (h.Vs != game.Remote || h.Current().Over())
}

// Free removes the moves of the games last played before a time, and returns how many they were. Their results stay in
// every score and streak. Only a player's own choice may lead here.
func (s *Store) Free(before time.Time) (games int) {
	s.Sync("")
	for _, saved := range s.bothGames() {
		games += saved.free(before)
	}
	s.saveMakingRoom()
	s.measure()
	return games
}

func (g *SavedGames) free(before time.Time) (freed int) {
	shown, _ := g.Latest(func(game.Game) bool { return true })
	old := maps.Collect(g.histories())
	maps.DeleteFunc(old, func(id game.ID, h game.History) bool {
		return id == shown.ID || !freeable(h, before) || h.Listed(id) == nil
	})
	g.pack(old) // This puts their results in the ledger.

	index := maps.Clone(g.index.Get())
	for month, contents := range index {
		if month > before.UTC().Format(monthLayout) {
			continue
		}
		games, left := maps.Clone(g.open(month)), map[game.ID]game.History{}
		for id := range games {
			if h := games.history(id); freeable(h, before) {
				delete(games, id)
				freed++
			} else {
				left[id] = h
			}
		}
		if len(games) == 0 {
			g.packs.Value(month).Remove()
		} else {
			g.packs.Value(month).Set(games.pack())
		}
		index[month] = contents.after(left, g.kind)
	}
	g.index.Set(index)
	return freed
}
