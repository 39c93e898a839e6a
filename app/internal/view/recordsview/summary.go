package recordsview

import (
	"slices"
	"sort"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/play/puzzle"
	"github.com/ninesquares/ninesquares/app/internal/store"
	"github.com/ninesquares/ninesquares/app/internal/store/score"
	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/protocol"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

// A summary is every figure on the page, as it stood on a day after so many changes to the store.
type summary struct {
	today   treasure.Date
	changes int

	tallies map[score.Category]score.Tally
	// friends are the scores against friends elsewhere, the most played first.
	friends []friendScore
	played  int
	// hunts adds up every mode.
	hunts score.Tally
	// beaten is the strongest level of the computer that has lost a game, or "".
	beaten             game.Opponent
	streak, bestStreak int
	puzzles            []puzzleScore
	bestTimes          store.BestTimes
}

type friendScore struct {
	category score.Category
	played   int
}

type puzzleScore struct {
	variant         *tictactoe.Variant
	solved, longest int
}

func summarise(saves *store.Store, today treasure.Date) *summary {
	book, days := saves.Scores(), saves.DailyLog()
	s := &summary{tallies: map[score.Category]score.Tally{}, streak: days.Streak(today).Days, bestStreak: days.BestStreak(today)}
	for _, category := range book.Categories() {
		s.add(category, book.Tally(category))
	}
	sort.Slice(s.friends, func(i, j int) bool { return s.friends[i].played > s.friends[j].played })
	for _, v := range puzzle.Variants() {
		found := puzzleScore{variant: v}
		for win := 1; win <= protocol.MaxWin(v); win++ {
			if n := saves.Solved(v, win); n > 0 {
				found.solved, found.longest = found.solved+n, win
			}
		}
		if found.solved > 0 {
			s.puzzles = append(s.puzzles, found)
		}
	}
	s.bestTimes = saves.BestTimes.Get()
	s.today, s.changes = today, saves.Changes()
	return s
}

func (s *summary) add(category score.Category, tally score.Tally) {
	s.tallies[category] = tally
	s.played += tally.Played
	rank := func(vs game.Opponent) int { return slices.Index(protocol.Levels(), protocol.Level(vs)) }
	switch g := category.Game(); {
	case tally.Played == 0:
	case g.Kind() == game.TreasureHunt:
		s.hunts = s.hunts.Plus(tally)
	case g.Vs == game.Remote:
		s.friends = append(s.friends, friendScore{category, tally.Played})
	case tally.Wins[game.First] > 0 && rank(g.Vs) > rank(s.beaten):
		s.beaten = g.Vs
	}
}

// highlights are the figures that a player would show someone.
func (s *summary) highlights() app.UI {
	var figures []app.UI
	show := func(earned bool, id, art, label, figure string) {
		if earned {
			figures = append(figures, app.P().Body(ui.Art(art), app.Elem("b").ID(id).Text(figure), app.Span().Text(" "+label)))
		}
	}
	days := func(n int) string { return words.Say("records.days", words.Args{"n": n}) }
	found, solved := s.hunts.Wins[game.First], 0
	for _, each := range s.puzzles {
		solved += each.solved
	}
	show(s.played > 0, "games-played", "tictactoe", words.Say("records.gamesPlayed"), strconv.Itoa(s.played))
	show(s.beaten != "", "level-beaten", "robot", words.Say("records.beaten"), names.Level(s.beaten))
	show(solved > 0, "puzzles-solved", "puzzle", words.Say("records.puzzlesSolved"), strconv.Itoa(solved))
	show(found > 0, "treasures-found", "treasure", words.Say("records.treasures"), strconv.Itoa(found))
	show(s.streak > 0, "current-streak", "flame", words.Say("records.streak"), days(s.streak))
	show(s.bestStreak > 0, "best-streak", "medal", words.Say("records.bestStreak"), days(s.bestStreak))
	if figures == nil {
		return nil
	}
	return ui.Section(words.Say("records.highlights"), app.Div().Class("highlights").Body(figures...))
}
