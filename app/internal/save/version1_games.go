package save

import (
	"encoding/json"
	"slices"

	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

type gamesV1 struct {
	Games []gameV1 `json:"games"`
	Aside []gameV1 `json:"aside"`
}

type gameV1 struct {
	ID uint32 `json:"id"`
	Setup
	progressV1
	Undone []int `json:"undone"`
	Linked bool  `json:"linked"`
	// Practice is true in a hunt, and {"from":N} in Tic-tac-toe.
	Practice json.RawMessage `json:"practice"`
	Opened   treasure.Date   `json:"opened"`
}

type progressV1 struct {
	Moves  []int `json:"moves"`
	Flags  []int `json:"flags"`
	Hinted []int `json:"hinted"`
}

type daysV1 struct {
	Days map[treasure.Date]struct {
		progressV1
		Late    bool   `json:"late"`
		Outcome string `json:"outcome"`
	} `json:"days"`
}

func (s gamesV1) repair() (gamesV1, error) { return s, nil }

func (d daysV1) repair() (daysV1, error) { return d, nil }

// importGames adds the games that are sound, and returns what is wrong with any other.
func (g *SavedGames) importGames(stored gamesV1) (damage error) {
	all := slices.Concat(stored.Games, stored.Aside)
	for i, old := range all {
		game := Game{Setup: old.Setup, Line: old.line()}
		game.Moves, game.Undone = slices.Concat(old.Moves, old.Undone), len(old.Undone)
		game.At = int64(len(all) - i) // Version 1 has an order, but no times.
		game.Practice = old.Practice != nil && string(old.Practice) != "false"
		if game.Practice {
			var practice struct{ From int }
			_ = json.Unmarshal(old.Practice, &practice) // A hunt's has no fields.
			game.From = min(max(practice.From, 0), len(old.Moves))
		}
		game.ID = derivedID(encode([]any{old.ID, game.Setup}))
		if date, _ := game.Date(); game.FirstAttempt() { // The "daily" key has the last word on its digs.
			game.ID, game.Line = DailyID(treasure.Daily, date), Line{At: game.At}
			if day, found := g.Find(game.ID); found {
				day.At = max(day.At, game.At)
				g.add(day)
				continue
			}
		}
		if err := g.importGame(game, old.Linked); err != nil {
			damage = err
		}
	}
	return damage
}

func (p progressV1) line() Line { return Line{Moves: p.Moves, Flags: p.Flags, Hinted: p.Hinted} }

func (g *SavedGames) importGame(game Game, linked bool) (err error) {
	if _, err := (history{game.Setup, []Line{game.Line}}).repair(); err != nil {
		return err
	}
	if game.known() {
		if game.Ending, err = game.replayEnding(); err != nil {
			return err
		}
	}
	switch {
	case game.Over() && (linked || game.Practice):
		game.Scoring = Unscored
	case game.Over():
		game.Scoring = InTotals
	}
	g.add(game)
	return nil
}

// importDays replays the days that stay loaded. Years of maps are too many, so
// an older day's outcome is trusted, and its digs are checked when it is opened.
func (s *Store) importDays(log daysV1) (damage error) {
	dates, finished := sortedKeys(log.Days), 0
	for _, date := range slices.Backward(dates) {
		day := log.Days[date]
		game := Game{DailyID(treasure.Daily, date), Setup{Mode: treasure.Daily, Seed: uint32(date)}, day.line()}
		game.Late = day.Late && (len(day.Moves) > 0 || day.Outcome != "")
		if day.Outcome != "" {
			game.Result, game.Scoring = HuntLost, InTotals
			if day.Outcome == treasure.Won.String() {
				game.Result = FirstWon
			}
		}
		var err error
		switch {
		case !date.Valid():
			err = words.Error{Key: "damage.game"}
		case game.Over() && len(game.Moves) == 0:
			s.totals.add(foldedTotals(factsByID{game.ID: {history{Setup: game.Setup}.fact(game.Line)}}))
		case game.Over() && finished >= keptLoaded:
			s.Hunts.add(game)
		default:
			game.Scoring = Scored
			err = s.Hunts.importGame(game, false)
			if stored, _ := s.Hunts.Find(game.ID); stored.Over() {
				finished++
			}
		}
		if err != nil {
			damage = words.Error{Key: "damage.day", Args: words.Args{"day": int(date), "cause": err}}
		}
	}
	return damage
}
