package relay

import (
	"sync"

	"github.com/ninesquares/ninesquares/app/internal/wire"
)

// A room lasts while someone is in it, and counts against whoever opened it.
type room struct {
	seats [2]*client
	// door is a visitor who waits for a seat. It still counts as unseated.
	door   *client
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
	switch holder := joined.seats[wanted.seat]; {
	case holder == nil:
	case holder.claim.device == wanted.device:
		r.unseat(holder)
		holder.end(errReplaced)
	case holder.claim.device == wire.Anyone:
		r.unseat(holder)
		holder.end(errTaken)
	case wanted.device == wire.Anyone:
		joined.clearDoor()
		c.room, c.claim, joined.door = joined, wanted, c
		c.send([]byte(wire.Door))
		return nil
	default:
		return errTaken
	}
	c.claim = wanted
	r.seat(c, joined)
	return nil
}

func (r *rooms) seat(c *client, in *room) {
	c.room, in.seats[c.claim.seat] = in, c
	r.unseated.add(c.from, -1)
	if peer := c.peer(); peer != nil {
		c.send([]byte(wire.Here))
		peer.send([]byte(wire.Here))
	} else {
		c.send([]byte(wire.Away))
	}
}

func (in *room) clearDoor() {
	if in.door != nil {
		in.door.room = nil
		in.door.end(errReplaced)
		in.door = nil
	}
}

func (r *rooms) claim(c *client, device string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !c.atDoor() {
		c.claim.device = device
	}
}

// pass hands a message to the other seat, or drops it if that is empty. One from the door goes to both.
func (r *rooms) pass(c *client, message []byte) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if c.atDoor() {
		text, _ := textAfter(wire.Say, message)
		for _, holder := range c.room.seats {
			if holder != nil {
				holder.send(append([]byte(wire.Door+" "), text...))
			}
		}
	} else if peer := c.peer(); peer != nil {
		peer.send(message)
	}
}

func (r *rooms) passToDoor(c *client, text []byte) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if c.room != nil && c.room.door != nil && !c.atDoor() {
		c.room.door.send(append([]byte(wire.Say+" "), text...))
	}
}

func (r *rooms) leave(c *client) {
	r.mu.Lock()
	defer r.mu.Unlock()
	left, peer := c.room, c.peer()
	switch {
	case left == nil:
		return
	case c.atDoor():
		c.room, left.door = nil, nil
		return
	}
	r.unseat(c)
	switch visitor := left.door; {
	case visitor != nil && visitor.claim.seat == c.claim.seat:
		left.door = nil
		r.seat(visitor, left)
	case peer != nil:
		peer.send([]byte(wire.Away))
	default:
		delete(r.bySecret, c.claim.secret)
		r.open.add(left.opener, -1)
	}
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

func (c *client) atDoor() bool { return c.room != nil && c.room.door == c }
