package relay

import (
	"sync"

	"github.com/ninesquares/ninesquares/app/internal/wire"
)

// A room lasts while someone is in it, and counts against whoever opened it.
type room struct {
	seats  [2]*client
	opener sender
}

// rooms knows who sits where. Nothing waits while it holds its lock, and all that
// it sends is queued under that lock, so a client hears of things in their order.
type rooms struct {
	mu       sync.Mutex
	bySecret map[string]*room
	open     quota
	// unseated counts the connections that have yet to join, or are being closed.
	unseated quota
}

func newRooms() *rooms {
	return &rooms{
		bySecret: map[string]*room{},
		open:     newQuota(roomsInAll, roomsEach),
		unseated: newQuota(unseatedInAll, unseatedEach),
	}
}

// enter reports whether there is space for a new connection, which exit gives back.
func (r *rooms) enter(from sender) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.unseated.allows(from) {
		return false
	}
	r.unseated.add(from, 1)
	return true
}

func (r *rooms) exit(from sender) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.unseated.add(from, -1)
}

func (r *rooms) join(c *client, wanted claim) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	select {
	case <-c.ended:
		return errGoingAway // It may be past leave already, and would keep the seat for ever.
	default:
	}
	joined := r.bySecret[wanted.secret]
	if joined == nil {
		if !r.open.allows(c.from) {
			return errFull
		}
		joined = &room{opener: c.from}
		r.bySecret[wanted.secret] = joined
		r.open.add(c.from, 1)
	}
	if holder := joined.seats[wanted.seat]; holder != nil {
		if holder.claim.device != wanted.device {
			return errTaken
		}
		r.unseat(holder)
		holder.end(errReplaced)
	}
	c.room, c.claim, joined.seats[wanted.seat] = joined, wanted, c
	r.unseated.add(c.from, -1)

	if peer := c.peer(); peer != nil {
		c.send([]byte(wire.Here))
		peer.send([]byte(wire.Here))
	} else {
		c.send([]byte(wire.Away))
	}
	return nil
}

// pass hands a message to the other seat, or drops it if that is empty.
func (r *rooms) pass(c *client, message []byte) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if peer := c.peer(); peer != nil {
		peer.send(message)
	}
}

func (r *rooms) leave(c *client) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if c.room == nil {
		return
	}
	if peer := c.peer(); peer != nil {
		peer.send([]byte(wire.Away))
	} else {
		delete(r.bySecret, c.claim.secret)
		r.open.add(c.room.opener, -1)
	}
	r.unseat(c)
}

func (r *rooms) unseat(c *client) {
	c.room.seats[c.claim.seat] = nil
	c.room = nil
	r.unseated.add(c.from, 1)
}

func (c *client) peer() *client {
	if c.room == nil {
		return nil
	}
	return c.room.seats[1-c.claim.seat]
}
