// Package inarow is a placeholder.
package inarow

import "github.com/ninesquares/ninesquares/engine/internal/search/move"

// A Player chooses moves. The zero value is ready.
type Player struct{}

// Choose returns a move.
func (p *Player) Choose(q move.Query) move.Choice { return move.Choice{Square: q.Game.Legal()[0]} }
