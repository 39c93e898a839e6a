package huntview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/play/hunt"
	"github.com/ninesquares/ninesquares/app/internal/view/board"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/treasure"
)

var lessons = [...]words.Key{
	hunt.Digging: "tour.dig", hunt.CountingSteps: "tour.steps", hunt.CountingBombs: "tour.bombs",
	hunt.FindingTheBomb: "tour.findBomb", hunt.GoingRound: "tour.goRound", hunt.BombAccountedFor: "tour.accountedFor",
	hunt.FindingTheTreasure: "tour.findTreasure", hunt.Finished: "tour.finished",
}

// tour draws the screen of the guided map.
func (s *Screen) tour(tour *hunt.Tour) app.UI {
	view := tour.View()
	lesson, _ := tour.Lesson()
	var star string
	if square, given := tour.Star(); given {
		star = board.Coordinates(int(square), view.Size)
	}
	label := words.Say("tour.progress", words.Args{"number": int(lesson) + 1, "total": int(hunt.Finished)})
	leave := &ui.Button{ID: "end-tour", Label: words.Say("button.skipTour"), Icon: "right", Style: ui.Quiet, OpensBoard: true, OnPress: s.Hunt.EndTour}
	actions := []app.UI{s.flagSwitch(), leave}
	if lesson == hunt.Finished {
		label, leave.Label, leave.Style, actions[0] = words.Say("tour.name"), words.Say("button.endTour"), ui.Filled, ui.Placeholder()
	}
	return s.outline(view, label, guidance("told", tellLesson(&view, tour).say(view.Size, star)), actions)
}

func advice(lesson hunt.Lesson, slip hunt.Slip) words.Key {
	switch {
	case slip == hunt.NoSlip:
		return lessons[lesson]
	case slip == hunt.DugForFlag:
		return "tour.dontDig"
	case slip == hunt.FlagForDig:
		return "tour.dontFlag"
	case lesson == hunt.FindingTheBomb:
		return "tour.notTheBomb"
	case lesson == hunt.FindingTheTreasure:
		return "tour.notTheTreasure"
	}
	return "tour.notTheStar"
}

// tellLesson returns the lesson that is due. Each speaks of the last square dug, if of any.
func tellLesson(view *treasure.View, tour *hunt.Tour) *explanation {
	lesson, slip := tour.Lesson()
	t := &explanation{text: words.Say(advice(lesson, slip))}
	if digs := tour.Digs(); len(digs) > 0 {
		t.lights[0] = []treasure.Square{treasure.Square(digs[len(digs)-1])}
		_, around := view.SpokenOf(t.lights[0][0])
		for _, square := range around {
			if view.Tiles[square].Dug {
				continue
			}
			if t.lights[1] = append(t.lights[1], square); lesson == hunt.FindingTheBomb && view.BesideAZero(square) {
				t.safe = append(t.safe, square)
			}
		}
	}
	return t
}

func markLesson(cells []board.Cell, view *treasure.View, tour *hunt.Tour) {
	tellLesson(view, tour).light(cells)
	if square, given := tour.Star(); given {
		cells[square].Art = ""
		cells[square].Star()
	}
}
