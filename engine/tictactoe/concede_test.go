package tictactoe

import "testing"

func TestAConcededGameIsOverAndHasALineOnlyIfTheBoardAgrees(t *testing.T) {
	for _, v := range Variants() {
		game, _ := Replay(v, nil)
		for err := error(nil); err == nil; {
			for _, outcome := range []Outcome{XWins, OWins, Draw} {
				conceded := game.Concede(outcome)
				hasLine := outcome == game.Outcome() && game.Line() != nil
				if conceded.Outcome() != outcome || len(conceded.Legal()) > 0 || (conceded.Line() != nil) != hasLine ||
					conceded.Rewind(game.Ply()).Position != game.Position {
					t.Fatalf("%s after %v, conceded as %v, is %v with line %v", v.ID(), game.Moves(), outcome, conceded.Outcome(), conceded.Line())
				}
			}
			game, err = game.Play(append(game.Legal(), 0)[0])
		}
	}
}
