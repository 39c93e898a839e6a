package migrate

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

type gamesV1 struct {
	Games []gameV1 `json:"games"`
	Aside []gameV1 `json:"aside"`
}

type gameV1 struct {
	ID uint32 `json:"id"`
	game.Setup
	progressV1
	Undone game.Moves `json:"undone"`
	Linked bool       `json:"linked"`
	// Practice is true in a hunt, and {"from":N} in Tic-tac-toe.
	Practice json.RawMessage `json:"practice"`
	Opened   treasure.Date   `json:"opened"`
}

type progressV1 struct {
	Moves  game.Moves `json:"moves"`
	Flags  []int      `json:"flags"`
	Hinted []int      `json:"hinted"`
}

type daysV1 struct {
	Days map[treasure.Date]struct {
		progressV1
		Late    bool   `json:"late"`
		Outcome string `json:"outcome"`
	} `json:"days"`
}

// importGames adds the games that are sound, and returns what is wrong with any other.
func (i importer) importGames(games *store.SavedGames, stored gamesV1) (damage error) {
	all := slices.Concat(stored.Games, stored.Aside)
	for n, old := range all {
		g := game.Game{Setup: old.Setup, Branch: old.branch()}
		g.Moves, g.Undone = slices.Concat(old.Moves, old.Undone), len(old.Undone)
		g.Opened = game.Opened{Order: len(all) - n, On: old.Opened} // Version 1 has an order, but no times.
		g.Practice = old.Practice != nil && string(old.Practice) != "false"
		if g.Practice {
			var practice struct{ From int }
			_ = json.Unmarshal(old.Practice, &practice) // A hunt's has no fields.
			g.From = min(max(practice.From, 0), len(old.Moves))
		}
		g.ID = idOf(old.ID, g.Setup)
		if g.Daily() { // The "daily" key has the last word on its digs.
			g.ID, g.Branch = game.MapID(treasure.Daily, g.Seed), game.Branch{Opened: g.Opened}
			if day, found := games.Find(g.ID); found {
				day.Opened = g.Opened
				games.Add(day.ID, day.History())
				continue
			}
		}
		if err := i.importGame(games, g, old.Linked); err != nil {
			damage = err
		}
	}
	return damage
}

func (p progressV1) branch() game.Branch {
	return game.Branch{Moves: p.Moves, Flags: p.Flags, DigsBeforeHints: p.Hinted}
}

func (i importer) importGame(games *store.SavedGames, g game.Game, linked bool) (err error) {
	if _, err := (g.History()).Repair(); err != nil {
		return err
	}
	if g.Known() {
		if g.Ending, err = g.ReplayEnding(); err != nil {
			return err
		}
	}
	switch {
	case g.Over() && (linked || g.Practice):
		g.Scoring = game.Unscored
	case g.Over():
		g.Scoring = game.InTotals
	}
	i.addGame(games, g.ID, g.History())
	return nil
}

const daysReplayed = 31

// importDays replays the latest days. Years of maps are too many, so
// an older day's outcome is trusted, and its digs are checked when it is opened.
func (i importer) importDays(log daysV1) (damage error) {
	dates, finished := slices.Sorted(maps.Keys(log.Days)), 0
	trusted := score.Entries{}
	for _, date := range slices.Backward(dates) {
		day := log.Days[date]
		g := game.Game{ID: game.MapID(treasure.Daily, uint32(date)), Setup: game.Setup{Mode: treasure.Daily, Seed: uint32(date)}, Branch: day.branch()}
		g.Late = day.Late && (len(day.Moves) > 0 || day.Outcome != "")
		if day.Outcome != "" {
			g.Result, g.Scoring = game.HuntLost, game.InTotals
			if day.Outcome == treasure.Won.String() {
				g.Result = game.FirstWon
			}
		}
		var err error
		switch {
		case !date.Valid():
			err = words.Error{Key: "damage.game"}
		case g.Over() && len(g.Moves) == 0:
			trusted[g.ID] = score.Entry{Category: score.CategoryOf(g), Summary: g.Summary()}
		case g.Over() && finished >= daysReplayed:
			trusted.Add(g.ID, g.History())
			i.Hunts.Add(g.ID, g.History())
		default:
			g.Scoring = game.Scored
			err = i.importGame(i.Hunts, g, false)
			if stored, _ := i.Hunts.Find(g.ID); stored.Over() {
				finished++
			}
		}
		if err != nil {
			damage = words.Error{Key: "damage.day", Args: words.Args{"day": int(date), "cause": err}}
		}
	}
	i.addResults(trusted)
	return damage
}

// idOf returns the ID that version 2 gave a game: a hash of its number and its setup, written just so.
func idOf(number uint32, s game.Setup) game.ID {
	var fields []string
	add := func(name, value string) {
		if value != `""` && value != "false" && value != "0" {
			fields = append(fields, strconv.Quote(name)+":"+value)
		}
	}
	add("variant", strconv.Quote(s.Variant))
	add("vs", strconv.Quote(string(s.Vs)))
	add("swapped", strconv.FormatBool(s.Swapped))
	add("mode", strconv.Quote(string(s.Mode)))
	add("seed", fmt.Sprint(s.Seed))
	add("practice", strconv.FormatBool(s.Practice))
	add("from", strconv.Itoa(s.From))
	return game.DerivedID(fmt.Sprintf("[%d,{%s}]", number, strings.Join(fields, ",")))
}
