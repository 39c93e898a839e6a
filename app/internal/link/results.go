package link

import (
	"slices"
	"strconv"
	"strings"

	"github.com/ninesquares/ninesquares/app/internal/game"
)

// A message's results are finished games, each as GAME.VARIANT.MOVES.BACK.CONCESSION.WON.SIDE, with dashes between the moves.
const resultFields = 7

// longestResults leaves room in a link for the longest game and two of the longest names.
const longestResults = 1500

// writeResults writes as many as fit. The rest can go with a later message.
func writeResults(results []*Message) (text string) {
	for _, m := range results {
		fields := []string{string(m.Game), m.Variant, m.Moves.Join("-"), strconv.Itoa(m.TakeBacks), string(m.Concession), string(m.Won), m.Side.String()}
		if longer := text + "." + strings.Join(fields, "."); len(longer) <= longestResults {
			text = longer
		}
	}
	return strings.TrimPrefix(text, ".")
}

// readResults returns each as a message from the sender of carrier. It leaves out a variant that only a later release has.
func readResults(text string, carrier *Message) (results []*Message, _ error) {
	if text == "" {
		return nil, nil
	}
	for fields := range slices.Chunk(strings.Split(text, "."), resultFields) {
		if len(fields) < resultFields {
			return nil, damagedPart("results")
		}
		if !(game.Setup{Variant: fields[1], Vs: game.Remote}).Known() {
			continue
		}
		m, err := readMessage(map[string]string{
			"game": fields[0], "variant": fields[1], "moves": strings.ReplaceAll(fields[2], "-", "."), "back": fields[3],
			"won": fields[5], "side": fields[6], "from": string(carrier.From), "to": string(carrier.To),
		})
		if err != nil || fields[4] != "" && !slices.Contains(game.Concessions(), game.Reason(fields[4])) {
			return nil, damagedPart("results")
		}
		if m.Concession = game.Reason(fields[4]); m.Game.Series() == carrier.Game.Series() {
			_, round := m.Game.Round()
			m.Room, m.FirstRound = carrier.Room, min(carrier.FirstRound, round)
		}
		results = append(results, m)
	}
	return results, nil
}
