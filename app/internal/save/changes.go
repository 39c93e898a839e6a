package save

import (
	"bytes"
	"fmt"
	"strings"
)

// Changes says, a line for each part, what restoring next in place of b would change.
func (b Backup) Changes(next Backup) []string {
	next.Diary = b.Diary.merged(next.Diary)
	var lines []string
	add := func(before, after []byte, line string) {
		if !bytes.Equal(before, after) {
			lines = append(lines, line)
		}
	}
	add(encode(b.Scores), encode(next.Scores),
		fmt.Sprintf("Scores: games counted go from %d to %d.", b.Scores.played(), next.Scores.played()))
	add(encode(b.Players), encode(next.Players), "Names: from "+b.Players.names()+" to "+next.Players.names()+".")
	add(encode(b.Matches.Games), encode(next.Matches.Games), "Tic-tac-toe: the backup's games take over. Unfinished ones here can be brought back.")
	add(encode(b.Hunts.Games), encode(next.Hunts.Games), "Treasure Hunt: the backup's maps take over. Unfinished ones here can be brought back.")
	add(encode(b.Diary), encode(next.Diary), fmt.Sprintf("Daily maps: days played go from %d to %d.", len(b.Diary.Days), len(next.Diary.Days)))
	add(encode(b.Settings), encode(next.Settings), "Settings: the backup's replace these.")
	return lines
}

func (s Scores) played() (games int) {
	for _, tally := range s.Pairings {
		games += tally.Played()
	}
	for _, finds := range s.Hunts {
		games += finds.Played
	}
	return games
}

func (p Players) names() string {
	var names []string
	for _, person := range p {
		if name := person.Shown(); name != "" {
			// The isolates keep a right-to-left name from reordering the sentence.
			names = append(names, "\u2068"+name+"\u2069")
		}
	}
	if names == nil {
		return "none"
	}
	return strings.Join(names, " and ")
}
