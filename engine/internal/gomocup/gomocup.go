// Package gomocup plays Expert over the protocol of the Gomocup tournament: one command a line, and a reply to most.
package gomocup

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/ninesquares/ninesquares/engine/internal/search"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

const about = `name="Nine Squares", version="1"`

// A brain is the protocol's word for a player.
type brain struct {
	computer search.Computer
	now      func() time.Time
	// info has the manager's settings that are numbers, by key.
	info  map[string]int
	size  int
	moves []tictactoe.Square
}

// Serve answers commands until END, or the end of the input.
func Serve(in io.Reader, out io.Writer, now func() time.Time) error {
	b, lines := &brain{now: now, info: map[string]int{}}, bufio.NewScanner(in)
	for lines.Scan() {
		command, argument, _ := strings.Cut(strings.TrimSpace(lines.Text()), " ")
		if command = strings.ToUpper(command); command == "END" {
			break
		}
		reply, err := b.answer(command, strings.TrimSpace(argument), lines)
		if err != nil {
			reply = "ERROR " + err.Error()
		}
		if reply == "" {
			continue
		}
		if _, err := fmt.Fprintln(out, reply); err != nil {
			return err
		}
	}
	return lines.Err()
}

func (b *brain) answer(command, argument string, lines *bufio.Scanner) (string, error) {
	switch command {
	case "":
		return "", nil
	case "ABOUT":
		return about, nil
	case "INFO":
		key, text, _ := strings.Cut(argument, " ")
		if value, err := strconv.Atoi(strings.TrimSpace(text)); err == nil {
			b.info[strings.ToLower(key)] = value
		}
		return "", nil
	case "START":
		return b.start(argument)
	case "RECTSTART":
		if width, height, _ := strings.Cut(argument, ","); strings.TrimSpace(width) == strings.TrimSpace(height) {
			return b.start(strings.TrimSpace(width))
		}
		return "", errors.New("the board must be square")
	case "RESTART":
		return b.start(strconv.Itoa(b.size))
	case "BEGIN":
		return b.play(nil)
	case "TURN":
		square, _, err := b.readSquare(argument)
		if err != nil {
			return "", err
		}
		return b.play(append(b.moves, square))
	case "BOARD":
		moves, err := b.readBoard(lines)
		if err != nil {
			return "", err
		}
		return b.play(moves)
	case "TAKEBACK":
		return b.takeBack(argument)
	}
	return "UNKNOWN " + command, nil
}

func (b *brain) start(sizeText string) (string, error) {
	size, _ := strconv.Atoi(sizeText)
	if size < lineLength || size > tictactoe.MaxSize {
		return "", fmt.Errorf("the size must be from %d to %d", lineLength, tictactoe.MaxSize)
	}
	b.size, b.moves = size, nil
	b.warmUp()
	return "OK", nil
}

func (b *brain) takeBack(argument string) (string, error) {
	square, _, err := b.readSquare(argument)
	if err != nil {
		return "", err
	}
	if len(b.moves) == 0 || b.moves[len(b.moves)-1] != square {
		return "", errors.New("only the last move can be taken back")
	}
	b.moves = b.moves[:len(b.moves)-1]
	return "OK", nil
}
